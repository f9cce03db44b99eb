#include "support/proofs.h"

#include "certify/certify.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/wait.h>

enum {
    CERTIFICATE_SLOT = 3
};

void assert_proved_every_way(qs_subject *subject, qs_specification specification, qs_group group,
                             bool sound, bool complete)
{
    for (unsigned way = 0; way < 3; way++) {
        const qs_goal goal = {specification, group, .replay_only = way == 0,
                              .never_replay = way > 0, .no_shortcuts = way > 1};
        qs_findings findings;
        assert_int_equal(qs_prove(subject, goal, NULL, &findings), QS_OK);
        if (findings.sound != (sound ? QS_YES : QS_NO) ||
            findings.complete != (complete ? QS_YES : QS_NO))
            fail_msg("way %u found sound %d and complete %d (bounds %d, %d) for\n%s", way,
                     findings.sound, findings.complete, specification.least, specification.most,
                     read_whole(subject->cnf->name));
    }
}

static int run(const char *command)
{
    const int status = system(command); /* NOLINT(cert-env33-c): the words are the test's own */
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static const char *folder(void)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.certificate", scratch_path(CERTIFICATE_SLOT));
    return path;
}

static void remove_folder(void)
{
    char command[2 * PATH_MAX];
    snprintf(command, sizeof command, "rm -rf '%s'", folder());
    run(command);
}

static int check(const char *path, const char *redirection)
{
    char command[3 * PATH_MAX];
    snprintf(command, sizeof command, "exec '" CHECKER "' '%s' '%s' >/dev/null %s", path, folder(),
             redirection);
    return run(command);
}

bool is_verified(const char *path)
{
    const int status = check(path, "2>&1");
    assert_in_range(status, 0, 1);
    return status == 0;
}

void assert_certified(qs_subject *subject, qs_specification specification)
{
    static bool will_be_removed;
    const qs_goal goal = {.specification = specification, .group = QS_TRIVIAL_GROUP};
    qs_error error = {0};
    const qs_status status =
        qs_certify(subject, &goal, &(qs_options){.certificate = folder()}, NULL, &error);
    will_be_removed = will_be_removed || atexit(remove_folder) == 0;
    if (status != QS_OK)
        fail_msg("no certificate (status %d): %s", status, error.message);
    assert_int_equal(check(subject->cnf->name, ""), 0);
}
