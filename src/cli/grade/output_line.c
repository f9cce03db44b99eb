#include "cli/grade/output_line.h"

#include "cnf/comments.h"
#include "cnf/text_kind.h"

#include <queensat/limits.h>

#define PROMPT_ENDS ":?>=."

enum {
    SMALLEST_BOARD = 4, /* that has solutions, and several squares */
    MOST_PROMPTS = 32   /* on one line, since each costs a look at the rest of it */
};

static output_line rest_of_line(line_kind kind, const char *start)
{
    return (output_line){.kind = kind, .start = start, .length = strlen(start)};
}

/* Whether they count from 0 or 1 in some order, with no two neighbours on a diagonal. */
static bool is_placement(const output_line *line)
{
    if (line->numbers < SMALLEST_BOARD || line->numbers > QS_MAX_SIZE || line->zeros > 1 ||
        line->has_negative)
        return false;
    bool taken[QS_MAX_SIZE + 1] = {false};
    const char *at = line->start;
    uint64_t before = 0;
    for (uint64_t i = 0; i < line->numbers; i++) {
        qs_word word;
        uint64_t column = 0;
        if (!qs_next_word(&at, "", &word) || !qs_word_magnitude(word, &column) ||
            column > line->numbers - line->zeros || taken[column] ||
            (i > 0 && (column == before + 1 || before == column + 1)))
            return false;
        taken[column] = true;
        before = column;
    }
    return true;
}

/* Counts the numbers that the part starts with, and returns what follows them. */
static const char *count_numbers(output_line *line)
{
    const char *end = line->start;
    bool is_open = false;
    bool has_empty_clause = false;
    uint64_t magnitude = 0;
    qs_word word;
    for (const char *at = end; qs_next_word(&at, "", &word) && qs_word_magnitude(word, &magnitude);
         end = at) {
        has_empty_clause |= magnitude == 0 && !is_open;
        is_open = magnitude != 0;
        line->zeros += !is_open;
        line->has_negative |= word.text[0] == '-';
        line->numbers++;
    }
    line->is_closed = line->numbers > 0 && !is_open;
    line->is_whole = line->is_closed && !has_empty_clause;
    line->is_placement = is_placement(line);
    return end;
}

/* A prompt has no line ending, so a header may start anywhere. */
static bool find_header(const char *text, output_line *line)
{
    const char *const first = text + strspn(text, " \t");
    for (const char *start = first; (start = strpbrk(start, "pP")); start++) {
        if (start[1] != ' ' && start[1] != '\t')
            continue;
        const char *rest = start;
        const bool starts_line = start == first;
        if (!qs_skip_keywords(&rest, "p cnf") && !(starts_line && qs_skip_keywords(&rest, "p")))
            continue;
        *line = rest_of_line(LINE_HEADER, starts_line ? text : start);
        qs_word word;
        uint64_t variables = 0;
        const bool has_counts =
            qs_next_number(&rest, "", &variables) && qs_next_number(&rest, "", &line->promised);
        line->promised = has_counts ? line->promised : UINT64_MAX;
        line->is_bare = has_counts && !qs_next_word(&rest, "", &word);
        if (has_counts || starts_line)
            return true;
    }
    return false;
}

/* Whether the text is whole clauses and nothing else. */
static bool take_clauses(const char *text, output_line *line)
{
    *line = rest_of_line(LINE_DOUBTFUL, text);
    const char *rest = count_numbers(line);
    qs_word word;
    return line->is_whole && !qs_next_word(&rest, "", &word);
}

/* "Enter N: c my encoding" or "Adding the rows... 1 2 3 4 0". */
static bool find_after_prompt(const char *text, output_line *line)
{
    const char *at = text;
    for (size_t tries = 0; tries < MOST_PROMPTS && (at = strpbrk(at, PROMPT_ENDS)); tries++) {
        const bool in_number = at > text && qs_is_digit(at[-1]) && qs_is_digit(at[1]);
        at += strspn(at, PROMPT_ENDS " \t");
        *line = rest_of_line(LINE_NEUTRAL, at);
        if (qs_skip_keywords(&at, "c") || (!in_number && take_clauses(at, line)))
            return true;
    }
    return false;
}

/* "Enter board size 1 2 3 4 0". One word alone is more likely a tag, as in "v 1 -2 0". */
static bool find_after_words(const char *text, output_line *line)
{
    const char *at = text + strcspn(text, QS_DIGITS);
    if (at > text && at[-1] == '-')
        at--;
    qs_word word;
    qs_next_word(&text, "", &word);
    if (!qs_next_word(&text, "", &word) || text >= at || at[-1] != ' ' || !take_clauses(at, line))
        return false;
    line->needs_prompt = true;
    return true;
}

output_line classify_line(const char *text)
{
    output_line line = rest_of_line(LINE_NUMBERS, text);
    const char *const numbers_end = count_numbers(&line);
    const char *rest = numbers_end;
    qs_word next;
    const bool ends_here = !qs_next_word(&rest, "", &next) || qs_word_is(next, "c");
    if (ends_here || qs_starts_foreign_comment(next)) {
        line.kind = line.numbers > 0 ? LINE_NUMBERS : ends_here ? LINE_NEUTRAL : LINE_REMARK;
        if (line.numbers > 2 && line.zeros + 1 >= line.numbers && !line.has_negative)
            line.kind = LINE_BOARD_ROW;
        return line;
    }
    output_line part;
    const bool has_part = find_after_prompt(text, &part);
    const bool is_comment = has_part && part.kind == LINE_NEUTRAL;
    output_line header;
    if (find_header(text, &header) && !(is_comment && part.start < header.start))
        return header;
    if ((has_part && line.numbers < 2) || find_after_words(text, &part))
        return part;

    /* What a program prints next may stick to its last clause: "-3 -4 0Done". */
    const bool sticks =
        line.numbers > 0 && next.text[0] == '0' && !strchr(QS_DIGITS ".,", next.text[1]);
    if ((line.is_whole || sticks) && qs_classify_text(next.text) != QS_TEXT_LIKE_CLAUSE) {
        line.length = (size_t)((line.is_whole ? numbers_end : next.text + 1) - text);
        line.zeros += !line.is_whole;
        line.is_whole = true;
        line.kind = LINE_DOUBTFUL;
        return line;
    }
    const bool may_be_clause = line.numbers > 1 || qs_classify_text(text) == QS_TEXT_LIKE_CLAUSE;
    return rest_of_line(may_be_clause ? LINE_DOUBTFUL : LINE_CHATTER, text);
}
