// The charts that `farhaul graph` draws.
#pragma once

#include "author/graph/dot.h"
#include "author/model/model.h"

// Everyone who can be talked to, and every scene. A pilot is there once, whatever they fly.
Talkers chart_parties(Arena *arena, const Model *model);
// Where they are found, in words.
const char *chart_whereabouts(Arena *arena, const Talker *talker);
// A gate and a list of actions as an author writes them, for a label. Each is "" for an empty one.
const char *chart_gate(Dot *dot, const Gate *gate);
const char *chart_effects(Dot *dot, Effects effects);

// What leads to what: people, missions, dispatches and endings, and the flags that join them.
// In a long story, a chart for each mission follows.
void chart_plot(Dot *dot, const Story *story, Talkers talkers);
// The nodes and replies of one conversation, if the author wrote it as a tree.
void chart_talk(Dot *dot, const Talker *talker);
