#include "cli/flag_lists.h"

#include "cli/flags.h"

#include <queensat/limits.h>

#include <assert.h>
#include <stdlib.h>

exit_status read_sizes(const char *list, uint32_t *sizes, size_t *count)
{
    bool wanted[QS_MAX_SIZE + 1] = {false};
    const char *cursor = list;
    do {
        long long first = 0;
        long long last = 0;
        if (!next_range(&cursor, &first, &last) || last > QS_MAX_SIZE)
            return console_error("--sizes must list sizes from 1 to %d, as in 1-12,20, not \"%s\"",
                                 QS_MAX_SIZE, list);
        while (first <= last)
            wanted[first++] = true;
    } while (*cursor);
    *count = 0;
    for (uint32_t size = 1; size <= QS_MAX_SIZE; size++)
        if (wanted[size])
            sizes[(*count)++] = size;
    return EXIT_DONE;
}

bool append_command(char **list, const char *text)
{
    assert(text[0] != '\0');
    size_t used = 0;
    for (const char *each = *list; each && *each; each = next_command(each))
        used += strlen(each) + 1;
    char *longer = realloc(*list, used + strlen(text) + 2);
    if (!longer)
        return false;
    stpcpy(longer + used, text)[1] = '\0';
    *list = longer;
    return true;
}
