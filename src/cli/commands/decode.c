#include "cli/command.h"

#include "render/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum {
    FAULTS_SHOWN = 10
};

typedef struct decoding {
    sheet listing;
    uint64_t invalid;
    struct {
        uint64_t model;
        qs_fault fault;
    } faults[FAULTS_SHOWN];
} decoding;

static bool add_board(void *context, const qs_board *board, const qs_fault *fault)
{
    decoding *self = context;
    if (fault->kind != QS_FAULT_NONE && self->invalid++ < FAULTS_SHOWN) {
        self->faults[self->invalid - 1].model = self->listing.count + 1;
        self->faults[self->invalid - 1].fault = *fault;
    }
    return qs_sheet_add_board(&self->listing, board, fault);
}

static exit_status judge(const decoding *self, bool whole)
{
    const uint64_t count = self->listing.count;
    for (uint64_t i = 0; i < self->invalid && i < FAULTS_SHOWN; i++)
        console_error("model %" PRIu64 " is not a solution: %s", self->faults[i].model,
                      self->faults[i].fault.reason);
    if (self->invalid > FAULTS_SHOWN)
        console_error("%" PRIu64 " of the %" PRIu64 " models are not solutions", self->invalid,
                      count);
    if (self->invalid > 0)
        return EXIT_CHECK_FAILED;
    if (whole && count == 0)
        console_summary("no board: the solver says that the formula is unsatisfiable");
    else if (whole)
        console_summary("%" PRIu64 " valid solution%s", count, plural(count));
    return EXIT_DONE;
}

static exit_status decode(invocation *call, const char *path, const qs_board *problem,
                          const qs_numbering *numbering)
{
    decoding self = {.invalid = 0};
    if (!qs_sheet_open(&self.listing, screen_of(call->result.file), (qs_sheet_format)call->format,
                       problem))
        return console_error("cannot start the listing: %s", strerror(errno));
    qs_error error;
    const qs_status read =
        qs_decode_with(path, call->options, problem, numbering, add_board, &self, &error);
    if (!qs_sheet_close(&self.listing, read == QS_OK))
        return console_error("cannot write the sheet's temporary file: %s", strerror(errno));
    fflush(call->result.file);
    const exit_status status = read == QS_OK || ferror(call->result.file)
                                   ? output_commit(&call->result)
                                   : console_status(read, &error);
    return ferror(call->result.file) ? status : worse(status, judge(&self, status == EXIT_DONE));
}

static exit_status run(invocation *call)
{
    qs_board *problem = NULL;
    qs_numbering *numbering = NULL;
    qs_layout layout;
    const char *path = NULL;
    exit_status status = read_problem(&call->args, call->options, 1, &path, &problem);
    if (status == EXIT_DONE)
        status = read_numbering(&call->args, call->options, &layout, &numbering);
    if (status == EXIT_DONE && !numbering) {
        qs_error error;
        layout.size = qs_board_size(problem);
        status = console_status(qs_numbering_new(layout, &numbering, &error), &error);
    }
    if (status == EXIT_DONE && !path && screen_of(stdin).width > 0)
        console_summary("reading the answer from the keyboard; end it with Ctrl-D");
    if (status == EXIT_DONE)
        status = decode(call, path ? path : "-", problem, numbering);
    qs_numbering_free(numbering);
    qs_board_free(problem);
    return status;
}

const command decode_command = {
    {
        .name = "decode",
        .job = QS_DECODE,
        .operands = "N [ANSWER]",
        .summary = "Turn a solver's answer into a board, and check it",
        .details = "Reads s and v lines, MiniSat's result file or a bare list of literals, "
                   "from\nstandard input unless ANSWER is given.",
        .example = "queensat encode 50 | cadical | queensat decode 50",
        .formats = BOARD_FORMATS,
    },
    run,
};
