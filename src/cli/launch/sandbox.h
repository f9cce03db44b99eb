/* Confining a program, with three means of Linux that need neither privilege nor a namespace.
 * Landlock decides which files it may open, and keeps it from looking into or signalling other
 * processes. A filter refuses the system calls that Landlock does not see. And it loses root's
 * powers. Its children inherit all three, and nothing lifts them. */
#ifndef QS_CLI_LAUNCH_SANDBOX_H
#define QS_CLI_LAUNCH_SANDBOX_H

#include "cli/launch/filter.h"
#include "cli/launch/readable.h"

/* A file or folder that is open for making rules. */
typedef struct handle {
    int descriptor; /* -1, with errno set */
    bool is_folder;
} handle;

/* What all runs share. */
typedef struct sandbox {
    int version; /* of Landlock */
    call_filter filter;
    readable files;
    QS_LIST(handle) held; /* for the first of `files.whole` */
} sandbox;

/* NULL, or what this system lacks. It allows no file yet. */
const char *sandbox_prepare(sandbox *self, qs_pool *pool);

/* Once the files are settled, opens them for all runs: /etc alone has some 150, and opening each
 * anew would be a third of what a run costs us. They stay open until the process ends. */
void sandbox_hold_files(sandbox *self, qs_pool *pool);

/* A descriptor for the rules of one run, which may also read `own` and write in `folder`. Or -1,
 * with errno set. */
int sandbox_rules(const sandbox *self, const readable *own, const char *folder);

/* Confines this process for good, or returns false with errno set. For `requests`, see
 * filter_load. It allocates nothing. */
bool sandbox_enter(const sandbox *self, int rules, int *requests);

#endif
