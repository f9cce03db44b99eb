/* A label is a number at one end of the text, a name at the other, and only filler between:
 *
 *     var 12 -> Q(0, 3)        row 1 col 2 is variable 5
 *
 * "8 queens" and "size 8" have that shape too, so a name must hold an index, and one of several
 * words may use only the words in which people speak of a square. */
#include "cnf/cnf.h"

#include "cnf/literal_text.h"

#include <string.h>

#define BLANKS " \t"
#define GAPS BLANKS ":=,;|<>\"'#"
#define FILLERS                                                                                    \
    "- -- var variable varname lit literal id name map mapping dimacs is means represents "        \
    "denotes encodes corresponds stands maps for to"
#define SQUARE_WORDS "row col column rank file queen square cell field pos position board the and"

enum {
    LONGEST_LABEL = 200,
    SHORT_WORD = 2, /* "q", "at", "in" */
    MOST_SPACED_INDICES = 3
};

static qs_word without_first(qs_word text, size_t bytes)
{
    assert(bytes <= text.length);
    return (qs_word){text.text + bytes, text.length - bytes};
}

/* The shaft of an arrow is a gap, unlike a minus sign. */
static bool is_gap(qs_word text, size_t at)
{
    return qs_is_one_of(text.text[at], GAPS) ||
           (text.text[at] == '-' && at + 1 < text.length && text.text[at + 1] == '>');
}

static qs_word first_word(qs_word text)
{
    size_t length = 0;
    while (length < text.length && !is_gap(text, length))
        length++;
    return (qs_word){text.text, length};
}

static qs_word last_word(qs_word text)
{
    size_t start = text.length;
    while (start > 0 && !is_gap(text, start - 1))
        start--;
    return without_first(text, start);
}

/* Drops the gaps and fillers at both ends. */
static qs_word trim(qs_word text)
{
    while (text.length > 0 && (is_gap(text, 0) || qs_word_is_among(first_word(text), FILLERS)))
        text = without_first(text, is_gap(text, 0) ? 1 : first_word(text).length);
    while (text.length > 0 && (qs_is_one_of(text.text[text.length - 1], GAPS "-.") ||
                               qs_word_is_among(last_word(text), FILLERS)))
        text.length -=
            qs_is_one_of(text.text[text.length - 1], GAPS "-.") ? 1 : last_word(text).length;
    return text;
}

static size_t count_indices(qs_word text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += qs_is_digit(text.text[i]) && (i == 0 || !qs_is_digit(text.text[i - 1]));
    return count;
}

/* "queen at row 1, column 2", but not the heading "row 1: 1 2 3". */
static bool speaks_of_square(qs_word text)
{
    const size_t indices = count_indices(text);
    if (indices < 2 || indices > MOST_SPACED_INDICES || qs_is_letter(text.text[text.length - 1]))
        return false;
    for (size_t i = 1; i < text.length; i++)
        if (text.text[i] == ':' && !qs_is_letter(text.text[i - 1]))
            return false;
    while (text.length > 0) {
        const qs_word word = first_word(text);
        if (word.length > SHORT_WORD && qs_count_in(word, QS_LETTERS) == word.length &&
            !qs_word_is_among(word, SQUARE_WORDS))
            return false;
        text = without_first(text, word.length > 0 ? word.length : 1);
    }
    return true;
}

static bool is_name(qs_word text)
{
    if (count_indices(text) == 0 || qs_count_in(text, QS_LETTERS "([{") == 0)
        return false;
    return qs_count_in(text, BLANKS) == 0 || speaks_of_square(text);
}

/* Pairs the two if they are a number and a name. */
static bool add_label(qs_word number, qs_word name, qs_labels *labels, qs_pool *pool)
{
    qs_literal literal = 0;
    if (number.length == 0 || !qs_read_literal(number, &literal))
        return false;
    name = trim(name);
    if (name.length > 0 && qs_is_one_of(name.text[0], "-~!")) {
        name = without_first(name, 1);
        literal = -literal;
    }
    if (!is_name(name))
        return false;
    const qs_label label = {literal, qs_pool_printf(pool, "%.*s", (int)name.length, name.text)};
    QS_PUSH(pool, labels, label);
    return true;
}

static void read_pair(qs_word text, qs_labels *labels, qs_pool *pool)
{
    if (text.length > LONGEST_LABEL || count_indices(text) < 2)
        return;
    text = trim(text);
    const qs_word first = first_word(text);
    const qs_word last = last_word(text);
    if (!add_label(first, without_first(text, first.length), labels, pool))
        add_label(last, (qs_word){text.text, text.length - last.length}, labels, pool);
}

/* An entry ends at a comma or a closing brace that is outside its own brackets and quotes. */
static size_t entry_length(const char *text)
{
    size_t length = 0;
    size_t depth = 0;
    for (bool quoted = false; text[length]; length++) {
        const char c = text[length];
        if (depth == 0 && !quoted && qs_is_one_of(c, ",}"))
            break;
        quoted ^= qs_is_one_of(c, "\"'");
        depth += qs_is_one_of(c, "([{");
        depth -= depth > 0 && qs_is_one_of(c, ")]}");
    }
    return length;
}

void qs_read_labels(const char *text, qs_labels *labels, qs_pool *pool)
{
    text += strspn(text, BLANKS);
    if (*text != '{') {
        size_t length = strlen(text);
        if (length > 0 && text[length - 1] == '}' && !strchr(text, '{'))
            length--; /* it closes a dictionary of several lines */
        read_pair((qs_word){text, length}, labels, pool);
        return;
    }
    while (*text && *text != '}') {
        const qs_word entry = {text + 1, entry_length(text + 1)};
        read_pair(entry, labels, pool);
        text = entry.text + entry.length;
    }
}
