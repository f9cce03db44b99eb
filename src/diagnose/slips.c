/* qs_hypothesise: the table of slips, with the sides of a fault that each can cause. */
#include "diagnose/draft.h"

static const struct {
    bool (*propose)(qs_draft *self);
    unsigned sides;
} slips[QS_CAUSE_KINDS] = {
    [QS_CAUSE_VARIABLE_ZERO] = {qs_suspect_variable_zero, QS_LOSS},
    [QS_CAUSE_SHARED_VARIABLE] = {qs_suspect_shared_variable, QS_LOSS},
    [QS_CAUSE_MISSING_ZERO] = {qs_suspect_missing_zero, QS_GAP},
    [QS_CAUSE_DECLARED_SYMMETRY] = {qs_suspect_symmetry, QS_LOSS},
    [QS_CAUSE_BLOCKING_CLAUSE] = {qs_suspect_blocking_clause, QS_LOSS},
    [QS_CAUSE_DROPPED_SIGNS] = {qs_suspect_dropped_signs, QS_LOSS | QS_GAP},
    [QS_CAUSE_NO_NEGATION] = {qs_suspect_no_negation, QS_LOSS | QS_GAP},
    [QS_CAUSE_DIAGONAL_DEMANDED] = {qs_suspect_diagonal_demanded, QS_LOSS},
    [QS_CAUSE_FLIPPED_SIGN] = {qs_suspect_flipped_sign, QS_LOSS | QS_GAP},
    [QS_CAUSE_SHORT_LINE] = {qs_suspect_short_line, QS_LOSS},
    [QS_CAUSE_WRAPPED_DIAGONAL] = {qs_suspect_wrapped_diagonal, QS_LOSS},
    [QS_CAUSE_UNIT_QUEEN] = {qs_suspect_stray_units, QS_LOSS},
    [QS_CAUSE_SELF_PAIR] = {qs_suspect_stray_units, QS_LOSS},
    [QS_CAUSE_SQUARE_AS_AUXILIARY] = {qs_suspect_square_as_auxiliary, QS_LOSS},
    [QS_CAUSE_REUSED_AUXILIARIES] = {qs_suspect_reused_auxiliaries, QS_LOSS},
    [QS_CAUSE_SYMMETRY] = {qs_suspect_symmetry, QS_LOSS},
    [QS_CAUSE_UNIT_BLOCK] = {qs_suspect_stray_units, QS_LOSS},
    [QS_CAUSE_ROOKS] = {qs_suspect_unguarded_class, QS_GAP},
    [QS_CAUSE_BISHOPS] = {qs_suspect_unguarded_class, QS_GAP},
    [QS_CAUSE_NEIGHBOURS_ONLY] = {qs_suspect_unguarded_class, QS_GAP},
    [QS_CAUSE_LINE_END] = {qs_suspect_unguarded_class, QS_GAP},
    [QS_CAUSE_BOUND_TOO_LOW] = {qs_suspect_other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_BOUND_TOO_HIGH] = {qs_suspect_other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_AT_MOST] = {qs_suspect_other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_AT_LEAST] = {qs_suspect_other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_EXACTLY] = {qs_suspect_other_count, QS_LOSS | QS_GAP},
    [QS_CAUSE_NEGATED_INPUTS] = {qs_suspect_other_count, QS_LOSS | QS_GAP},
};

bool qs_hypothesise(const qs_symptoms *symptoms, qs_cause_kind kind, unsigned sides,
                    qs_hypothesis *hypothesis, qs_pool *pool)
{
    const qs_specification_kind subject =
        kind >= QS_CAUSE_BOUND_TOO_LOW ? QS_SPECIFIES_COUNT : QS_SPECIFIES_BOARD;
    *hypothesis = (qs_hypothesis){.cause.kind = kind,
                                  .edit = {.added.pool = pool, .goal = symptoms->goal},
                                  .sides = slips[kind].sides};
    qs_draft self = {.symptoms = symptoms,
                     .subject = symptoms->subject,
                     .size = (qs_literal)symptoms->subject->size,
                     .cause = &hypothesis->cause,
                     .edit = &hypothesis->edit,
                     .pool = pool};
    if (symptoms->goal.specification.kind != subject || (slips[kind].sides & sides) == 0 ||
        !slips[kind].propose(&self))
        return false;
    qs_sort_unique(&hypothesis->edit.dropped);
    return !pool->failed;
}
