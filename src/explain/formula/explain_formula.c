/* qs_explain_formula: the grid of variables, and the clauses that a question picks out. */
#include "explain/formula/clause.h"
#include "explain/formula/words.h"

#include <string.h>

enum {
    LARGEST_GRID = 50
};

typedef struct owned_glossary {
    qs_glossary shown;
    qs_board *mentioned;
    qs_pool pool; /* holds this structure too */
} owned_glossary;

typedef struct glosser {
    qs_subject subject;
    qs_classifier classifier;
    qs_board *mentioned;
    QS_LIST(qs_gloss) glosses;
    const char *words;
    qs_pool *pool; /* the glossary's */
    qs_error *error;
} glosser;

void qs_glossary_free(qs_glossary *glossary)
{
    if (!glossary)
        return;
    const owned_glossary *owned = (owned_glossary *)glossary;
    qs_board_free(owned->mentioned);
    qs_pool_release(&owned->pool);
}

static const char *word_doubt(const qs_numbering *reading, qs_pool *pool)
{
    const char *support =
        reading->basis == QS_ASSUMED ? ", and nothing speaks for it but the size"
        : reading->fit.distance < QS_CLOSE
            ? ", though it explains nearly all of the file"
            : ": the clauses fit it, but it may leave much of the file unexplained";
    return reading->basis == QS_STATED
               ? NULL
               : qs_pool_printf(pool, "The reading is a guess%s.%s", support,
                                reading->orientation == QS_KNOWN_SIDE_UP
                                    ? ""
                                    : " Its author may have meant the board turned or mirrored.");
}

/* The first and the last square of an order encoding have all their row's literals. */
static const char *abridge(const char *literals, qs_pool *pool)
{
    const char *first_gap = strchr(literals, ' ');
    const char *last_gap = strrchr(literals, ' ');
    return first_gap == last_gap
               ? literals
               : qs_pool_printf(pool, "%.*s ..%s", (int)(first_gap - literals), literals, last_gap);
}

/* Call it while no square is mentioned. */
static const char *const *make_grid(glosser *self)
{
    qs_board *board = self->mentioned;
    const char **grid = board->size <= LARGEST_GRID
                            ? qs_pool_alloc(self->pool, qs_board_area(board), sizeof *grid)
                            : NULL;
    for (size_t i = 0; grid && i < qs_board_area(board); i++) {
        qs_board_set(board, qs_square_at(board->size, i), QS_QUEEN);
        grid[i] = qs_board_text(&self->subject, board, self->pool);
        if (self->subject.numbering->kind == QS_READ_ORDER)
            grid[i] = abridge(grid[i], self->pool);
        qs_board_set(board, qs_square_at(board->size, i), QS_FREE);
    }
    return grid;
}

static void mention(glosser *self, const qs_squares *squares)
{
    for (size_t i = 0; i < squares->count; i++)
        qs_board_set(self->mentioned, squares->items[i], QS_QUEEN);
}

static void say(glosser *self, const char *sentence)
{
    self->words =
        self->words ? qs_pool_printf(self->pool, "%s %s", self->words, sentence) : sentence;
}

static void add_gloss(glosser *self, size_t index)
{
    const qs_clause_kind kind = qs_classify_clause(&self->classifier, index);
    QS_PUSH(self->pool, &self->glosses,
            qs_gloss_clause(&self->classifier, index, kind, self->pool));
}

static qs_status explain_line(glosser *self, qs_formula_question question)
{
    qs_file_line line;
    const qs_status status =
        qs_find_file_line(self->subject.cnf, question, &line, self->pool, self->error);
    if (status != QS_OK)
        return status;
    say(self, line.words);
    for (size_t i = line.first; i < line.end && qs_budget_tick(self->pool->budget, i) == QS_OK;
         i++) {
        add_gloss(self, i);
        mention(self, &self->classifier.squares);
    }
    return QS_OK;
}

static bool has_variable(qs_clause clause, qs_literal variable)
{
    for (size_t i = 0; i < clause.length; i++)
        if (qs_variable(clause.literals[i]) == variable)
            return true;
    return false;
}

static qs_status explain_variable(glosser *self, qs_literal number, bool with_clauses)
{
    qs_subject *subject = &self->subject;
    const qs_literal variable = number > 0 ? qs_subject_variable(subject, number) : 0;
    if (variable == 0 && (number < 0 || number > subject->cnf->declared))
        return qs_fail(self->error, QS_BAD_ARGUMENT, "%s has no variable %d; its highest is %d",
                       subject->cnf->name, number, subject->cnf->declared);
    qs_squares about = {0};
    say(self, variable != 0
                  ? qs_variable_words(subject, variable, &about, self->pool)
                  : qs_pool_printf(self->pool, "Variable %d stands for no square.", number));
    mention(self, &about);
    size_t count = 0;
    for (size_t i = 0; i < subject->own_clauses && qs_budget_tick(self->pool->budget, i) == QS_OK;
         i++) {
        if (!has_variable(qs_clause_at(&subject->formula, i), variable))
            continue;
        count++;
        if (with_clauses)
            add_gloss(self, i);
    }
    say(self, count == 0 ? "No clause has it."
                         : qs_pool_printf(self->pool, "It is in %zu clause%s.", count,
                                          count == 1 ? "" : "s"));
    return QS_OK;
}

static void explain_kinds(glosser *self)
{
    const qs_subject *subject = &self->subject;
    size_t firsts[QS_CLAUSE_KINDS] = {0};
    size_t counts[QS_CLAUSE_KINDS] = {0};
    for (size_t i = 0; i < subject->own_clauses && qs_budget_tick(self->pool->budget, i) == QS_OK;
         i++) {
        const qs_clause_kind kind = qs_classify_clause(&self->classifier, i);
        firsts[kind] = counts[kind]++ == 0 ? i : firsts[kind];
    }
    for (size_t kind = 0; kind < QS_CLAUSE_KINDS; kind++) {
        if (counts[kind] > 0)
            add_gloss(self, firsts[kind]);
        if (counts[kind] > 0 && !self->pool->failed)
            self->glosses.items[self->glosses.count - 1].alike = counts[kind];
    }
    const qs_literal auxiliary = subject->formula.variable_count - subject->inputs;
    say(self, qs_pool_printf(self->pool, "It has %zu clause%s and %d auxiliary variable%s.",
                             subject->own_clauses, subject->own_clauses == 1 ? "" : "s", auxiliary,
                             auxiliary == 1 ? "" : "s"));
}

static qs_status answer(glosser *self, qs_formula_question question, qs_glossary *shown)
{
    const qs_numbering *reading = self->subject.numbering;
    *shown = (qs_glossary){.name = qs_pool_printf(self->pool, "%s", self->subject.cnf->name),
                           .by_clause = self->subject.cnf->is_built,
                           .size = reading->size,
                           .reading = qs_numbering_describe(reading, self->pool),
                           .reading_kind = reading->kind,
                           .reading_source = reading->source,
                           .doubt = word_doubt(reading, self->pool),
                           .grid = make_grid(self),
                           .mentioned = self->mentioned};
    self->classifier = (qs_classifier){.subject = &self->subject, .pool = self->pool};
    qs_status status = question.line != 0 ? explain_line(self, question) : QS_OK;
    if (status == QS_OK && question.variable != 0)
        status = explain_variable(self, question.variable, question.line == 0);
    shown->is_overview = question.line == 0 && question.variable == 0;
    if (shown->is_overview)
        explain_kinds(self);
    shown->words = self->words;
    shown->clauses = self->glosses.items;
    shown->clause_count = self->glosses.count;
    status = status == QS_OK ? qs_pool_status(self->pool) : status;
    return status == QS_OK ? qs_budget_check(self->pool->budget) : status;
}

qs_status qs_explain_formula(const qs_cnf *cnf, const qs_numbering *numbering,
                             qs_formula_question question, const qs_options *options,
                             qs_glossary **glossary, qs_error *error)
{
    *glossary = NULL;
    qs_budget budget;
    qs_status status = qs_budget_start(&budget, options, NULL, error);
    if (status != QS_OK)
        return status;
    qs_pool pool = {.budget = &budget};
    glosser self = {.pool = &pool, .error = error};
    owned_glossary *owned = qs_pool_alloc(&pool, 1, sizeof *owned);
    status = owned ? qs_board_new(numbering->size, &self.mentioned, error) : QS_OUT_OF_MEMORY;
    if (status == QS_OK)
        status = qs_subject_open(&self.subject, cnf, numbering, self.mentioned, &budget);
    if (status == QS_OK)
        status = answer(&self, question, &owned->shown);
    qs_pool_release(&self.subject.pool);
    if (status != QS_OK) {
        qs_board_free(self.mentioned);
        qs_pool_release(&pool);
        return qs_with_message(error, status);
    }
    qs_pool_detach(&pool);
    owned->pool = pool;
    owned->mentioned = self.mentioned;
    *glossary = &owned->shown;
    return QS_OK;
}
