// For a program that drives the game itself, as a benchmark does.
#pragma once

#include "app/app.h"

RunFrame run_frame;
