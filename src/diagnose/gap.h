/* What lets a spurious witness in: the clause that the formula lacks, and the others like it. */
#ifndef QS_DIAGNOSE_GAP_H
#define QS_DIAGNOSE_GAP_H

#include "prove/lines.h"
#include "prove/prover.h"

/* Pairs of squares that attack each other. A pair is unguarded if it has a model once the demands
 * for a queen are left out. */
typedef struct qs_census {
    bool whole;

    /* The unguarded pairs other than the witness's. */
    uint64_t others;
    uint64_t by_direction[QS_DIRECTIONS];
    uint64_t on_same_line; /* as the witness's */
    uint64_t with_first;   /* of its two squares */
    uint64_t with_second;

    /* All the unguarded pairs. */
    uint64_t on_longest_diagonals;
    uint64_t adjacent;
    uint64_t at_line_end;

    /* The guarded pairs, of squares that can each have a queen. */
    uint64_t guarded[QS_DIRECTIONS];
    uint64_t guarded_afar; /* on a diagonal, and not adjacent */
} qs_census;

typedef struct qs_gap {
    bool has_mend;
    qs_literals mend;     /* a clause that the witness breaks, and no solution does */
    qs_census census;     /* if two queens attack each other */
    uint32_t other_rows;  /* if a row is empty: the others that no clause fills */
    bool names_no_column; /* where columns are numbers: the values that the mend forbids */
} qs_gap;

/* Whether the pair, in rising order, has the first or the last square of its line. */
bool qs_ends_line(uint32_t size, qs_literal first, qs_literal second, qs_direction direction);

/* For a board with this fault. Only memory and cancelling make this fail. */
qs_status qs_find_gap(qs_subject *subject, const qs_findings *findings, const qs_fault *fault,
                      qs_budget *budget, qs_gap *gap, qs_pool *pool);

/* For inputs that break a count. The mend is the shortest that there is. */
void qs_find_count_gap(const qs_specification *count, const bool *spurious, qs_gap *gap,
                       qs_pool *pool);

#endif
