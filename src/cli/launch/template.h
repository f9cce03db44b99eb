/* A command as the user typed it, such as "python3 {program} {n}". It is split into words before
 * its placeholders are filled, so no value can add a word or a placeholder. No shell sees it. */
#ifndef QS_CLI_LAUNCH_TEMPLATE_H
#define QS_CLI_LAUNCH_TEMPLATE_H

#include "base/pool.h"

#define SLOT_N "{n}"
#define SLOT_OUT "{out}"

typedef struct command_template {
    QS_LIST(const char *) words;
} command_template;

typedef struct placeholder {
    const char *name; /* with its braces; NULL ends a list */
    const char *value;
} placeholder;

/* Blanks divide words. Quotes, backslashes and continued lines work as in a shell. */
qs_status template_parse(command_template *self, const char *text, qs_pool *pool, qs_error *error);

bool template_mentions(const command_template *self, const char *name);

/* The first placeholder that `known` does not list, or NULL. */
const char *template_find_unknown(const command_template *self, const placeholder *known,
                                  qs_pool *pool);

/* The first word, such as "<" or "|", that only a shell would act on; or NULL. */
const char *template_find_operator(const command_template *self);

/* "" if the pool fails. */
const char *fill_placeholders(const char *word, const placeholder *values, qs_pool *pool);

/* The arguments, ending in NULL. Check the pool first. */
const char **template_fill(const command_template *self, const placeholder *values, qs_pool *pool);

#endif
