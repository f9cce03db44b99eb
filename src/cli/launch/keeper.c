/* The keeper is forked from a process with threads, so it takes no lock and allocates nothing. */
#include "cli/launch/keeper.h"

#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>

static void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

/* Returns whether there were any. A child that is not yet reaped keeps its id, so no other process
 * can be hit. */
static bool kill_children(void)
{
    char list[4096];
    const int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0)
        return false;
    const ssize_t length = read(file, list, sizeof list);
    close(file);
    bool killed = false;
    pid_t child = 0;
    for (ssize_t i = 0; i < length; i++) {
        if (!qs_is_digit(list[i]) && child > 0)
            killed |= kill(child, SIGKILL) == 0;
        child = qs_is_digit(list[i]) ? 10 * child + (list[i] - '0') : 0;
    }
    return killed;
}
#else
extern char **environ;

static void adopt_orphans(void)
{
}

static bool kill_children(void)
{
    return false;
}
#endif

/* The rest belong to other runs and to queensat's outputs. */
static void keep_only(const int *channels)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        dup2(channels[channel], channel);
    fcntl(CHANNEL_LINK, F_SETFD, FD_CLOEXEC);
#ifdef QS_HAVE_CLOSEFROM
    closefrom(CHANNELS);
#else
    for (int descriptor = getdtablesize(); descriptor-- > CHANNELS;)
        close(descriptor);
#endif
}

static void limit_files(rlim_t largest)
{
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur > largest)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){largest, largest});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static void wake(int number)
{
    (void)number;
}

/* Leaves the program unreaped, so that its id still names its group. */
static void await_end(pid_t program)
{
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_PID, (id_t)program, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            ended.si_pid == program)
            return;
        fd_set link;
        FD_ZERO(&link);
        FD_SET(CHANNEL_LINK, &link);
        if (pselect(CHANNEL_LINK + 1, &link, NULL, NULL, NULL, &all_but_children) > 0)
            return;
    }
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void end_everything(pid_t program, keeper_report *report)
{
    kill(-program, SIGKILL);
    kill(program, SIGKILL); /* it may have left its group */
    waitpid(program, &report->wait_status, 0);
    /* Each death may leave more orphans. */
    for (pid_t reaped;
         (reaped = waitpid(-1, NULL, WNOHANG)) > 0 || (reaped == 0 && kill_children());)
        if (reaped == 0)
            wait(NULL);
    struct rusage used;
    if (getrusage(RUSAGE_CHILDREN, &used) == 0)
        report->cpu_seconds = seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
}

static _Noreturn void keep(const keeper_orders *orders, const posix_spawnattr_t *attributes)
{
    setsid(); /* which leaves the terminal behind */
    adopt_orphans();
    keep_only(orders->channels);
    limit_files(orders->largest_file);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);

    pid_t program = 0;
    keeper_report report = {0};
    report.start_error = chdir(orders->folder) != 0
                             ? errno
                             : posix_spawnp(&program, orders->arguments[0], NULL, attributes,
                                            (char *const *)orders->arguments, environ);
    if (report.start_error == 0 && program > 0) {
        await_end(program);
        end_everything(program, &report);
    }
    _exit(write(CHANNEL_LINK, &report, sizeof report) < 0);
}

pid_t keeper_start(const keeper_orders *orders)
{
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    errno = posix_spawnattr_init(&attributes);
    if (errno != 0)
        return -1;
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);

    /* The keeper is born deaf to signals, so that it always gets to clean up. */
    sigset_t before;
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t keeper = fork();
    if (keeper == 0)
        keep(orders, &attributes);
    const int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    posix_spawnattr_destroy(&attributes);
    errno = cause;
    return keeper;
}
