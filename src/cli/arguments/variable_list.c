/* A flag's list of variables, such as "1-64,70". */
#include "cli/arguments/flags.h"

#include <stdlib.h>
#include <string.h>

/* A range, or one negative literal if those are allowed. */
static bool next_item(const char **cursor, bool are_literals, long long *first, long long *last)
{
    const bool is_negative = are_literals && **cursor == '-';
    *cursor += is_negative;
    if (!next_range(cursor, first, last) || (is_negative && *first != *last))
        return false;
    if (is_negative)
        *first = *last = -*first;
    return true;
}

static qs_status read_list(variable_list *self, const char *name, const char *text,
                           bool are_literals, qs_error *error)
{
    *self = (variable_list){NULL, 0};
    long long first = 0;
    long long last = 0;
    size_t count = 0;
    const bool is_empty = are_literals && strcmp(text, "none") == 0;
    for (const char *cursor = text; !is_empty && (count == 0 || *cursor);) {
        if (!next_item(&cursor, are_literals, &first, &last))
            return qs_fail(error, QS_BAD_ARGUMENT,
                           "--%s must list variables from 1 to %d, as in %s, not \"%s\"", name,
                           INT32_MAX, are_literals ? "1-64,70,-71 or none" : "1-64,70", text);
        count += (size_t)(last - first) + 1;
    }
    if (count > QS_MAX_VARIABLES)
        return qs_fail(error, QS_TOO_LARGE, "--%s is past the limit of %d variables", name,
                       QS_MAX_VARIABLES);
    if (!(self->variables = calloc(count + 1, sizeof *self->variables)))
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    while (self->count < count && next_item(&text, are_literals, &first, &last))
        while (first <= last)
            self->variables[self->count++] = (int32_t)first++;
    return QS_OK;
}

qs_status variable_list_read(variable_list *self, const char *name, const char *text,
                             qs_error *error)
{
    return read_list(self, name, text, false, error);
}

qs_status literal_list_read(variable_list *self, const char *name, const char *text,
                            qs_error *error)
{
    return read_list(self, name, text, true, error);
}
