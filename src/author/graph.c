// `farhaul graph`: charts of the plot, the missions and the conversations. No edge joins two
// charts, so Graphviz lays each out alone, and a large story stays readable.
#include "author/check.h"
#include "author/commands.h"
#include "author/graph/charts.h"

ExitStatus graph_story(const Shelf *shelf, const char *name) {
    Diagnostics diagnostics = {0};
    Story *story = story_named(shelf, name, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!story) return EXIT_WRONG;
    Model model = model_build(story);
    Dot dot = {.out = stdout};
    dot_begin(&dot);
    const Parties parties = chart_parties(&dot.arena, &model);
    chart_plot(&dot, story, parties);
    EACH (const PartyPointer, party, parties) chart_talk(&dot, *party);
    dot_end(&dot);
    model_free(&model);
    story_free(story);
    return EXIT_FINE;
}
