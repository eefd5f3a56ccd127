#include "draw/crew.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdlib.h>

enum { MOST_HANDS = 3 }; // a frame has too few bands to keep more busy

struct Crew {
    SDL_Thread *hands[MOST_HANDS];
    SDL_cond *called, *finished;
    SDL_mutex *lock; // of all that follows
    Chore chore;
    int begun, done; // parts
    bool dismissed;
};

// The lock is held, except while a part is being done.
static void take_parts(Crew *crew) {
    while (crew->begun < crew->chore.parts) {
        const Chore chore = crew->chore;
        const int part = crew->begun++;
        SDL_UnlockMutex(crew->lock);
        chore.do_part(chore.bands, part);
        SDL_LockMutex(crew->lock);
        if (++crew->done == chore.parts) SDL_CondSignal(crew->finished);
    }
}

static int serve(void *crew_pointer) {
    Crew *crew = crew_pointer;
    SDL_LockMutex(crew->lock);
    for (take_parts(crew); !crew->dismissed; take_parts(crew))
        SDL_CondWait(crew->called, crew->lock);
    SDL_UnlockMutex(crew->lock);
    return 0;
}

Crew *crew_hire(int hands) {
    Crew *crew = malloc(sizeof *crew);
    if (!crew) abort();
    *crew =
        (Crew){.called = SDL_CreateCond(), .finished = SDL_CreateCond(), .lock = SDL_CreateMutex()};
    if (!crew->called || !crew->finished || !crew->lock) abort();
    for (int i = 0; i < SDL_min(hands, MOST_HANDS); i++)
        crew->hands[i] = SDL_CreateThread(serve, "draw", crew);
    return crew;
}

void crew_do(Crew *crew, Chore chore) {
    SDL_LockMutex(crew->lock);
    crew->chore = chore;
    crew->begun = crew->done = 0;
    SDL_CondBroadcast(crew->called);
    take_parts(crew);
    while (crew->done < chore.parts) SDL_CondWait(crew->finished, crew->lock);
    SDL_UnlockMutex(crew->lock);
}

void crew_dismiss(Crew *crew) {
    if (!crew) return;
    SDL_LockMutex(crew->lock);
    crew->dismissed = true;
    SDL_CondBroadcast(crew->called);
    SDL_UnlockMutex(crew->lock);
    for (int i = 0; i < MOST_HANDS; i++) SDL_WaitThread(crew->hands[i], NULL);
    SDL_DestroyCond(crew->called);
    SDL_DestroyCond(crew->finished);
    SDL_DestroyMutex(crew->lock);
    free(crew);
}
