/* qs_validate: prove the formula under its likeliest readings, decide, and report. */
#include "reading/rank.h"
#include "render/reading.h"
#include "sat/enumerate.h"
#include "validate/validator.h"
#include "validate/verdict.h"

#include <float.h>
#include <math.h>

enum {
    MOST_CANDIDATES = 16,
    /* For a reading that is not the best, and for counting: so many, and more for each literal. */
    LEAST_STEPS = 20000000,
    STEPS_PER_LITERAL = 20
};

/* Must not move. */
typedef struct board_validator {
    qs_validator base;
    qs_board *problem;
    qs_board *empty; /* of another size */

    qs_candidate candidates[MOST_CANDIDATES];
    qs_subject subjects[MOST_CANDIDATES]; /* that hold their witnesses */
    qs_numbering *turned[MOST_CANDIDATES];
    qs_evidence evidence;
} board_validator;

static qs_status choose_problem(board_validator *self, const qs_numbering *reading,
                                const qs_board *stated)
{
    qs_error *error = self->base.error;
    if (stated) {
        const qs_status status = qs_numbering_check_size(reading, stated, error);
        self->problem = status == QS_OK ? qs_board_copy(stated) : NULL;
        return status == QS_OK && !self->problem ? QS_OUT_OF_MEMORY : status;
    }
    const qs_status status =
        self->base.options.strict ? QS_OK : qs_cnf_problem(self->base.cnf, &self->problem, error);
    if (status != QS_OK || (self->problem && self->problem->size == reading->size))
        return status;
    qs_board_free(self->problem);
    return qs_board_new(reading->size, &self->problem, error);
}

static void limit_steps(board_validator *self, qs_budget *budget)
{
    qs_budget_init_steps(budget, &self->base.proving,
                         LEAST_STEPS + STEPS_PER_LITERAL * self->base.cnf->formula.literals.count);
}

static const qs_findings *last_findings(const board_validator *self)
{
    return &self->candidates[self->evidence.count - 1].findings;
}

static void drop_last(board_validator *self)
{
    const size_t last = --self->evidence.count;
    qs_pool_release(&self->subjects[last].pool);
    qs_numbering_free(self->turned[last]);
}

static qs_status add_candidate(board_validator *self, const qs_numbering *reading, uint32_t turn,
                               const qs_board *problem, qs_budget *budget)
{
    const size_t index = self->evidence.count;
    assert(index < MOST_CANDIDATES);
    if (!(self->turned[index] = qs_numbering_turned(reading, turn)))
        return QS_OUT_OF_MEMORY;
    self->evidence.count++;
    qs_candidate *candidate = &self->candidates[index];
    *candidate = (qs_candidate){.reading = self->turned[index]};
    qs_subject *subject = &self->subjects[index];
    const qs_status status =
        qs_subject_open(subject, self->base.cnf, candidate->reading, problem, &self->base.whole);
    return status == QS_OK
               ? qs_prove(subject, qs_goal_of(&self->base, subject, qs_specify_board(problem)),
                          budget, &candidate->findings)
               : status;
}

/* Adds the reading as it is numbered or, if its variables lie in no order, as it fits best. If that
 * is wrong, another side up follows it, unless every likely one is wrong too. */
static qs_status prove_reading(board_validator *self, const qs_numbering *reading,
                               qs_budget *budget)
{
    const bool may_turn =
        reading->orientation != QS_KNOWN_SIDE_UP || self->base.options.orientation == QS_ANY_SIDE;
    const qs_turns turns = may_turn ? qs_best_turns(self->base.cnf, reading, self->problem)
                                    : (qs_turns){QS_TRIVIAL_GROUP, false};
    if (turns.best == 0)
        return QS_OUT_OF_MEMORY;
    const uint32_t likeliest = qs_first_symmetry(turns.best);
    const uint32_t first = reading->orientation == QS_ANY_SIDE_UP ? likeliest : 0;
    qs_status status = add_candidate(self, reading, first, self->problem, budget);
    for (uint32_t turn = first + 1; turn < QS_SYMMETRIES; turn++) {
        if (status != QS_OK || !qs_is_wrong(last_findings(self)))
            return status;
        if (!qs_group_has(turns.best, turn))
            continue;
        status = add_candidate(self, reading, turn, self->problem, budget);
        if (status != QS_OK || !qs_is_wrong(last_findings(self)))
            return status;
        drop_last(self);
    }
    if (status != QS_OK || likeliest == first || !turns.agree_wholly ||
        qs_takes_as_numbered(&self->base.options))
        return status;
    drop_last(self); /* wrong with any side up, so its given queens are not what is wrong */
    return add_candidate(self, reading, likeliest, self->problem, budget);
}

/* A reading that is not the best counts only if it is exact, or is the best of another size. */
static qs_status prove_alternative(board_validator *self, const qs_numbering *reading)
{
    qs_budget budget;
    limit_steps(self, &budget);
    if (reading->size != self->problem->size) {
        const qs_status status = qs_board_new(reading->size, &self->empty, NULL);
        return status == QS_OK ? add_candidate(self, reading, 0, self->empty, &budget) : status;
    }
    const size_t before = self->evidence.count;
    const qs_numbering *last = self->candidates[before - 1].reading;
    const bool is_open = before + 2 < MOST_CANDIDATES &&
                         (qs_is_wrong(last_findings(self)) ||
                          (last->symmetry != 0 && last->orientation != QS_ANY_SIDE_UP));
    const qs_status status = is_open ? prove_reading(self, reading, &budget) : QS_OK;
    if (status == QS_OK && !qs_is_exact(last_findings(self)))
        while (self->evidence.count > before)
            drop_last(self);
    return status;
}

/* No reading was sought beside a stated one, but its user should hear if another fits. */
static qs_status prove_alternatives(board_validator *self, const qs_numbering *first)
{
    qs_numbering *ranked = NULL;
    qs_status status = QS_OK;
    if (first->basis == QS_STATED && !first->next && qs_is_wrong(last_findings(self))) {
        qs_options options = self->base.options;
        options.columns = QS_READ_SQUARES;
        options.time_limit = fmax(self->base.proving.deadline - qs_now(), DBL_MIN);
        status =
            qs_rank_readings(self->base.cnf, (qs_layout){.size = first->size}, &options, &ranked);
        status = status == QS_OUT_OF_TIME ? QS_OK : status;
    }
    for (qs_numbering *each = ranked; each; each = each->next)
        each->size_is_guessed = each->size != first->size;
    for (const qs_numbering *each = ranked ? ranked : first->next; each && status == QS_OK;
         each = each->next)
        if (!qs_numbering_is_any_turn(first, each))
            status = prove_alternative(self, each);
    qs_numbering_free(ranked);
    return status;
}

/* A variable that is declared but in no clause doubles the models. */
static qs_status count_models(board_validator *self)
{
    const qs_cnf *cnf = self->base.cnf;
    const qs_subject *subject = self->subjects;
    const qs_findings *findings = &self->candidates->findings;
    qs_capped_count *models = &self->evidence.models;
    qs_capped_count *boards = &self->evidence.boards;
    qs_budget budget;
    limit_steps(self, &budget);
    models->is_known = qs_count_models(&cnf->formula, cnf->formula.variable_count,
                                       findings->solutions + 1, &budget, &models->value) == QS_OK;
    for (qs_literal unused = cnf->declared - cnf->formula.variable_count;
         unused > 0 && models->value > 0 && models->value <= findings->solutions; unused--)
        models->value *= 2;
    boards->is_known = findings->counted &&
                       qs_count_models(&subject->formula, subject->squares, findings->solutions + 1,
                                       &budget, &boards->value) == QS_OK;
    return qs_budget_check(&self->base.whole);
}

static qs_status report_witnesses(board_validator *self, qs_ruling ruling)
{
    const qs_candidate *candidate = ruling.candidate;
    qs_owned_validation *result = self->base.result;
    qs_subject *subject = &self->subjects[candidate - self->candidates];
    const qs_status status = qs_report(
        &self->base, subject, qs_goal_of(&self->base, subject, qs_specify_board(self->problem)),
        &candidate->findings, qs_may_advise(candidate));
    if (ruling.overruled)
        qs_word_overruled(candidate->reading, ruling.overruled->reading, &result->shown,
                          &result->pool);
    else if (ruling.kind == QS_AS_PROVED)
        qs_word_doubt_of_statement(candidate->reading, &result->shown, &result->pool);
    return status;
}

/* A board of the wrong size, or under a doubtful reading, would be no witness. */
static qs_status report(board_validator *self, qs_ruling ruling)
{
    const qs_candidate *candidate = ruling.candidate;
    const qs_capped_count models = self->evidence.models;
    if (ruling.kind == QS_READING_IN_DOUBT)
        return qs_fail_for_reading(self->base.cnf, candidate->reading,
                                   models.is_known && models.value == 0, self->base.error);
    if (ruling.kind == QS_SIDE_IN_DOUBT)
        return qs_fail_for_side(self->base.cnf, candidate->reading, self->base.error);
    qs_status status = qs_begin_result(&self->base, candidate->reading, self->problem);
    if (status != QS_OK)
        return status;
    qs_validation *validation = &self->base.result->shown;
    qs_pool *pool = &self->base.result->pool;
    validation->verdict = QS_WRONG;
    if (ruling.kind == QS_AS_PROVED)
        return report_witnesses(self, ruling);
    if (ruling.kind == QS_FOR_ANOTHER_SIZE) {
        qs_word_other_size(self->candidates->reading, candidate->reading,
                           qs_is_exact(&candidate->findings), validation, pool);
    } else if (ruling.kind == QS_WRONG_IN_ANY_ORDER) {
        qs_word_any_order(validation, pool);
    } else {
        validation->solutions = candidate->findings.solutions;
        if (models.value == 0 && candidate->reading->basis != QS_GUESSED &&
            qs_may_advise(candidate))
            status = report_witnesses(self, ruling);
        qs_word_count_of_models(models.value, validation, pool);
    }
    return status;
}

static qs_status validate(board_validator *self, const qs_numbering *readings)
{
    self->evidence = (qs_evidence){.candidates = self->candidates, .options = &self->base.options};
    qs_start_clock(&self->base, readings->seconds);
    qs_status status = prove_reading(self, readings, &self->base.proving);
    if (status == QS_OK)
        status = prove_alternatives(self, readings);
    if (status == QS_OK && qs_decide(&self->evidence).kind == QS_READING_IN_DOUBT)
        status = count_models(self);
    if (status == QS_OK)
        status = report(self, qs_decide(&self->evidence));
    while (self->evidence.count > 0)
        drop_last(self);
    return status;
}

qs_status qs_validate(const qs_cnf *cnf, const qs_numbering *numbering, const qs_board *problem,
                      const qs_options *options, qs_validation **validation, qs_error *error)
{
    board_validator self = {.problem = NULL};
    qs_numbering *inferred = NULL;
    qs_status status = qs_validator_open(&self.base, cnf, options, error);
    if (status == QS_OK && !numbering)
        status = qs_numbering_infer(cnf, (qs_layout){.size = problem ? problem->size : 0}, options,
                                    &inferred, error);
    const qs_numbering *readings = numbering ? numbering : inferred;
    if (status == QS_OK)
        status = choose_problem(&self, readings, problem);
    if (status == QS_OK)
        status = validate(&self, readings);
    qs_numbering_free(inferred);
    qs_board_free(self.problem);
    qs_board_free(self.empty);
    return qs_validator_close(&self.base, status, validation);
}
