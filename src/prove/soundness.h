/* Does the formula admit inputs that are no solution? */
#ifndef QS_PROVE_SOUNDNESS_H
#define QS_PROVE_SOUNDNESS_H

#include "prove/refutation.h"
#include "prove/specification.h"

typedef struct qs_soundness {
    const bool *spurious;  /* a witness; NULL if there is none */
    bool rooks_are_placed; /* every model has one queen in each row and column */
} qs_soundness;

/* QS_OK means decided; QS_INCOMPLETE that the proof would be too large. `record` may be NULL. */
qs_status qs_decide_soundness(qs_subject *subject, const qs_goal *goal, qs_record *record,
                              qs_budget *budget, qs_soundness *outcome);

/* Whether propagation shows that the row, or the column, holds a queen. */
bool qs_line_is_filled(qs_subject *subject, bool is_column, uint32_t index);

#endif
