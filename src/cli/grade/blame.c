#include "cli/grade/blame.h"

#include "cli/launch/usage.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

enum {
    SPARE_THREADS = 64, /* enough for a compiler or a virtual machine */
    SPARE_FILES = 64,
};

/* How the C library, the shells, Python, Java and Node put it. */
static const char *const no_disk[] = {"No space left", "ENOSPC", NULL};
static const char *const no_length[] = {"File too large", "File size limit", "EFBIG", NULL};
static const char *const no_thread[] = {
    "temporarily unavailable", "EAGAIN",           "Cannot fork", "start new thread",
    "create native thread",    "uv_thread_create", NULL};
static const char *const about_threads[] = {"thread", "fork", "spawn", NULL};
static const char *const no_access[] = {"Permission denied",
                                        "not permitted",
                                        "EACCES",
                                        "AccessDenied",
                                        "name resolution",
                                        "UnknownHost",
                                        "EAI_AGAIN",
                                        "No module named",
                                        "Cannot find module",
                                        "Could not find or load",
                                        "Unable to access",
                                        "cannot open shared",
                                        NULL};
static const char *const no_variable[] = {"environ[", "getenv", "parameter not set",
                                          "unbound variable", NULL};

static bool says(const launch_result *run, const char *const *phrases)
{
    for (; *phrases; phrases++)
        if (strcasestr(run->errors, *phrases) || strcasestr(run->printed, *phrases))
            return true;
    return false;
}

/* A shell passes its command's death on as an exit status. */
static bool died_of(const launch_result *run, int number)
{
    return (run->ending == LAUNCH_KILLED && run->code == number) ||
           (run->ending == LAUNCH_EXITED && run->code == 128 + number);
}

static bool passed_a_limit(const launch_result *run)
{
    return run->ending == LAUNCH_WROTE_TOO_MUCH || run->ending == LAUNCH_USED_TOO_MUCH_MEMORY ||
           run->ending == LAUNCH_STARTED_TOO_MANY;
}

/* A run's share is one processor. */
bool ran_away(const launch_result *run, const launch_request *request)
{
    return passed_a_limit(run) ||
           (run->ending == LAUNCH_OUT_OF_TIME && run->cpu_seconds > 1.2 * request->seconds);
}

bool complains_of_shortage(const launch_result *run)
{
    return says(run, no_disk) || says(run, no_thread);
}

static void *wait_at(void *gate)
{
    pthread_mutex_lock(gate);
    pthread_mutex_unlock(gate);
    return NULL;
}

/* Threads and processes count against the same limits. */
static bool has_spare_threads(void)
{
    pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    pthread_t threads[SPARE_THREADS];
    size_t started = 0;
    pthread_mutex_lock(&gate);
    while (started < SPARE_THREADS && pthread_create(&threads[started], NULL, wait_at, &gate) == 0)
        started++;
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    return started == SPARE_THREADS;
}

/* A compiler that fills the disk removes its files again, so there may be some room by now. */
static bool has_room_for(const scratch *place, uint64_t bytes)
{
    struct statvfs disk;
    const bool is_known = statvfs(place->root.text, &disk) == 0;
    errno = ENOSPC;
    return !is_known || ((uint64_t)disk.f_bavail * disk.f_frsize >= bytes &&
                         (disk.f_files == 0 || disk.f_favail >= SPARE_FILES));
}

qs_status find_shortage(const launch_result *run, const launch_request *request,
                        const scratch *place, uint64_t kills_before, qs_error *error)
{
    if (passed_a_limit(run))
        return QS_OK;
    if (!scratch_has_room(place) || (says(run, no_disk) && !has_room_for(place, request->bytes)))
        return scratch_fail(error);
    if ((says(run, no_thread) || says(run, about_threads)) && !has_spare_threads())
        return qs_fail(error, QS_IO_ERROR, "there are too few processes left; see ulimit -u");
    struct rlimit length;
    if ((says(run, no_length) || died_of(run, SIGXFSZ)) && getrlimit(RLIMIT_FSIZE, &length) == 0 &&
        length.rlim_cur < request->bytes)
        return qs_fail(error, QS_IO_ERROR, "files cannot be long enough; see ulimit -f");
    if (died_of(run, SIGKILL) && memory_kills() > kills_before)
        return qs_fail(error, QS_IO_ERROR, "the kernel killed a process for lack of memory");
    return QS_OK;
}

const char *find_denial(const launch_result *run, bool was_confined)
{
    const bool was_refused = (run->ending == LAUNCH_NOT_STARTED && run->code == EACCES) ||
                             (run->ending == LAUNCH_KILLED && run->code == SIGSYS);
    if (was_confined && (was_refused || says(run, no_access)))
        return "it may have failed because it was confined: --allow PATH lets it read more, and "
               "--no-sandbox also lets it write anywhere and use the network";
    return says(run, no_variable)
               ? "it may have failed because it was confined to a few variables: "
                 "--env NAME passes another"
               : NULL;
}
