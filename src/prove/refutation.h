/* Proving a clause by refuting its negation, and keeping a record of that for a certificate.
 * certify/certify.h numbers the variables of a certificate's two formulas. */
#ifndef QS_PROVE_REFUTATION_H
#define QS_PROVE_REFUTATION_H

#include "prove/clauses.h"
#include "sat/proof.h"
#include "sat/solver.h"

/* Where a record is kept, the prover takes no shortcut that leaves no lemmas. Every literal in it
 * has the certificate's number. Must not move once its proof is opened. */
typedef struct qs_record {
    qs_proof proof; /* of the direction in hand */
    qs_pool *pool;
    qs_literal truth; /* a variable that is always true */
    qs_literal before_counter;
    qs_literal before_gates;
    qs_literals operands; /* two for each gate */

    const qs_literal *premise; /* the literal for each variable of the side that is assumed */
    qs_literal *values;        /* the circuit's, for each variable of the side that is proved */
    bool by_columns;           /* soundness was proved with a queen in each column, not row */
} qs_record;

/* The literals for a solver's variables, of which the first `named` are the premise's and the rest
 * the counter's. NULL without a record, or without memory. */
qs_literal *qs_record_names(const qs_record *self, qs_literal named, qs_literal count,
                            qs_pool *pool);

/* A new gate, whatever the operands. `names` translates them. */
qs_literal qs_record_and(qs_record *self, const qs_literal *names, qs_clause operands);

/* States a clause that follows by unit propagation. It is on the premise's variables. Without a
 * record this does nothing. */
void qs_record_lemma(qs_record *self, qs_clause lemma);

/* A solver that is asked whether its formula implies clauses. Must not move once opened. */
typedef struct qs_refuter {
    qs_solver solver;
    qs_pool *pool;
    qs_record *record;       /* or NULL */
    const qs_literal *names; /* the record's literal for each variable */
    qs_literals negation;
    QS_LIST(qs_clause) goals;
    size_t proved; /* of those, which come first */
} qs_refuter;

/* The solver is yet to be loaded. Release it afterwards. */
void qs_refuter_open(qs_refuter *self, qs_record *record, const qs_literal *names, qs_pool *pool);

/* As for its solver, which may learn clauses in these calls too. */
void qs_refuter_load(qs_refuter *self, const qs_formula *formula, qs_purpose purpose);
void qs_refuter_add(qs_refuter *self, qs_clause clause);

/* QS_UNSATISFIABLE if the clause follows. The solver then has it, and so has the record. */
qs_answer qs_refute(qs_refuter *self, qs_clause goal, uint64_t effort);

/* The same for many goals, which must outlive it. They are tried in turn under a growing effort, so
 * that a hard one cannot hide an easy counterexample. After one, a call goes on with the rest.
 * The lemmas are known to follow, and are just added unless a record needs their proofs. */
void qs_refuter_aim(qs_refuter *self, const qs_formula *lemmas, const qs_formula *goals);
qs_answer qs_refute_goals(qs_refuter *self);

#endif
