/* The slips that people make. Each has a sign by which it is suspected, and an edit that would undo
 * it. Nothing here proves anything: diagnose.c tries the edits.
 *
 * To restate clauses is to put the puzzle's rules in their place, where what was meant cannot be
 * told. That shows that the whole loss lies in those clauses. The edits are:
 *
 *   counts-from-zero       restate the clauses that variable 0 cuts
 *   shared-variable        restate the clauses of the two squares
 *   square-as-auxiliary    restate the clauses of all auxiliary variables
 *   reused-auxiliaries     restate the clauses that those connect
 *   missing-zero           add the rules of the squares in the clause
 *   wrong signs            set them right; if no literal is negated, restate all but the demands
 *   short-line             add the missing square
 *   wrapped-diagonal       drop those pairs, or restate those lines
 *   clauses in excess      drop them
 *   a class of pairs       add them
 *   symmetry-breaking      validate up to symmetry
 *   another size or count  validate against that */
#ifndef QS_DIAGNOSE_HYPOTHESES_H
#define QS_DIAGNOSE_HYPOTHESES_H

#include "diagnose/gap.h"
#include "diagnose/mus.h"

/* In the order in which they are tried: an edit that changes less comes before one that would also
 * cover it. */
typedef enum qs_cause_kind {
    QS_CAUSE_VARIABLE_ZERO,
    QS_CAUSE_SHARED_VARIABLE,
    QS_CAUSE_MISSING_ZERO,
    QS_CAUSE_DECLARED_SYMMETRY,
    QS_CAUSE_BLOCKING_CLAUSE,
    QS_CAUSE_DROPPED_SIGNS,
    QS_CAUSE_NO_NEGATION,
    QS_CAUSE_DIAGONAL_DEMANDED,
    QS_CAUSE_FLIPPED_SIGN,
    QS_CAUSE_SHORT_LINE,
    QS_CAUSE_WRAPPED_DIAGONAL,
    QS_CAUSE_UNIT_QUEEN,
    QS_CAUSE_SELF_PAIR,
    QS_CAUSE_SQUARE_AS_AUXILIARY,
    QS_CAUSE_REUSED_AUXILIARIES,
    QS_CAUSE_SYMMETRY,
    QS_CAUSE_UNIT_BLOCK,
    QS_CAUSE_ROOKS,
    QS_CAUSE_BISHOPS,
    QS_CAUSE_NEIGHBOURS_ONLY,
    QS_CAUSE_LINE_END,
    QS_CAUSE_BOUND_TOO_LOW, /* from here on, against a count */
    QS_CAUSE_BOUND_TOO_HIGH,
    QS_CAUSE_AT_MOST,
    QS_CAUSE_AT_LEAST,
    QS_CAUSE_EXACTLY,
    QS_CAUSE_NEGATED_INPUTS,
    QS_CAUSE_KINDS
} qs_cause_kind;

/* Each member but the first is for the kinds that have such a thing. */
typedef struct qs_cause {
    qs_cause_kind kind;
    size_t count;         /* of the clauses that have the slip, or of the shared variables */
    size_t clause;        /* one of them: the guilty one if it can be */
    qs_literals mended;   /* what that should be */
    qs_literals squares;  /* that the slip is about */
    qs_relation relation; /* the count that the formula encodes */
    uint32_t bound;
} qs_cause;

/* The two sides of a fault, as bits. */
enum {
    QS_LOSS = 1,
    QS_GAP = 2
};

/* A change to the formula, to what is asked of it, or to both. */
typedef struct qs_edit {
    qs_literals dropped; /* the indices of clauses, rising */
    qs_formula added;
    /* What was meant cannot be told from the dropped clauses, so the puzzle's rules stand in for
     * them. Those lose no solution and leave no gap, so they need not be written out. */
    bool restates_rules;
    qs_goal goal;
} qs_edit;

typedef struct qs_symptoms {
    qs_subject *subject;
    qs_goal goal;
    const qs_findings *findings;
    const qs_mus *guilty;
    const qs_gap *gap;
} qs_symptoms;

typedef struct qs_hypothesis {
    qs_cause cause;
    qs_edit edit;
    unsigned sides; /* that the slip can cause */
} qs_hypothesis;

/* Whether the symptoms suggest this slip on one of these sides. If so, fills in the hypothesis. */
bool qs_hypothesise(const qs_symptoms *symptoms, qs_cause_kind kind, unsigned sides,
                    qs_hypothesis *hypothesis, qs_pool *pool);

#endif
