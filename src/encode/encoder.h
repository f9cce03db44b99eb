/* The rules of the board as clauses. */
#ifndef QS_ENCODE_ENCODER_H
#define QS_ENCODE_ENCODER_H

#include "cnf/cnf.h"
#include "encode/encoding.h"

/* Sets the sizes, without building anything. It does so with QS_TOO_LARGE too. */
qs_status qs_encoding_measure(qs_encoding *encoding, qs_error *error);

/* Chooses the at-most-one encoding for a job, and measures. Of the options, which may be NULL, it
 * heeds those that keep every solution. */
qs_status qs_encoding_plan(qs_encoding *encoding, const qs_board *problem,
                           const qs_options *options, qs_job job, qs_error *error);

/* Fills an empty formula. */
qs_status qs_encoding_build(const qs_encoding *encoding, qs_formula *formula);

/* The clauses alone, charged to the budget. Free `cnf` even after a failure. */
qs_status qs_encoding_to_cnf(const qs_encoding *encoding, qs_budget *budget, qs_cnf **cnf,
                             qs_error *error);

/* Writes the clauses alone. QS_IO_ERROR has no message, and leaves errno set. */
qs_status qs_encoding_write(const qs_encoding *encoding, FILE *out, const qs_budget *budget);

/* Adds clauses that keep, of each class of solutions, those whose top queen is furthest left. The
 * first in listing order is among them. */
void qs_break_symmetry(qs_formula *formula, uint32_t size, qs_group group);

/* Writes the annotation of a DIMACS export. The header must come next. QS_IO_ERROR has no message,
 * and leaves errno set. */
qs_status qs_write_guide(const qs_encoding *encoding, uint64_t lines_above, FILE *out,
                         const qs_budget *budget);

/* Writes a whole file of OPB or SMT-LIB. QS_IO_ERROR has no message, and leaves errno set. */
qs_status qs_write_inequalities(const qs_encoding *encoding, FILE *out, const qs_budget *budget);

#endif
