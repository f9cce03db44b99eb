/* Soundness for a count, by one question to a solver for each bound: is there a model that our own
 * counter finds past it? This suits encodings that leave choices open, so that branches never
 * merge. */
#ifndef QS_PROVE_MISCOUNT_H
#define QS_PROVE_MISCOUNT_H

#include "prove/specification.h"

/* QS_OK means decided, and `spurious` is then a witness, or NULL. */
qs_status qs_find_miscount(qs_subject *subject, const qs_specification *count, qs_budget *budget,
                           const bool **spurious);

#endif
