/* Parting a formula from the prompts and chatter around it.
 *
 * The formula spans from its header or first clause to its last clause. If the lines of plain
 * numbers in that span add up to the header's count, all else is chatter. If not, a line that may
 * be a clause stays, for the DIMACS reader to take or to refuse. Chatter becomes blank lines, so
 * the line numbers of a diagnosis are those of the program's output.
 *
 * - A line of literals that ends in 0 is a clause, unless it is a solution or a row of a board
 *   below the last clause.
 * - A lone 0 is an empty clause if it touches the others or completes the header's count.
 * - Other numbers belong to the formula if they are among the clauses, or may be the last one. They
 *   are chatter above the header or once its count is met, and then get a warning.
 *
 * A line that could as well be a clause as chatter makes the run unreadable, unless the run passes
 * at a size that says little. */
#ifndef QS_CLI_GRADE_SIEVE_H
#define QS_CLI_GRADE_SIEVE_H

#include "base/pool.h"

#include <stdio.h>

/* Lines count from 1, and 0 is none. */
typedef struct outline {
    uint64_t header;
    uint64_t first; /* the span */
    uint64_t last;
    uint64_t disputed; /* outside the span, but as likely a clause as not */
    bool has_clauses;
    bool adds_up;
    bool falls_short; /* of the header's count, or there is none */
    bool is_empty;    /* the whole text is blank */
} outline;

/* What was passed over, though it may be a clause. */
typedef struct doubts {
    uint64_t count;
    uint64_t first_line;
    char first_text[48];
    uint64_t disputed_line; /* one that no verdict may rest on, or 0 */
    char disputed_text[48];
} doubts;

/* Both fail as reading a file does. */
qs_status sieve_outline(const char *path, qs_budget *budget, outline *shape, qs_error *error);

/* Copies the formula. With a NULL shape it copies every line. QS_TOO_LARGE past `most_bytes`. */
qs_status sieve_copy(const char *path, const outline *shape, qs_budget *budget, FILE *out,
                     uint64_t most_bytes, doubts *skipped, qs_error *error);

#endif
