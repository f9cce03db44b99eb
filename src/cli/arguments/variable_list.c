/* A flag's list of variables, such as "1-64,70". */
#include "cli/arguments/flags.h"

#include <stdlib.h>

qs_status variable_list_read(variable_list *self, const char *name, const char *text,
                             qs_error *error)
{
    *self = (variable_list){NULL, 0};
    long long first = 0;
    long long last = 0;
    size_t count = 0;
    for (const char *cursor = text; count == 0 || *cursor;) {
        if (!next_range(&cursor, &first, &last))
            return qs_fail(error, QS_BAD_ARGUMENT,
                           "--%s must list variables from 1 to %d, as in 1-64,70, not \"%s\"", name,
                           INT32_MAX, text);
        count += (size_t)(last - first) + 1;
    }
    if (count > QS_MAX_VARIABLES)
        return qs_fail(error, QS_TOO_LARGE, "--%s is past the limit of %d variables", name,
                       QS_MAX_VARIABLES);
    if (!(self->variables = calloc(count, sizeof *self->variables)))
        return qs_explain(error, QS_OUT_OF_MEMORY);
    while (self->count < count && next_range(&text, &first, &last))
        while (first <= last)
            self->variables[self->count++] = (int32_t)first++;
    return QS_OK;
}
