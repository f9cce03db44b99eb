/* What a variable of the file stands for. */
#ifndef QS_EXPLAIN_FORMULA_VARIABLE_WORDS_H
#define QS_EXPLAIN_FORMULA_VARIABLE_WORDS_H

#include "render/phrases.h"
#include "render/terms.h"

/* The subject's first variable for a number of the file; 0 if no clause or square has it. */
qs_literal qs_subject_variable(const qs_subject *subject, qs_literal number);

/* `about`, an empty list, gets the squares where a queen decides the variable: the ones that it
 * stands for, or else those that make it true. */
const char *qs_variable_words(qs_subject *subject, qs_literal variable, qs_squares *about,
                              qs_pool *pool);

#endif
