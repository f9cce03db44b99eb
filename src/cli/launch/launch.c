#include "cli/launch/launch.h"

#include "base/budget.h"
#include "cli/launch/filter.h"
#include "cli/launch/keeper.h"
#include "cli/launch/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 50,
    GATHER_MILLISECONDS = 2,
    TRICKLE_BYTES = 1 << 13,
    CHUNK_BYTES = 1 << 16
};

typedef struct run {
    const launch_request *request;
    const scratch *place;
    launch_result *result;
    struct pollfd ends[CHANNELS]; /* ours; -1 once closed */
    FILE *output;
    int output_error;
    uint64_t streamed;
    pid_t keeper;
    uint64_t stored; /* in the folder, when last measured */
    usage used;      /* likewise */
} run;

static void close_end(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Fills the pipe between the two ends, or puts the file in its place. */
static bool give_input(const launch_request *request, int ours, int *theirs)
{
    if (!request->input_file)
        return write(ours, request->input, strlen(request->input)) >= 0;
    close_end(theirs);
    *theirs = open(request->input_file, O_RDONLY);
    return *theirs >= 0;
}

static bool give_rules(const run *self, int *theirs)
{
    const launch_request *request = self->request;
    int rules = sandbox_rules(request->sandbox, request->own_files, self->place->folder.text);
    *theirs = rules < 0 ? -1 : fcntl(rules, F_DUPFD, CHANNELS);
    close_end(&rules);
    return *theirs >= 0;
}

static bool open_channels(run *self, int *theirs)
{
    if (self->request->sandbox && !give_rules(self, &theirs[CHANNEL_SANDBOX]))
        return false;
    for (int channel = 0; channel <= CHANNEL_LINK; channel++) {
        int pair[2];
        if ((channel == CHANNEL_LINK ? socketpair(AF_UNIX, SOCK_STREAM, 0, pair) : pipe(pair)) != 0)
            return false;
        self->ends[channel].fd = pair[channel == CHANNEL_INPUT];
        theirs[channel] = pair[channel != CHANNEL_INPUT];
    }
    const bool given =
        give_input(self->request, self->ends[CHANNEL_INPUT].fd, &theirs[CHANNEL_INPUT]);
    close_end(&self->ends[CHANNEL_INPUT].fd);
    return given;
}

static void extend_tail(char *tail, const char *bytes, size_t count)
{
    const size_t taken = count < LAUNCH_TAIL_BYTES ? count : LAUNCH_TAIL_BYTES;
    const size_t length = strlen(tail);
    const size_t kept = length + taken < LAUNCH_TAIL_BYTES ? length : LAUNCH_TAIL_BYTES - taken;
    memmove(tail, tail + length - kept, kept);
    tail += kept;
    for (const char *at = bytes + count - taken; at < bytes + count; at++)
        *tail++ = *at ? *at : '?';
    *tail = '\0';
}

/* Takes what the two streams have ready, and returns whether there was any. */
static bool relay(run *self, int milliseconds)
{
    for (int channel = 0; channel < CHANNELS; channel++)
        self->ends[channel].revents = 0; /* a poll that fails leaves them as they were */
    if (poll(self->ends, CHANNELS, milliseconds) < 0)
        return true;
    bool moved = false;
    for (int channel = CHANNEL_OUTPUT; channel <= CHANNEL_ERRORS; channel++) {
        if (self->ends[channel].fd < 0 || self->ends[channel].revents == 0)
            continue;
        char bytes[CHUNK_BYTES];
        const ssize_t count = read(self->ends[channel].fd, bytes, sizeof bytes);
        if (count <= 0) {
            close_end(&self->ends[channel].fd);
            continue;
        }
        moved = true;
        self->streamed += (uint64_t)count;
        extend_tail(channel == CHANNEL_ERRORS ? self->result->errors : self->result->printed, bytes,
                    (size_t)count);
        char *first = self->result->first_errors;
        const size_t room = channel == CHANNEL_ERRORS ? LAUNCH_TAIL_BYTES - strlen(first) : 0;
        if (room > 0)
            extend_tail(first, bytes, (size_t)count < room ? (size_t)count : room);
        if (channel == CHANNEL_OUTPUT && fwrite(bytes, (size_t)count, 1, self->output) != 1)
            self->output_error = errno;
    }
    return moved;
}

/* Takes what the link and the filter have ready, and returns whether the keeper is still there. */
static bool serve(run *self)
{
    struct pollfd *requests = &self->ends[CHANNEL_SANDBOX];
    if (requests->revents & POLLIN)
        proxy_answer(requests->fd, self->place->folder.text);
    else if (requests->revents != 0)
        close_end(&requests->fd);
    if (self->ends[CHANNEL_LINK].revents == 0)
        return true;
    close_end(&requests->fd);
    requests->fd = keeper_receive(self->ends[CHANNEL_LINK].fd);
    return requests->fd >= 0;
}

static void measure(run *self)
{
    self->stored = scratch_bytes(self->place);
    if (self->request->memory > 0)
        self->used = usage_below(self->keeper, self->place->disk, self->request->memory);
    send(self->ends[CHANNEL_LINK].fd, "", 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

/* The limit on disk, memory or threads that it has passed, or else `otherwise`. */
static launch_ending excess(const run *self, launch_ending otherwise)
{
    const launch_request *request = self->request;
    if (self->streamed + self->stored + self->used.nameless > request->bytes)
        return LAUNCH_WROTE_TOO_MUCH;
    if (self->used.threads > MOST_THREADS)
        return LAUNCH_STARTED_TOO_MANY;
    return request->memory > 0 && self->used.memory > request->memory ? LAUNCH_USED_TOO_MUCH_MEMORY
                                                                      : otherwise;
}

static bool is_within_limits(const run *self)
{
    return excess(self, LAUNCH_EXITED) == LAUNCH_EXITED;
}

static bool has_left_last_file(const run *self)
{
    struct stat facts;
    const char *path = self->request->last_file;
    return path && lstat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

/* Returns whether the program ended by itself. */
static bool attend(run *self)
{
    double deadline = qs_now() + self->request->seconds;
    double turned = qs_now();
    double measured = qs_now();
    for (;;) {
        const uint64_t before = self->streamed;
        const bool moved = relay(self, TICK_MILLISECONDS);
        if (!serve(self))
            return true;
        /* A program that flushes every word would wake us for each, so a trickle may gather. */
        if (moved && self->streamed - before < TRICKLE_BYTES)
            poll(&self->ends[CHANNEL_LINK], 1, GATHER_MILLISECONDS);
        if (qs_now() - measured >= (double)TICK_MILLISECONDS / 1e3) {
            measure(self);
            measured = qs_now();
        }
        /* After a longer turn we were suspended, and the keeper held the program still. */
        const double now = qs_now();
        const double absence = now - turned - (double)KEEPER_PATIENCE_MILLISECONDS / 1e3;
        deadline += absence > 0 ? absence : 0;
        turned = now;
        if (now > deadline)
            return poll(&self->ends[CHANNEL_LINK], 1, 0) > 0 && !serve(self);
        if (!is_within_limits(self) || self->output_error != 0 || has_left_last_file(self) ||
            qs_monitor_is_cancelled(self->request->monitor))
            return false;
    }
}

/* A program that can signal its keeper may have stopped it, or killed it. */
static void dismiss_keeper(run *self, keeper_report *report)
{
    shutdown(self->ends[CHANNEL_LINK].fd, SHUT_WR);
    int status = 0;
    while (waitpid(self->keeper, &status, WUNTRACED) > 0 && WIFSTOPPED(status))
        kill(self->keeper, SIGCONT);
    if (report->is_complete)
        return;
    report->wait_status = status;
    if (report->program > 0)
        kill(-report->program, SIGKILL);
}

static void see_through(run *self, keeper_report *report)
{
    const bool ended = attend(self);
    dismiss_keeper(self, report);
    if (is_within_limits(self))
        self->used = (usage){.memory = report->most_memory};
    while (is_within_limits(self) && relay(self, 0))
        continue;
    if (is_within_limits(self))
        self->stored = scratch_bytes(self->place);

    launch_result *result = self->result;
    const bool killed = WIFSIGNALED(report->wait_status);
    result->cpu_seconds = report->cpu_seconds;
    result->code = report->start_error ? report->start_error
                   : killed            ? WTERMSIG(report->wait_status)
                                       : WEXITSTATUS(report->wait_status);
    result->ending = report->start_error
                         ? LAUNCH_NOT_STARTED
                         : excess(self, has_left_last_file(self) ? LAUNCH_LEFT_LAST_FILE
                                        : !ended                 ? LAUNCH_OUT_OF_TIME
                                        : killed                 ? LAUNCH_KILLED
                                                                 : LAUNCH_EXITED);
}

/* Returns an errno if the system lacks the means, or 0. */
static int start_and_see_through(run *self, const char *file)
{
    const launch_request *request = self->request;
    keeper_report *report =
        mmap(NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (report == MAP_FAILED)
        return errno;
    keeper_orders orders = {.file = file,
                            .arguments = request->arguments,
                            .environment = request->environment,
                            .folder = request->folder,
                            .sandbox = request->sandbox,
                            .report = report};
    for (int channel = 0; channel < CHANNELS; channel++) {
        self->ends[channel] = (struct pollfd){.fd = -1, .events = POLLIN};
        orders.channels[channel] = -1;
    }
    self->keeper = open_channels(self, orders.channels) ? keeper_start(&orders) : -1;
    if (self->keeper < 0)
        report->setup_error = errno;
    for (int channel = 0; channel < CHANNELS; channel++)
        close_end(&orders.channels[channel]);
    if (self->keeper > 0)
        see_through(self, report);
    for (int channel = 0; channel < CHANNELS; channel++)
        close_end(&self->ends[channel].fd);
    const int cause = report->setup_error;
    munmap(report, sizeof *report);
    return cause;
}

static qs_status launch_file(run *self, const char *file, qs_error *error)
{
    self->output = fopen(self->place->output.text, "w");
    if (!self->output)
        return scratch_fail(error);
    const int cause = start_and_see_through(self, file);
    if (fclose(self->output) != 0)
        self->output_error = errno;
    if (cause != 0)
        return qs_fail(error, QS_IO_ERROR, "cannot start a process: %s; try fewer threads",
                       strerror(cause));
    errno = self->output_error;
    return self->output_error != 0 ? scratch_fail(error) : QS_OK;
}

qs_status launch(const launch_request *request, const scratch *place, launch_result *result,
                 qs_error *error)
{
    *result = (launch_result){.ending = LAUNCH_NOT_STARTED, .code = ENOENT};
    run self = {.request = request, .place = place, .result = result};
    qs_pool pool = {0};
    const char *file = find_executable(request->arguments[0], &pool);
    const qs_status status = qs_pool_finish(&pool, file ? launch_file(&self, file, error) : QS_OK);
    return qs_with_message(error,
                           qs_monitor_is_cancelled(request->monitor) ? QS_CANCELLED : status);
}
