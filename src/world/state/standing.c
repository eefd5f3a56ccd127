#include "world/state/standing.h"

#include "world/state/flags.h"

enum { ALLIED_FROM = 25, HOSTILE_BELOW = -25 };

int standing_with(const World *world, const char *faction) {
    const Tally *earned = tally_find(world->plot.standing, faction);
    if (earned) return (int)earned->amount;
    const Faction *known = story_faction(world->story, faction);
    return known ? known->starting_standing : 0;
}

StandingBand standing_band(int standing) {
    if (standing < HOSTILE_BELOW) return STANDING_HOSTILE;
    if (standing >= ALLIED_FROM) return STANDING_ALLIED;
    return STANDING_NEUTRAL;
}

// A standing of 0 keeps its entry, since having none means the faction's starting one.
void standing_set(World *world, const char *faction, int64_t standing) {
    Tally *entry = tally_find(world->plot.standing, faction);
    if (!entry) entry = LIST_PUSH(&world->arena, world->plot.standing);
    *entry = (Tally){faction, (int64_t)clamp((double)standing, -STANDING_LIMIT, STANDING_LIMIT)};
    world->unsettled = true;
}

void standings_adjust(World *world, Tallies changes) {
    EACH (const Tally, change, changes)
        standing_set(world, change->id, standing_with(world, change->id) + change->amount);
}

bool faction_is_hostile(const World *world, const char *faction) {
    return standing_with(world, faction) <= ENEMY_FROM ||
           game_flag_is_set_about(world, FLAG_HOSTILE_FACTION, faction);
}

void standing_record_deed(World *world, const Faction *faction, StandingCause deed) {
    static const int changes[] = {[DEED_HIT] = -10,
                                  [DEED_DEFEAT] = -6,
                                  [DEED_PLUNDER] = -4,
                                  [DEED_KILL] = -10,
                                  [DEED_RESCUE] = 8};
    EACH (const Faction, other, world->story->factions) {
        const int relation = factions_relation(other, faction);
        // Nobody is thanked for a mere hit, or standing could be farmed by plinking.
        if (!relation || (relation < 0 && deed == DEED_HIT)) continue;
        const bool was_hostile = faction_is_hostile(world, other->id);
        standing_set(world, other->id,
                     standing_with(world, other->id) +
                         (other == faction ? changes[deed] : relation * changes[deed] / 2));
        if (faction_is_hostile(world, other->id) != was_hostile)
            world_notify(
                world,
                (Notice){was_hostile ? NOTICE_NO_LONGER_HOSTILE : NOTICE_NOW_HOSTILE, other->name});
    }
}
