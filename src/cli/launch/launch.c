#include "cli/launch/launch.h"

#include "base/budget.h"
#include "cli/launch/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MILLISECONDS = 50,
    LONGEST_TURN_MILLISECONDS = 500,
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
    uint64_t stored; /* in the folder, when last measured */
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

static bool open_channels(run *self, int *theirs)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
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
        if (channel == CHANNEL_ERRORS)
            extend_tail(self->result->errors, bytes, (size_t)count);
        else if (fwrite(bytes, (size_t)count, 1, self->output) != 1)
            self->output_error = errno;
    }
    return moved;
}

static bool wrote_too_much(const run *self)
{
    return self->streamed + self->stored > self->request->bytes;
}

/* Returns whether the program ended by itself. */
static bool attend(run *self)
{
    double deadline = qs_now() + self->request->seconds;
    double turned = qs_now();
    double measured = qs_now();
    for (;;) {
        const uint64_t before = self->streamed;
        /* A program that flushes every word would wake us for each, so a trickle may gather. */
        if (relay(self, TICK_MILLISECONDS) && self->streamed - before < TRICKLE_BYTES)
            poll(&self->ends[CHANNEL_LINK], 1, GATHER_MILLISECONDS);
        if (self->ends[CHANNEL_LINK].revents != 0)
            return true;
        if (qs_now() - measured > (double)TICK_MILLISECONDS / 1e3) {
            self->stored = scratch_bytes(self->place);
            measured = qs_now();
        }
        /* After a longer turn we were suspended, and the program may have waited on a full pipe. */
        const double now = qs_now();
        const double absence = now - turned - (double)LONGEST_TURN_MILLISECONDS / 1e3;
        deadline += absence > 0 ? absence : 0;
        turned = now;
        if (now > deadline)
            return poll(&self->ends[CHANNEL_LINK], 1, 0) > 0;
        if (wrote_too_much(self) || self->output_error != 0 ||
            qs_monitor_is_cancelled(self->request->monitor))
            return false;
    }
}

static void see_through(run *self, pid_t keeper)
{
    const bool ended = attend(self);
    const int link = self->ends[CHANNEL_LINK].fd;
    shutdown(link, SHUT_WR);
    keeper_report report = {0};
    const bool reported = recv(link, &report, sizeof report, MSG_WAITALL) == sizeof report;
    waitpid(keeper, reported ? NULL : &report.wait_status, 0);
    while (!wrote_too_much(self) && relay(self, 0))
        continue;
    self->stored = scratch_bytes(self->place);

    launch_result *result = self->result;
    const bool killed = WIFSIGNALED(report.wait_status);
    result->cpu_seconds = report.cpu_seconds;
    result->code = report.start_error ? report.start_error
                   : killed           ? WTERMSIG(report.wait_status)
                                      : WEXITSTATUS(report.wait_status);
    result->ending = report.start_error     ? LAUNCH_NOT_STARTED
                     : wrote_too_much(self) ? LAUNCH_WROTE_TOO_MUCH
                     : !ended               ? LAUNCH_OUT_OF_TIME
                     : killed               ? LAUNCH_KILLED
                                            : LAUNCH_EXITED;
}

qs_status launch(const launch_request *request, const scratch *place, launch_result *result,
                 qs_error *error)
{
    *result = (launch_result){0};
    run self = {.request = request, .place = place, .result = result};
    /* One byte over, so that a file that was cut off at the limit shows as past it. */
    keeper_orders orders = {request->arguments, place->folder.text, request->bytes + 1, {0}};
    for (int channel = 0; channel < CHANNELS; channel++) {
        self.ends[channel] = (struct pollfd){.fd = -1, .events = POLLIN};
        orders.channels[channel] = -1;
    }
    self.output = fopen(place->output.text, "w");
    const pid_t keeper =
        self.output && open_channels(&self, orders.channels) ? keeper_start(&orders) : -1;
    qs_status status =
        keeper > 0 ? QS_OK
                   : qs_fail(error, QS_IO_ERROR, "cannot start a process: %s; try fewer threads",
                             strerror(errno));
    for (int channel = 0; channel < CHANNELS; channel++)
        close_end(&orders.channels[channel]);
    if (keeper > 0)
        see_through(&self, keeper);
    for (int channel = 0; channel < CHANNELS; channel++)
        close_end(&self.ends[channel].fd);

    if (self.output && fclose(self.output) != 0)
        self.output_error = errno;
    errno = self.output_error;
    if (self.output_error != 0)
        status = qs_fail_io(error, "write", place->output.text);
    return qs_monitor_is_cancelled(request->monitor) ? qs_explain(error, QS_CANCELLED) : status;
}
