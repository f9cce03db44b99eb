/* Probing: making literals true, and seeing what unit propagation then makes false. */
#ifndef QS_READING_PROBE_H
#define QS_READING_PROBE_H

#include "cnf/cnf.h"
#include "cnf/propagator.h"

/* Which clauses take part. A unit may be a given queen, which hides the squares that it attacks,
 * and a demand for a queen blurs what one excludes on a small board. But without its units and its
 * long clauses, a circuit excludes nothing. */
typedef enum qs_probe_mode {
    QS_SHORT_CLAUSES, /* those of two or three literals */
    QS_OPEN_PAIRS,    /* the units but for given squares, and what they leave with two literals */
    QS_ALL_CLAUSES    /* but for the units, if those refute the formula */
} qs_probe_mode;

/* Must not move once opened. Each probe spends steps of the pool's budget. */
typedef struct qs_prober {
    const qs_cnf *cnf;
    qs_pool pool;
    qs_formula formula;
    qs_propagator propagator;
    bool *is_in_line; /* by variable, where units on lines are left out; else NULL */
    size_t settled;   /* the length of its trail between probes */

    /* The file's clauses that may demand a queen in a line, whatever the mode, without the literals
     * that units make false. */
    qs_formula long_clauses;
    size_t mixed_clauses; /* of the file, with both signs */
    uint64_t steps;       /* literals that it has set */
} qs_prober;

/* The rules on squares alone need only clauses whose literals have one sign. `is_queen` is by
 * literal, or NULL if the positive ones are. */
size_t qs_count_mixed_clauses(const qs_formula *formula, const uint32_t *is_queen);

/* False without memory. Release `pool` even then. */
bool qs_prober_open(qs_prober *self, const qs_cnf *cnf, qs_probe_mode mode, qs_budget *budget);

/* The literals that follow from this one, itself first; none if it is settled or fails. They, and
 * the propagator's values, last until the next probe. */
qs_clause qs_probe(qs_prober *self, qs_literal literal);

/* Adds literals, in the file's numbers, to those that are assumed. False on a conflict. */
bool qs_prober_assume(qs_prober *self, qs_clause conjunction);

void qs_prober_reset(qs_prober *self);

/* Where `steps` should end a search that starts now. In a long chain of implications each probe
 * sets most of the formula, which would take quadratic time. */
uint64_t qs_prober_step_limit(const qs_prober *self);

/* The greatest length below `limit` that so many long clauses have that they may be the rows of a
 * board of 4 or more; or 0. */
uint32_t qs_next_line_length(const qs_prober *self, uint32_t limit);

#endif
