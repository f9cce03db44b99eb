/* A solution is rejected by the units, by a clause on inputs alone, or by a component. The first
 * two are left to implication.c. A component gets a circuit for its auxiliary variables, and the
 * premise with that circuit must imply each of its clauses. A counterexample shows either a flaw in
 * the circuit, which is then refined, or a clause on inputs that the component implies. */
#include "prove/directions.h"

#include "cnf/clause_set.h"
#include "prove/canonical.h"
#include "prove/circuit.h"
#include "prove/implication.h"
#include "prove/induction.h"
#include "prove/line_constraints.h"
#include "prove/premise.h"
#include "prove/witness.h"

enum {
    MOST_REMEMBERED_LITERALS = 1 << 23
};

typedef struct prover {
    qs_subject *subject;
    const qs_goal *goal;
    qs_record *record;
    qs_pool pool;
    qs_implication implication;
    qs_literals later;        /* the heads of the components that need the whole premise */
    qs_clause_set seen;       /* components, each with its local premise */
    QS_LIST(bool) was_enough; /* that premise, for each */
} prover;

/* The proof of a component, or of several as one. */
typedef struct subproof {
    qs_pool pool;
    qs_component component;
    size_t own_clauses; /* of the component, before the circuit added any */
    qs_circuit circuit;
    qs_solver solver; /* that has the component */
    bool *values;     /* of its variables, in the last counterexample */

    bool is_local;
    qs_formula premise;
    qs_literals outer; /* the subject's variable for each of a local premise */
    qs_literal *names; /* the literal for each of the component's variables, beside the premise */
    qs_counter counter;
} subproof;

/* Gives the certificate the gates, and the value of each of the component's variables. */
static const qs_literal *record_circuit(const prover *self, const subproof *own,
                                        const qs_formula *gates)
{
    qs_record *record = self->record;
    const qs_literal given = gates->variable_count - (qs_literal)qs_clause_count(gates);
    const qs_literal named = own->is_local                    ? 0
                             : self->goal->specification.file ? given
                                                              : self->subject->inputs;
    qs_literal *names = qs_record_names(record, named, gates->variable_count, gates->pool);
    if (!names)
        return NULL;
    for (size_t i = 0; own->is_local && i < own->outer.count; i++)
        names[i + 1] = record->premise[own->outer.items[i]];
    for (size_t i = 0; i < qs_clause_count(gates); i++)
        names[given + 1 + (qs_literal)i] = qs_record_and(record, names, qs_clause_at(gates, i));
    for (qs_literal i = own->component.inputs; i < own->component.formula.variable_count; i++)
        record->values[own->component.variables.items[i]] = qs_rename(names, own->names[i + 1]);
    return names;
}

/* Looks for lemmas for a count, which may even settle it. */
static qs_status induce(const prover *self, const subproof *own, const qs_formula *gates,
                        const qs_formula *goals, qs_formula *lemmas, bool *settled)
{
    qs_formula formula = {.pool = gates->pool};
    qs_define_gates(gates, &formula);
    qs_propagator constants;
    if (gates->pool->failed || !qs_propagator_init(&constants, &formula, gates->pool))
        return QS_OUT_OF_MEMORY;
    if (qs_budget_check(gates->pool->budget) != QS_OK)
        return qs_budget_check(gates->pool->budget);
    qs_formula_append(&formula, goals);
    qs_literal *homes =
        qs_pool_alloc(gates->pool, (size_t)gates->variable_count + 1, sizeof *homes);
    if (gates->pool->failed)
        return QS_OUT_OF_MEMORY;
    for (qs_literal input = 1; input <= own->counter.inputs; input++)
        homes[input] = input;
    for (size_t i = 0; i < qs_clause_count(gates); i++) {
        const qs_clause operands = qs_clause_at(gates, i);
        qs_literal *home = &homes[own->counter.variable_count + 1 + (qs_literal)i];
        for (size_t k = 0; k < operands.length; k++)
            *home = qs_common_ancestor(own->counter.tree, *home,
                                       homes[qs_variable(operands.literals[k])]);
    }
    const qs_induction task = {&own->counter,
                               &formula,
                               homes,
                               constants.values,
                               .goal_count = qs_clause_count(goals),
                               .within_bounds = true};
    const qs_status status = qs_induce(&task, self->record != NULL, lemmas, settled);
    if (status == QS_OK && !*settled && !self->record && own->counter.most == 1) {
        const qs_responses found =
            qs_try_up_to_one(&self->subject->propagator, own->counter.inputs, gates->pool->budget);
        *settled = found.to_each_one.accepts && (found.to_none.accepts || own->counter.least > 0);
    }
    *settled &= !self->record;
    return status;
}

/* Takes the refuter's model. QS_OK with `is_flaw` if the component has a model for those inputs;
 * otherwise the refuter, and the subproof's premise, get a clause that rules them out. */
static qs_status take_counterexample(prover *self, subproof *own, qs_refuter *refuter,
                                     bool *is_flaw)
{
    const qs_component *component = &own->component;
    qs_literals inputs = {0};
    for (qs_literal input = 1; input <= component->inputs; input++) {
        own->values[input] = qs_solver_value(&refuter->solver, own->names[input]);
        QS_PUSH(refuter->pool, &inputs, own->values[input] ? input : -input);
    }
    if (!qs_solver_is_loaded(&own->solver))
        qs_solver_load(&own->solver, &component->formula, QS_FOR_EASY_MODELS);
    const qs_answer answer = qs_solver_solve(&own->solver, qs_clause_of(&inputs), QS_ANY_EFFORT);
    *is_flaw = answer == QS_SATISFIABLE;
    if (answer != QS_UNSATISFIABLE)
        return refuter->pool->failed ? QS_OUT_OF_MEMORY : own->solver.status;
    if (!own->is_local && self->goal->group == QS_TRIVIAL_GROUP)
        return qs_lose(&self->implication, qs_witness_of_model(self->subject, &refuter->solver));

    inputs.count = 0;
    qs_solver_failed_assumptions(&own->solver, refuter->pool, &inputs);
    if (refuter->pool->failed || own->solver.status != QS_OK)
        return QS_OUT_OF_MEMORY;
    for (size_t i = 0; i < inputs.count; i++) {
        const qs_literal failed = inputs.items[i];
        qs_formula_push(&own->premise, -qs_rename(own->names, failed));
        inputs.items[i] =
            qs_with_sign(component->variables.items[qs_variable(failed) - 1], -failed);
    }
    qs_formula_end_clause(&own->premise);
    if (own->pool.failed)
        return QS_OUT_OF_MEMORY;
    const qs_status status = qs_demand(&self->implication, qs_clause_of(&inputs));
    if (status == QS_OK)
        qs_refuter_add(refuter, qs_clause_at(&own->premise, qs_clause_count(&own->premise) - 1));
    return status;
}

static qs_status refute_goals(prover *self, subproof *own, const qs_formula *gates,
                              const qs_formula *goals, const qs_formula *lemmas, bool *is_flaw)
{
    qs_pool *pool = gates->pool;
    qs_formula formula = {.pool = pool};
    qs_formula_append(&formula, &own->premise);
    qs_define_gates(gates, &formula);
    qs_refuter refuter;
    qs_refuter_open(&refuter, self->record, record_circuit(self, own, gates), pool);
    qs_refuter_load(&refuter, &formula, QS_FOR_EASY_MODELS);
    if (!own->is_local)
        qs_favour_queens(&self->goal->specification, &refuter.solver);
    qs_refuter_aim(&refuter, lemmas, goals);
    qs_status status = QS_OK;
    while (status == QS_OK && !*is_flaw && qs_refute_goals(&refuter) == QS_SATISFIABLE)
        status = take_counterexample(self, own, &refuter, is_flaw);
    qs_solver_release(&refuter.solver);
    return status == QS_OK ? refuter.solver.status : status;
}

static qs_status try_circuit(prover *self, subproof *own, bool *is_flaw)
{
    const qs_specification *specification = &self->goal->specification;
    const bool is_count = specification->kind == QS_SPECIFIES_COUNT;
    qs_pool pool = {.budget = own->pool.budget};
    qs_formula gates = {.pool = &pool,
                        .variable_count =
                            is_count ? own->counter.variable_count : own->premise.variable_count};
    qs_formula goals = {.pool = &pool};
    qs_formula lemmas = {.pool = &pool};
    qs_circuit_write(&own->circuit, own->names, &gates);
    for (size_t i = 0; i < own->own_clauses; i++) {
        const qs_clause clause = qs_clause_at(&own->component.formula, i);
        if (!qs_is_reason(&own->circuit, clause))
            qs_add_renamed(&goals, clause, own->names);
    }
    bool settled = false;
    qs_status status = pool.failed ? QS_OUT_OF_MEMORY : qs_budget_check(pool.budget);
    if (status == QS_OK && is_count && !self->goal->no_shortcuts)
        status = induce(self, own, &gates, &goals, &lemmas, &settled);
    if (status == QS_OK && !settled && is_count && own->premise.variable_count == 0)
        status = qs_build_premise(self->subject, specification, false, &own->premise);
    if (status == QS_OK && !settled)
        status = refute_goals(self, own, &gates, &goals, &lemmas, is_flaw);
    return qs_pool_finish(&pool, status);
}

static qs_status prove_by_circuit(prover *self, subproof *own)
{
    qs_component *component = &own->component;
    const qs_specification *specification = &self->goal->specification;
    const size_t variables = (size_t)component->formula.variable_count + 1;
    own->own_clauses = qs_clause_count(&component->formula);
    own->names = qs_pool_alloc(&own->pool, variables, sizeof *own->names);
    own->values = qs_pool_alloc(&own->pool, variables, sizeof *own->values);
    qs_status status = qs_circuit_find(&own->circuit, &component->formula, component->inputs);
    if (status == QS_OK && specification->kind == QS_SPECIFIES_COUNT)
        status = qs_counter_open(&own->counter, self->subject, specification, self->subject->shown,
                                 &own->pool);
    else if (status == QS_OK && !own->is_local)
        status =
            qs_build_premise(self->subject, specification, self->record != NULL, &own->premise);
    for (qs_literal input = 1; status == QS_OK && input <= component->inputs; input++)
        own->names[input] = own->is_local ? input : component->variables.items[input - 1];
    for (bool is_flaw = true; status == QS_OK && is_flaw;) {
        is_flaw = false;
        status = try_circuit(self, own, &is_flaw);
        if (status == QS_OK && is_flaw)
            status = qs_circuit_refine(&own->circuit, own->values);
    }
    return status;
}

/* A file has many components that are alike, and so are their premises. */
static qs_status prove_unless_seen(prover *self, subproof *own)
{
    if (self->record || self->goal->no_shortcuts ||
        self->seen.clauses.literals.count > MOST_REMEMBERED_LITERALS)
        return prove_by_circuit(self, own);
    qs_formula key = {.pool = &own->pool};
    qs_formula_append(&key, &own->component.formula);
    qs_formula_end_clause(&key);
    qs_formula_append(&key, &own->premise);
    qs_formula_push(&key, own->component.inputs);
    qs_budget_spend(own->pool.budget, qs_clause_count(&key) / 4);
    const size_t index = qs_clause_set_add(&self->seen, qs_clause_of(&key.literals));
    if (index == self->was_enough.count)
        QS_PUSH(&self->pool, &self->was_enough, false);
    if (own->pool.failed || self->pool.failed)
        return QS_OUT_OF_MEMORY;
    if (self->was_enough.items[index])
        return QS_OK;
    const size_t premises = qs_clause_count(&own->premise);
    const qs_status status = prove_by_circuit(self, own);
    self->was_enough.items[index] = qs_clause_count(&own->premise) == premises;
    return status;
}

/* A component that has no local premise is left for later. */
static qs_status prove_components(prover *self, qs_clause heads, bool is_local)
{
    subproof own = {.pool.budget = self->pool.budget, .is_local = is_local};
    own.component.formula.pool = own.premise.pool = &own.pool;
    qs_solver_init(&own.solver, own.pool.budget);
    qs_status status =
        qs_components_extract(&self->subject->constraints->components, heads, &own.component)
            ? qs_budget_check(own.pool.budget)
            : QS_OUT_OF_MEMORY;
    if (status == QS_OK && is_local &&
        !qs_build_local_premise(self->subject, &own.component, &own.premise, &own.outer))
        QS_PUSH(&self->pool, &self->later, heads.literals[0]);
    else if (status == QS_OK)
        status = is_local ? prove_unless_seen(self, &own) : prove_by_circuit(self, &own);
    qs_solver_release(&own.solver);
    return qs_pool_finish(&own.pool, status);
}

/* Those that need the whole premise are proved as one, so that it is loaded once. */
static qs_status prove_all_components(prover *self)
{
    qs_line_constraints *constraints = self->subject->constraints;
    const qs_subject *other = self->goal->specification.file;
    const bool shortcuts = !self->record && !self->goal->no_shortcuts;
    qs_status status = QS_OK;
    for (size_t i = 0; status == QS_OK && i < constraints->components.heads.count; i++) {
        const qs_literal head = constraints->components.heads.items[i];
        if (shortcuts && constraints->harmless[head])
            continue;
        if (self->subject->problem)
            status = prove_components(self, QS_CLAUSE(head), true);
        else
            QS_PUSH(&self->pool, &self->later, head);
    }
    if (status == QS_OK && other && shortcuts)
        status = qs_drop_shared(&constraints->components, &other->constraints->components,
                                &self->later, self->pool.budget);
    return status == QS_OK && self->later.count > 0
               ? prove_components(self, qs_clause_of(&self->later), false)
               : status;
}

qs_status qs_decide_completeness(qs_subject *subject, const qs_goal *goal, qs_record *record,
                                 qs_budget *budget, const bool **lost)
{
    assert(goal->group == QS_TRIVIAL_GROUP || (subject->problem && !record));
    prover self = {.subject = subject, .goal = goal, .record = record, .pool.budget = budget};
    self.seen.clauses.pool = &self.pool;
    qs_status status = qs_implication_open(&self.implication, subject, goal, record, &self.pool);
    if (status == QS_OK && !subject->propagator.refuted)
        status = prove_all_components(&self);
    status = qs_implication_close(&self.implication, status);
    *lost = self.implication.lost;
    return qs_pool_finish(&self.pool, status);
}
