/* What a certificate states, and the text of all its files but the proofs. */
#ifndef QS_CERTIFY_CLAIM_H
#define QS_CERTIFY_CLAIM_H

#include "prove/counter.h"
#include "prove/refutation.h"

#define QS_CLAIM_MARK "queensat certificate "

/* The file, or the reference. */
typedef struct qs_side {
    qs_subject *subject;  /* NULL if there is no reference */
    qs_literal variables; /* in the file's own numbers */
    qs_literal before;    /* the certificate's variable that they follow */
    qs_literal *values;   /* the circuit's literal for each */
} qs_side;

typedef struct qs_claim {
    const qs_specification *specification;
    qs_side file;
    qs_side reference;
    qs_counter counter; /* for a count, in the certificate's numbers */
    qs_record record;
} qs_claim;

/* What follows the comments in claim.txt. */
void qs_write_claim(const qs_claim *self, FILE *out);
void qs_write_circuit(const qs_claim *self, FILE *out);

/* Writes one of the two formulas, and ends its proof, which must have all goals already. */
qs_status qs_write_direction(const qs_claim *self, bool is_sound, FILE *formula, FILE *proof);

#endif
