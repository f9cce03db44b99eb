#include "check.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void push(list *to, int32_t item)
{
    if (to->count == to->capacity) {
        to->capacity = 2 * to->capacity + 4;
        to->items = resize(to->items, to->capacity, sizeof *to->items);
    }
    to->items[to->count++] = item;
}

size_t length_of(const int32_t *clause)
{
    size_t length = 0;
    while (clause[length] != 0)
        length++;
    return length;
}

const char *path_in(const char *folder, const char *name)
{
    const size_t size = strlen(folder) + strlen(name) + 2;
    char *path = zeroed(size, 1);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

text open_text(const char *path)
{
    const text in = {.file = open_file(path), .path = path, .next = '\n'};
    if (!in.file)
        reject("cannot read %s: %s", path, strerror(errno));
    return in;
}

void reject_at(const text *in, const char *format, ...)
{
    char why[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    for (char *each = why; *each; each++) /* a word of the file is no command to the terminal */
        if (*each < ' ' || *each > '~')
            *each = '?';
    reject("%s:%lu: %s", in->path, in->line, why);
}

/* A no-break space, which comes with text pasted from a page, is a space. */
static void advance(text *in)
{
    in->next = getc(in->file);
    if (in->next == 0xC2) {
        const int second = getc(in->file);
        if (second == 0xA0)
            in->next = ' ';
        else
            ungetc(second, in->file);
    }
    if (in->next == EOF && ferror(in->file))
        reject("cannot read %s: %s", in->path, strerror(errno));
    if (in->next == '\0')
        reject_at(in, "this is not plain text; if it is compressed or in UTF-16, convert it first");
}

static bool at_line_end(const text *in)
{
    return in->next == '\n' || in->next == '\r' || in->next == EOF;
}

static bool at_space(const text *in)
{
    return in->next == ' ' || in->next == '\t' || in->next == '\f' || in->next == '\v';
}

/* A longer word is cut, which leaves it no number and no keyword. */
bool next_word(text *in)
{
    while (at_space(in))
        advance(in);
    size_t length = 0;
    for (; !at_space(in) && !at_line_end(in); advance(in)) {
        if (length < LONGEST_WORD)
            in->word[length++] = (char)in->next;
        if (in->is_new && length == 3 && memcmp(in->word, "\xEF\xBB\xBF", 3) == 0)
            length = 0;
    }
    in->word[length] = '\0';
    in->is_new = false;
    return length > 0 || (!at_line_end(in) && next_word(in));
}

bool next_line(text *in)
{
    do {
        while (!at_line_end(in))
            advance(in);
        if (in->next == EOF)
            return false;
        const bool was_return = in->next == '\r';
        in->line++;
        advance(in);
        in->ends_by_feed |= was_return ? in->next == '\n' : in->line > 1;
        in->ends_by_return |= was_return && !at_line_end(in);
        if (was_return && in->next == '\n')
            advance(in);
        if (in->ends_by_feed && in->ends_by_return)
            reject_at(in, "some lines end in CR alone and others in LF, so solvers see other "
                          "lines; convert them");
        in->is_new = true;
    } while (!next_word(in));
    return true;
}

bool word_is(const text *in, const char *word)
{
    return strcmp(in->word, word) == 0;
}

bool word_is_number(const text *in, int32_t *number)
{
    char *end = NULL;
    const long long value = strtoll(in->word, &end, 10);
    if (end == in->word || *end != '\0' || end == in->word + LONGEST_WORD || value < -INT32_MAX ||
        value > INT32_MAX)
        return false;
    *number = (int32_t)value;
    return true;
}

int32_t word_as_number(const text *in, int32_t least, int32_t most)
{
    int32_t number = 0;
    if (!word_is_number(in, &number) || number < least || number > most)
        reject_at(in, "expected a number from %d to %d, but found \"%.40s\"", least, most,
                  in->word);
    return number;
}

int32_t next_number(text *in, int32_t least, int32_t most)
{
    if (!next_word(in))
        reject_at(in, "the line ends too soon; is the file cut short?");
    return word_as_number(in, least, most);
}

void expect_end_of_line(text *in)
{
    if (next_word(in))
        reject_at(in, "\"%.40s\" is a word too many", in->word);
}
