/* What was handed in, and the command that runs it. */
#ifndef QS_CLI_GRADE_SUBMISSION_H
#define QS_CLI_GRADE_SUBMISSION_H

#include "cli/io/console.h"
#include "cli/launch/template.h"

#define SLOT_PROGRAM "{program}"
#define SLOT_K "{k}"

typedef struct submission {
    const char *student; /* NULL without a manifest */
    const char *program; /* as the results name it */
    const char *source;  /* what {program} stands for: the same, or the source file in a folder */
    const char *home;    /* where the names in its command are: "", or a folder with its slash */
    command_template run;
    command_template build; /* no words if there is nothing to compile */
    const char *built;      /* the folder that gets what was compiled */
    const char *shared; /* its folder, without links, if that holds another submission; or NULL */

    const char *obstacle; /* why it cannot be run, or NULL */
    bool lacks_tool;      /* that is no fault of its own */
} submission;

typedef QS_LIST(submission) submission_list;

/* In manifest.c: appends a submission for each row. A faulty row gets an obstacle or a warning, and
 * only a faulty file fails, with a message. */
exit_status manifest_read(const char *path, submission_list *list, qs_pool *pool);

/* In languages.c: gives a submission with no command that of its language, which ends in
 * `arguments`. What is compiled will be kept in the folder `built`. */
void choose_language(submission *self, const command_template *arguments, const char *built,
                     qs_pool *pool);

#endif
