/* Telling a list of literals from the prose around it. Prose is skipped, so whatever may be a
 * damaged list must not pass for prose. */
#ifndef QS_CNF_LIST_TEXT_H
#define QS_CNF_LIST_TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* As programming languages and spreadsheets print a list. */
#define QS_OPENING_BRACKETS "[({"
#define QS_CLOSING_BRACKETS "])}"
#define QS_LIST_PUNCTUATION ",;\"'" QS_OPENING_BRACKETS QS_CLOSING_BRACKETS

/* Whether the text holds nothing but literals and punctuation. */
bool qs_is_list(const char *text);

/* Whether it holds only 0s and 1s that cannot be meant as literals, such as "0 1 0" or "0100". Any
 * will do as the rest of such a list that is `open`. */
bool qs_is_value_list(const char *text, bool open);

/* Whether it holds `rows` numbers up to `rows`, and does not end as a model does. */
bool qs_is_column_list(const char *text, uint32_t rows);

/* Whether the text may be a list, perhaps a damaged one. It takes less to look like the rest of a
 * list that is `open`. */
bool qs_may_be_list(const char *text, bool open);

/* Whether it may be a list, and also starts with a number or ends in 0 as a clause does. */
bool qs_may_be_clause(const char *text);

/* Whether the text announces a model, as "Solution 2" and "Answer: 2" do. */
bool qs_is_model_heading(const char *text);

/* The list in "Solution 1: 2 8 9 15" or "model = [2, 8, 9, 15]". NULL for any other line, such as
 * "restarts: 12". It takes less to look like one where earlier models were labelled. */
const char *qs_list_after_label(const char *line, bool others_labelled);

#endif
