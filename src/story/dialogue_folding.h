// Turns a conversation as it was written into plain nodes and replies, which are all that the rules
// and the solver know. Replies within replies get nodes of their own, a node's actions go on each
// reply that leads to it, and visits are kept by counters.
#pragma once

#include "story/dialogue.h"

void dialogue_fold(Reader *reader, Dialogue *dialogue);
// Gives a reply the actions of the node that it leads to.
void dialogue_fold_arrival(Reader *reader, Option *reply, const Node *node);
