#include "app/session.h"

#include "world/space/voyage.h"

enum { FAST_PACE = 4 };

static void release_game(Session *session) {
    game_free(&(Game){session->story, session->world});
    view_free(&session->view);
    autosave_free(&session->autosave);
    session->soundscape = (Soundscape){0};
}

void session_start(Session *session, Game game) {
    session_free(session);
    *session = (Session){game.story, game.world, playthrough_of(&game), .is_new = true};
}

void session_reload(Session *session, Game game) {
    const Framing framing = session->view.framing;
    if (game.world) game.world->beats = session->world->beats;
    release_game(session);
    session->story = game.story;
    session->world = game.world;
    session->view = (View){.framing = framing, .light = 1};
    session->is_new = true;
}

void session_free(Session *session) {
    release_game(session);
    transcript_free(&session->transcript);
    screen_memory_free(&session->memory);
    arena_free(&session->thumbnails.arena);
    arena_free(&session->editing.arena);
    *session = (Session){0};
}

int session_pace(Session *session) {
    const World *world = session->world;
    const bool has_taken_over = helm_steers(world->helm) || world->helm.fire;
    session->fast_forward &= !world->interior && voyage_is_calm(world) && !has_taken_over;
    return session->fast_forward ? FAST_PACE : 1;
}
