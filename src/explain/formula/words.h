/* What a line of the file holds (file_line.c), and what a variable stands for (variable_words.c).
 */
#ifndef QS_EXPLAIN_FORMULA_WORDS_H
#define QS_EXPLAIN_FORMULA_WORDS_H

#include "render/phrases.h"
#include "render/terms.h"

/* DIMACS ends a clause at a 0 and not at the end of a line, so a line may hold several clauses, or
 * part of one. */
typedef struct qs_file_line {
    size_t first; /* the clauses that lie on it, wholly or in part */
    size_t end;
    const char *words;
} qs_file_line;

/* QS_BAD_ARGUMENT if the file ends before the question's line. */
qs_status qs_find_file_line(const qs_cnf *cnf, qs_formula_question question, qs_file_line *line,
                            qs_pool *pool, qs_error *error);

/* The subject's first variable for a number of the file; 0 if no clause or square has it. */
qs_literal qs_subject_variable(const qs_subject *subject, qs_literal number);

/* `about`, an empty list, gets the squares where a queen decides the variable: the ones that it
 * stands for, or else those that make it true. */
const char *qs_variable_words(qs_subject *subject, qs_literal variable, qs_squares *about,
                              qs_pool *pool);

#endif
