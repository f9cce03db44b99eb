#include "render/reading.h"

#include <inttypes.h>

enum {
    SMALLEST_NAMED_BOARD = 16 /* variables */
};

/* What makes a problem of the one that a reading, turned by this symmetry, was written for. */
static const char *name_of_turn(uint32_t symmetry)
{
    static const char *const names[QS_SYMMETRIES] = {
        [QS_TRANSPOSE] = "reflected so that rows become columns",
        [QS_FLIP_ROWS] = "reflected top to bottom",
        [QS_FLIP_COLUMNS] = "reflected left to right",
        [QS_FLIP_ROWS | QS_FLIP_COLUMNS] = "rotated by a half turn",
        [QS_TRANSPOSE | QS_FLIP_ROWS] = "rotated by a quarter turn anticlockwise",
        [QS_TRANSPOSE | QS_FLIP_COLUMNS] = "rotated by a quarter turn clockwise",
        [QS_TRANSPOSE | QS_FLIP_ROWS | QS_FLIP_COLUMNS] = "reflected in its rising diagonal"};
    assert(symmetry > 0 && symmetry < QS_SYMMETRIES);
    return names[symmetry];
}

qs_status qs_fail_for_reading(const qs_cnf *cnf, const qs_numbering *best, bool has_no_model,
                              qs_error *error)
{
    const qs_literal variables = cnf->formula.variable_count;
    if (cnf->has_named_clauses && variables < SMALLEST_NAMED_BOARD)
        return qs_fail(error, QS_UNSURE,
                       "%s: it has names such as \"%.40s\" in place of numbers, and its %d "
                       "variables are too few to be a board; write every clause of the problem, "
                       "with the variables numbered from 1",
                       cnf->name, qs_cnf_name_of(cnf, 1), variables);
    char guess[sizeof best->words + 100] = "no reading fits its names, its clauses or its models";
    if (has_no_model)
        snprintf(
            guess, sizeof guess,
            "it has no model, as is right for sizes 2 and 3, and too little of it shows its size");
    else if (best && best->basis == QS_GUESSED)
        snprintf(guess, sizeof guess, "too little of the file supports the best guess (%ux%u, %s)",
                 best->size, best->size, best->words);
    return qs_fail(
        error, QS_UNSURE,
        "%s: cannot tell which variables are the board: %s. Name the squares in comments, "
        "as in \"c 17 q_2_0\", or likewise each row's bits, or give a map of each square's "
        "variable%s",
        cnf->name, guess,
        best && !best->size_is_guessed ? "" : ". It may be enough to state the size");
}

qs_status qs_fail_for_side(const qs_cnf *cnf, const qs_numbering *turned, qs_error *error)
{
    return qs_fail(error, QS_TURNED,
                   "%s: it is wrong as it is numbered (%s), but exact if its board is %s",
                   cnf->name, turned->words, name_of_turn(turned->symmetry));
}

void qs_word_other_size(const qs_numbering *asked, const qs_numbering *found, bool is_exact,
                        qs_validation *validation, qs_pool *pool)
{
    static const char *const cause = "other-size";
    const uint32_t size = asked->size;
    validation->causes = &cause;
    validation->cause_count = 1;
    validation->assumed = qs_pool_printf(
        pool, "%ux%u, %s", size, size,
        asked->source == QS_FROM_COMMENTS ? "from the file's comments" : "as stated");
    validation->root_cause = qs_pool_printf(
        pool, "It is for another size: it is %s %ux%u encoding (%s), where %ux%u was asked for.",
        is_exact ? "an exact" : "a", found->size, found->size, found->words, size, size);
}

static void doubt_reading(qs_validation *validation, qs_pool *pool)
{
    if (validation->reading_source == QS_FROM_CLAUSES && !validation->lost && !validation->spurious)
        validation->assumed = qs_pool_printf(pool, "%s, but only a guess", validation->assumed);
}

void qs_word_count_of_models(uint64_t models, qs_validation *validation, qs_pool *pool)
{
    doubt_reading(validation, pool);
    if (models == 0 && !validation->root_cause)
        validation->root_cause =
            "However it is read, it has no model, though the problem has solutions.";
    else if (models > 0 && validation->solutions == 0)
        validation->root_cause =
            "However it is read, it has a model, though the problem has no solution.";
    else if (models > 0)
        validation->root_cause = qs_pool_printf(
            pool, "However it is read, it has too few models: only %" PRIu64 ".", models);
}

void qs_word_any_order(qs_validation *validation, qs_pool *pool)
{
    doubt_reading(validation, pool);
    validation->root_cause =
        "In whatever order its variables are the squares, its models are not the solutions. Too "
        "little of the file shows their order to say more; a map or names would.";
}

/* What the clauses suggest under a reading that is not theirs is no cause. */
void qs_word_overruled(const qs_numbering *stated, const qs_numbering *exact,
                       qs_validation *validation, qs_pool *pool)
{
    validation->cause = validation->flags = NULL;
    validation->cause_count = 0;
    validation->root_cause =
        exact->symmetry != 0 && exact->orientation != QS_ANY_SIDE_UP
            ? qs_pool_printf(pool, "It would be exact if its board were %s.",
                             name_of_turn(exact->symmetry))
        : stated->source == QS_FROM_NAMES
            ? qs_pool_printf(pool,
                             "Its names do not fit its clauses. It is exact with the same "
                             "variables in another order (%s).",
                             exact->words)
            : qs_pool_printf(pool,
                             "The stated numbering does not fit. The file is exact under "
                             "another (%s), which is found if none is stated.",
                             exact->words);
}

void qs_word_doubt_of_statement(const qs_numbering *reading, qs_validation *validation,
                                qs_pool *pool)
{
    const char *cause = validation->root_cause;
    if (reading->basis == QS_STATED && reading->source == QS_FROM_CALLER && validation->spurious &&
        validation->counted && validation->kept == 0 && validation->solutions > 0)
        validation->root_cause = qs_pool_printf(
            pool,
            "%s%sIt keeps no solution and admits other boards, as a correct file does under "
            "a numbering that is not its own. Check the one that you stated.",
            cause ? cause : "", cause ? " " : "");
}
