/* Telling clauses and models from the prose around them, for every reader that skips prose.
 * Whatever may be a damaged clause or model must not pass for prose. */
#ifndef QS_CNF_TEXT_KIND_H
#define QS_CNF_TEXT_KIND_H

#include "cnf/literal_text.h"

/* In rising order of likeness to a clause. A reader skips the kinds below what it looks for. */
typedef enum qs_text_kind {
    QS_TEXT_PROSE,      /* "Time: 0,003", "Row 1, column 0" */
    QS_TEXT_FRAGMENT,   /* "16x", "3 boards": prose, unless it goes on with an open list */
    QS_TEXT_LIKE_MODEL, /* "found 2 8 9 15", "(0, 1) -> 2" */
    QS_TEXT_LIKE_CLAUSE /* "1 2x 0", "1,2,0", "[1, -2]", "Q11 | ~Q12" */
} qs_text_kind;

qs_text_kind qs_classify_text(const char *text);

/* Whether the text holds nothing but literals and punctuation. */
bool qs_is_list(const char *text);

/* Whether it holds only 0s and 1s that cannot be meant as literals, such as "0 1 0" or "0100". Any
 * will do as the rest of such a list that is `open`. */
bool qs_is_value_list(const char *text, bool open);

/* Whether it holds `rows` numbers up to `rows`, and does not end as a model does. */
bool qs_is_column_list(const char *text, uint32_t rows);

/* Whether the text announces a model, as "Solution 2" and "Answer: 2" do. */
bool qs_is_model_heading(const char *text);

/* The list in "Solution 1: 2 8 9 15" or "model = [2, 8, 9, 15]". NULL for any other line, such as
 * "restarts: 12". It takes less to look like one where earlier models were labelled. */
const char *qs_list_after_label(const char *line, bool others_labelled);

#endif
