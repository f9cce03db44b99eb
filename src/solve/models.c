/* qs_models: the enumerator on a formula from a file. Variables that occur in no clause never
 * reach PicoSAT; each model stands for every way to set them. */
#include "base/monitor.h"
#include "cnf/cnf.h"
#include "sat/enumerate.h"
#include "solve/run.h"

#include <queensat/limits.h>

typedef struct model_run {
    qs_run run;
    const qs_cnf *cnf;
    qs_model_fn on_model;
    void *context;
    qs_pool pool;
    size_t free_count;
    qs_literals literals;          /* the model being reported, in the file's numbers */
    QS_LIST(uint32_t) places;      /* in that, of each of the enumerator's variables from 1 */
    QS_LIST(uint32_t) free_places; /* of the others */
    qs_model_list last_model;
    bool limit_reached;
} model_run;

/* Steps the free variables as a binary counter. False once they are all false again. */
static bool next_free_values(model_run *self)
{
    for (size_t i = self->free_places.count; i-- > 0;)
        if ((self->literals.items[self->free_places.items[i]] *= -1) > 0)
            return true;
    return false;
}

static qs_status refuse_free_variables(const model_run *self)
{
    return qs_fail(self->run.error, QS_TOO_LARGE,
                   "%s: the count overflows 64 bits, since %zu variables occur in no clause; "
                   "mend the header, or project on fewer",
                   self->cnf->name, self->free_count);
}

/* Notes that the file has at least so many models. */
static qs_status raise_total(model_run *self, qs_model_count total)
{
    const uint64_t limit = self->run.options.limit;
    uint64_t *solutions = &self->run.result->solutions;
    self->limit_reached = limit > 0 && total.value >= limit;
    if (self->limit_reached) {
        *solutions = limit;
        return QS_STOPPED;
    }
    if (total.overflows && self->free_count >= 64)
        return refuse_free_variables(self);
    if (total.overflows)
        return qs_fail(
            self->run.error, QS_TOO_LARGE,
            "%s: the count overflows 64 bits; set a limit, or project on fewer variables",
            self->cnf->name);
    *solutions = total.value > *solutions ? total.value : *solutions;
    return QS_OK;
}

static qs_status count_models(void *context, qs_model_count at_least)
{
    model_run *self = context;
    return raise_total(self, qs_count_product(at_least, qs_count_free(self->free_count)));
}

/* Free variables are false whenever a model begins. Most others keep their signs from the last. */
static void set_literals(model_run *self, const qs_model_word *model)
{
    for (size_t i = 0; i < self->last_model.count; i++) {
        for (qs_model_word changed = model[i] ^ self->last_model.items[i]; changed != 0;
             changed &= changed - 1)
            self->literals
                .items[self->places.items[64 * i + 63 - (size_t)__builtin_ctzll(changed)]] *= -1;
        self->last_model.items[i] = model[i];
    }
}

static qs_status report_models(void *context, const qs_model_word *model)
{
    model_run *self = context;
    if (self->free_count >= 64 && self->run.options.limit == 0)
        return refuse_free_variables(self);
    set_literals(self, model);
    qs_status status = QS_OK;
    do {
        if (!self->on_model(self->context, self->literals.items, self->literals.count))
            return QS_STOPPED;
        status = raise_total(self, qs_count_of(self->run.result->solutions + 1));
        if (status == QS_OK && self->free_count > 0)
            status = qs_budget_check(&self->run.budget);
    } while (status == QS_OK && next_free_values(self));
    return status;
}

static void show_progress(void *context, double fraction, uint64_t unreported)
{
    model_run *self = context;
    self->run.result->fraction = fraction;
    qs_monitor_report(self->run.options.monitor, self->run.result->solutions + unreported,
                      fraction);
}

/* The enumerator wants the projected variables first. Returns how many there are. */
static qs_literal put_projected_first(model_run *self, qs_formula *renamed)
{
    const qs_cnf *cnf = self->cnf;
    const qs_formula *formula = &cnf->formula;
    qs_literal *names =
        qs_pool_alloc(&self->pool, (size_t)formula->variable_count + 1, sizeof *names);
    if (!names)
        return 0;
    for (size_t i = 0; i < cnf->projection.count; i++) {
        const qs_literal variable = qs_cnf_variable(cnf, cnf->projection.items[i]);
        if (variable != 0)
            names[variable] = ++renamed->variable_count;
    }
    const qs_literal projected = renamed->variable_count;
    for (qs_literal variable = 1; variable <= formula->variable_count; variable++)
        if (names[variable] == 0)
            names[variable] = ++renamed->variable_count;
    qs_formula_add_renamed(renamed, formula, names);
    return projected;
}

static qs_status prepare_literals(model_run *self)
{
    const qs_cnf *cnf = self->cnf;
    const size_t projected = qs_cnf_shown_variables(cnf);
    if (projected > QS_MAX_VARIABLES)
        return qs_fail(self->run.error, QS_TOO_LARGE,
                       "%s: models of %zu variables are past the limit of %d; mend the header, or "
                       "project on fewer",
                       cnf->name, projected, QS_MAX_VARIABLES);
    for (uint32_t i = 0; i < projected; i++) {
        const qs_literal number = cnf->projected ? cnf->projection.items[i] : (qs_literal)i + 1;
        QS_PUSH(&self->pool, &self->literals, -number);
        if (qs_cnf_variable(cnf, number) != 0)
            QS_PUSH(&self->pool, &self->places, i);
        else
            QS_PUSH(&self->pool, &self->free_places, i);
    }
    for (size_t i = 0; i < qs_model_width((qs_literal)self->places.count); i++)
        QS_PUSH(&self->pool, &self->last_model, 0);
    return qs_pool_status(&self->pool);
}

static qs_status enumerate(model_run *self)
{
    const qs_cnf *cnf = self->cnf;
    qs_formula renamed = {.pool = &self->pool};
    qs_enumeration job = {
        .formula = cnf->projected ? &renamed : &cnf->formula,
        .projected =
            cnf->projected ? put_projected_first(self, &renamed) : cnf->formula.variable_count,
        .unsplit = self->run.options.unsplit,
        .skips_trials = cnf->comments.count > 0, /* an export's solutions each get a call */
        .threads = self->run.options.threads,
        .budget = &self->run.budget,
        .sink = {report_models, self},
        .on_count = self->on_model ? NULL : count_models,
        .enough = self->run.options.limit,
        .on_progress = show_progress,
    };
    const qs_status status = qs_enumerate(&job);
    qs_result *result = self->run.result;
    result->engine = QS_ENGINE_SAT;
    result->sat_calls = job.sat_calls;
    result->complete = !self->limit_reached;
    return self->limit_reached ? QS_OK : status;
}

qs_status qs_models(const qs_cnf *cnf, const qs_options *options, qs_model_fn on_model,
                    void *context, qs_result **result, qs_error *error)
{
    model_run self = {.cnf = cnf,
                      .on_model = on_model,
                      .context = context,
                      .free_count = qs_cnf_free_variables(cnf)};
    qs_status status = qs_run_begin(&self.run, options, error);
    self.pool.budget = &self.run.budget;
    if (status == QS_OK && cnf->has_named_clauses)
        status = qs_fail_at(error, cnf->name, cnf->lines.items[0],
                            "\"%.40s\" is a name, but a model is a list of numbers; number the "
                            "variables from 1, and end each clause with 0",
                            cnf->labels.items[0].name);
    if (status == QS_OK)
        status = qs_cnf_check_whole(cnf, error);
    if (status == QS_OK && on_model)
        status = prepare_literals(&self);
    if (status == QS_OK)
        status = enumerate(&self);
    return qs_run_end(&self.run, qs_pool_finish(&self.pool, status), result);
}
