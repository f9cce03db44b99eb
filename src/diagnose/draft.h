/* What the files of slips share. Each qs_suspect_ call says whether the formula shows the sign of
 * its slip, and if so has written the cause and the edit. */
#ifndef QS_DIAGNOSE_DRAFT_H
#define QS_DIAGNOSE_DRAFT_H

#include "board/rules.h"
#include "diagnose/hypotheses.h"
#include "encode/encoder.h"
#include "prove/clauses.h"

/* A smaller board has too few solutions and lines to tell slips apart. */
enum {
    QS_SMALLEST_SOLVED = 4
};

/* A hypothesis in the making. */
typedef struct qs_draft {
    const qs_symptoms *symptoms;
    const qs_subject *subject;
    qs_literal size;
    qs_cause *cause;
    qs_edit *edit;
    qs_pool *pool;
    qs_literals scratch;
} qs_draft;

static inline qs_clause qs_own_clause(const qs_draft *self, size_t index)
{
    return qs_clause_at(&self->subject->formula, index);
}

/* A variable with two jobs can only lose solutions. If the file admits boards too, a slip of signs
 * is as likely, and an edit that restates rules would mend that as well. */
static inline bool qs_is_sound(const qs_draft *self)
{
    return self->symptoms->findings->sound == QS_YES;
}

static inline bool qs_squares_attack(const qs_draft *self, qs_literal a, qs_literal b)
{
    return qs_attacks(qs_square_of(self->subject, a), qs_square_of(self->subject, b));
}

static inline void qs_add_pair(const qs_draft *self, qs_literal a, qs_literal b)
{
    qs_formula_add(&self->edit->added, QS_CLAUSE(-qs_variable(a), -qs_variable(b)));
}

bool qs_has_attack(const qs_draft *self, qs_clause squares);

/* The direction of a line that has all the clause's variables, or QS_DIRECTIONS. */
qs_direction qs_direction_of(const qs_draft *self, qs_clause clause);

/* The squares of the line through this one, until the next call. */
qs_clause qs_whole_line(qs_draft *self, qs_literal literal, qs_direction direction);

size_t qs_count_negative(qs_clause clause);

/* The literals on squares in the guilty clauses, sorted. */
qs_literals qs_guilty_squares(const qs_draft *self);

/* Says whether a clause has the slip. If so, it may add one clause in its place. */
typedef bool qs_rewriter(qs_draft *self, qs_clause clause);

/* Drops the clauses that have the slip, and gives their number. */
size_t qs_rewrite(qs_draft *self, qs_rewriter *has_slip);

/* In miswriting.c. */
bool qs_suspect_variable_zero(qs_draft *self);
bool qs_suspect_shared_variable(qs_draft *self);
bool qs_suspect_missing_zero(qs_draft *self);
bool qs_suspect_dropped_signs(qs_draft *self);
bool qs_suspect_no_negation(qs_draft *self);
bool qs_suspect_flipped_sign(qs_draft *self);
bool qs_suspect_square_as_auxiliary(qs_draft *self);

/* In excess.c. */
bool qs_suspect_wrapped_diagonal(qs_draft *self);
bool qs_suspect_reused_auxiliaries(qs_draft *self);
bool qs_suspect_blocking_clause(qs_draft *self);
bool qs_suspect_diagonal_demanded(qs_draft *self);
bool qs_suspect_short_line(qs_draft *self);
bool qs_suspect_stray_units(qs_draft *self);
bool qs_suspect_symmetry(qs_draft *self);

/* In omission.c. */
bool qs_suspect_unguarded_class(qs_draft *self);
bool qs_suspect_other_count(qs_draft *self);

#endif
