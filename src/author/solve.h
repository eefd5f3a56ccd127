// `farhaul solve`: proves that a story can be finished, and finds where it cannot.
#pragma once

#include "app/app.h"

// `run_frame` is for playing each walkthrough through the screens of a game of its own.
ExitStatus solve_story(const Options *options, const Library *library, RunFrame *run_frame);
