/* Two formulas for one problem mostly have components on the same inputs. If such a counterpart
 * allows nothing that a component rejects, the rest of its formula does not matter. From one
 * encoder they are often equal, but for the order of the clauses and the numbers of the auxiliary
 * variables, and then need no search however large they are. */
#ifndef QS_PROVE_COUNTERPART_H
#define QS_PROVE_COUNTERPART_H

#include "prove/components.h"

/* QS_OK if the component accepts all that one of the other formula's components does, and so every
 * model of that formula. QS_INCOMPLETE if none is found. */
qs_status qs_find_counterpart(const qs_component *component, qs_components *others,
                              qs_budget *budget);

#endif
