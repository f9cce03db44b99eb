/* The proposers, from the surest to the most laborious. */
#include "reading/rank.h"

#include "reading/named_grids.h"
#include "reading/proposers.h"

enum {
    MOST_READINGS = 4,
    SMALL_FORMULA = 2000 /* variables; a board of 4 has no more */
};

typedef struct ranker {
    qs_ranking ranking;
    qs_named_grids grids;
    bool seeks[QS_READ_ORDER + 1]; /* by kind */
    bool any_order;                /* no layout is stated */
} ranker;

static bool has_regular_lines(const qs_numbering *best)
{
    return best && best->orientation != QS_ANY_SIDE_UP && best->fit.spells_lines && best->size > 3;
}

/* A large board that nearly fits, or whose formula only leaves rules out, cannot be bettered by
 * moving squares. A small one may fit so by chance. */
static bool wants_more(ranker *self)
{
    const qs_numbering *best = self->ranking.best;
    return qs_ranking_is_open(&self->ranking) &&
           !(best && best->size > QS_LARGEST_MATCHED_SIZE &&
             (best->fit.distance < QS_CLOSE || (has_regular_lines(best) && best->fit.only_omits)));
}

static void propose_regular_squares(ranker *self)
{
    for (size_t i = 0; self->any_order && i < self->grids.count; i++)
        for (int sign = 1; sign >= -1; sign -= 2)
            qs_ranking_add(&self->ranking, qs_numbering_of_names(&self->grids.items[i], sign));
    if (wants_more(self))
        qs_propose_striped_layouts(&self->ranking);
}

static void propose_squares(ranker *self)
{
    qs_ranking *ranking = &self->ranking;
    propose_regular_squares(self);
    /* A large file with no stripes has hardly any regular layout, and each costs time to try. */
    const bool recovers_first =
        !ranking->best && ranking->cnf->formula.variable_count > SMALL_FORMULA;
    if (wants_more(self) && self->any_order && recovers_first)
        qs_propose_boards_of_clauses(ranking);
    if (wants_more(self) && self->any_order)
        qs_propose_rows_as_written(ranking);
    if (wants_more(self))
        qs_propose_usual_layouts(ranking);
    if (wants_more(self) && self->any_order && !recovers_first)
        qs_propose_boards_of_clauses(ranking);
    if (wants_more(self) && self->any_order)
        qs_propose_boards_of_cliques(ranking);
}

/* The order encoding has far fewer variants to try. */
static void propose_columns(ranker *self)
{
    const qs_numbering *best = self->ranking.best;
    if (best && best->layout.size > 4 && best->fit.distance < QS_CLOSE)
        return;
    for (qs_reading_kind kind = QS_READ_ORDER; kind >= QS_READ_BINARY; kind--)
        if (self->seeks[kind] && wants_more(self) && !has_regular_lines(self->ranking.best))
            qs_propose_column_codes(&self->ranking, kind);
}

static bool reads_every_model(const qs_ranking *ranking)
{
    return ranking->best && ranking->best->fit.solutions == ranking->models->count;
}

static void propose_from_models(ranker *self)
{
    qs_ranking *ranking = &self->ranking;
    qs_model_table models;
    /* Each model slows the next, and a board of size 8 has few. */
    const qs_numbering *best = ranking->best;
    const uint32_t size = ranking->stated.size != 0                   ? ranking->stated.size
                          : best && best->fit.distance < 2 * QS_CLOSE ? best->size
                                                                      : UINT32_MAX;
    qs_list_models(&models, ranking->cnf, size <= 8 ? QS_MOST_MODELS / 8 : QS_MOST_MODELS,
                   &ranking->pool);
    if (models.count == 0)
        return;
    ranking->models = &models;
    qs_ranking_measure_again(ranking);
    if (self->seeks[QS_READ_SQUARES] && !reads_every_model(ranking))
        qs_propose_usual_layouts(ranking);
    if (!reads_every_model(ranking))
        propose_columns(self);
    for (qs_reading_kind kind = QS_READ_SQUARES; kind <= QS_READ_ORDER; kind++)
        if (self->seeks[kind] && self->any_order && !reads_every_model(ranking))
            qs_propose_match(ranking, kind);
    ranking->models = NULL;
}

static void probe_in_mode(ranker *self, qs_probe_mode mode)
{
    qs_ranking *ranking = &self->ranking;
    qs_prober prober;
    ranking->prober = &prober;
    if (!qs_prober_open(&prober, ranking->cnf, mode, ranking->pool.budget))
        ranking->status = QS_OUT_OF_MEMORY;
    if (self->seeks[QS_READ_SQUARES] && wants_more(self))
        propose_squares(self);
    if (mode == QS_ALL_CLAUSES)
        propose_columns(self);
    if (mode == QS_ALL_CLAUSES && wants_more(self) &&
        !(has_regular_lines(ranking->best) && ranking->best->fit.distance < QS_CLOSE))
        propose_from_models(self);
    ranking->prober = NULL;
    ranking->status = qs_pool_finish(&prober.pool, ranking->status);
}

static bool has_same_variables(const qs_numbering *a, const qs_numbering *b, qs_pool *pool)
{
    qs_literals variables = {0};
    const size_t area = (size_t)a->size * a->size;
    if (a->size != b->size || a->width != 1 || b->width != 1)
        return false;
    for (size_t i = 0; i < area; i++) {
        QS_PUSH(pool, &variables, qs_variable(a->literals[i]));
        QS_PUSH(pool, &variables, qs_variable(b->literals[i]));
    }
    qs_sort_unique(&variables);
    return variables.count == area;
}

/* Names that give a row and a column to the very variables of the best reading state their order.
 */
static void prefer_names(ranker *self)
{
    qs_ranking *ranking = &self->ranking;
    qs_numbering *best = ranking->best;
    for (size_t i = 0;
         best && best->source != QS_FROM_NAMES && self->any_order && i < self->grids.count; i++) {
        const bool is_negated = best->literals[0] < 0 && best->fit.distance < QS_CLOSE;
        qs_numbering *named = qs_numbering_of_names(&self->grids.items[i], is_negated ? -1 : 1);
        ranking->pool.failed |= !named;
        if (named && named->is_named && has_same_variables(named, best, &ranking->pool)) {
            named->fit = best->fit;
            named->next = best;
            ranking->best = named;
            return;
        }
        qs_numbering_free(named);
    }
}

/* Keeps a few of the size in question, and then the best if that is of another. */
static qs_numbering *shortlist(qs_numbering *all, uint32_t size)
{
    qs_numbering *kept = NULL;
    qs_numbering **end = &kept;
    qs_numbering *other = NULL;
    size_t count = 0;
    for (qs_numbering *next; all; all = next) {
        next = all->next;
        all->next = NULL;
        if (kept && all->size == size && !all->fit.is_unusual)
            kept->fit.has_rival |= all->fit.distance < kept->fit.distance;
        if (all->size == size && count++ < MOST_READINGS) {
            *end = all;
            end = &all->next;
        } else if (!kept && !other) {
            other = all;
        } else {
            qs_numbering_free(all);
        }
    }
    *end = other;
    return kept;
}

qs_status qs_rank_readings(const qs_cnf *cnf, qs_layout stated, const qs_options *options,
                           qs_numbering **readings)
{
    qs_budget budget;
    qs_budget_init(&budget, options);
    ranker self = {.ranking = {.cnf = cnf, .stated = stated, .pool.budget = &budget}};
    const bool has_strides = stated.row_stride != 0 || stated.column_stride != 0;
    self.any_order = !has_strides && stated.first_variable == 0;
    for (qs_reading_kind kind = QS_READ_SQUARES; kind <= QS_READ_ORDER; kind++)
        self.seeks[kind] = options->columns != QS_READ_SQUARES
                               ? kind == options->columns
                               : kind == QS_READ_SQUARES || !has_strides;

    qs_ranking *ranking = &self.ranking;
    qs_find_named_grids(&cnf->labels, &self.grids, &ranking->pool);
    for (qs_probe_mode mode = QS_SHORT_CLAUSES; mode <= QS_ALL_CLAUSES && wants_more(&self); mode++)
        if (mode != QS_OPEN_PAIRS || cnf->formula.variable_count <= SMALL_FORMULA)
            probe_in_mode(&self, mode);
    prefer_names(&self);

    const qs_status status = qs_pool_finish(&ranking->pool, ranking->status);
    if (status != QS_OK)
        qs_numbering_free(ranking->best);
    *readings =
        status != QS_OK || !ranking->best
            ? NULL
            : shortlist(ranking->best, stated.size != 0 ? stated.size : ranking->best->size);
    return status;
}
