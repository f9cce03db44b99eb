#include "cnf/comments.h"

#include "cnf/literal_text.h"

#include <string.h>

/* A comment such as "c ind is short for independent" is prose, and projects nothing. */
static void read_projection(qs_reader *reader, const char *rest, qs_cnf *cnf)
{
    qs_word word;
    if (!qs_next_word(&rest, "", &word) || !(qs_is_digit(word.text[0]) || word.text[0] == '-'))
        return;
    cnf->projected = true;
    do {
        qs_literal variable = 0;
        if (!qs_read_literal(word, &variable) || variable < 0)
            qs_reader_fail(
                reader, reader->line,
                "cannot project on \"%.*s\"; list variables from 1 to %d, and end with 0",
                QS_QUOTE(word), INT32_MAX);
        else if (variable > 0)
            QS_PUSH(&cnf->pool, &cnf->projection, variable);
    } while (qs_next_word(&rest, "", &word) && !qs_word_is(word, "c"));
}

void qs_read_comment(qs_reader *reader, const char *text, qs_cnf *cnf)
{
    if (qs_skip_keywords(&text, "ind") || qs_skip_keywords(&text, "p show")) {
        read_projection(reader, text, cnf);
    } else if (qs_skip_keywords(&text, "t pmc") || qs_skip_keywords(&text, "t pwmc")) {
        cnf->projected = true; /* on no variable, unless a line shows some */
    } else if (qs_skip_keywords(&text, "queensat")) {
        const qs_comment comment = {qs_pool_printf(&cnf->pool, "%s", text), reader->line};
        QS_PUSH(&cnf->pool, &cnf->comments, comment);
    } else {
        qs_read_labels(text, &cnf->labels, &cnf->pool);
    }
}

bool qs_starts_foreign_comment(qs_word word)
{
    return word.text[0] == '#' || word.text[0] == '%' || strncmp(word.text, "//", 2) == 0;
}

bool qs_starts_comment(qs_word word, const char *rest)
{
    if (qs_lower(word.text[0]) != 'c')
        return qs_starts_foreign_comment(word);
    if (word.length == 1 || !qs_is_digit(word.text[word.length - 1]))
        return true;
    qs_word last = word;
    while (qs_next_word(&rest, "", &word))
        last = word;
    return !qs_word_is(last, "0");
}
