#include "cli/run/command.h"

static exit_status run(invocation *call)
{
    qs_board *problem = NULL;
    exit_status status = read_problem(&call->args, call->options, 0, NULL, &problem);
    if (status == EXIT_DONE) {
        qs_error error;
        const qs_status written = qs_encode_as(
            problem, call->options, (qs_export_format)call->format, call->result.file, &error);
        if (written == QS_OK || written == QS_IO_ERROR || call->supervisor.caught == SIGPIPE)
            status = output_commit(&call->result);
        else if (exit_status_of(written) == EXIT_UNFINISHED)
            status = worse(EXIT_UNFINISHED,
                           console_error("%s; the formula is incomplete",
                                         written == QS_CANCELLED ? "interrupted" : error.message));
        else
            status = console_status(written, &error);
    }
    qs_board_free(problem);
    return status;
}

const command encode_command = {
    {
        .name = "encode",
        .job = QS_ENCODE,
        .operands = "N",
        .summary = "Write the problem as DIMACS CNF, OPB or SMT-LIB",
        .details = "The square in row r and column c, both from 0, is variable r*N + c + "
                   "1.\n" SQUARES_HELP,
        .example = "queensat encode 8 --amo sequential -o 8.cnf",
        .formats = "dimacs|opb|smt2", /* in the order of qs_export_format */
    },
    run,
};
