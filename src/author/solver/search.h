// The states that a story's plot can come to, as far as they bear on some goals.
#pragma once

#include "author/solver/lookahead.h"

typedef struct {
    int parent, move; // how it was first reached
    const Ending *ending;
    bool is_over, is_hopeless;
    bool is_whole;  // every move from it was searched, and not only a stubborn set
    bool is_forced; // it had only a reply, a roll or the start to offer, so all else was put off
    bool can_end;   // known once the search is complete
    Arena arena;    // for its snapshot, until that is no longer needed
    Snapshot *snapshot;
} SearchState;

typedef struct {
    int from, to, move;
} SearchEdge;

typedef struct {
    Simulation *simulation;
    Indices goals;        // rules
    int bound;            // on states
    int content;          // if not NO_CONTENT, it goes depth first, and stops on reaching that
    HashSet *heard;       // if set, it looks around in each state
    const Snapshot *from; // where it starts; NULL for the story's start
    Snapshot *found; // if set, receives the state in which `content` was reached, in `found_arena`
    Arena *found_arena;
    bool skips_gated_ships;
    const Literal *until; // in place of `content`, it stops in a state where this holds
    int stretch;      // times the usual, that a variable which can run away is followed; 0 for once
    bool is_complete; // it did not stop, or hit its bound
    Indices runaways; // the variables that could have gone further than they were followed
    Indices way;      // the moves after which `until` held, or none

    Arena arena, scratch;
    const InfluenceCone *cone;
    Lookahead here, there;
    LIST(SearchState) states;
    LIST(SearchEdge) edges;
    Indices waiting;
    HashSet known;
    int64_t *start_values; // by variable
    int expanded;
    bool must_restart;
} Search;

// Fill in the members above `is_complete` first.
void search_run(Search *search);
void search_free(Search *search);

// The moves that lead to a state, and then `last` unless that is NO_MOVE.
enum { NO_MOVE = -2 };
Indices search_path(Arena *arena, const Search *search, int state, int last);
// Plays moves from the start. False if one cannot be made. Leaves `search->there` assessed.
bool search_replay(Search *search, Indices moves);
// Leaves out each move that is not needed for the path to come to the same ending; or, for NULL, to
// a dead end by the same last move.
void search_shorten(Search *search, Indices *moves, const Ending *ending);
