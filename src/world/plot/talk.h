// Conversations, on foot and by hail. The world stands still during one.
#pragma once

#include "world/state/command.h"

// Whoever is speaking. A scene's narration has a name of "".
typedef struct {
    const char *name, *title;
    Look look;
    const Dialogue *dialogue; // NULL when there is nobody
    const BuildingType *prop; // when it is a thing
    bool is_written;          // by an author, so that the name may hold a placeholder
} Speaker;

Speaker talk_speaker(const World *world);
// NULL when there is no conversation.
const Node *talk_node(const World *world);
const Dialogue *talk_dialogue(const World *world);
// The replies that apply, whether or not their gates are open. With more to be said, there is one.
Replies talk_replies(const World *world);
// Who talking would address: the target if in range, or else the nearest who is.
const Local *talk_partner(const World *world);

// Whether its actions would be refused. Its gate is not asked.
Refusal reply_check(const World *world, const Option *reply);

// The node that a conversation would start at.
const char *talk_opening(const World *world, const Dialogue *dialogue);
// Runs its actions, as a hook. The visit counts even if they are refused.
void talk_open_at(World *world, const Node *node);

// Starts the scene that has waited longest, if the pilot is free.
void talk_open_scene(World *world);
// Ends a conversation or shop that the story no longer has, or whose partner has gone.
void talk_bind(World *world);

Refusal talk_check(const World *world, Command command);
void talk_run(World *world, Command command);
Refusal hail_check(const World *world, Command command);
void hail_run(World *world, Command command);
Refusal choose_check(const World *world, Command command);
void choose_run(World *world, Command command);
Refusal end_talk_check(const World *world, Command command);
void end_talk_run(World *world, Command command);
