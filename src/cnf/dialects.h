/* Formats that look like DIMACS CNF, or arrive in its place, but mean something else. They are
 * refused by name, since reading them as clauses would answer another question.
 *
 *   weighted literals (Cachet)  w 1 0.3
 *   MaxSAT                      p wcnf, h 1 2 0, or a third number in the header that does not
 *                               count the projected variables
 *   XOR clauses                 x1 2 0
 *   QDIMACS                     a 1 0, e 2 0
 *   cardinality constraints     p knf, p cnf+
 *   OPB                         * #variable=, +1 x1 +1 x2 >= 1 ;
 *   SMT-LIB                     (set-logic, (declare-const and the like
 *
 * The comments "c t wmc", "c t pwmc" and "c p weight" leave the clauses as they are, so they only
 * get a warning. */
#ifndef QS_CNF_DIALECTS_H
#define QS_CNF_DIALECTS_H

#include "base/reader.h"

/* Moves a cursor from after a header's "p" to after its "cnf", or else fails the reader. */
bool qs_accept_header(qs_reader *reader, const char **cursor);

/* For a header with a third number that can only be that. */
void qs_refuse_top_weight(qs_reader *reader, uint64_t header_line);

/* Fails the reader and returns true, if its present line is of such a format. */
bool qs_refuse_dialect(qs_reader *reader, const char *line);

/* Whether the text after a comment's "c" gives weights to the models of a plain formula. */
bool qs_is_weight_comment(const char *text);

#endif
