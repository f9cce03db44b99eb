#include "explain/inputs.h"

#include "explain/unsat_core.h"
#include "render/terms.h"

#include <inttypes.h>

#define NEAR_MISS_SECONDS 1.0

typedef struct inquiry {
    qs_subject *subject;
    const qs_specification *specification;
    const qs_findings *findings;
    qs_budget *budget;
    qs_validation *validation;
    qs_pool *pool;
} inquiry;

const qs_literal_list *qs_true_inputs(const qs_subject *subject, const bool *witness, qs_pool *pool)
{
    qs_literals numbers = {0};
    for (qs_literal input = 1; input <= subject->shown; input++)
        if (witness[input])
            QS_PUSH(pool, &numbers, subject->numbers.items[input]);
    qs_literal_list *list = qs_pool_alloc(pool, 1, sizeof *list);
    if (list)
        *list = (qs_literal_list){numbers.items, numbers.count};
    return list;
}

const char *qs_count_text(qs_relation relation, uint32_t bound, qs_pool *pool)
{
    return qs_pool_printf(pool, "%s %u",
                          (const char *[]){"at most", "at least", "exactly"}[relation], bound);
}

/* The shortest clause that the count implies and the witness breaks. */
static void explain_miscount(const inquiry *self)
{
    const qs_specification *count = self->specification;
    qs_validation *validation = self->validation;
    const size_t trues = validation->spurious_inputs->count;
    const bool too_many = trues > (size_t)count->most;
    const size_t length = (size_t)(too_many ? count->most + 1 : count->inputs - count->least + 1);
    qs_literals clause = {0};
    for (qs_literal input = 1; input <= count->inputs && clause.count < length; input++)
        if (self->findings->spurious[input] == too_many)
            QS_PUSH(self->pool, &clause, too_many ? -input : input);
    validation->reason = qs_pool_printf(self->pool, "%zu input%s true, which is too %s", trues,
                                        trues == 1 ? " is" : "s are", too_many ? "many" : "few");
    validation->mend = qs_clause_text(self->subject, qs_clause_of(&clause), self->pool);
    validation->advice =
        clause.count == 0
            ? "No values can meet that bound, so the formula must have no model."
            : qs_pool_printf(self->pool, "The clauses should imply: %s.",
                             qs_clause_meaning(self->subject, qs_clause_of(&clause), self->pool));
}

static qs_status explain_refusal(const inquiry *self)
{
    const qs_subject *other = self->specification->file;
    qs_validation *validation = self->validation;
    qs_core core;
    validation->reason = qs_pool_printf(self->pool, "%s has no model", other->cnf->name);
    const qs_status status =
        qs_find_core(other, self->findings->spurious, self->budget, &core, self->pool);
    const qs_culprit *culprits = status == QS_OK && core.clauses.count > 0
                                     ? qs_list_culprits(other, &core, self->pool)
                                     : NULL;
    if (culprits)
        validation->advice = qs_pool_printf(
            self->pool, "The reason is its %s %" PRIu64 " (%s)%s.",
            other->cnf->is_built ? "clause" : "line", culprits->line, culprits->meaning,
            core.clauses.count == 1
                ? ""
                : qs_pool_printf(self->pool, ", taken with %zu more", core.clauses.count - 1));
    return status;
}

static qs_status explain_loss(const inquiry *self)
{
    qs_validation *validation = self->validation;
    qs_core core;
    const qs_status status =
        qs_find_core(self->subject, self->findings->lost, self->budget, &core, self->pool);
    if (status != QS_OK)
        return status;
    validation->culprits = qs_list_culprits(self->subject, &core, self->pool);
    validation->culprit_count = core.clauses.count;
    validation->minimal = core.minimal && core.clauses.count > 0;
    return QS_OK;
}

static bool allows(const qs_specification *count, const qs_literal_list *trues)
{
    return trues->count >= (size_t)count->least && trues->count <= (size_t)count->most;
}

static qs_status try_other_count(const inquiry *self, qs_relation relation, qs_literal bound,
                                 const char *hint)
{
    qs_validation *validation = self->validation;
    const qs_literal inputs = self->subject->shown;
    const qs_specification other = qs_specify_count(inputs, relation, (uint32_t)bound);
    /* A formula that allows everything, or nothing, fits a count only by chance. */
    if (validation->root_cause || bound < 0 || bound > inputs ||
        other.most - other.least == inputs ||
        (validation->spurious_inputs && !allows(&other, validation->spurious_inputs)) ||
        (validation->lost_inputs && allows(&other, validation->lost_inputs)))
        return QS_OK;
    qs_findings findings;
    qs_budget part;
    qs_budget_init_part(&part, self->budget, NEAR_MISS_SECONDS);
    const qs_status status =
        qs_prove(self->subject, (qs_goal){.specification = other, .group = QS_TRIVIAL_GROUP}, &part,
                 &findings);
    if (status == QS_OK && findings.sound == QS_YES && findings.complete == QS_YES)
        validation->root_cause =
            qs_pool_printf(self->pool, "It is an exact encoding of \"%s\" instead.%s",
                           qs_count_text(relation, (uint32_t)bound, self->pool), hint);
    return status;
}

static qs_status find_near_miss(const inquiry *self)
{
    const qs_relation asked = self->specification->relation;
    const qs_literal bound =
        asked == QS_AT_LEAST ? self->specification->least : self->specification->most;
    const qs_relation mirrored = asked == QS_EXACTLY   ? asked
                                 : asked == QS_AT_MOST ? QS_AT_LEAST
                                                       : QS_AT_MOST;
    qs_status status = QS_OK;
    for (qs_literal step = -1; status == QS_OK && step <= 1; step += 2)
        status = try_other_count(self, asked, bound + step, " Is a bound off by one?");
    for (qs_relation other = QS_AT_MOST; status == QS_OK && other <= QS_EXACTLY; other++)
        status = try_other_count(self, other, bound, "");
    return status == QS_OK ? try_other_count(self, mirrored, self->subject->shown - bound,
                                             " Are the inputs negated?")
                           : status;
}

qs_status qs_explain_inputs(qs_subject *subject, const qs_specification *specification,
                            const qs_findings *findings, qs_budget *budget,
                            qs_validation *validation, qs_pool *pool)
{
    const inquiry self = {subject, specification, findings, budget, validation, pool};
    const bool is_count = specification->kind == QS_SPECIFIES_COUNT;
    qs_status status = QS_OK;
    if (findings->spurious && is_count)
        explain_miscount(&self);
    else if (findings->spurious)
        status = explain_refusal(&self);
    if (status != QS_CANCELLED && findings->lost)
        status = explain_loss(&self);
    return status == QS_OK && is_count ? find_near_miss(&self) : status;
}
