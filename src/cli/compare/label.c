#include "cli/compare/label.h"

#include "render/text.h"

#include <stdlib.h>

const char *printable(const char *text, qs_pool *pool)
{
    char *shown = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&shown, &length);
    if (stream)
        qs_write_text(stream, text, FOR_TERMINAL);
    const bool made = stream && fclose(stream) == 0 && shown;
    const char *kept = made ? qs_pool_printf(pool, "%s", shown) : "";
    pool->failed |= !made;
    free(shown);
    return kept;
}

size_t character_count(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += starts_character(*text);
    return count;
}
