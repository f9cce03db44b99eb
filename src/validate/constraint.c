/* qs_validate_count and qs_validate_against. The inputs are stated, so nothing here is a guess. */
#include "render/terms.h"
#include "validate/inputs.h"

enum {
    MOST_WARNINGS = 3
};

/* A count, unless there is another formula. */
typedef struct constraint {
    qs_relation relation;
    uint32_t bound;
    const qs_cnf *other;
    qs_clause inputs;
    bool is_range; /* then it is at least `bound`, and at most this: */
    uint32_t most;
} constraint;

static qs_status check_request(const qs_validator *self, const constraint *asked)
{
    const qs_options *options = &self->options;
    if ((unsigned)asked->relation > QS_EXACTLY)
        return qs_fail(self->error, QS_BAD_ARGUMENT, "this release has no such relation");
    if (options->up_to_symmetry || options->columns != QS_READ_SQUARES)
        return qs_fail(self->error, QS_BAD_ARGUMENT, "%s is for boards, so it cannot go with %s",
                       options->up_to_symmetry ? "up-to-symmetry" : "columns",
                       asked->other ? "another formula" : "a count");
    if (options->strength && asked->other)
        return qs_fail(self->error, QS_BAD_ARGUMENT,
                       "strength is for boards and counts, so it cannot go with another formula");
    return asked->other ? qs_cnf_check_whole(asked->other, self->error) : QS_OK;
}

static void describe(const qs_validator *self, const constraint *asked)
{
    qs_validation *validation = &self->result->shown;
    qs_pool *pool = &self->result->pool;
    const size_t count = validation->input_count = asked->inputs.length;
    const char *inputs = count == 0 ? "no inputs"
                                    : qs_pool_printf(pool, "input%s %s", count == 1 ? "" : "s",
                                                     qs_inputs_text(asked->inputs, pool));
    const char *bound = qs_count_text(asked->relation, asked->bound, pool);
    if (asked->is_range)
        bound =
            qs_pool_printf(pool, "%s and %s", bound, qs_count_text(QS_AT_MOST, asked->most, pool));
    validation->assumed =
        asked->other ? qs_pool_printf(pool, "against %s, on %s", asked->other->name, inputs)
                     : qs_pool_printf(pool, "%s of %s", bound, inputs);

    const char *candidates[MOST_WARNINGS] = {qs_warn_of_unused(self->cnf, asked->inputs, "", pool)};
    if (asked->other)
        candidates[1] = qs_warn_of_unused(asked->other, asked->inputs,
                                          qs_pool_printf(pool, " of %s", asked->other->name), pool);
    else if (asked->is_range && asked->bound > asked->most)
        candidates[1] = qs_pool_printf(pool, "\"%s\" never holds; are the bounds swapped?", bound);
    else if (asked->bound > count)
        candidates[1] = qs_pool_printf(
            pool, "the bound is above the number of inputs, which is %zu, so \"%s\" %s holds",
            count, bound, asked->relation == QS_AT_MOST ? "always" : "never");
    candidates[2] = qs_warn_of_projection(self->cnf, asked->inputs, pool);
    const char **warnings = qs_pool_alloc(pool, MOST_WARNINGS, sizeof *warnings);
    for (size_t i = 0; warnings && i < MOST_WARNINGS; i++)
        if (candidates[i])
            warnings[validation->warning_count++] = candidates[i];
    validation->warnings = warnings;
}

static qs_status prove(qs_validator *self, const constraint *asked, double started)
{
    qs_subject subject;
    qs_subject other = {.cnf = NULL};
    qs_status status = qs_subject_open_on(&subject, self->cnf, asked->inputs, &self->whole);
    if (status == QS_OK && asked->other)
        status = qs_subject_open_on(&other, asked->other, asked->inputs, &self->whole);
    const qs_goal goal = qs_goal_of(
        self, &subject,
        asked->other      ? qs_specify_file(&other)
        : asked->is_range ? qs_specify_range(subject.shown, asked->bound, asked->most)
                          : qs_specify_count(subject.shown, asked->relation, asked->bound));
    qs_start_clock(self, qs_now() - started);
    qs_findings findings;
    if (status == QS_OK)
        status = qs_prove(&subject, goal, &self->proving, &findings);
    if (status == QS_OK)
        status = qs_report(self, &subject, goal, &findings, true);
    qs_pool_release(&other.pool);
    qs_pool_release(&subject.pool);
    return status;
}

static qs_status validate(const qs_cnf *cnf, constraint asked, const qs_options *options,
                          qs_validation **validation, qs_error *error)
{
    const double started = qs_now();
    qs_validator self;
    qs_status status = qs_validator_open(&self, cnf, options, error);
    if (status == QS_OK)
        status = check_request(&self, &asked);
    if (status == QS_OK)
        status = qs_choose_inputs(&self, asked.other, &asked.inputs);
    if (status == QS_OK)
        status = qs_begin_result(&self, NULL, NULL);
    if (status == QS_OK) {
        describe(&self, &asked);
        status = prove(&self, &asked, started);
    }
    return qs_validator_close(&self, status, validation);
}

qs_status qs_validate_count(const qs_cnf *cnf, qs_relation relation, uint32_t bound,
                            const int32_t *inputs, size_t input_count, const qs_options *options,
                            qs_validation **validation, qs_error *error)
{
    const constraint asked = {relation, bound, .inputs = {inputs, input_count}};
    return validate(cnf, asked, options, validation, error);
}

qs_status qs_validate_range(const qs_cnf *cnf, uint32_t least, uint32_t most, const int32_t *inputs,
                            size_t input_count, const qs_options *options,
                            qs_validation **validation, qs_error *error)
{
    const constraint asked = {QS_AT_LEAST, least, NULL, {inputs, input_count}, true, most};
    return validate(cnf, asked, options, validation, error);
}

qs_status qs_validate_against(const qs_cnf *cnf, const qs_cnf *other, const int32_t *inputs,
                              size_t input_count, const qs_options *options,
                              qs_validation **validation, qs_error *error)
{
    const constraint asked = {.other = other, .inputs = {inputs, input_count}};
    return validate(cnf, asked, options, validation, error);
}
