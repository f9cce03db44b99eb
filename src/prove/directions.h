/* The two directions of a proof. Does the formula admit inputs that are no solution (soundness.c),
 * and does it reject a solution (completeness.c)? QS_OK means decided, and QS_INCOMPLETE that the
 * proof would be too large. A witness is in the subject's pool, or NULL. `record` may be NULL. */
#ifndef QS_PROVE_DIRECTIONS_H
#define QS_PROVE_DIRECTIONS_H

#include "prove/refutation.h"
#include "prove/specification.h"

typedef struct qs_soundness {
    const bool *spurious;
    bool rooks_are_placed; /* every model has one queen in each row and column */
} qs_soundness;

qs_status qs_decide_soundness(qs_subject *subject, const qs_goal *goal, qs_record *record,
                              qs_budget *budget, qs_soundness *outcome);
qs_status qs_decide_completeness(qs_subject *subject, const qs_goal *goal, qs_record *record,
                                 qs_budget *budget, const bool **lost);

/* Soundness for a count: is there a model that the reference counter finds past a bound? */
qs_status qs_find_miscount(qs_subject *subject, const qs_goal *goal, qs_record *record,
                           qs_budget *budget, const bool **spurious);

/* Whether propagation shows that the row, or the column, holds a queen. */
bool qs_line_is_filled(qs_subject *subject, bool is_column, uint32_t index);

#endif
