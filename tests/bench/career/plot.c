// A career's income, hour by hour, as a picture for the docs.
#include <math.h>

#include "parts.h"

enum { LEFT = 70, WIDTH = 550, BOTTOM = 265, HEIGHT = 216, LEAST_MINUTES = 5 };

static double traded(const Hour *hour) {
    return hour->trading_minutes < LEAST_MINUTES
               ? NAN
               : (double)hour->traded * 60 / hour->trading_minutes;
}

static double company(const Hour *hour) {
    return (double)hour->company * 60 / hour->minutes;
}

static void draw_line(FILE *svg, double (*rate)(const Hour *), double top, const char *color) {
    fprintf(svg, "<polyline fill='none' stroke='%s' stroke-width='2' points='", color);
    for (int i = 0; i < CAREER_HOURS; i++)
        if (!isnan(rate(&diary.hours[i])))
            fprintf(svg, "%.0f,%.0f ", LEFT + WIDTH * (i + 0.5) / CAREER_HOURS,
                    BOTTOM - HEIGHT * rate(&diary.hours[i]) / top);
    fputs("'/>\n", svg);
}

void draw_income(const char *path, double finished_at) {
    FILE *svg = fopen(path, "w");
    assert_non_null(svg);
    double top = 0;
    for (int i = 0; i < CAREER_HOURS; i++) top = fmax(top, traded(&diary.hours[i]));
    top = ceil(top / 4e4) * 4e4;
    fputs("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 300' font-family='sans-serif' "
          "font-size='12' fill='#8C9BB3'>\n<rect width='640' height='300' rx='8' fill='#0E1522'/>\n"
          "<text x='70' y='22' fill='#E6EDF7'>Credits an hour: <tspan fill='#F4B860'>the pilot, "
          "while trading</tspan>, and <tspan fill='#5FD0E8'>the company</tspan></text>\n",
          svg);
    for (int i = 0; i <= 4; i++)
        fprintf(svg,
                "<path d='M%d %d h%d' stroke='#2A3A52'/><text x='62' y='%d' "
                "text-anchor='end'>%s</text>\n",
                LEFT, BOTTOM - HEIGHT * i / 4, WIDTH, BOTTOM + 4 - HEIGHT * i / 4,
                text_grouped(&arena, (int64_t)top * i / 4));
    for (int hour = 0; hour <= CAREER_HOURS; hour += 2)
        fprintf(svg, "<text x='%d' y='285' text-anchor='middle'>%d h</text>\n",
                LEFT + WIDTH * hour / CAREER_HOURS, hour);
    const double end = LEFT + WIDTH * finished_at / 60 / CAREER_HOURS;
    fprintf(svg,
            "<path d='M%.0f %d v%d' stroke='#8C9BB3' stroke-dasharray='3 4'/><text x='%.0f' "
            "y='42' text-anchor='middle'>The ending</text>\n",
            end, BOTTOM, -HEIGHT, end);
    draw_line(svg, traded, top, "#F4B860");
    draw_line(svg, company, top, "#5FD0E8");
    fputs("</svg>\n", svg);
    fclose(svg);
}
