/* A line of clauses that are written with names: "Q11 -Q12 0", "(~q_1_2 | x[1][2]) & (a1 v b1)". */
#ifndef QS_CNF_NAMED_LINE_H
#define QS_CNF_NAMED_LINE_H

#include "base/words.h"

typedef enum qs_named_kind {
    QS_NAMED_NOT,   /* prose, numbers, or a damaged clause */
    QS_NAMED_MAYBE, /* it could be a title too, as "Homework3" could */
    QS_NAMED_SURELY /* each name has an index, and there is a negation or a connective */
} qs_named_kind;

/* Takes each literal in turn, and an empty name after each clause. */
typedef void (*qs_named_literal_fn)(void *context, qs_word name, bool negated);

/* Pass NULL first, to learn the kind: `on_literal` is called before a fault further on is seen. */
qs_named_kind qs_scan_names(const char *line, qs_named_literal_fn on_literal, void *context);

/* Whether the line begins as such a clause does, with a name that has an index. */
bool qs_starts_with_name(const char *line);

#endif
