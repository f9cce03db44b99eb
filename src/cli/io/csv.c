#include "cli/io/csv.h"

#include <stdbool.h>
#include <string.h>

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
