/* The readings that have been proposed for a formula, the cheapest first. */
#ifndef QS_READING_RANKING_H
#define QS_READING_RANKING_H

#include "reading/cost.h"

typedef struct qs_ranking {
    const qs_cnf *cnf;
    qs_layout stated;
    qs_pool pool;
    qs_status status;
    qs_prober *prober;
    const qs_model_table *models; /* NULL until some are listed */

    qs_numbering *best; /* and the others after it; the user's to free */
} qs_ranking;

/* False once the best cannot be bettered, or the budget is spent. */
bool qs_ranking_is_open(qs_ranking *self);

/* Takes the reading over, which may be NULL for a lack of memory. It is kept if it explains more
 * than it contradicts. */
void qs_ranking_add(qs_ranking *self, qs_numbering *reading);

/* Once there are models. */
void qs_ranking_measure_again(qs_ranking *self);

#endif
