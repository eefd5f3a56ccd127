// A conversation as cards: what is said, and under it the replies, each with an arrow to its
// answer.
#include "author/graph/charts.h"

enum { LONGEST_SPEECH = 110, LONGEST_REPLY = 70 }; // characters

static void draw_speeches(Dot *dot, const Node *node, Speeches speeches) {
    EACH (const Speech, speech, speeches) {
        if (!text_equal(speech->speaker, node->speaker))
            fputs(dot_aside(dot, text_or(speech->speaker, ""), "#66707e"), dot->out);
        fputs(chart_gate(dot, &speech->gate), dot->out);
        EACH (const Line, line, speech->lines)
            fprintf(dot->out, "%s%s%s",
                    line > speech->lines.items && gate_is_empty(&line->gate)
                        ? dot_aside(dot, "or else", "#66707e")
                        : "",
                    chart_gate(dot, &line->gate), dot_words(dot, line->text, LONGEST_SPEECH));
    }
}

static void draw_reply(Dot *dot, const Node *node, const Option *option) {
    fprintf(dot->out, "<tr><td port=\"o%d\" align=\"left\">%s%s%s</td></tr>",
            (int)(option - node->options.items), chart_gate(dot, &option->gate),
            dot_words(dot, option->label, LONGEST_REPLY), chart_effects(dot, option->effects));
    if (!option->answer.count) return;
    fputs("<tr><td align=\"left\" bgcolor=\"#eff4fb\">", dot->out);
    draw_speeches(dot, node, option->answer);
    fputs("</td></tr>", dot->out);
}

static void draw_card(Dot *dot, const Node *node, int id) {
    fprintf(dot->out,
            "n%d [shape=plain, style=\"\", label=<<table border=\"0\" cellborder=\"1\" "
            "cellspacing=\"0\" cellpadding=\"4\" bgcolor=\"white\"><tr>"
            "<td port=\"top\" align=\"left\" bgcolor=\"#dfeaf8\">%s",
            id,
            dot_heading(dot, node->speaker
                                 ? text_format(&dot->arena, "%s (%s)", node->id, node->speaker)
                                 : node->id));
    draw_speeches(dot, node, node->speeches);
    fprintf(dot->out, "%s</td></tr>", chart_effects(dot, node->effects));
    EACH (const Option, option, node->options) draw_reply(dot, node, option);
    fputs("</table>>]\n", dot->out);
}

// Cards are numbered from `first`, in the order of their nodes.
static int card_of(const Dialogue *dialogue, int first, const char *node) {
    return first + (int)(dialogue_node(dialogue, node) - dialogue->nodes.items);
}

// A reply that goes back to an earlier card is faint, and has no say in the layout.
static void draw_replies(Dot *dot, const Dialogue *dialogue, int first, const Node *node) {
    const int from = card_of(dialogue, first, node->id);
    EACH (const Option, option, node->options) {
        if (!option->next || (option->stays && text_equal(option->next, node->id))) continue;
        const int to = card_of(dialogue, first, option->next);
        const int row = (int)(option - node->options.items);
        if (to > from)
            fprintf(dot->out, "n%d:o%d:e -> n%d:top:w\n", from, row, to);
        else
            fprintf(dot->out, "n%d:o%d -> n%d:top [style=dashed, color=\"#aab2be\"]\n", from, row,
                    to);
    }
}

void chart_talk(Dot *dot, const Talker *talker) {
    const Dialogue *dialogue = talker->dialogue;
    if (!dialogue->where.file) return;
    dot_begin_chart(dot, text_format(&dot->arena, "%s: %s", talker->name,
                                     chart_whereabouts(&dot->arena, talker)));
    const int start = dot->ids++, first = dot->ids;
    dot->ids += dialogue->nodes.count;
    fprintf(dot->out, "n%d [shape=point, width=0.12, fillcolor=\"#66707e\"]\n", start);
    EACH (const Node, node, dialogue->nodes)
        draw_card(dot, node, first + (int)(node - dialogue->nodes.items));
    EACH (const Opening, opening, dialogue->openings)
        fprintf(dot->out, "n%d -> n%d:top:w [label=<%s>]\n", start,
                card_of(dialogue, first, opening->node),
                !gate_is_empty(&opening->gate) ? chart_gate(dot, &opening->gate) : "always");
    fprintf(dot->out, "n%d -> n%d:top:w\n", start, card_of(dialogue, first, dialogue->root));
    EACH (const Node, node, dialogue->nodes) draw_replies(dot, dialogue, first, node);
    dot_end_chart(dot);
}
