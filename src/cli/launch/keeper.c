/* The keeper is forked from a process with threads, so it takes no lock and allocates nothing. */
#include "cli/launch/keeper.h"

#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>

enum {
    PEAK_UNIT = 1024 /* of ru_maxrss */
};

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
        if (!qs_is_digit(list[i]) && child > 0) {
            kill(-child, SIGKILL); /* a whole group dies at once, however fast it forks */
            killed |= kill(child, SIGKILL) == 0;
        }
        child = qs_is_digit(list[i]) ? 10 * child + (list[i] - '0') : 0;
    }
    return killed;
}
#else
extern char **environ;

enum {
    PEAK_UNIT = 1
};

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
        if (dup2(channels[channel], channel) < 0)
            close(channel);
    fcntl(CHANNEL_LINK, F_SETFD, FD_CLOEXEC);
    fcntl(CHANNEL_SANDBOX, F_SETFD, FD_CLOEXEC);
#ifdef QS_HAVE_CLOSEFROM
    closefrom(CHANNELS);
#else
    for (int descriptor = getdtablesize(); descriptor-- > CHANNELS;)
        close(descriptor);
#endif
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
    for (bool is_held = false;;) {
        siginfo_t ended = {0};
        if (waitid(P_PID, (id_t)program, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            ended.si_pid == program)
            return;
        fd_set link;
        FD_ZERO(&link);
        FD_SET(CHANNEL_LINK, &link);
        const struct timespec patience = {.tv_nsec = KEEPER_PATIENCE_MILLISECONDS * 1000000L};
        const int ready =
            pselect(CHANNEL_LINK + 1, &link, NULL, NULL, &patience, &all_but_children);
        char bytes[64];
        if (ready > 0 && read(CHANNEL_LINK, bytes, sizeof bytes) <= 0)
            return;
        if (ready >= 0 && is_held != (ready == 0)) {
            is_held = !is_held;
            kill(-program, is_held ? SIGSTOP : SIGCONT);
        }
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
    struct rusage own;
    if (getrusage(RUSAGE_CHILDREN, &used) != 0 || getrusage(RUSAGE_SELF, &own) != 0)
        return;
    report->cpu_seconds = seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
    /* The program began as a copy of us, so a peak near our own says nothing about it. */
    if (used.ru_maxrss > 2 * own.ru_maxrss)
        report->most_memory = (uint64_t)used.ru_maxrss * PEAK_UNIT;
}

/* A message of one byte that carries a descriptor. Must not move once wrapped. */
typedef struct parcel {
    struct msghdr message;
    struct iovec content;
    char byte;
    _Alignas(struct cmsghdr) char room[CMSG_SPACE(sizeof(int))];
} parcel;

static struct cmsghdr *wrap(parcel *self)
{
    *self = (parcel){.message = {.msg_iov = &self->content,
                                 .msg_iovlen = 1,
                                 .msg_control = self->room,
                                 .msg_controllen = sizeof self->room},
                     .content = {&self->byte, 1}};
    return (struct cmsghdr *)self->room;
}

static bool send_descriptor(int descriptor)
{
    parcel sent;
    struct cmsghdr *label = wrap(&sent);
    *label = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof descriptor), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(label), &descriptor, sizeof descriptor);
    return sendmsg(CHANNEL_LINK, &sent.message, 0) > 0;
}

int keeper_receive(int link)
{
    parcel received;
    struct cmsghdr *label = wrap(&received);
    int descriptor = -1;
    if (recvmsg(link, &received.message, 0) > 0 && label->cmsg_type == SCM_RIGHTS)
        memcpy(&descriptor, CMSG_DATA(label), sizeof descriptor);
    return descriptor;
}

/* If the machine runs out of memory, the kernel should kill a program and not queensat. */
static bool volunteer_to_be_killed(void)
{
    const int file = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    return file >= 0 && write(file, "1000", strlen("1000")) > 0;
}

static void restore_signals(void)
{
    for (int number = 1; number < NSIG; number++)
        sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void become_program(const keeper_orders *orders)
{
    setpgid(0, 0);
    orders->report->program = getpid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    volunteer_to_be_killed();
    restore_signals();
    int requests = -1;
    if (chdir(orders->folder) != 0 ||
        (orders->sandbox && !sandbox_enter(orders->sandbox, CHANNEL_SANDBOX, &requests)) ||
        (requests >= 0 && !send_descriptor(requests))) {
        orders->report->setup_error = errno;
        _exit(1);
    }
    execve(orders->file, (char *const *)orders->arguments,
           orders->environment ? (char *const *)orders->environment : environ);
    const bool is_shortage =
        errno == EAGAIN || errno == ENOMEM || errno == EMFILE || errno == ENFILE;
    *(is_shortage ? &orders->report->setup_error : &orders->report->start_error) = errno;
    _exit(1);
}

static _Noreturn void keep(const keeper_orders *orders)
{
    setsid(); /* which leaves the terminal behind */
    adopt_orphans();
    keep_only(orders->channels);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    const pid_t program = fork();
    if (program == 0)
        become_program(orders);
    if (program < 0) {
        orders->report->setup_error = errno;
    } else {
        await_end(program);
        end_everything(program, orders->report);
    }
    orders->report->is_complete = true;
    _exit(0);
}

pid_t keeper_start(const keeper_orders *orders)
{
    /* The keeper is born deaf to signals, so that it always gets to clean up. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t keeper = fork();
    if (keeper == 0)
        keep(orders);
    const int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return keeper;
}
