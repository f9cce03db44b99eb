/* Advice is tried before it is given. A hypothesis becomes a cause only if, with its edit made, one
 * side of the fault is proved gone and the other is no worse.
 *
 * Trials are bounded in steps, not seconds, so a busy machine names the same causes. One cause
 * needs no finished trial: if queensat's own comments say that a file breaks symmetry, that is
 * repeated unless it is refuted. */
#include "diagnose/diagnose.h"

/* All the trials together may take LEAST_STEPS, and a share of what the proof took. */
enum {
    LEAST_STEPS = 12000000,
    PROOF_SHARE = 8,
    STEPS_TO_COPY = 4, /* a literal */
    STEPS_TO_TRY = 32  /* for each literal, as a rule: a trial that cannot have them is not begun */
};

typedef struct search {
    qs_symptoms symptoms;
    qs_diagnosis *diagnosis;
    unsigned open; /* the faulty sides that no cause explains yet */
    qs_status status;
} search;

static unsigned sides_that_are(const qs_findings *findings, qs_truth truth)
{
    return (findings->complete == truth ? QS_LOSS : 0U) | (findings->sound == truth ? QS_GAP : 0U);
}

static bool can_afford(const qs_budget *budget, size_t literals)
{
    return qs_budget_allows(budget, STEPS_TO_TRY * literals) == STEPS_TO_TRY * literals;
}

/* The subject's clauses, edited, as a file in the subject's variables. */
static qs_status write_copy(const qs_subject *subject, const qs_hypothesis *tried, size_t count,
                            qs_cnf *copy)
{
    const size_t clauses = qs_clause_count(&subject->formula);
    bool *dropped = qs_pool_alloc(&copy->pool, clauses + 1, sizeof *dropped);
    if (!dropped)
        return QS_OUT_OF_MEMORY;
    for (const qs_hypothesis *each = tried; each < tried + count; each++)
        for (size_t i = 0; i < each->edit.dropped.count; i++)
            dropped[each->edit.dropped.items[i]] = true;
    for (size_t i = 0; i < clauses; i++)
        if (!dropped[i])
            qs_formula_add(&copy->formula, qs_clause_at(&subject->formula, i));
    for (const qs_hypothesis *each = tried; each < tried + count; each++)
        for (size_t i = 0; i < qs_clause_count(&each->edit.added); i++)
            qs_formula_add(&copy->formula, qs_clause_at(&each->edit.added, i));
    qs_budget_spend(copy->pool.budget, STEPS_TO_COPY * copy->formula.literals.count);
    const qs_status status = qs_budget_check(copy->pool.budget);
    return status == QS_OK ? qs_cnf_renumber(copy) : status;
}

/* The witnesses in `findings` do not outlive this. */
static qs_status prove_copy(const qs_subject *subject, const qs_hypothesis *tried, size_t count,
                            qs_goal goal, qs_budget *budget, qs_findings *findings)
{
    qs_cnf *copy = qs_cnf_new(subject->cnf->name, budget);
    qs_numbering *by_rows =
        qs_numbering_of_layout(qs_layout_complete((qs_layout){.size = subject->size}), 1);
    qs_subject edited = {.cnf = NULL};
    qs_status status = copy && by_rows ? write_copy(subject, tried, count, copy) : QS_OUT_OF_MEMORY;
    if (status == QS_OK)
        status = qs_subject_open(&edited, copy, by_rows, subject->problem, budget);
    if (status == QS_OK)
        status = qs_prove(&edited, goal, budget, findings);
    qs_pool_release(&edited.pool);
    qs_numbering_free(by_rows);
    qs_cnf_free(copy);
    return status;
}

static bool changes_clauses(const qs_edit *edit)
{
    return edit->dropped.count + qs_clause_count(&edit->added) > 0;
}

/* What holds once the edits are made. One trial gets half the steps that are left. */
static qs_findings prove_edited(search *self, const qs_hypothesis *tried, size_t count)
{
    qs_subject *subject = self->symptoms.subject;
    qs_budget *trials = &self->diagnosis->trials;
    const bool copies = changes_clauses(&tried->edit);
    qs_goal goal = tried->edit.goal;
    goal.completeness_only = subject->problem && (!copies || tried[0].edit.restates_rules ||
                                                  tried[count - 1].edit.restates_rules);
    qs_budget budget;
    qs_budget_init_steps(&budget, trials, qs_budget_allows(trials, UINT64_MAX) / 2);
    qs_findings after = {.sound = QS_UNDECIDED};
    qs_status status = qs_budget_check(trials);
    if (status == QS_OK && can_afford(&budget, subject->formula.literals.count))
        status = copies ? prove_copy(subject, tried, count, goal, &budget, &after)
                        : qs_prove(subject, goal, &budget, &after);
    if (status != QS_OUT_OF_TIME)
        self->status = status;
    if (goal.completeness_only)
        after.sound = copies ? QS_YES : self->symptoms.findings->sound;
    return after;
}

/* A formula with no model is sound only for want of one. A gap that shows once it has models was
 * there all along. */
static unsigned sides_to_keep(const qs_symptoms *symptoms)
{
    const qs_findings *before = symptoms->findings;
    const bool is_empty =
        symptoms->subject->propagator.refuted || (before->counted && before->kept == 0);
    return sides_that_are(before, QS_YES) & (before->lost && is_empty ? QS_LOSS : QS_LOSS | QS_GAP);
}

/* Whether the edits mend a side and harm nothing. If so, they become causes. */
static qs_truth try_edits(search *self, const qs_hypothesis *tried, size_t count)
{
    const qs_findings after = prove_edited(self, tried, count);
    const unsigned blamed = self->open & tried[0].sides & tried[count - 1].sides;
    /* A formula with no model has no gap either, so an edit is judged by the loss if it can be. */
    unsigned required = blamed & QS_LOSS ? QS_LOSS : blamed;
    if (!self->symptoms.subject->problem)
        required = QS_LOSS | QS_GAP; /* another count is of interest only if it is exact */
    else if (tried[0].edit.dropped.count + tried[count - 1].edit.dropped.count > 0)
        required |= sides_to_keep(&self->symptoms); /* what is only added is a rule, and harmless */
    if ((required & sides_that_are(&after, QS_NO)) != 0)
        return QS_NO;
    if ((required & ~sides_that_are(&after, QS_YES)) != 0 &&
        tried->cause.kind != QS_CAUSE_DECLARED_SYMMETRY) /* the file's own word, until refuted */
        return QS_UNDECIDED;
    qs_diagnosis *diagnosis = self->diagnosis;
    assert(blamed != 0 && diagnosis->cause_count + count <= QS_MOST_CAUSES);
    for (size_t i = 0; i < count; i++)
        diagnosis->causes[diagnosis->cause_count++] = tried[i].cause;
    /* A slip that is named may have more to it than its edit mends, so its other side is closed
     * too. */
    self->open &= ~(required | blamed);
    return QS_YES;
}

/* Two slips on one side hide each other: neither edit is enough alone. An edit that restates the
 * rules covers so much that it would take the blame for any slip that its partner leaves. So
 * would two that only add rules. With a couple of solutions, two edits mend a loss by chance. */
static bool may_go_together(const search *self, const qs_hypothesis pair[2])
{
    const qs_literals *dropped = &pair[0].edit.dropped;
    for (size_t i = 0; i < pair[1].edit.dropped.count; i++)
        if (qs_find_sorted(dropped->items, dropped->count, pair[1].edit.dropped.items[i]) >= 0)
            return false;
    const qs_findings *findings = self->symptoms.findings;
    return (!findings->counted || findings->solutions > 2) &&
           (self->open & pair[0].sides & pair[1].sides) != 0 &&
           dropped->count + pair[1].edit.dropped.count > 0 && changes_clauses(&pair[0].edit) &&
           changes_clauses(&pair[1].edit) && !pair[0].edit.restates_rules &&
           !pair[1].edit.restates_rules;
}

static void find_causes(search *self)
{
    qs_diagnosis *diagnosis = self->diagnosis;
    const bool affordable =
        can_afford(&diagnosis->trials, 2 * self->symptoms.subject->formula.literals.count);
    qs_hypothesis refuted[QS_CAUSE_KINDS];
    size_t count = 0;
    for (qs_cause_kind kind = 0; self->status == QS_OK && kind < QS_CAUSE_KINDS; kind++)
        if ((affordable || kind == QS_CAUSE_DECLARED_SYMMETRY) &&
            qs_hypothesise(&self->symptoms, kind, self->open, &refuted[count], &diagnosis->pool))
            count += try_edits(self, &refuted[count], 1) == QS_NO;
    for (size_t second = 1; second < count; second++)
        for (size_t first = 0; self->status == QS_OK && first < second; first++) {
            const qs_hypothesis pair[2] = {refuted[first], refuted[second]};
            if (may_go_together(self, pair))
                try_edits(self, pair, 2);
        }
}

qs_status qs_diagnose(qs_subject *subject, qs_goal goal, const qs_findings *findings,
                      const qs_fault *fault, bool advises, qs_budget *budget,
                      qs_diagnosis *diagnosis)
{
    assert(findings->lost || findings->spurious);
    *diagnosis = (qs_diagnosis){.advises = advises, .pool.budget = &diagnosis->trials};
    qs_budget_init_steps(&diagnosis->trials, budget, LEAST_STEPS + budget->steps / PROOF_SHARE);
    qs_pool *pool = &diagnosis->pool;
    const qs_specification *specification = &goal.specification;
    search self = {.symptoms = {subject, goal, findings, &diagnosis->guilty, &diagnosis->gap},
                   .diagnosis = diagnosis,
                   .open = sides_that_are(findings, QS_NO)};
    if (findings->lost)
        self.status = qs_find_mus(subject, findings->lost, budget, &diagnosis->guilty, pool);
    if (findings->spurious && advises && self.status == QS_OK) {
        if (specification->kind == QS_SPECIFIES_BOARD)
            self.status = qs_find_gap(subject, findings, fault, budget, &diagnosis->gap, pool);
        else if (specification->kind == QS_SPECIFIES_COUNT)
            qs_find_count_gap(specification, findings->spurious, &diagnosis->gap, pool);
        else
            self.status = qs_find_mus(specification->file, findings->spurious, budget,
                                      &diagnosis->refusal, pool);
    }
    if (advises)
        find_causes(&self);
    return pool->failed ? QS_OUT_OF_MEMORY : self.status;
}
