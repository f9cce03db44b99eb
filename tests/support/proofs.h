/* Each way to a verdict in turn, and the certificate of an exact one. */
#ifndef TEST_SUPPORT_PROOFS_H
#define TEST_SUPPORT_PROOFS_H

#include "support/formulas.h"

#include "prove/prover.h"

/* With and without the replay and the shortcuts, the prover must find just this. */
void assert_proved_every_way(qs_subject *subject, qs_specification specification, qs_group group,
                             bool sound, bool complete);

/* Certifies a subject that has been proved exact, and has queensat-check accept that. */
void assert_certified(qs_subject *subject, qs_specification specification);

/* Whether queensat-check accepts the last certificate for this file. */
bool is_verified(const char *path);

#endif
