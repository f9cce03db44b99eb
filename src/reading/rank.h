/* From a formula to its likeliest readings. */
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
