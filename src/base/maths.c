// Each function brings its argument near zero by an identity, and then sums a Taylor series.
#include "base/maths.h"

#include <math.h>
#include <stdbool.h>

// The natural logarithm of 2, split so that a whole multiple of the first part is exact.
static const double LOG_2_HIGH = 0x1.62e42feep-1, LOG_2_LOW = 0x1.a39ef35793c76p-33;
static const double SQRT_HALF = 0.70710678118654752440, TAN_EIGHTH_PI = 0.41421356237309504880;

// 1 - x²/(n(n+1)) + x⁴/(n(n+1)(n+2)(n+3)) - ..., which is cos x for n = 1 and sin x / x for n = 2.
static double wave_series(double x, int n) {
    enum { TERMS = 8 }; // enough up to π/4
    double sum = 1;
    for (int factor = n + 2 * (TERMS - 1); factor >= n; factor -= 2)
        sum = 1 - sum * (x * x / (factor * (factor + 1)));
    return sum;
}

// 1 + ratio/3 + ratio²/5 + ..., which is atan x / x for a ratio of -x², and atanh x / x for x².
static double odd_series(double ratio, int terms) {
    double sum = 0;
    for (int divisor = 2 * terms - 1; divisor >= 1; divisor -= 2) sum = sum * ratio + 1.0 / divisor;
    return sum;
}

SineCosine maths_sine_cosine(double degrees) {
    const double in_turn = fmod(degrees, 360);
    const double quarters = floor(in_turn / 90 + 0.5);
    const double x = (in_turn - 90 * quarters) * (PI / 180);
    const double sine = x * wave_series(x, 2), cosine = wave_series(x, 1);
    const double quadrant = quarters - 4 * floor(quarters / 4);
    if (quadrant == 1) return (SineCosine){cosine, -sine};
    if (quadrant == 2) return (SineCosine){-sine, -cosine};
    if (quadrant == 3) return (SineCosine){-cosine, sine};
    return (SineCosine){sine, cosine};
}

// In degrees, of a slope from 0 to 1.
static double angle_of_slope(double slope) {
    enum { TERMS = 20 }; // enough up to tan π/8
    const bool is_steep = slope > TAN_EIGHTH_PI;
    const double x = is_steep ? (slope - 1) / (slope + 1) : slope;
    return (is_steep ? 45 : 0) + x * odd_series(-x * x, TERMS) * (180 / PI);
}

double maths_angle(double x, double y) {
    const double run = fabs(x), rise = fabs(y);
    if (run == 0 && rise == 0) return 0;
    double angle = rise <= run ? angle_of_slope(rise / run) : 90 - angle_of_slope(run / rise);
    if (x < 0) angle = 180 - angle;
    return y < 0 ? -angle : angle;
}

double maths_exp(double exponent) {
    enum { TERMS = 14, PAST_ANY_DOUBLE = 800 };
    const double held = fmin(fmax(exponent, -PAST_ANY_DOUBLE), PAST_ANY_DOUBLE);
    const double doublings = floor(held / LOG_2_HIGH + 0.5);
    const double x = held - doublings * LOG_2_HIGH - doublings * LOG_2_LOW;
    double sum = 1;
    for (int factor = TERMS; factor >= 1; factor--) sum = 1 + sum * (x / factor);
    return ldexp(sum, (int)doublings);
}

double maths_log(double number) {
    enum { TERMS = 11 }; // enough from √½ to √2
    if (number <= 0) return -INFINITY;
    if (isinf(number)) return number;
    int doublings = 0;
    double near_one = frexp(number, &doublings);
    if (near_one < SQRT_HALF) {
        near_one *= 2;
        doublings--;
    }
    const double x = (near_one - 1) / (near_one + 1);
    return doublings * LOG_2_HIGH + (doublings * LOG_2_LOW + 2 * x * odd_series(x * x, TERMS));
}

double maths_power(double base, double exponent) {
    return maths_exp(exponent * maths_log(base));
}
