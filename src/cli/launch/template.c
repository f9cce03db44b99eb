#include "cli/launch/template.h"

#include "base/words.h"

#include <string.h>

#define BLANKS " \t\r\n"

static bool is_escape(const char *at, char quote)
{
    return at[0] == '\\' && at[1] != '\0' &&
           (quote == '\0' || (quote == '"' && strchr("\"\\$`", at[1])));
}

/* The length of the backslash and line break that the text starts with, or 0. */
static size_t continuation(const char *at)
{
    return strncmp(at, "\\\n", 2) == 0 ? 2 : strncmp(at, "\\\r\n", 3) == 0 ? 3 : 0;
}

static const char *skip_blanks(const char *at)
{
    while (continuation(at += strspn(at, BLANKS)) > 0)
        at += continuation(at);
    return at;
}

/* Copies a word without its quoting. Returns the quote that was left open, or NUL. */
static char copy_word(const char **cursor, char *word)
{
    char quote = '\0';
    const char *at = *cursor;
    for (; *at && (quote || !strchr(BLANKS, *at)); at++) {
        if (quote != '\'' && continuation(at) > 0)
            at += continuation(at) - 1;
        else if (is_escape(at, quote))
            *word++ = *++at;
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            *word++ = *at;
    }
    *word = '\0';
    *cursor = at;
    return quote;
}

qs_status template_parse(command_template *self, const char *text, qs_pool *pool, qs_error *error)
{
    *self = (command_template){0};
    char *room = qs_pool_alloc(pool, strlen(text) + 1, 1);
    for (const char *at = text; room && *(at = skip_blanks(at)); room += strlen(room) + 1) {
        const char quote = copy_word(&at, room);
        if (quote)
            return qs_fail(error, QS_BAD_ARGUMENT, "the command opens a %c quote; close it: %s",
                           quote, text);
        QS_PUSH(pool, &self->words, room);
    }
    if (pool->failed)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    return self->words.count > 0
               ? QS_OK
               : qs_fail(error, QS_BAD_ARGUMENT, "the command is empty; name what to run");
}

bool template_mentions(const command_template *self, const char *name)
{
    for (size_t i = 0; i < self->words.count; i++)
        if (strstr(self->words.items[i], name))
            return true;
    return false;
}

/* The placeholder that the text starts with, or the end of the list. */
static const placeholder *placeholder_at(const char *text, const placeholder *list)
{
    while (list->name && strncmp(text, list->name, strlen(list->name)) != 0)
        list++;
    return list;
}

/* "${HOME}" is a shell's, and "{ print }" is no name. */
const char *template_find_unknown(const command_template *self, const placeholder *known,
                                  qs_pool *pool)
{
    for (size_t i = 0; i < self->words.count; i++) {
        const char *word = self->words.items[i];
        for (const char *at = word; (at = strchr(at, '{')); at++) {
            const size_t name = strspn(at + 1, QS_LETTERS "_");
            if (name > 0 && at[name + 1] == '}' && (at == word || at[-1] != '$') &&
                !placeholder_at(at, known)->name)
                return qs_pool_printf(pool, "%.*s", (int)name + 2, at);
        }
    }
    return NULL;
}

const char *template_find_operator(const command_template *self)
{
    for (size_t i = 0; i < self->words.count; i++) {
        const char *word = self->words.items[i];
        if (word[0] != '\0' && word[strspn(word, "<>|&;")] == '\0')
            return word;
    }
    return NULL;
}

const char *fill_placeholders(const char *word, const placeholder *values, qs_pool *pool)
{
    QS_LIST(char) filled = {0};
    while (*word) {
        const placeholder *match = placeholder_at(word, values);
        if (!match->name) {
            QS_PUSH(pool, &filled, *word++);
            continue;
        }
        for (const char *at = match->value; *at; at++)
            QS_PUSH(pool, &filled, *at);
        word += strlen(match->name);
    }
    QS_PUSH(pool, &filled, '\0');
    return pool->failed ? "" : filled.items;
}

const char **template_fill(const command_template *self, const placeholder *values, qs_pool *pool)
{
    const char **words = qs_pool_alloc(pool, self->words.count + 1, sizeof *words);
    for (size_t i = 0; words && i < self->words.count; i++)
        words[i] = fill_placeholders(self->words.items[i], values, pool);
    return words;
}
