/* Readings are offered one by one, and the one that best fits the formula is kept. */
#ifndef QS_READING_CONTEST_H
#define QS_READING_CONTEST_H

#include "reading/fit.h"

enum {
    QS_SAMPLED_MODELS = 4
};

/* For a formula that does not propagate: a model is no solution by chance. */
typedef struct qs_model_sample {
    size_t count;
    int8_t *values[QS_SAMPLED_MODELS]; /* by literal: 1 true, -1 false */
} qs_model_sample;

typedef struct qs_contest {
    const qs_cnf *cnf;
    qs_layout stated;
    qs_pool pool;
    qs_status status;

    /* Offers are judged by one of these. */
    qs_prober *prober;
    const qs_model_sample *models;

    qs_numbering *best; /* NULL until one has some evidence for it; the user's to free */
    qs_fit fit;
    size_t solutions; /* among the models, as `best` reads them */
    bool won;         /* `best` cannot be bettered */
} qs_contest;

/* Whether more offers are wanted. */
bool qs_contest_is_open(qs_contest *self);

static inline bool qs_contest_allows(const qs_contest *self, uint64_t size)
{
    return self->stated.size == 0 || self->stated.size == size;
}

/* Takes the reading over, which may be NULL for a lack of memory. `fit` is NULL to have it
 * measured, which needs a width of 1 or the models. */
void qs_contest_offer(qs_contest *self, qs_numbering *reading, const qs_fit *fit);

/* As an offer, for squares in no regular order, given as the formula's literals by rows. */
void qs_contest_offer_grid(qs_contest *self, uint32_t size, const qs_literal *literals);

/* From now on, offers are judged by some models. If none is found in time, the contest is closed.
 */
void qs_contest_turn_to_models(qs_contest *self, qs_model_sample *sample, double seconds);

#endif
