/* What is said of a reading: why none gives a verdict, and how another would change one. */
#ifndef QS_RENDER_READING_H
#define QS_RENDER_READING_H

#include "cnf/cnf.h"
#include "reading/numbering.h"

#include <queensat/validate.h>

/* These return QS_UNSURE and QS_TURNED. `best` is NULL if no reading was found.
 */
qs_status qs_fail_for_reading(const qs_cnf *cnf, const qs_numbering *best, bool has_no_model,
                              qs_error *error);
qs_status qs_fail_for_side(const qs_cnf *cnf, const qs_numbering *turned, qs_error *error);

/* These set the validation's `root_cause`, with memory from the pool. */
void qs_word_other_size(const qs_numbering *asked, const qs_numbering *found, bool is_exact,
                        qs_validation *validation, qs_pool *pool);
void qs_word_count_of_models(uint64_t models, qs_validation *validation, qs_pool *pool);
void qs_word_any_order(qs_validation *validation, qs_pool *pool);
void qs_word_overruled(const qs_numbering *stated, const qs_numbering *exact,
                       qs_validation *validation, qs_pool *pool);

/* Only if the caller's numbering makes the file look misread. */
void qs_word_doubt_of_statement(const qs_numbering *reading, qs_validation *validation,
                                qs_pool *pool);

#endif
