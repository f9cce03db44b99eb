/* The certificate of an exact formula, as docs/certificates.md describes it.
 *
 * These are its two formulas, which checker/formulas.c builds again by itself. Ours differ from the
 * checker's only in the order of the clauses, and where FILE repeats a literal.
 *
 *   problem    sound.cnf           its goals                     complete.cnf
 *   board      FILE                the weak rules                the full rules, the gates
 *   count      FILE, the counter   the bounds                    the counter, the bounds, the gates
 *   reference  FILE, the gates     the reference under the       the reference, the gates
 *                                  circuit
 *
 * The goals of complete.cnf are always FILE under the circuit. Each formula says that some goal
 * fails. Both number their variables in this order: the inputs; one that is true, whose unit clause
 * comes first; those of FILE; those of the counter or of the reference; the gates; one for each
 * goal.
 *
 * - A file, FILE or the reference, is its clauses. Then, for each input x with literals l1 to lk,
 *   come each (-x lj), and (x -l1 ... -lk).
 * - A file under the circuit is the same, with each variable replaced by its output or `value`.
 * - A gate g = x AND y is (-g x), (-g y) and (g -x -y).
 * - A goal is a clause. With its variable s, it gives (-s -l) for each of its literals l. The
 *   clause of all those s comes last.
 * - The full rules are a clause of the squares of each row and of each column; then (-a -b) for
 *   each two squares a < b on a row, column or diagonal, by a and then by b; then a unit for each
 *   `queen` and `blocked` line.
 * - The weak rules for `rows` leave out the columns' clauses and the pairs on a row. Those for
 *   `columns` leave out the rows' clauses and the pairs on a column.
 * - The counter and the bounds are defined in prove/counter.h. */
#ifndef QS_CERTIFY_CERTIFY_H
#define QS_CERTIFY_CERTIFY_H

#include "prove/specification.h"

/* After qs_prove has found the subject exact: proves it again, with a record, into the folder that
 * the options name. QS_INCOMPLETE if it cannot be certified, with the reason in `error`. */
qs_status qs_certify(qs_subject *subject, const qs_goal *goal, const qs_options *options,
                     qs_budget *budget, qs_error *error);

#endif
