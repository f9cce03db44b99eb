/* The comments that state the problem in an export. They are stored data: see docs/formats.md. */
#ifndef QS_ENCODE_PROBLEM_COMMENTS_H
#define QS_ENCODE_PROBLEM_COMMENTS_H

#include "cnf/cnf.h"
#include "encode/encoder.h"

/* Returns the number of lines. */
size_t qs_write_problem_comments(const qs_encoding *encoding, FILE *out);

/* Gives a formula the comments that state the problem. A failure shows on its pool. */
void qs_add_problem_comments(const qs_encoding *encoding, qs_cnf *cnf);

/* Whether they state that the formula keeps only one solution of each class. */
bool qs_comments_break_symmetry(const qs_cnf *cnf);

#endif
