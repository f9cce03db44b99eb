/* The results of `explain` as JSON. NULL means out of memory. */
#include "cli/explain/explain.h"

#include "render/names.h"

static json_t *line_json(qs_board_line line)
{
    return json_sprintf("%c%u", line.is_column ? 'c' : 'r', line.index + 1);
}

static json_t *of_reason(const qs_explanation *self, bool value)
{
    return self->reason ? json_boolean(value) : json_null();
}

json_t *explanation_json(const qs_explanation *self)
{
    json_t *lines = json_array();
    json_t *steps = json_array();
    for (size_t i = 0; i < self->line_count; i++)
        lines = append(lines, line_json(self->lines[i]));
    for (size_t i = 0; i < self->step_count; i++) {
        const qs_deduction *step = &self->steps[i];
        steps = append(steps,
                       json_pack("{so so ss}", "line", line_json(step->line), "queen",
                                 i + 1 < self->step_count ? square_json(step->queen) : json_null(),
                                 "words", step->words));
    }
    const char *start = !self->steps_start                  ? NULL
                        : self->steps_start == self->reason ? "reason"
                                                            : "problem";
    return json_pack("{si sb so so so so ss? so so so ss?}", "n", (int)qs_board_size(self->problem),
                     "solvable", self->solution != NULL, "solution",
                     self->solution ? squares_json(self->solution, QS_QUEEN) : json_null(),
                     "queens", squares_json(self->reason, QS_QUEEN), "blocked",
                     squares_json(self->reason, QS_BLOCKED), "lines", lines, "words", self->words,
                     "minimal", of_reason(self, self->minimal), "rechecked",
                     of_reason(self, self->rechecked), "steps", steps, "steps_start", start);
}

static json_t *grid_json(const qs_glossary *self)
{
    if (!self->grid)
        return json_null();
    json_t *rows = json_array();
    for (size_t row = 0; row < self->size; row++) {
        json_t *squares = json_array();
        for (size_t column = 0; column < self->size; column++)
            squares = append(squares, text_or_null(self->grid[row * self->size + column]));
        rows = append(rows, squares);
    }
    return rows;
}

json_t *glossary_json(const qs_glossary *self)
{
    json_t *clauses = json_array();
    for (size_t i = 0; i < self->clause_count; i++) {
        const qs_gloss *gloss = &self->clauses[i];
        clauses = append(clauses, json_pack("{sI so so so ss sI}", "line", (json_int_t)gloss->line,
                                            "clause", text_or_null(gloss->clause), "meaning",
                                            text_or_null(gloss->meaning), "words",
                                            text_or_null(gloss->words), "kind", gloss->kind,
                                            "alike", (json_int_t)gloss->alike));
    }
    return json_pack("{so si so s{ss ss} ss? so so so so}", "file", text_or_null(self->name), "n",
                     (int)self->size, "numbering", text_or_null(self->reading), "reading", "kind",
                     reading_kind_name(self->reading_kind), "source",
                     reading_source_name(self->reading_source), "doubt", self->doubt, "grid",
                     grid_json(self), "squares", squares_json(self->mentioned, QS_QUEEN), "words",
                     text_or_null(self->words), "clauses", clauses);
}
