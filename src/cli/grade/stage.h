/* Setting up one run: its scratch folder with what the command's words name, the words themselves,
 * its environment, and what it may read. */
#ifndef QS_CLI_GRADE_STAGE_H
#define QS_CLI_GRADE_STAGE_H

#include "cli/grade/plan.h"
#include "cli/launch/launch.h"

/* Must not move once set. */
typedef struct stage {
    scratch place;
    readable files;
    const char *home;    /* of the submission */
    const char *out;     /* the file that {out} stands for; NULL if the command lacks it */
    bool is_closed_link; /* the submission is a link to a file that the run may not read */
    bool names_dot;      /* the command has ".", which may be meant as the user's folder */
    launch_request request;
} stage;

/* For compiling it if `asked` is NULL. A failure is the machine's. Remove `place` in any case. */
qs_status stage_set(stage *self, const grading_plan *plan, const submission *own,
                    const trial *asked, qs_pool *pool, qs_error *error);

/* Whether the path has no character that a shell would act on. */
bool is_plain(const char *path);

/* The program's own path if that is plain, or else one through links that are made beside `folder`.
 * The run knows that folder as `plain_folder`. NULL, with errno set. */
const char *alias_of(const char *program, const char *folder, const char *plain_folder,
                     qs_pool *pool);

#endif
