// `farhaul graph`: charts of the plot, the missions and the conversations. No edge joins two
// charts, so Graphviz lays each out alone, and a large story stays readable.
#include "author/check.h"
#include "author/commands.h"
#include "author/graph/charts.h"

ExitStatus graph_story(const Library *library, const Options *options) {
    Diagnostics diagnostics = {0};
    Story *story = story_named(library, options, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!story) return EXIT_WRONG;
    Model model = model_build(story);
    Dot dot = {.out = stdout};
    dot_begin(&dot);
    const Talkers talkers = chart_parties(&dot.arena, &model);
    chart_plot(&dot, story, talkers);
    EACH (const TalkerPointer, talker, talkers) chart_talk(&dot, *talker);
    dot_end(&dot);
    model_free(&model);
    story_free(story);
    return EXIT_FINE;
}
