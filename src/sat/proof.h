/* One thread's part of a DRAT proof. What holds inside a cube holds for the whole formula once the
 * negated cube is added to it, so every lemma here gets that prefix. */
#ifndef QS_SAT_PROOF_H
#define QS_SAT_PROOF_H

#include "base/callback_file.h"
#include "cnf/formula.h"

#include <stdio.h>

/* Must not move once opened. */
typedef struct qs_proof {
    FILE *out;               /* shared between threads; NULL if no proof is wanted */
    int failure;             /* the errno of a failed write, or 0 */
    FILE *learned;           /* where a solver is to print its lemmas */
    const qs_literal *names; /* the formula's variable for each of that solver's, or NULL */

    qs_file_callback on_printed;
    qs_pool pool;
    QS_LIST(char) text; /* lines not yet written */
    size_t cube_start;  /* where those of the present cube begin */
    QS_LIST(char) prefix;
    QS_LIST(char) printed; /* the unfinished line of the solver */
    qs_literals lemma;
} qs_proof;

/* False without memory. Close it even then. */
bool qs_proof_open(qs_proof *proof, FILE *out, qs_budget *budget);
void qs_proof_close(qs_proof *proof);

void qs_proof_enter_cube(qs_proof *proof, qs_clause cube);

/* Adds a lemma in the solver's variables. */
void qs_proof_add(qs_proof *proof, qs_clause lemma);

/* States that the cube has no further model, and deletes the lemmas that showed it. */
void qs_proof_refute_cube(qs_proof *proof);

/* Drops the cube's lemmas, since it will be split. */
void qs_proof_abandon_cube(qs_proof *proof);

/* Hands all lines to `out`. QS_IO_ERROR has no message: see `failure`. */
qs_status qs_proof_flush(qs_proof *proof);

#endif
