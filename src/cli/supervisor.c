#include "cli/supervisor.h"

#include <inttypes.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

enum {
    TICK_NANOSECONDS = 100000000,
    TICKS_BEFORE_PROGRESS = 10,
    TICKS_TO_WIND_DOWN = 7,
    WAKE_UP = SIGURG /* ignored by default, so a stray one does no harm */
};

void supervisor_block_signals(supervisor *self)
{
    /* As failed writes, these two leave time to remove drafts. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigemptyset(&self->signals);
    sigaddset(&self->signals, SIGINT);
    sigaddset(&self->signals, SIGTERM);
    sigaddset(&self->signals, WAKE_UP);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN)
        sigaddset(&self->signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &self->signals, NULL);
}

void supervisor_obey(const supervisor *self)
{
    const int caught = self->caught;
    if (caught == 0)
        return;
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, caught);
    signal(caught, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &one, NULL);
    raise(caught);
}

static void describe_duration(double seconds, char *text, size_t room)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{31557600, "years"}, {86400, "days"}, {3600, "hours"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    const double amount = seconds / units[unit].seconds;
    snprintf(text, room, amount < 1e6 ? "about %.0f %s left" : "about %.0e %s left", amount,
             units[unit].name);
}

/* Rates are taken from the first look on, since a resumed count does not start at 0. */
typedef struct look {
    double seconds;
    uint64_t found;
    double fraction;
} look;

static look take_look(const supervisor *self)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (look){(double)now.tv_sec + (double)now.tv_nsec / 1e9,
                  qs_monitor_solutions(self->monitor), qs_monitor_fraction(self->monitor)};
}

static void show_progress(const supervisor *self, const char *noun, look first)
{
    const look now = take_look(self);
    const double seconds = now.seconds - first.seconds;
    char left[48] = "time left unknown";
    if (now.fraction > first.fraction)
        describe_duration(seconds * (1 - now.fraction) / (now.fraction - first.fraction), left,
                          sizeof left);
    char line[160];
    snprintf(line, sizeof line, "%" PRIu64 " %s, %.0f/s, %.1f%%, %s", now.found, noun,
             now.found > first.found ? (double)(now.found - first.found) / seconds : 0,
             100 * now.fraction, left);
    console_progress(line);
}

/* A slow listing should not sit in the buffer. This must not block, or signals would wait. */
static void push_output(void)
{
    struct pollfd out = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (ftrylockfile(stdout) != 0)
        return;
    if (poll(&out, 1, 0) > 0 && out.revents == POLLOUT)
        fflush(stdout);
    funlockfile(stdout);
}

/* The work is stuck in a read, a write or one long step. */
static void abandon(const supervisor *self)
{
    const char *noun = self->noun;
    if (self->caught != SIGPIPE && noun)
        console_error("interrupted after %" PRIu64 " %s; the result is incomplete",
                      qs_monitor_solutions(self->monitor), noun);
    else if (self->caught != SIGPIPE)
        console_error("interrupted; the result is incomplete");
    output_remove_draft(self->outputs[0]);
    output_remove_draft(self->outputs[1]);
    supervisor_obey(self);
}

static void *supervise(void *context)
{
    supervisor *self = context;
    const bool to_stdout = self->outputs[0]->file == stdout;
    look first = {0};
    for (uint64_t ticks = 0, ticks_since_signal = 0; !self->finished; ticks++) {
        int caught =
            sigtimedwait(&self->signals, NULL, &(struct timespec){.tv_nsec = TICK_NANOSECONDS});
        if (caught < 0 && to_stdout && is_pipe_closed())
            caught = SIGPIPE;
        if (caught > 0 && caught != WAKE_UP && self->caught == 0) {
            self->caught = caught;
            qs_monitor_cancel(self->monitor);
        }
        if (self->caught != 0 && ticks_since_signal++ == TICKS_TO_WIND_DOWN)
            abandon(self);
        if (to_stdout)
            push_output();
        const char *noun = self->noun;
        if (ticks == 1)
            first = take_look(self);
        if (noun && ticks >= TICKS_BEFORE_PROGRESS && self->caught == 0)
            show_progress(self, noun, first);
    }
    console_progress("");
    return NULL;
}

bool supervisor_start(supervisor *self)
{
    return pthread_create(&self->thread, NULL, supervise, self) == 0;
}

void supervisor_stop(supervisor *self)
{
    self->finished = true;
    pthread_kill(self->thread, WAKE_UP);
    pthread_join(self->thread, NULL);
    if (self->caught == 0 && self->outputs[0]->file == stdout && ferror(stdout) && is_pipe_closed())
        self->caught = SIGPIPE;
}
