#include "board/grid_line.h"

#include <queensat/limits.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Spreadsheets, tables and programs put dividers between cells, and wrapping around them. */
#define DIVIDERS ",;|"
#define PUNCTUATION DIVIDERS "\"'[]"
#define BLANKS " \t"

enum {
    LETTERS = 26,
    DRAWN_LABEL_STEP = 5 /* a drawn board that is wider than the alphabet numbers these columns */
};

typedef struct scanner {
    const qs_grid_style *style;
    qs_pool *pool;
    qs_cells *cells;
    qs_grid_line line;
} scanner;

/* Or the fence of a Markdown code block. */
static bool is_comment(qs_word first)
{
    return first.length > 0 && (strchr("#%$", first.text[0]) || strncmp(first.text, "//", 2) == 0 ||
                                strncmp(first.text, "```", 3) == 0 || qs_word_is(first, "c"));
}

static bool is_rule(const char *text, const qs_grid_style *style)
{
    const bool has_run = strstr(text, "--") || strstr(text, "==");
    return text[strspn(text, "-=+:|" BLANKS)] == '\0' &&
           (style->has_dashes ? has_run && strpbrk(text, "=+:|")
                              : has_run || (strchr(text, '-') && strchr(text, '|')));
}

/* In the words and order of render/chequered.c. */
static bool is_legend(const char *text)
{
    qs_skip_keywords(&text, "!q at fault");
    qs_skip_keywords(&text, "+q given");
    qs_skip_keywords(&text, "=q forced");
    qs_skip_keywords(&text, "- attacked");
    qs_skip_keywords(&text, "o open");
    qs_skip_keywords(&text, "* where the rule is broken");
    qs_skip_keywords(&text, "x blocked");
    qs_word word;
    return !qs_next_word(&text, "", &word);
}

/* Counts from a = 1, and goes on as spreadsheets do, with aa after z. */
static bool read_column_letters(qs_word word, size_t column, uint64_t *value)
{
    if (word.length > (column < LETTERS ? 1 : 3))
        return false;
    *value = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char letter = qs_lower(word.text[i]);
        if (letter < 'a' || letter > 'z')
            return false;
        *value = *value * LETTERS + (uint64_t)(letter - 'a' + 1);
    }
    return true;
}

/* Labels are all letters or all numbers. */
static bool read_column_labels(const char *text, qs_column_labels *labels)
{
    bool numeric = false;
    bool consecutive = true;
    uint64_t first = 0;
    uint64_t previous = 0;
    uint64_t highest = 0;
    *labels = (qs_column_labels){0};
    for (qs_word word; qs_next_word(&text, PUNCTUATION, &word); labels->count++) {
        if (labels->count == 0)
            numeric = qs_is_digit(word.text[0]);
        uint64_t value = 0;
        if (numeric ? !qs_word_number(word, &value)
                    : !read_column_letters(word, labels->count, &value))
            return false;
        if (labels->count == 0) {
            first = value;
            labels->step = first <= 1 ? 1 : numeric && first == DRAWN_LABEL_STEP ? first : 0;
        }
        if (value != first + labels->count * labels->step)
            labels->step = 0;
        consecutive &= labels->count == 0 || value == previous + 1 || value + 1 == previous;
        previous = value;
        highest = value > highest ? value : highest;
    }
    labels->evident =
        (consecutive && labels->count > 2) || (!numeric && highest <= labels->count + 1);
    return true;
}

/* "4", "4:" or "4)". */
static bool read_row_label(qs_word word, uint64_t *label)
{
    word.length -= strchr(":)", word.text[word.length - 1]) != NULL;
    return qs_word_number(word, label);
}

static void note_unreadable(qs_grid_line *line, qs_word word)
{
    if (line->unreadable++ == 0)
        snprintf(line->bad_word, sizeof line->bad_word, "%.*s", QS_QUOTE(word));
}

static void add_empty_cells(scanner *self, size_t count)
{
    for (; self->style->is_picture && count > 0 && self->line.empty <= QS_MAX_SIZE; count--) {
        QS_PUSH(self->pool, self->cells, QS_EMPTY_CELL);
        self->line.empty++;
    }
}

/* Of the UTF-8 character that the word starts with. */
static size_t character_bytes(qs_word word)
{
    size_t bytes = 1;
    while (bytes < word.length && ((unsigned char)word.text[bytes] & 0xC0) == 0x80)
        bytes++;
    return bytes;
}

static void add_cells(scanner *self, qs_word word)
{
    qs_grid_line *line = &self->line;
    const size_t unreadable_before = line->unreadable;
    for (qs_word rest = word; rest.length > 0 && line->filled <= QS_MAX_SIZE;) {
        int32_t cell = 0;
        size_t bytes = self->style->read_cell(rest, line->numbered, &cell);
        if (bytes > 0) {
            assert(bytes <= rest.length && cell != QS_EMPTY_CELL);
            QS_PUSH(self->pool, self->cells, cell);
            line->filled++;
            line->dots += cell == 0;
        } else {
            note_unreadable(line, word);
            bytes = self->style->is_picture ? character_bytes(rest) : rest.length;
        }
        line->touching |= bytes < word.length;
        rest = (qs_word){rest.text + bytes, rest.length - bytes};
    }
    line->bad_words += line->unreadable > unreadable_before;
}

/* The comma after a closing bracket divides rows, not cells. */
static size_t count_dividers(const char *at, const char *end, const char *dividers)
{
    size_t count = 0;
    for (; at < end && (*at != ']' || *dividers == '['); at++)
        count += strchr(dividers, *at) != NULL;
    return count;
}

static bool ends_in_bar(const char *text)
{
    const char *bar = strrchr(text, '|');
    return bar && bar[1 + strspn(bar + 1, BLANKS)] == '\0';
}

/* Walks from gap to gap. A gap with two dividers holds an empty cell, and each end of the line
 * counts as a divider, unless a table's outer bar stands there. In [Q][ ][ ], each opening bracket
 * is a divider. */
static void scan_row(scanner *self, const char *text)
{
    qs_grid_line *line = &self->line;
    const bool boxed = strchr(text + strcspn(text, "]"), '[');
    line->tabbed = !boxed && !strpbrk(text, DIVIDERS);
    line->framed = strpbrk(text, "|]");
    const char *dividers = boxed ? "[" : line->tabbed ? "\t" : DIVIDERS;
    const bool starts_with_bar = text[strspn(text, BLANKS)] == (boxed ? '[' : '|');
    const char *rest = text;
    for (; line->filled <= QS_MAX_SIZE; line->words++) {
        const char *gap = rest;
        qs_word word;
        const bool more = qs_next_word(&rest, PUNCTUATION, &word);
        size_t count = count_dividers(gap, word.text, dividers);
        if (!more && line->words == 0 && count == 0)
            return;
        count += line->words == 0 && !starts_with_bar;
        count += !more && !((starts_with_bar || line->numbered) && ends_in_bar(text));
        line->touching |= more && count == 0 && line->filled > 0;
        add_empty_cells(self, count > 0 ? count - 1 : 0);
        if (!more)
            return;
        line->has_hole |= count > 1 && line->filled > 0;
        line->entries += count > 0;
        line->is_caption = line->entries == 1 && line->empty == 0;
        if (line->words == 0 && self->style->has_row_numbers && read_row_label(word, &line->label))
            line->numbered = true;
        else
            add_cells(self, word);
    }
}

/* A number with no cells after it, or one in the midst of empty cells, is no row's label. */
static bool is_stray_number(const qs_grid_line *line, const char *text, qs_word first)
{
    const size_t before = count_dividers(text, first.text, ",;\t");
    return line->numbered && (line->filled + line->empty == 0 || (before > 0 && line->dots == 0));
}

/* Brackets or quotes around several symbols make a row, and around one or none a cell. */
size_t qs_first_row_length(const char *text, const char **rest)
{
    qs_word first;
    *rest = text;
    qs_next_word(rest, PUNCTUATION, &first);
    const char *at = text + strspn(text, BLANKS);
    const bool is_list = strchr("[\"'", *at) && strchr(at, ']') && !is_comment(first);
    size_t in_brackets = 0;
    size_t in_quotes = 0;
    for (bool quoted = false; is_list && *at; at++) {
        const bool is_quote = strchr("\"'", *at);
        if ((*at == ']' && in_brackets > 1) || (is_quote && quoted && in_quotes > 1)) {
            *rest = at + 1 + strspn(at + 1, "],;" BLANKS);
            if (strchr("[\"'", **rest) && **rest)
                return (size_t)(at + 1 - text);
        }
        const bool counts = !is_quote && !strchr("[]" BLANKS, *at);
        quoted ^= is_quote;
        in_quotes = is_quote ? 0 : in_quotes + counts;
        in_brackets = strchr("[]", *at) ? 0 : in_brackets + counts;
    }
    *rest = text + strlen(text);
    return (size_t)(*rest - text);
}

#define TITLE_SEPARATORS PUNCTUATION "=:-()#.xX\xC3\x97" /* the last is a times sign */

bool qs_is_only_size(const char *text)
{
    for (qs_word word; qs_next_word(&text, TITLE_SEPARATORS, &word);)
        if (!qs_is_digit(word.text[0]) && !qs_word_is_among(word, "n size board queens by"))
            return false;
    return true;
}

uint64_t qs_size_in_title(const char *text)
{
    qs_word before = {text, 0};
    qs_word word;
    for (bool more = qs_next_word(&text, TITLE_SEPARATORS, &word); more;) {
        const bool by = qs_skip_keywords(&text, "by");
        qs_word after;
        more = qs_next_word(&text, TITLE_SEPARATORS, &after);
        uint64_t size = 0;
        uint64_t again = 0;
        const char *gap = word.text + word.length;
        const bool times = by || strchr("xX\xC3", gap[strspn(gap, BLANKS)]);
        if (qs_word_number(word, &size) &&
            (qs_word_is_among(before, "n size") || qs_word_is(after, "queens") ||
             (times && qs_word_number(after, &again) && again == size)))
            return size;
        before = word;
        word = after;
    }
    return 0;
}

qs_grid_line qs_scan_grid_line(const char *text, const qs_grid_style *style, qs_pool *pool,
                               qs_cells *cells)
{
    const char *rest = text;
    qs_word first;
    qs_next_word(&rest, PUNCTUATION, &first);
    if (is_comment(first))
        return (qs_grid_line){.kind = QS_LINE_BLANK,
                              .is_lone_mark = first.length == 1 && strpbrk(text, ",;\t") &&
                                              strchr(",;\t", rest[*rest == '\t'])};
    if (is_rule(text, style))
        return (qs_grid_line){.kind = QS_LINE_RULE};

    scanner self = {style, pool, cells, {.first_cell = cells->count}};
    qs_grid_line *line = &self.line;
    scan_row(&self, text);
    size_t spaces = 0;
    for (const char *at = text; *at; at++)
        spaces += *at == ' ';
    line->gaping = (!strchr(text, '|') && spaces > line->filled + line->empty + 1) ||
                   (line->empty == 0 && (strstr(text, "''") || strstr(text, "\"\"")));
    if (is_stray_number(line, text, first))
        note_unreadable(line, first);
    if (line->unreadable == 0) {
        line->kind = line->filled + line->empty > 0 ? QS_LINE_ROW : QS_LINE_BLANK;
    } else {
        cells->count = line->first_cell;
        line->kind = read_column_labels(text, &line->labels) ? QS_LINE_LABELS
                     : is_legend(text)                       ? QS_LINE_LEGEND
                                                             : QS_LINE_TEXT;
    }
    return *line;
}
