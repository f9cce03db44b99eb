#include "cnf/text_kind.h"

#include "cnf/named_line.h"

#define HEADING_PUNCTUATION ":=#*-"

enum {
    TELLING_NUMBERS = 3 /* prose has a number or two, but seldom this many together */
};

/* What a stretch of text is made of. */
typedef struct census {
    qs_word first;
    size_t words;
    size_t numbers;     /* literals, and words such as 8.0 or x8 that may be meant as them */
    size_t longest_run; /* of numbers */
    bool has_letters;
    bool ends_in_zero;     /* that is not the value of a label, as in "errors: 0" */
    bool is_closed;        /* by such a 0, with a blank before it and no bracket after */
    bool ends_like_clause; /* in a word with a digit, and then such a 0 */
    bool has_clause_end;   /* the same, anywhere */
} census;

static bool has_letter(qs_word word)
{
    return qs_count_in(word, QS_LETTERS) > 0;
}

static bool is_time_date_or_version(qs_word word)
{
    const qs_word tail = {word.text + 1, word.length - 1};
    return qs_count_in(word, ":/") > 0 || qs_count_in(tail, ".-") > 1;
}

static bool is_like_number(qs_word word)
{
    const size_t point = word.length > 1 && word.text[word.length - 1] == '.'; /* NumPy's "8." */
    return qs_is_digit(word.text[word.length - 1 - point]) && !is_time_date_or_version(word);
}

/* The length of the figure, such as 1,234,567 or 0,003, that starts the text; 0 if none does. */
static size_t figure_length(const char *text)
{
    size_t length = strspn(text, QS_DIGITS);
    size_t commas = 0;
    bool in_thousands = length <= 3;
    for (; length > 0 && text[length] == ',' && qs_is_digit(text[length + 1]); commas++) {
        const size_t group = strspn(text + length + 1, QS_DIGITS);
        in_thousands &= group == 3;
        length += 1 + group;
    }
    return commas == 1 || (commas > 1 && in_thousands) ? length : 0;
}

/* As qs_next_word, but a figure is one word in spite of its commas. */
static bool next_word_or_figure(const char **cursor, qs_word *word)
{
    const char *start = *cursor;
    if (!qs_next_word(cursor, QS_LIST_PUNCTUATION "|", word))
        return false;
    const bool after_comma = word->text > start && word->text[-1] == ',';
    const size_t length = after_comma ? 0 : figure_length(word->text);
    if (length > 0) {
        word->length = length;
        *cursor = word->text + length;
    }
    return true;
}

static census take_census(const char *text, const char *end)
{
    census seen = {.first = {"", 0}};
    size_t run = 0;
    qs_word before = {"", 0};
    for (qs_word word; next_word_or_figure(&text, &word) && word.text < end; before = word) {
        if (seen.words++ == 0)
            seen.first = word;
        run = is_like_number(word) ? run + 1 : 0;
        seen.numbers += run > 0;
        if (run > seen.longest_run)
            seen.longest_run = run;
        seen.has_letters |= has_letter(word);
        const bool labelled = before.length > 0 && strchr(":=", before.text[before.length - 1]);
        seen.ends_in_zero = qs_word_is(word, "0") && !labelled;
        seen.is_closed = seen.ends_in_zero && seen.words > 1 && strchr(" \t", word.text[-1]) &&
                         text[strspn(text, " \t;")] == '\0';
        seen.ends_like_clause = seen.ends_in_zero && qs_count_in(before, QS_DIGITS) > 0;
        seen.has_clause_end |= seen.ends_like_clause;
    }
    return seen;
}

/* In "2. Row 0", the 2 only numbers a step. */
static bool starts_with_number(census seen)
{
    const qs_word first = seen.first;
    return seen.words > 0 && is_like_number(first) && !has_letter(first) &&
           !(seen.has_letters && first.text[first.length - 1] == '.');
}

static bool starts_like_literal(census seen)
{
    return qs_is_digit(seen.first.text[0]) && qs_count_in(seen.first, ".") == 0 &&
           !is_time_date_or_version(seen.first);
}

/* As in "-3" or "~q3". */
static bool starts_negated(census seen)
{
    const char *at = seen.first.text;
    return qs_is_one_of(at[0], "-~!") &&
           (qs_is_digit(at[1]) || (qs_is_letter(at[1]) && is_like_number(seen.first)));
}

static bool suggests_list(census seen)
{
    const bool mostly_numbers = 2 * seen.numbers > seen.words;
    return seen.longest_run >= TELLING_NUMBERS ||
           (mostly_numbers && seen.numbers >= TELLING_NUMBERS) ||
           (mostly_numbers && !seen.has_letters && (seen.words > 1 || starts_like_literal(seen))) ||
           starts_negated(seen) || seen.ends_like_clause ||
           (starts_with_number(seen) && (seen.ends_in_zero || seen.has_clause_end));
}

/* "| 1 | 2 |", "(0, 1) -> 2" or "1 / 4". A sign in a comment, or beside a lone 0, shows nothing. */
static bool is_table_row(const char *text)
{
    const char *sign = text + strcspn(text, ":=>/#%");
    return text[0] == '|' ||
           (qs_is_one_of(*sign, ":=>/") && sign[1] != '/' && !strstr(text, " 0 "));
}

qs_text_kind qs_classify_text(const char *text)
{
    if (qs_scan_names(text, NULL, NULL) == QS_NAMED_SURELY)
        return QS_TEXT_LIKE_CLAUSE;
    if (text[0] == '|' && strstr(text, "% |")) /* MiniSat's table of progress */
        return QS_TEXT_PROSE;
    const census seen = take_census(text, text + strlen(text));
    if (!suggests_list(seen))
        return starts_like_literal(seen) && seen.words < TELLING_NUMBERS ? QS_TEXT_FRAGMENT
                                                                         : QS_TEXT_PROSE;
    return seen.is_closed || starts_negated(seen) ||
                   (starts_with_number(seen) && !is_table_row(text))
               ? QS_TEXT_LIKE_CLAUSE
               : QS_TEXT_LIKE_MODEL;
}

bool qs_is_list(const char *text)
{
    qs_literal literal = 0;
    for (qs_word word; qs_next_word(&text, QS_LIST_PUNCTUATION, &word);)
        if (!qs_read_literal(word, &literal))
            return false;
    return true;
}

bool qs_is_value_list(const char *text, bool open)
{
    if (text[strspn(text, "01 \t" QS_LIST_PUNCTUATION)] != '\0')
        return false;
    size_t words = 0;
    size_t digits = 0;
    for (qs_word word; qs_next_word(&text, QS_LIST_PUNCTUATION, &word); words++) {
        open |= word.length > 1 && (word.text[0] == '0' || word.length >= sizeof "2147483647");
        digits += word.length;
    }
    return open || (words == digits && words >= TELLING_NUMBERS);
}

bool qs_is_column_list(const char *text, uint32_t rows)
{
    uint32_t count = 0;
    uint64_t column = 0;
    for (qs_word word; qs_next_word(&text, QS_LIST_PUNCTUATION, &word); count++)
        if (!qs_word_number(word, &column) || column > rows)
            return false;
    return count == rows && count >= TELLING_NUMBERS && column != 0;
}

static bool names_model(const char *text, const char *end)
{
    qs_word word;
    qs_next_word(&text, HEADING_PUNCTUATION, &word);
    if (!qs_word_is_among(word, "solution model answer"))
        return false;
    while (qs_next_word(&text, HEADING_PUNCTUATION, &word) && word.text < end)
        if (has_letter(word))
            return false;
    return true;
}

bool qs_is_model_heading(const char *text)
{
    return names_model(text, text + strlen(text));
}

/* A statistic has a number or two as well, so for so few the label must speak. */
static bool is_model_after_label(const char *line, const char *mark, bool others_labelled)
{
    const char *list = mark + 1;
    const census seen = take_census(list, list + strlen(list));
    const bool bracketed = strpbrk(list, QS_OPENING_BRACKETS) && !strchr(list, ')');
    if (seen.words >= TELLING_NUMBERS || seen.ends_like_clause || bracketed)
        return true;
    const bool named = names_model(line, mark);
    if (seen.words > 1 || (seen.words == 1 && qs_is_digit(mark[-1])))
        return named || others_labelled;
    return seen.words == 1 && named && others_labelled; /* or else as in "Answer: 1" */
}

const char *qs_list_after_label(const char *line, bool others_labelled)
{
    const char *mark = NULL;
    for (const char *at = line; (at = strpbrk(at, ":=")); at++)
        mark = at;
    if (!mark || mark == line || mark[-1] == '=' || (qs_is_digit(mark[-1]) && qs_is_digit(mark[1])))
        return NULL; /* a ruled line, or a time of day, is no label */
    const bool holds_model = qs_is_list(mark + 1) && !suggests_list(take_census(line, mark)) &&
                             is_model_after_label(line, mark, others_labelled);
    return holds_model ? mark + 1 : NULL;
}
