#include "author/graph/dot.h"

#define LINE_END "<br align=\"left\"/>"

// In characters. A line breaks at its first space past the width, or failing that at twice it.
enum { LINE_WIDTH = 26, LONGEST_ASIDE = 240, LONGEST_HEADING = 80 };

void dot_begin(Dot *dot) {
    fputs("digraph story {\n"
          "graph [rankdir=LR, pack=24, packmode=clust, nodesep=0.18, ranksep=0.45, "
          "fontname=Helvetica, fontsize=16, labeljust=l]\n"
          "node [shape=box, style=\"filled,rounded\", fillcolor=white, color=\"#8892a0\", "
          "fontname=Helvetica, fontsize=11, height=0.25]\n"
          "edge [color=\"#66707e\", arrowsize=0.7, fontname=Helvetica, fontsize=10]\n",
          dot->out);
}

void dot_end(Dot *dot) {
    fputs("}\n", dot->out);
    arena_free(&dot->arena);
}

static const char *escaped(Arena *arena, const char *character) {
    switch (*character) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case ']': return "&#93;"; // Graphviz misreads one that stands alone
    case '\\': return "\\\\";
    default:
        return (unsigned char)*character < ' ' ? " "
                                               : text_slice(arena, character, text_next(character));
    }
}

static const char *wrapped(Arena *arena, const char *text, int most, int width) {
    Texts parts = {0};
    int column = 0;
    for (; *text && most > 0; text = text_next(text), most--) {
        const bool breaks = *text == '\n' || (*text == ' ' && column >= width);
        if (breaks || column == 2 * width) {
            *LIST_PUSH(arena, parts) = LINE_END;
            column = 0;
        }
        if (breaks) continue;
        *LIST_PUSH(arena, parts) = escaped(arena, text);
        column++;
    }
    const bool is_cut_short = *text != '\0';
    if (is_cut_short) *LIST_PUSH(arena, parts) = "…";
    // Graphviz refuses an element with nothing in it.
    if (!is_cut_short && !column) *LIST_PUSH(arena, parts) = " ";
    return text_join(arena, parts, "");
}

void dot_begin_chart(Dot *dot, const char *title) {
    fprintf(dot->out,
            "\nsubgraph cluster_%d {\nlabel=<<b>%s</b>>; style=\"filled,rounded\"; "
            "color=\"#c9d0da\"; fillcolor=\"#f7f8fa\"\n",
            dot->ids++, wrapped(&dot->arena, title, LONGEST_HEADING, LONGEST_HEADING));
}

void dot_end_chart(Dot *dot) {
    fputs("}\n", dot->out);
}

const char *dot_words(Dot *dot, const char *text, int most) {
    return text_format(&dot->arena, "%s" LINE_END, wrapped(&dot->arena, text, most, LINE_WIDTH));
}

const char *dot_aside(Dot *dot, const char *text, const char *color) {
    return text_format(&dot->arena, "<font color=\"%s\" point-size=\"9\">%s</font>" LINE_END, color,
                       wrapped(&dot->arena, text, LONGEST_ASIDE, LINE_WIDTH));
}

const char *dot_heading(Dot *dot, const char *text) {
    return text_format(&dot->arena, "<b>%s</b>" LINE_END,
                       wrapped(&dot->arena, text, LONGEST_HEADING, LINE_WIDTH));
}
