#include "prove/prover.h"

#include "board/rules.h"
#include "prove/completeness.h"
#include "prove/line_constraints.h"
#include "prove/replay.h"
#include "prove/soundness.h"

#include <math.h>

/* The first turn is short, since most formulas need no more of the method that suits them. */
#define FIRST_TURN_SHARE 0.02
#define LITERALS_PER_SECOND 1e6
#define LEAST_TURN_SHARE 0.005
#define RECHECK_SHARE 0.1

enum {
    LARGEST_QUICKLY_REPLAYED = 13
};

typedef enum method {
    STRUCTURE,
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
    double deadline;
    qs_replay replay;

    double weights[METHODS]; /* of its share of the time; 0 once it has nothing more to give */
    double longest_turn[METHODS];
    bool lacked_memory;
} prover;

/* The board must be a solution, and the file must reject each of its images under the group. */
static qs_status recheck_lost(const prover *self, const qs_board *lost, qs_budget *budget)
{
    qs_fault fault;
    qs_status status =
        qs_board_solves(lost, self->subject->problem, &fault) ? QS_OK : QS_CHECK_FAILED;
    for (uint32_t symmetry = 0; status == QS_OK && symmetry < QS_SYMMETRIES; symmetry++) {
        if (!qs_group_has(self->goal.group, symmetry))
            continue;
        qs_board *image = qs_image_of_board(symmetry, lost);
        bool admitted = false;
        status =
            image ? qs_recheck_board(self->subject, image, budget, &admitted) : QS_OUT_OF_MEMORY;
        qs_board_free(image);
        status = admitted ? QS_CHECK_FAILED : status;
    }
    return status;
}

static qs_status recheck_spurious(const prover *self, const qs_board *spurious, qs_budget *budget)
{
    bool admitted = false;
    const qs_status status = qs_recheck_board(self->subject, spurious, budget, &admitted);
    const bool holds =
        admitted && !qs_board_solves(spurious, self->subject->problem, &self->findings->fault);
    return status == QS_OK && !holds ? QS_CHECK_FAILED : status;
}

/* Closes a direction that a method has decided. A witness that cannot be rechecked is not shown. */
static qs_status conclude(prover *self, method used, qs_board *witness)
{
    qs_findings *findings = self->findings;
    qs_budget budget;
    qs_budget_init_part(&budget, self->budget,
                        fmax(self->deadline - qs_now(), RECHECK_SHARE * self->goal.seconds));
    const qs_status status =
        !witness ? QS_OK
                 : (used == SOUNDNESS ? recheck_spurious : recheck_lost)(self, witness, &budget);
    self->weights[used] = 0;
    if (used != SOUNDNESS)
        self->weights[STRUCTURE] = self->weights[REPLAY] = 0;
    if (status != QS_OK) {
        qs_board_free(witness);
        return status;
    }
    *(used == SOUNDNESS ? &findings->spurious : &findings->lost) = witness;
    *(used == SOUNDNESS ? &findings->sound : &findings->complete) = witness ? QS_NO : QS_YES;
    return QS_OK;
}

static qs_status run_method(prover *self, method used, qs_budget *budget, qs_board **witness)
{
    qs_findings *findings = self->findings;
    if (used == STRUCTURE)
        return qs_prove_completeness(self->subject, self->goal.group, budget, witness);
    if (used == SOUNDNESS) {
        qs_soundness outcome;
        const qs_status status = qs_decide_soundness(self->subject, budget, &outcome);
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

static qs_status take_turn(prover *self, method used, double seconds)
{
    qs_budget budget;
    qs_budget_init_part(&budget, self->budget, seconds);
    qs_board *witness = NULL;
    qs_status status = run_method(self, used, &budget, &witness);
    if (status == QS_OK)
        status = conclude(self, used, witness);
    else
        qs_board_free(witness);
    self->longest_turn[used] = seconds;
    self->lacked_memory |= status == QS_OUT_OF_MEMORY;
    if (status != QS_OUT_OF_MEMORY && status != QS_INCOMPLETE)
        return status == QS_OUT_OF_TIME ? QS_OK : status;
    self->weights[used] = 0;
    return QS_OK;
}

/* The seconds of a method's turn, or 0. Only the replay goes on where it stopped: the others start
 * afresh, so a turn is of use to them only if it is their longest. */
static double length_of_turn(const prover *self, const method *order, size_t place, unsigned round)
{
    const method used = order[place];
    double waiting = 0;
    size_t rivals = 0;
    for (size_t i = 0; i < METHODS; i++) {
        waiting += i >= place ? self->weights[order[i]] : 0;
        rivals += i != place && self->weights[order[i]] > 0;
    }
    if (self->weights[used] == 0)
        return 0;
    double seconds = (self->deadline - qs_now()) * self->weights[used] / waiting;
    if (round == 0 && rivals > 0)
        seconds =
            fmin(seconds, FIRST_TURN_SHARE * self->goal.seconds +
                              (double)self->subject->formula.literals.count / LITERALS_PER_SECOND);
    else if (round == 1 && rivals > 0)
        seconds /= 4;
    const double least =
        used == REPLAY ? LEAST_TURN_SHARE * self->goal.seconds : self->longest_turn[used];
    return seconds > least ? seconds : 0;
}

static qs_status take_turns(prover *self)
{
    const bool counts = self->subject->size <= QS_LARGEST_COUNTED_SIZE;
    const method order[METHODS] = {counts ? REPLAY : STRUCTURE, counts ? STRUCTURE : REPLAY,
                                   SOUNDNESS};
    qs_status status = QS_OK;
    for (unsigned round = 0, turns = 1; status == QS_OK && (turns > 0 || round <= 2); round++) {
        turns = 0;
        for (size_t place = 0; status == QS_OK && place < METHODS; place++) {
            const double seconds = length_of_turn(self, order, place, round);
            turns += seconds > 0;
            status = seconds > 0 ? take_turn(self, order[place], seconds) : QS_OK;
        }
    }
    return status;
}

qs_status qs_prove(qs_subject *subject, qs_goal goal, qs_budget *budget, qs_findings *findings)
{
    *findings = (qs_findings){.sound = QS_UNDECIDED};
    const bool replays = subject->size <= QS_MAX_BACKTRACK_SIZE && !goal.never_replay;
    const bool replay_first = replays && subject->size <= LARGEST_QUICKLY_REPLAYED;
    prover self = {.subject = subject,
                   .goal = goal,
                   .budget = budget,
                   .findings = findings,
                   .deadline = qs_now() + goal.seconds,
                   .weights = {[STRUCTURE] = replay_first ? 1 : 4,
                               [REPLAY] = replay_first ? 8 : replays,
                               [SOUNDNESS] = goal.completeness_only ? 0 : 4}};
    if (replays)
        qs_replay_open(&self.replay, subject, goal.group);

    qs_status status = QS_OK;
    if (!subject->constraints) {
        qs_budget part;
        qs_budget_init_part(&part, budget, goal.seconds / 2);
        subject->constraints = qs_pool_alloc(&subject->pool, 1, sizeof *subject->constraints);
        status = subject->constraints
                     ? qs_find_line_constraints(subject->constraints, subject, &part)
                     : QS_OUT_OF_MEMORY;
    }
    if (status == QS_OK)
        status = take_turns(&self);
    const bool decided =
        findings->spurious || findings->lost ||
        (findings->complete == QS_YES && (goal.completeness_only || findings->sound == QS_YES));
    return status == QS_OK && self.lacked_memory && !decided ? QS_OUT_OF_MEMORY : status;
}
