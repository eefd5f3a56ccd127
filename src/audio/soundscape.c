#include "audio/soundscape.h"

#include "world/space/tactics.h"
#include "world/state/contacts.h"
#include "world/state/vessels.h"

// In the world's units.
static const double HALF_HEARD_AT = 420, FARTHEST_HEARD = 1500, FULLY_ASIDE_AT = 450;
static const double DANGER_RANGE = 1100, FOOTFALL = 36;
static const double DANGER_LINGERS = 6, REMINDER_INTERVAL = 8; // seconds
static const double LOW_HULL = 1.0 / 3;

static SoundChoice sound_of(const Event *event) {
    static const Sound of_weapon[] = {[WEAPON_CANNON] = SOUND_CANNON,
                                      [WEAPON_SPREAD] = SOUND_SPREAD,
                                      [WEAPON_BEAM] = SOUND_BEAM,
                                      [WEAPON_TURRET] = SOUND_TURRET,
                                      [WEAPON_MISSILE] = SOUND_MISSILE};
    switch (event->kind) {
    case EVENT_FIRED: {
        SoundChoice choice = event->weapon->sound;
        if (!choice.sound) choice.sound = of_weapon[event->weapon->kind];
        return choice;
    }
    case EVENT_SHIELD_HIT: return (SoundChoice){.sound = SOUND_SHIELD_HIT};
    case EVENT_HULL_HIT: return (SoundChoice){.sound = SOUND_HULL_HIT};
    case EVENT_CRIPPLED: return (SoundChoice){.sound = SOUND_CRIPPLED};
    case EVENT_EXPLOSION: return (SoundChoice){.sound = SOUND_EXPLOSION};
    case EVENT_BLAST: return (SoundChoice){.sound = SOUND_EXPLOSION};
    case EVENT_WINDUP: return (SoundChoice){.sound = SOUND_WINDUP};
    case EVENT_SYSTEM:
        return (SoundChoice){.sound = event->count == ACTIVE_PULSE ? SOUND_PULSE : SOUND_SYSTEM};
    case EVENT_FUSE: return (SoundChoice){.sound = SOUND_FUSE};
    case EVENT_FLARE: return (SoundChoice){.sound = SOUND_ALARM};
    case EVENT_INCIDENT: return (SoundChoice){.sound = SOUND_INCIDENT};
    case EVENT_BEACON: return (SoundChoice){.sound = SOUND_BEACON};
    case EVENT_DEFLECTED:
    case EVENT_ROCK_HIT: return (SoundChoice){.sound = SOUND_ROCK_HIT};
    case EVENT_ROCK_BROKEN: return (SoundChoice){.sound = SOUND_ROCK_BROKEN};
    case EVENT_SCOOPED: return (SoundChoice){.sound = SOUND_SCOOP};
    case EVENT_JUMP_FLASH: return (SoundChoice){.sound = SOUND_ARRIVAL};
    default: return (SoundChoice){0};
    }
}

// No two are quite alike in pitch, or a volley would sound like a machine.
static SoundPlacing placing_of(Soundscape *soundscape, Vec2 offset) {
    const double distance = vec_length(offset), far = distance / HALF_HEARD_AT;
    return (SoundPlacing){clamp(1 - distance / FARTHEST_HEARD, 0, 1) / (1 + far * far / 2),
                          0.85 * clamp(offset.x / FULLY_ASIDE_AT, -1, 1),
                          random_between(&soundscape->random, 0.94, 1.06)};
}

static AudibleState audible_state_of(const World *world) {
    AudibleState now = {
        .credits = world->holdings.credits,
        .interior = world->interior,
        .target = world->target,
        .messages_shown = world->inbox.shown,
        .footfalls = world->interior ? (int)ceil(world->port.walker.stride / FOOTFALL) : 0,
        .talking = world->talk.node != NULL,
        .jumping = world->flight.jump.to != NULL,
        .hull_is_low = !world->interior && vessel_hull(world, own_vessel(world)) < LOW_HULL,
    };
    EACH (const Progress, progress, world->plot.missions)
        now.stages_passed += progress->passed.count;
    return now;
}

static Sound sound_of_move(const AudibleState *before, const AudibleState *now) {
    if (now->interior != before->interior) {
        if (!now->interior) return SOUND_LAUNCH;
        return before->interior ? SOUND_DOOR : SOUND_DOCK;
    }
    if (now->jumping != before->jumping) return now->jumping ? SOUND_JUMP : SOUND_ARRIVAL;
    const bool has_new_target =
        !target_equal(now->target, before->target) && (now->target.id || now->target.serial);
    return has_new_target && !now->interior ? SOUND_TARGET : SOUND_NONE;
}

static void play_changes(Soundscape *soundscape, Audio *audio, const AudibleState *now) {
    const AudibleState *before = &soundscape->last;
    audio_play(audio, sound_of_move(before, now));
    if (now->credits != before->credits)
        audio_play(audio, now->credits > before->credits ? SOUND_EARN : SOUND_SPEND);
    if (now->talking && !before->talking) audio_play(audio, SOUND_TALK);
    if (now->hull_is_low && !before->hull_is_low) audio_play(audio, SOUND_ALARM);
    if (now->stages_passed > before->stages_passed) audio_play(audio, SOUND_OBJECTIVE);
    if (now->footfalls > before->footfalls)
        audio_play_at(audio, (SoundChoice){.sound = SOUND_STEP},
                      placing_of(soundscape, vec(now->footfalls % 2 ? -40 : 40, 0)));
    if (now->messages_shown > before->messages_shown) {
        audio_play(audio, SOUND_MESSAGE);
        soundscape->until_reminder = REMINDER_INTERVAL;
    }
}

static void remind(Soundscape *soundscape, Audio *audio, double seconds) {
    soundscape->until_reminder -= seconds;
    if (soundscape->until_reminder > 0) return;
    soundscape->until_reminder = REMINDER_INTERVAL;
    audio_play_at(audio, (SoundChoice){.sound = SOUND_MESSAGE}, (SoundPlacing){0.35, 0, 1});
}

static double danger_left_after(const Soundscape *soundscape, const World *world, double seconds) {
    if (world->interior) return 0;
    if (tactics_nearest_threat(world, DANGER_RANGE)) return DANGER_LINGERS;
    return soundscape->danger_left - seconds;
}

static Theme theme_of(Soundscape *soundscape, const World *world, double seconds) {
    soundscape->danger_left = danger_left_after(soundscape, world, seconds);
    if (world_situation(world) == SITUATION_ENDED) return THEME_MENU;
    if (world->interior) return world_is_in_port(world) ? THEME_PORT : THEME_SPACE;
    return soundscape->danger_left > 0 ? THEME_DANGER : THEME_SPACE;
}

Theme soundscape_listen(Soundscape *soundscape, Audio *audio, const World *world,
                        Listener listener) {
    const Vessel *own = own_vessel(world);
    EACH (const Event, event, world->events) {
        const Vec2 offset =
            vec_turned(vec_sub(event->motion.at, own->motion.at), listener.view_angle);
        audio_play_at(audio, sound_of(event), placing_of(soundscape, offset));
    }
    const AudibleState now = audible_state_of(world);
    if (soundscape->has_listened) play_changes(soundscape, audio, &now);
    soundscape->last = now;
    soundscape->has_listened = true;

    const bool flies = listener.time_passes && !world->interior;
    audio_hold(audio, SOUND_ENGINE, flies && (own->controls.thrust > 0 || own->controls.boost));
    audio_hold(audio, SOUND_AFTERBURNER, flies && own->controls.boost);
    const double passed = listener.time_passes ? listener.seconds : 0;
    if (listener.reminds && world->inbox.alert) remind(soundscape, audio, passed);
    return theme_of(soundscape, world, passed);
}
