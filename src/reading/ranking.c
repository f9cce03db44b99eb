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

/* Takes from the list the reading that this one repeats, if there is one. */
static qs_numbering *take_repeated(qs_ranking *self, const qs_numbering *reading)
{
    qs_numbering **link = &self->best;
    while (*link && !qs_numbering_is_any_turn(*link, reading))
        link = &(*link)->next;
    qs_numbering *repeated = *link;
    if (repeated)
        *link = repeated->next;
    return repeated;
}

/* Each way of probing shows part of what a formula does, so a reading has the best of its fits. */
static void insert(qs_ranking *self, qs_numbering *reading, qs_fit fit)
{
    if (reading->basis == QS_GUESSED) {
        fit.cost = fmin(fit.cost, reading->fit.cost);
        fit.spells_lines |= reading->fit.spells_lines;
        fit.distance = fmin(fit.distance, reading->fit.distance);
    }
    reading->basis = QS_GUESSED;
    reading->fit = fit;
    qs_numbering **link = &self->best;
    while (*link && (1 + MARGIN) * (*link)->fit.cost <= fit.cost)
        link = &(*link)->next;
    reading->next = *link;
    *link = reading;
}

void qs_ranking_add(qs_ranking *self, qs_numbering *reading)
{
    if (!reading)
        self->status = QS_OUT_OF_MEMORY;
    const qs_fit fit = reading && qs_ranking_is_open(self)
                           ? qs_measure_fit(self->prober, self->models, reading)
                           : (qs_fit){0};
    qs_numbering *repeated = fit.cost < 0 ? take_repeated(self, reading) : NULL;
    if (fit.cost < 0)
        insert(self, repeated ? repeated : reading, fit);
    if (fit.cost >= 0 || repeated)
        qs_numbering_free(reading);
}

void qs_ranking_measure_again(qs_ranking *self)
{
    qs_numbering *rest = self->best;
    self->best = NULL;
    for (qs_numbering *next; rest; rest = next) {
        next = rest->next;
        insert(self, rest, qs_measure_fit(self->prober, self->models, rest));
    }
}
