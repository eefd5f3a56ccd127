// `farhaul solve`: proves that a story can be finished, and finds where it cannot.
#pragma once

#include "screens/app.h"

// Takes over a started, headless app, to play each walkthrough through its screens.
ExitStatus solve_story(App *app, RunFrame *run_frame);
