/* What the comments of a DIMACS file can say: a projection, our own keys, and names. */
#ifndef QS_CNF_COMMENTS_H
#define QS_CNF_COMMENTS_H

#include "base/reader.h"
#include "base/words.h"
#include "cnf/cnf.h"

/* Takes what follows the "c" of the reader's present line. A failure is the reader's. */
void qs_read_comment(qs_reader *reader, const char *text, qs_cnf *cnf);

/* Whether the word starts a comment of another language. */
bool qs_starts_foreign_comment(qs_word word);

/* Whether the word, with the `rest` of its line, is a comment. Solvers take any word with a leading
 * c for one, but "c1 c2 0" is a clause of names, and must not vanish. */
bool qs_starts_comment(qs_word word, const char *rest);

#endif
