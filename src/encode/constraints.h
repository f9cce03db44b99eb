/* The rules of a problem, a constraint at a time, in the order that every export has them. */
#ifndef QS_ENCODE_CONSTRAINTS_H
#define QS_ENCODE_CONSTRAINTS_H

#include "encode/encoding.h"

typedef enum qs_rule {
    QS_AT_LEAST_ONE, /* queen on a line */
    QS_AT_MOST_ONE,
    QS_MARKED_SQUARE,
    QS_LEX_LEADER, /* against one image of the board */
    QS_RULES
} qs_rule;

typedef struct qs_constraint {
    qs_rule rule;
    uint32_t index; /* of the line, the square or the symmetry */
} qs_constraint;

typedef void (*qs_constraint_fn)(void *context, qs_constraint constraint);

/* Stops early if the budget runs out or `out`, which may be NULL, has failed. */
qs_status qs_each_constraint(const qs_encoding *encoding, const qs_budget *budget, FILE *out,
                             qs_constraint_fn visit, void *context);

/* Lines are numbered: the rows, the columns, then the falling and the rising diagonals that have
 * two squares or more. */
qs_variables qs_line_at(uint32_t size, uint32_t index);

/* Auxiliary variables follow those that the sink has counted. */
void qs_emit_constraint(const qs_encoding *encoding, qs_constraint constraint,
                        qs_clause_sink *sink);

/* Rejects each solution whose image under this symmetry comes earlier in listing order. The squares
 * determine the auxiliary variables. */
void qs_emit_lex_leader(qs_clause_sink *sink, uint32_t size, uint32_t symmetry);

#endif
