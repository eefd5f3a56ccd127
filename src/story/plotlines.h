// What moves a story along: missions, dispatches and endings.
#pragma once

#include "story/dialogue.h"
#include "story/gate.h"

// "SYSTEM[/SITE[/INTERIOR[/PERSON]]]". The parts that are left out are NULL.
typedef struct {
    const char *system, *site, *interior, *person;
    Where where;
} Address;

Address address_parse(Arena *arena, const char *text, Where where);

typedef struct {
    const char *sender, *text;
} StageMessage;

typedef struct {
    const char *id, *text, *complete_flag;
    Gate goal; // `complete_flag` is folded in
    Effects on_complete;
    StageMessage message;
    bool reset_on_activation;
    Links reset_flags;
    Address marker;
    Where where;
} Stage;

// Whether it has no id of its own, so that rewording it changes its id.
bool stage_goes_by_its_text(const Stage *stage);

typedef struct {
    const char *id, *title;
    Link escort_flag;
    LIST(Stage) stages;
    Links on_start_flags, on_end_flags;
    Tallies on_start_rep, on_end_rep;
    Effects on_success, on_fail;
    Gate failure; // unless it is empty, the mission fails when it opens
    bool reset_stage_flags, skippable, repeatable;
    int deadline_days; // 0: none
    Where where;
} Mission;

typedef struct {
    const char *id, *sender, *subject, *body, *start_mission;
    Links on_receive_flags;
    Tallies on_receive_rep;
    Effects effects;
    Gate gate;
    bool is_sent; // by some action, and so waits for that
    Where where;
} Dispatch;

// Its id is "hostile", "neutral", "allied" or "flag:NAME".
typedef struct {
    const char *id, *text;
    Where where;
} FactionFate;

// The ids of the verdicts that go by standing, from the worst to the best.
extern const char *const standing_band_names[];

typedef struct {
    const char *id; // a faction
    LIST(FactionFate) verdicts;
} FactionEpilogue;

typedef struct {
    const char *id, *title;
    LIST(Line) epilogue; // each whose gate is open is shown
    LIST(FactionEpilogue) factions;
    bool play_on;
    Where where;
} Ending;

extern const Record mission_record, dispatch_record, ending_record;
