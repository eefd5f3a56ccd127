#pragma once

#include "app/loop.h"

// The one that is running, for what the page calls. NULL before that.
const App *loop_app(void);
