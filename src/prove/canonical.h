/* Lines of one length mostly have the same clauses, and then one trial serves them all. This brings
 * that out where a file has its clauses and auxiliary variables in no regular order. */
#ifndef QS_PROVE_CANONICAL_H
#define QS_PROVE_CANONICAL_H

#include "prove/components.h"

/* Writes the formula again, with the variables above `inputs` renumbered and the literals and the
 * clauses sorted, by what they say up to `depth` clauses away. Ties may leave two such copies of
 * one formula unequal, but equal ones always allow the same inputs. Running out of memory shows on
 * the copy's pool. */
void qs_copy_canonically(qs_formula *copy, const qs_formula *formula, qs_literal inputs, int depth);

/* Drops the heads of the components that the other formula has too, on the same inputs. */
qs_status qs_drop_shared(qs_components *own, qs_components *others, qs_literals *heads,
                         qs_budget *budget);

#endif
