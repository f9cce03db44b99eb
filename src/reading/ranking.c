#include "reading/ranking.h"

#include <math.h>

/* Earlier proposals are the more natural, so a later one must be clearly cheaper. */
#define MARGIN 0.02

bool qs_ranking_is_open(qs_ranking *self)
{
    if (self->status == QS_OK)
        self->status = self->pool.failed || (self->prober && self->prober->pool.failed)
                           ? QS_OUT_OF_MEMORY
                           : qs_budget_check(self->pool.budget);
    const qs_numbering *best = self->best;
    return self->status == QS_OK && !(best && best->fit.distance == 0 && best->size > 3);
}

static void insert(qs_ranking *self, qs_numbering *reading)
{
    qs_numbering **link = &self->best;
    while (*link && (1 + MARGIN) * (*link)->fit.cost <= reading->fit.cost)
        link = &(*link)->next;
    reading->next = *link;
    *link = reading;
}

/* Each way of probing shows part of what a formula does, so a reading has the best of its fits.
 * Returns whether it has become cheaper. */
static bool improve(qs_fit *fit, qs_fit other)
{
    const bool is_cheaper = other.cost < fit->cost;
    other.cost = fmin(other.cost, fit->cost);
    other.distance = fmin(other.distance, fit->distance);
    other.shows_order |= fit->shows_order;
    other.is_part |= fit->is_part;
    other.only_omits |= fit->only_omits;
    *fit = other;
    return is_cheaper;
}

/* Some corner of any formula looks like a tiny board. A name such as q_2_0 says that the variable
 * is true for a queen, and only a close fit says otherwise. */
static bool is_credible(const qs_ranking *self, const qs_numbering *reading)
{
    const qs_fit *fit = &reading->fit;
    if (fit->cost >= 0)
        return false;
    if (reading->is_named)
        return reading->literals[0] > 0 || reading->width > 1 || fit->distance < QS_CLOSE;
    return reading->size >= 4 || reading->size == self->stated.size || !fit->has_auxiliary ||
           qs_fits_perfectly(reading);
}

/* A reading that repeats an earlier one, with any side up, only adds to what is known of that. */
void qs_ranking_add(qs_ranking *self, qs_numbering *reading)
{
    if (!reading)
        self->status = QS_OUT_OF_MEMORY;
    if (reading && qs_ranking_is_open(self))
        reading->fit = qs_measure_fit(self->prober, self->models, reading);
    if (!reading || !is_credible(self, reading)) {
        qs_numbering_free(reading);
        return;
    }
    reading->basis = QS_GUESSED;
    qs_numbering **link = &self->best;
    while (*link && !qs_numbering_is_any_turn(*link, reading))
        link = &(*link)->next;
    qs_numbering *earlier = *link;
    if (!earlier) {
        insert(self, reading);
        return;
    }
    if (improve(&earlier->fit, reading->fit)) {
        *link = earlier->next;
        insert(self, earlier);
    }
    qs_numbering_free(reading);
}

void qs_ranking_measure_again(qs_ranking *self)
{
    qs_numbering *rest = self->best;
    self->best = NULL;
    for (qs_numbering *next; rest; rest = next) {
        next = rest->next;
        improve(&rest->fit, qs_measure_fit(self->prober, self->models, rest));
        insert(self, rest);
    }
}
