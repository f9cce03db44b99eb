/* Proving a large component by treating it as a circuit.
 *
 * Put its auxiliary variables in an order, and let each be true just when a clause on it and
 * earlier variables needs that. This defines them all from the inputs. If, with those values, no
 * solution can falsify any of the other clauses, then the component accepts every solution. For
 * Tseitin gates and for counters, that definition is the intended one. */
#ifndef QS_PROVE_CIRCUIT_H
#define QS_PROVE_CIRCUIT_H

#include "prove/components.h"
#include "prove/oracle.h"

/* QS_OK if proved, QS_INCOMPLETE if the method does not fit; QS_STOPPED if the oracle has found a
 * lost solution. */
qs_status qs_prove_as_circuit(const qs_component *component, qs_oracle *oracle);

#endif
