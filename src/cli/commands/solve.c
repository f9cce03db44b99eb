#include "cli/run/outcome.h"

#include <errno.h>
#include <string.h>

static bool add_solution(void *listing, const uint32_t *columns, uint32_t size)
{
    (void)size;
    return qs_sheet_add_solution(listing, columns);
}

static exit_status list(invocation *call, const qs_board *problem)
{
    sheet listing;
    if (!qs_sheet_open(&listing, screen_of(call->result.file), (qs_sheet_format)call->format,
                       problem))
        return console_error("cannot start the listing: %s", strerror(errno));
    /* Boards on a terminal are progress enough, and would be torn by the line. */
    call->supervisor.noun = listing.screen.width == 0 ? "solutions" : NULL;
    outcome end = outcome_of_search(call);
    end.status = qs_solve(problem, call->options, add_solution, &listing, &end.result, &end.error);
    if (!qs_sheet_close(&listing, end.status == QS_OK)) {
        console_error("cannot write the sheet's temporary file: %s", strerror(errno));
        end.status = QS_STOPPED;
    }
    const exit_status status = conclude(call, &end);
    const char *certificate = call->options->certificate;
    if (status == EXIT_DONE && certificate)
        console_summary("%s/proof.drat refutes %s/blocked.cnf", certificate, certificate);
    return status;
}

static exit_status run(invocation *call)
{
    qs_board *problem = NULL;
    exit_status status = read_problem(&call->args, call->options, 0, NULL, &problem);
    if (status == EXIT_DONE)
        status = check_reach(&call->args, call->options, problem, true);
    if (status == EXIT_DONE)
        status = list(call, problem);
    qs_board_free(problem);
    return status;
}

const command solve_command = {
    {
        .name = "solve",
        .job = QS_SOLVE,
        .operands = "N",
        .summary = "List every solution through PicoSAT, cross-checked by the backtracker",
        .details = SQUARES_HELP,
        .example = "queensat solve 8 --queen b4,d5",
        .formats = BOARD_FORMATS,
    },
    run,
};
