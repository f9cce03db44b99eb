#include "prove/prover.h"

#include "prove/directions.h"
#include "prove/line_constraints.h"
#include "prove/replay.h"
#include "prove/witness.h"

/* The first turn is short, since most formulas need no more of the method that suits them. */
enum {
    FIRST_TURN = 1000000,
    FIRST_TURN_PER_LITERAL = 16,
    TURN_GROWTH = 4,
    LARGEST_QUICKLY_REPLAYED = 13
};

typedef enum method {
    CIRCUIT, /* these two decide completeness */
    REPLAY,
    SOUNDNESS,
    METHODS
} method;

/* Must not move. */
typedef struct prover {
    qs_subject *subject;
    qs_goal goal;
    qs_budget *budget;
    qs_findings *findings;
    qs_replay replay;

    uint64_t weights[METHODS]; /* of its share of the steps; 0 once it has nothing more to give */
    bool lacked_memory;
} prover;

static qs_status recheck_image(const prover *self, const bool *witness, uint32_t symmetry,
                               qs_budget *budget, bool *admitted)
{
    qs_subject *subject = self->subject;
    bool *image = qs_witness_new(subject);
    if (!image)
        return QS_OUT_OF_MEMORY;
    for (qs_literal square = 1; square <= subject->squares; square++)
        image[qs_image_of_literal(symmetry, subject->size, square)] = witness[square];
    const qs_status status = qs_recheck(subject, image, budget, admitted);
    qs_pool_free(&subject->pool, image);
    return status;
}

/* A spurious witness must be a model and no solution. A lost one must be a solution, and neither it
 * nor any image of it under the group a model. */
static qs_status recheck(const prover *self, const bool *witness, bool is_lost, qs_budget *budget)
{
    bool solves = false;
    bool admitted = false;
    qs_status status = qs_is_solution(&self->goal.specification, witness, budget, &solves);
    if (status == QS_OK)
        status = qs_recheck(self->subject, witness, budget, &admitted);
    for (uint32_t symmetry = 1; is_lost && symmetry < QS_SYMMETRIES; symmetry++)
        if (status == QS_OK && !admitted && qs_group_has(self->goal.group, symmetry))
            status = recheck_image(self, witness, symmetry, budget, &admitted);
    return status == QS_OK && (solves != is_lost || admitted == is_lost) ? QS_CHECK_FAILED : status;
}

/* Closes a direction that a method has decided. A witness that cannot be rechecked is not shown. */
static qs_status conclude(prover *self, method used, const bool *witness)
{
    qs_findings *findings = self->findings;
    const bool is_soundness = used == SOUNDNESS;
    assert((is_soundness ? findings->sound : findings->complete) == QS_UNDECIDED);
    const qs_status status = witness ? recheck(self, witness, !is_soundness, self->budget) : QS_OK;
    for (method other = 0; other < METHODS; other++)
        if ((other == SOUNDNESS) == is_soundness)
            self->weights[other] = 0;
    if (status != QS_OK)
        return status;
    *(is_soundness ? &findings->spurious : &findings->lost) = witness;
    *(is_soundness ? &findings->sound : &findings->complete) = witness ? QS_NO : QS_YES;
    return QS_OK;
}

static qs_status run_method(prover *self, method used, qs_budget *budget, const bool **witness)
{
    qs_findings *findings = self->findings;
    if (used == CIRCUIT)
        return qs_decide_completeness(self->subject, &self->goal, NULL, budget, witness);
    if (used == SOUNDNESS) {
        qs_soundness outcome;
        const qs_status status =
            qs_decide_soundness(self->subject, &self->goal, NULL, budget, &outcome);
        *witness = outcome.spurious;
        findings->rooks_are_placed = outcome.rooks_are_placed;
        return status;
    }
    const qs_status status = qs_replay_run(&self->replay, budget);
    *witness = self->replay.lost;
    self->replay.lost = NULL;
    findings->counted = self->replay.counted;
    findings->solutions = findings->counted ? self->replay.solutions : 0;
    findings->kept = findings->counted ? self->replay.kept : 0;
    return status;
}

static qs_status take_turn(prover *self, method used, uint64_t steps)
{
    qs_budget budget;
    qs_budget_init_steps(&budget, self->budget, steps);
    const bool *witness = NULL;
    qs_status status = run_method(self, used, &budget, &witness);
    if (status == QS_OK)
        status = conclude(self, used, witness);
    self->lacked_memory |= status == QS_OUT_OF_MEMORY;
    if (status == QS_OUT_OF_MEMORY || status == QS_INCOMPLETE)
        self->weights[used] = 0;
    else if (status != QS_OUT_OF_TIME)
        return status;
    return qs_budget_check(self->budget);
}

/* Only the replay goes on where it stopped. The others start afresh, so the turns grow. */
static qs_status take_turns(prover *self)
{
    const bool counts = qs_replay_counts(self->subject);
    const method order[METHODS] = {counts ? REPLAY : CIRCUIT, counts ? CIRCUIT : REPLAY, SOUNDNESS};
    uint64_t steps = FIRST_TURN + FIRST_TURN_PER_LITERAL * self->subject->formula.literals.count;
    qs_status status = QS_OK;
    for (size_t turns = 1; status == QS_OK && turns > 0; steps *= TURN_GROWTH) {
        turns = 0;
        for (size_t place = 0; status == QS_OK && place < METHODS; place++) {
            const uint64_t weight = self->weights[order[place]];
            turns += weight > 0;
            const bool is_alone =
                weight == self->weights[CIRCUIT] + self->weights[REPLAY] + self->weights[SOUNDNESS];
            status = weight > 0
                         ? take_turn(self, order[place], is_alone ? UINT64_MAX / 2 : weight * steps)
                         : QS_OK;
        }
    }
    return status == QS_OUT_OF_TIME ? QS_OK : status;
}

qs_status qs_prove(qs_subject *subject, qs_goal goal, qs_budget *budget, qs_findings *findings)
{
    *findings = (qs_findings){.sound = QS_UNDECIDED};
    subject->propagator.steps = 0; /* the work of others */
    prover self = {.subject = subject, .goal = goal, .budget = budget, .findings = findings};
    const bool replays = !goal.never_replay && qs_replay_open(&self.replay, subject, &self.goal);
    const bool replay_first =
        replays && subject->problem && subject->size <= LARGEST_QUICKLY_REPLAYED;
    self.weights[CIRCUIT] = replays && goal.replay_only ? 0 : replay_first ? 1 : 4;
    self.weights[REPLAY] = replay_first ? 8 : replays;
    self.weights[SOUNDNESS] = goal.completeness_only ? 0 : 4;

    qs_status status = qs_find_line_constraints(subject, budget);
    if (status == QS_OK && goal.specification.file)
        status = qs_find_line_constraints(goal.specification.file, budget);
    if (status == QS_OK)
        status = take_turns(&self);
    const bool decided = findings->spurious || findings->lost || qs_is_exact(findings) ||
                         (goal.completeness_only && findings->complete == QS_YES);
    return status == QS_OK && self.lacked_memory && !decided ? QS_OUT_OF_MEMORY : status;
}
