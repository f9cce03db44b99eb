#include "render/glossary.h"

#include "board/board.h"
#include "render/text.h"

#include <inttypes.h>
#include <string.h>

enum {
    CLAUSES_SHOWN = 20,
    LONGEST_QUOTED = 120
};

static void show_grid(const qs_glossary *self, qs_page *onto)
{
    if (!self->grid) {
        qs_page_paragraph(
            onto, "(The grid of variables is too large to draw; --variable finds a square.)");
        return;
    }
    qs_page_paragraph(onto,
                      self->reading_kind == QS_READ_SQUARES
                          ? "Each square shows the literal that puts a queen on it."
                          : "Each square shows the literals that together put a queen on it.");
    qs_page_grid(onto, (labelled_grid){self->grid, self->mentioned});
}

static void show_clause(const qs_glossary *self, const qs_gloss *gloss, qs_page *onto)
{
    char quoted[LONGEST_QUOTED + 48];
    snprintf(quoted, sizeof quoted, "%s %" PRIu64 ": %.*s%s", self->by_clause ? "clause" : "line",
             gloss->line, LONGEST_QUOTED, gloss->clause,
             strlen(gloss->clause) > LONGEST_QUOTED ? "..." : "");
    qs_page_gap(onto);
    if (self->is_overview) {
        qs_page_paragraph(onto, "%zu clause%s: %s", gloss->alike, plural(gloss->alike),
                          gloss->kind);
        qs_page_item(onto, "", "%s%s", gloss->alike > 1 ? "such as " : "", quoted);
    } else {
        qs_page_paragraph(onto, "%s", quoted);
        qs_page_item(onto, "", "%s", gloss->meaning);
    }
    qs_page_item(onto, "", "%s", gloss->words);
}

void qs_lay_out_glossary(const qs_glossary *glossary, qs_page *onto)
{
    qs_page_title(onto, "%s", glossary->name);
    qs_page_paragraph(onto, "%s.", glossary->reading);
    if (glossary->doubt)
        qs_page_paragraph(onto, "%s Test it with validate.", glossary->doubt);
    qs_page_gap(onto);
    show_grid(glossary, onto);
    qs_page_gap(onto);
    qs_page_paragraph(onto, "%s", glossary->words);
    for (size_t i = 0; i < glossary->clause_count && i < CLAUSES_SHOWN; i++)
        show_clause(glossary, &glossary->clauses[i], onto);
    if (glossary->clause_count > CLAUSES_SHOWN) {
        qs_page_gap(onto);
        qs_page_paragraph(onto, "--format json lists the other %zu.",
                          glossary->clause_count - CLAUSES_SHOWN);
    }
}
