/* A flag's list of variables, such as "1-64,70". */
#ifndef QS_CLI_ARGUMENTS_VARIABLE_LIST_H
#define QS_CLI_ARGUMENTS_VARIABLE_LIST_H

#include "cli/arguments/flags.h"

typedef struct variable_list {
    int32_t *variables; /* from malloc, or NULL */
    size_t count;
} variable_list;

/* `name` is the flag's, for the message. */
qs_status variable_list_read(variable_list *self, const char *name, const char *text,
                             qs_error *error);

#endif
