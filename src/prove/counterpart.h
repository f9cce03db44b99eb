/* Two formulas from one encoder mostly have the same components, but for the order of the clauses
 * and the numbers of the auxiliary variables. Such a component needs no search, however large. */
#ifndef QS_PROVE_COUNTERPART_H
#define QS_PROVE_COUNTERPART_H

#include "prove/components.h"

/* QS_OK if one of the other formula's components is this one again. Every model of that formula is
 * then accepted. QS_INCOMPLETE if none is found. */
qs_status qs_find_counterpart(const qs_component *component, qs_components *others,
                              qs_budget *budget);

#endif
