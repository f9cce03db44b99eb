/* A witness is a value for each shown variable, in an array that is indexed from 1. */
#ifndef QS_PROVE_WITNESS_H
#define QS_PROVE_WITNESS_H

#include "prove/subject.h"

/* These make a witness in the subject's pool, and give NULL without memory. */
bool *qs_witness_new(qs_subject *subject); /* all false */
bool *qs_witness_of_model(qs_subject *subject, const qs_solver *solver);
bool *qs_witness_of_trues(qs_subject *subject, qs_clause trues);

/* The caller's, or NULL without memory. */
qs_board *qs_board_of_witness(uint32_t size, const bool *witness);

/* Asks a fresh solver whether the file, as it was read, has a model with these values. */
qs_status qs_recheck(const qs_subject *subject, const bool *witness, qs_budget *budget,
                     bool *admitted);

#endif
