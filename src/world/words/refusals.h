// Why a rule said no, in words.
#pragma once

#include "world/state/refusal.h"

// NULL when it is no refusal.
const char *refusal_text(Arena *arena, Refusal refusal);
