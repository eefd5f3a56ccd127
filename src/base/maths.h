// The few functions beyond arithmetic that a game's course depends on.
//
// The C library picks its own by platform and by processor, and they differ in the last bit, which
// is enough to make a replay stray. These use only operations that IEEE 754 defines exactly, so
// they give the same bits everywhere. Each is within a few parts in 10^16 of the true value.
#pragma once

#define PI 3.14159265358979323846

typedef struct {
    double sine, cosine;
} SineCosine;

// Exact at each quarter turn.
SineCosine maths_sine_cosine(double degrees);
// The angle from the x axis toward the y axis, in degrees from -180 to 180. It is 0 at the origin.
double maths_angle(double x, double y);
double maths_exp(double exponent);
// The natural one, of a number above 0.
double maths_log(double number);
// Of a base above 0. Its error grows with the logarithm of the result.
double maths_power(double base, double exponent);
