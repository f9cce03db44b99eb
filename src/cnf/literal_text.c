#include "cnf/literal_text.h"

#include <string.h>

bool qs_read_literal(qs_word word, qs_literal *literal)
{
    const bool negative = word.text[0] == '-';
    uint64_t magnitude = 0;
    if (!qs_word_magnitude(word, &magnitude) || magnitude > INT32_MAX ||
        (negative && magnitude == 0))
        return false;
    *literal = negative ? -(qs_literal)magnitude : (qs_literal)magnitude;
    return true;
}

bool qs_skip_plain_literal(const char **cursor, qs_literal *literal)
{
    enum {
        SAFE_DIGITS = 9
    };
    const char *at = *cursor;
    while (*at == ' ')
        at++;
    const bool negative = *at == '-';
    const char *digits = at + negative;
    qs_literal magnitude = 0;
    for (at = digits; qs_is_digit(*at) && at - digits < SAFE_DIGITS; at++)
        magnitude = 10 * magnitude + (*at - '0');
    if (at == digits || (*at != ' ' && *at != '\0') || (negative && magnitude == 0))
        return false;
    *literal = negative ? -magnitude : magnitude;
    *cursor = at;
    return true;
}

static bool has_byte_between(qs_word word, unsigned char low, unsigned char high)
{
    for (size_t i = 0; i < word.length; i++)
        if ((unsigned char)word.text[i] >= low && (unsigned char)word.text[i] <= high)
            return true;
    return false;
}

void qs_refuse_literal(qs_reader *reader, uint64_t line, qs_word word)
{
    uint64_t magnitude = 0;
    const bool numeric = qs_word_magnitude(word, &magnitude);
    const bool wrapped = magnitude > INT64_MAX ||
                         (magnitude <= UINT32_MAX && UINT32_MAX - magnitude < INT32_MAX / 2);
    if (numeric && magnitude == 0)
        qs_reader_fail(reader, line,
                       "-0 is no literal; number the variables from 1, since 0 ends a clause");
    else if (numeric && wrapped && word.text[0] != '-')
        qs_reader_fail(reader, line,
                       "literal %.*s is too large (a negative number printed as unsigned?)",
                       QS_QUOTE(word));
    else if (numeric)
        qs_reader_fail(reader, line, "literal %.*s is too large; number the variables from 1 to %d",
                       QS_QUOTE(word), INT32_MAX);
    else if (has_byte_between(word, 0x01, 0x1F))
        qs_reader_fail(reader, line,
                       "these bytes are not text; save the file as plain text (UTF-8 or ASCII), or "
                       "unpack it if it is not gzip, xz or bzip2");
    else if (has_byte_between(word, 0x80, 0xFF))
        qs_reader_fail(reader, line,
                       "\"%.*s\" is not ASCII text (a typographic minus, or a binary file?); save "
                       "it as plain text, with - for negation",
                       QS_QUOTE(word));
    else if (qs_count_in(word, QS_LETTERS) > 0)
        qs_reader_fail(reader, line,
                       "\"%.*s\" is a name, but DIMACS needs numbers; number the variables from 1, "
                       "and start a comment with c",
                       QS_QUOTE(word));
    else
        qs_reader_fail(
            reader, line,
            "\"%.*s\" is no literal; write whole numbers with spaces between them, as in 1 -2 0",
            QS_QUOTE(word));
}

void qs_write_clause(FILE *out, qs_clause clause)
{
    qs_write_numbers(out, clause.literals, clause.length, 0, '0');
}
