#include "explain/formula/words.h"

enum {
    LARGEST_PROBED = 100
};

qs_literal qs_subject_variable(const qs_subject *subject, qs_literal number)
{
    for (size_t variable = 1; variable < subject->numbers.count; variable++)
        if (qs_variable(subject->numbers.items[variable]) == number)
            return (qs_literal)variable;
    return 0;
}

static const char *word_square(const qs_subject *subject, qs_literal variable, qs_squares *about,
                               qs_pool *pool)
{
    const qs_literal *numbers = subject->numbers.items;
    for (qs_literal square = variable; square <= subject->squares; square++)
        if (qs_variable(numbers[square]) == qs_variable(numbers[variable]))
            QS_PUSH(pool, about, qs_square_of(subject, square));
    const char *names = qs_phrase_of_squares(subject->size, about, "and", pool);
    if (about->count > 1)
        return qs_pool_printf(pool,
                              "stands for %s at once, though each square needs its own. "
                              "Its clauses are read as being about the first",
                              names);
    return qs_pool_printf(pool, "is %s just when %s has a queen",
                          numbers[variable] > 0 ? "true" : "false", names);
}

static const char *word_code(const qs_subject *subject, qs_literal variable, qs_squares *about,
                             qs_pool *pool)
{
    const uint32_t row = qs_row_of_input(subject, variable);
    const qs_square ends[] = {qs_numbered_square(subject, row, 0),
                              qs_numbered_square(subject, row, 1)};
    const bool is_column = ends[0].row != ends[1].row; /* if the reading is turned */
    const qs_board_line line = {is_column, is_column ? ends[0].column : ends[0].row};
    for (uint32_t place = 0; place < subject->size; place++)
        if (qs_input_literal(subject, variable, place) > 0)
            QS_PUSH(pool, about, qs_numbered_square(subject, row, place));
    return qs_pool_printf(pool, "helps to spell where the queen of %s stands. It is %s%s",
                          qs_phrase_of_lines(subject->size, &line, 1, pool),
                          about->count > 0 ? "true just when that is on "
                                           : "false for every square",
                          qs_phrase_of_squares(subject->size, about, "or", pool));
}

/* No file says what an auxiliary variable is for, but what a lone queen does to it shows much. */
static const char *word_auxiliary(qs_subject *subject, qs_literal variable, qs_squares *making_true,
                                  qs_pool *pool)
{
    qs_propagator *propagator = &subject->propagator;
    const char *words = "is auxiliary: it stands for no square";
    if (propagator->refuted || subject->size > LARGEST_PROBED)
        return words;
    if (propagator->values[variable] != 0)
        return qs_pool_printf(pool, "%s. Unit propagation makes it %s from the start", words,
                              propagator->values[variable] > 0 ? "true" : "false");
    qs_squares making_false = {0};
    const size_t settled = propagator->assigned;
    for (qs_literal square = 1;
         square <= subject->squares && qs_budget_check(pool->budget) == QS_OK; square++) {
        const int value =
            qs_propagator_assume(propagator, square) ? propagator->values[variable] : 0;
        qs_squares *causes = value > 0 ? making_true : &making_false;
        if (value != 0)
            QS_PUSH(pool, causes, qs_square_of(subject, square));
        qs_propagator_undo(propagator, settled);
    }
    const qs_squares *found[] = {making_true, &making_false};
    const char *lead = ". By unit propagation,";
    for (size_t i = 0; i < 2; i++)
        if (found[i]->count > 0) {
            words = qs_pool_printf(pool, "%s%s a queen on %s makes it %s", words, lead,
                                   qs_phrase_of_squares(subject->size, found[i], "or", pool),
                                   i == 0 ? "true" : "false");
            lead = ", and";
        }
    return words;
}

const char *qs_variable_words(qs_subject *subject, qs_literal variable, qs_squares *about,
                              qs_pool *pool)
{
    const char *words =
        qs_is_square(subject, variable) ? word_square(subject, variable, about, pool)
        : variable <= subject->inputs   ? word_code(subject, variable, about, pool)
                                        : word_auxiliary(subject, variable, about, pool);
    return qs_pool_printf(pool, "Variable %s %s.", qs_variable_text(subject, variable, pool),
                          words);
}
