#include "cli/io/printable.h"

#include "render/text.h"

#include <stdlib.h>
#include <string.h>

const char *printable(const char *text, qs_pool *pool)
{
    char *escaped = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&escaped, &length);
    if (stream)
        qs_write_text(stream, text, FOR_TERMINAL);
    const bool made = stream && fclose(stream) == 0 && escaped;
    const char *kept = made ? qs_pool_printf(pool, "%s", escaped) : "";
    pool->failed |= !made;
    free(escaped);
    return kept;
}

size_t character_count(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += starts_character(*text);
    return count;
}

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Some
 * divide cells at semicolons, whatever the quotes say, so one may start there too. */
void write_csv_cell(const char *text, FILE *out)
{
    const bool quoted = strpbrk(text, ",;\" ") != NULL;
    fputs(quoted ? "\"" : "", out);
    for (const char *at = text; *at; at++) {
        const char first = at == text || at[-1] == ';' ? at[strspn(at, " \"")] : '\0';
        if (first != '\0' && strchr("=+-@", first))
            fputc('\'', out);
        if (*at == '"')
            fputc('"', out);
        fputc(*at, out);
    }
    fputs(quoted ? "\"" : "", out);
}
