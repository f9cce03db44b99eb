#include "cli/run/supervisor.h"

#include "base/budget.h"

#include <assert.h>
#include <poll.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 100,
    TICKS_BEFORE_PROGRESS = 10,
    TICKS_TO_WIND_DOWN = 7,
    TICKS_TO_SAVE_WORK = 200,
    RESULT_STREAM = 1
};

static _Atomic(supervisor *) current; /* for the signal handler */

static void catch_signal(int number)
{
    supervisor *self = current;
    int none = 0;
    atomic_compare_exchange_strong(&self->caught, &none, number);
    qs_monitor_cancel(self->monitor);
}

/* These are what terminals, timers and job schedulers end a process with. One that the caller has
 * set to be ignored, as nohup does, stays so. */
static void handle_signals(void (*handler)(int number))
{
    static const int numbers[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART;
        sigaction(numbers[i], &action, NULL);
    }
}

void supervisor_obey(const supervisor *self)
{
    handle_signals(SIG_DFL);
    const int caught = self->caught;
    if (caught == 0)
        return;
    if (caught != SIGPIPE || !self->survives_closed_pipe) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
    _exit(caught == SIGPIPE ? EXIT_BAD_REQUEST : EXIT_UNFINISHED);
}

static bool has_room(int descriptor)
{
    struct pollfd out = {.fd = descriptor, .events = POLLOUT};
    return poll(&out, 1, 0) > 0;
}

/* Nothing here may wait, not even for standard error. */
static _Noreturn void abandon(supervisor *self, const char *message)
{
    if (pthread_mutex_trylock(&self->step_lock) == 0 && self->tidy)
        self->tidy(self->tidy_context);
    qs_monitor_abandon(self->monitor);
    if (self->caught != SIGPIPE && has_room(STDERR_FILENO))
        dprintf(STDERR_FILENO, "queensat: %s; the result is incomplete\n", message);
    supervisor_obey(self);
    _exit(EXIT_UNFINISHED);
}

/* Returns whether the work is waiting for a reader. A slow listing should not sit in its buffer, so
 * it is pushed on if that cannot block. */
static bool tend_streams(supervisor *self)
{
    bool waiting = self->opening;
    for (size_t i = 0; i < self->stream_count; i++) {
        FILE *file = self->streams[i].file;
        if (ftrylockfile(file) != 0) {
            waiting |= !has_room(self->streams[i].descriptor);
            continue;
        }
        if (file == stdout && has_room(STDOUT_FILENO))
            fflush(stdout);
        funlockfile(file);
    }
    return waiting;
}

static bool lists_to_closed_pipe(const supervisor *self)
{
    return self->stream_count > RESULT_STREAM && self->streams[RESULT_STREAM].file == stdout &&
           is_pipe_closed();
}

static void show_announced(supervisor *self)
{
    if (pthread_mutex_trylock(&self->step_lock) != 0)
        return;
    if (self->step[0] != '\0')
        show_step(self->step, qs_now() - self->step_started);
    pthread_mutex_unlock(&self->step_lock);
}

void supervisor_announce(supervisor *self, const char *step)
{
    pthread_mutex_lock(&self->step_lock);
    snprintf(self->step, sizeof self->step, "%s", step);
    self->step_started = qs_now();
    if (step[0] == '\0')
        console_progress("");
    pthread_mutex_unlock(&self->step_lock);
}

void supervisor_on_abandon(supervisor *self, void (*tidy)(void *context), void *context)
{
    pthread_mutex_lock(&self->step_lock);
    self->tidy = tidy;
    self->tidy_context = context;
    pthread_mutex_unlock(&self->step_lock);
}

static void tick(void *context)
{
    supervisor *self = context;
    if (lists_to_closed_pipe(self))
        catch_signal(SIGPIPE);
    const bool waiting = tend_streams(self);
    const bool can_save = self->has_work_to_save && !waiting && self->caught != SIGPIPE;
    if (self->caught != 0 &&
        ++self->ticks_since_signal > (can_save ? TICKS_TO_SAVE_WORK : TICKS_TO_WIND_DOWN))
        abandon(self, "interrupted");
    if (!waiting)
        self->last_seen_moving = qs_now();
    else if (self->time_limit > 0 &&
             qs_now() - self->last_seen_moving > self->time_limit + (double)TICK_MILLISECONDS / 1e3)
        abandon(self, "out of time while waiting for the output to be read");

    const char *noun = self->noun;
    if (++self->ticks == 1)
        self->first = take_snapshot(self->monitor);
    if (self->ticks < TICKS_BEFORE_PROGRESS || self->caught != 0)
        return;
    if (noun)
        show_progress(self->monitor, noun, self->first);
    else
        show_announced(self);
}

static void add_stream(supervisor *self, FILE *file, FILE *destination)
{
    assert(self->stream_count < MOST_STREAMS);
    self->streams[self->stream_count].file = file;
    self->streams[self->stream_count].descriptor = fileno(destination);
    self->stream_count++;
}

bool supervisor_start(supervisor *self, const qs_options *options)
{
    *self = (supervisor){.monitor = options->monitor,
                         .time_limit = options->time_limit,
                         .step_lock = PTHREAD_MUTEX_INITIALIZER,
                         .last_seen_moving = qs_now()};
    add_stream(self, stderr, stderr);
    current = self;
    handle_signals(catch_signal);
    /* As failed writes, these two leave time to remove drafts. */
    self->survives_closed_pipe = signal(SIGPIPE, SIG_IGN) == SIG_IGN;
    signal(SIGXFSZ, SIG_IGN);
    return qs_ticker_start(&self->ticker, TICK_MILLISECONDS, tick, self);
}

exit_status supervisor_open(supervisor *self, output *opened, const char *path)
{
    self->opening = true;
    const exit_status status = output_open(opened, path, self->monitor);
    self->opening = false;
    if (status == EXIT_DONE)
        add_stream(self, opened->file, opened->destination);
    return status;
}

void supervisor_stop(supervisor *self)
{
    for (size_t i = 0; i < self->stream_count; i++)
        fflush(self->streams[i].file);
    qs_ticker_stop(&self->ticker);
    console_progress("");
    if (ferror(stdout) && lists_to_closed_pipe(self))
        catch_signal(SIGPIPE);
}
