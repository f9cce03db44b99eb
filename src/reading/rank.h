/* From a formula to its likeliest readings.
 *
 * queensat's own comments are believed. Without them, readings are proposed until one fits
 * perfectly:
 * 1. From the variables' names (named_grids.h).
 * 2. By a rule, with a first variable and two strides (layouts.c).
 * 3. From which literals exclude each other, with no use of their order (recover.c, arrange.h).
 * 4. As codes for each row's column (columns.h).
 * 5. From the models, if they are as many as a small board has solutions (matching.c).
 *
 * One cost ranks them (cost.h), in which a reading with negated or shared variables must explain
 * twice as much as a plain one. The best four go on to be proved. */
#ifndef QS_READING_RANK_H
#define QS_READING_RANK_H

#include "cnf/cnf.h"
#include "reading/numbering.h"

/* Guesses from the names, the clauses and the models, within what is `stated`. The readings of the
 * stated size, or else of the best one's, come first, the best in front. After them may come one of
 * another size that fits better still. Leaves `readings` at NULL if nothing speaks for any. */
qs_status qs_rank_readings(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                           qs_numbering **readings);

/* The plainest reading of the stated size, or of that which the variables suggest; or NULL. */
qs_status qs_assume_reading(const qs_cnf *cnf, qs_layout stated, qs_reading_kind kind,
                            qs_numbering **reading, qs_error *error);

/* The symmetries by which to turn a reading, so that the units of the formula agree best with the
 * problem's given queens and blocked squares. */
typedef struct qs_turns {
    qs_group best; /* 0 without memory */
    bool agree_wholly;
} qs_turns;

qs_turns qs_best_turns(const qs_cnf *cnf, const qs_numbering *reading, const qs_board *problem);

#endif
