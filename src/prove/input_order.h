/* An order of the inputs in which each is followed by the nearest that is left, going from clause
 * to clause. It runs along a chain, and finishes each subtree of a tree before it begins the next,
 * however the inputs are numbered. Few gates are then half done at any time. */
#ifndef QS_PROVE_INPUT_ORDER_H
#define QS_PROVE_INPUT_ORDER_H

#include "cnf/propagator.h"

/* Writes each of the variables 1 to `inputs` once. */
qs_status qs_order_inputs(const qs_propagator *propagator, qs_literal inputs, qs_literal *order,
                          qs_budget *budget);

#endif
