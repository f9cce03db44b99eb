/* The reference for a count: a totalizer, which adds up the inputs in unary along a tree. The tree
 * is that of the formula's own circuit, so that the two have the same partial sums.
 *
 * Certificates depend on its exact form. Take a count from A to B of n inputs. If A > B, the bounds
 * are the empty clause, and if A = 0 and B = n there are none; neither case has a counter.
 * Otherwise let L be A, or B + 1 if A = 0; and let H be B + 1, or A if B = n.
 *
 * A node above s inputs has a variable o[t], "at least t of them are true", for each t from max(1,
 * L - (n - s)) to min(s, H). They are numbered by node and then by t, but an input is its own o[1].
 * For a node that adds a and b, of sizes |a| and |b|, each o[t] has these clauses:
 *
 *   -a[i] -b[j]  o[t]    for i + j = t,     with 0 <= i <= |a|     and 0 <= j <= |b|
 *    a[i]  b[j] -o[t]    for i + j = t + 1, with 1 <= i <= |a| + 1 and 1 <= j <= |b| + 1
 *    o[t - 1]   -o[t]    if the node has an o[t - 1]
 *
 * A literal -a[0] or -b[0], or one above its node's size, is false and left out. The bounds are
 * units on the last node: o[A] if A > 0, and -o[B + 1] if B < n. */
#ifndef QS_PROVE_COUNTER_H
#define QS_PROVE_COUNTER_H

#include "prove/specification.h"

/* The inputs are the nodes from 1. Each later node adds two earlier ones, and the last adds all. */
typedef struct qs_node {
    qs_literal children[2];
    qs_literal parent;
    qs_literal size; /* in inputs */
} qs_node;

typedef struct qs_tree {
    qs_literal root; /* 0 if there are no inputs */
    qs_node *nodes;
    qs_literal *homes; /* by variable: the lowest node above all inputs that it depends on, or 0 */
} qs_tree;

/* The lowest node above both. 0 stands for none. */
qs_literal qs_common_ancestor(const qs_tree *tree, qs_literal a, qs_literal b);

/* A node has a variable, "at least t of my inputs are true", for each t from `low` to `high`. No
 * other t can matter to the bounds. */
typedef struct qs_window {
    qs_literal low;
    qs_literal high;
} qs_window;

typedef struct qs_counter {
    const qs_tree *tree;
    qs_literal inputs;
    qs_literal least;
    qs_literal most;
    qs_literal variable_count; /* its last */
    qs_literal *firsts;        /* by node: the variable for `low` */
} qs_counter;

/* Its variables follow `after`. The first call finds the tree, which the subject keeps.
 * QS_INCOMPLETE if it would be too large. */
qs_status qs_counter_open(qs_counter *self, qs_subject *subject, const qs_specification *count,
                          qs_literal after, qs_pool *pool);

qs_window qs_window_of(const qs_counter *self, qs_literal node);

/* The variable for t, or 0 outside the window. */
qs_literal qs_at_least(const qs_counter *self, qs_literal node, qs_literal t);

/* These append the clauses that define its variables, and those that state the bounds. */
qs_status qs_counter_define(const qs_counter *self, qs_formula *formula);
void qs_counter_bound(const qs_counter *self, qs_formula *formula);

#endif
