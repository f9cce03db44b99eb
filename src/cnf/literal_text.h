/* Literals as text, for formulas and for solvers' answers alike. */
#ifndef QS_CNF_LITERAL_TEXT_H
#define QS_CNF_LITERAL_TEXT_H

#include "base/number_text.h"
#include "base/reader.h"
#include "base/words.h"
#include "cnf/formula.h"

#include <stdio.h>

/* As programming languages and spreadsheets print a list. */
#define QS_OPENING_BRACKETS "[({"
#define QS_CLOSING_BRACKETS "])}"
#define QS_LIST_PUNCTUATION ",;\"'" QS_OPENING_BRACKETS QS_CLOSING_BRACKETS

/* Reads a literal, or the 0 that ends a list of them. */
bool qs_read_literal(qs_word word, qs_literal *literal);

/* The same for the next word, if it is as nearly all are: spaces, perhaps a minus, and up to nine
 * digits. Otherwise the cursor stays. */
bool qs_skip_plain_literal(const char **cursor, qs_literal *literal);

/* Fails the reader with the likely reason why the word is no literal. */
void qs_refuse_literal(qs_reader *reader, uint64_t line, qs_word word);

/* Writes a clause as a line of DIMACS. A failure shows in ferror. */
void qs_write_clause(FILE *out, qs_clause clause);

#endif
