#include "cli/run/outcome.h"

#include "base/number_text.h"
#include "cli/arguments/flags.h"
#include "render/text.h"

#include <inttypes.h>
#include <stdlib.h>

static exit_status project(qs_cnf *cnf, const char *ranges)
{
    variable_list projected;
    qs_error error;
    qs_status status = variable_list_read(&projected, "project", ranges, &error);
    if (status == QS_OK)
        status = qs_cnf_project(cnf, projected.variables, projected.count, &error);
    free(projected.variables);
    return console_status(status, &error);
}

static bool write_model(void *out, const int32_t *literals, size_t count)
{
    fputs("v ", out);
    qs_write_numbers(out, literals, count, 0, '0');
    return !ferror(out);
}

static void warn_of_form(const qs_cnf *cnf, const char *path)
{
    for (size_t i = 0; qs_cnf_warning(cnf, i); i++)
        console_warning("%s: %s", path, qs_cnf_warning(cnf, i));
    const size_t free_count = qs_cnf_free_variables(cnf);
    if (free_count > 0)
        console_warning(
            "%s: %zu %s variable%s in no clause, and being free multipl%s the count by 2^%zu", path,
            free_count, qs_cnf_is_projected(cnf) ? "projected" : "declared",
            free_count == 1 ? " occurs" : "s occur", free_count == 1 ? "ies" : "y", free_count);
}

static exit_status enumerate(invocation *call, const qs_cnf *cnf)
{
    FILE *out = call->result.file;
    const bool counts = call->args.values[FLAG_COUNT] != NULL;
    const size_t projected = qs_cnf_shown_variables(cnf);
    outcome end = {.noun = "model"};
    if (qs_cnf_is_projected(cnf))
        snprintf(end.scope, sizeof end.scope, " projected on the %zu variable%s of %s", projected,
                 plural(projected),
                 call->args.values[FLAG_PROJECT] ? "--project" : "the file's projection");
    else
        snprintf(end.scope, sizeof end.scope, " over all %zu variable%s, not projected", projected,
                 plural(projected));
    call->supervisor.noun = counts || screen_of(out).width == 0 ? "models" : NULL;
    end.status =
        qs_models(cnf, call->options, counts ? NULL : write_model, out, &end.result, &end.error);
    if (counts)
        write_count(call, &end);
    else if (end.status == QS_OK)
        fprintf(out, "%ss SOLUTIONS %" PRIu64 "\n",
                end.result->complete ? ""
                                     : "c stopped early, at the limit: there may be more models\n",
                end.result->solutions);
    else if (exit_status_of(end.status) == EXIT_UNFINISHED)
        fputs("s UNKNOWN\n", out);
    return conclude(call, &end);
}

static exit_status run(invocation *call)
{
    const arguments *args = &call->args;
    if (args->operand_count != 1)
        return console_error("models needs one CNF file, or - for standard input, as in: %s",
                             args->grammar->example);
    if (args->values[FLAG_PROJECT] && args->values[FLAG_NO_PROJECT])
        return console_error("--project and --no-project contradict each other; drop one");
    qs_cnf *cnf = NULL;
    qs_error error;
    exit_status status =
        console_status(qs_cnf_read(args->operands[0], call->options, &cnf, &error), &error);
    if (status == EXIT_DONE)
        status = console_status(qs_cnf_check_whole(cnf, &error), &error);
    if (status == EXIT_DONE && args->values[FLAG_PROJECT])
        status = project(cnf, args->values[FLAG_PROJECT]);
    if (status == EXIT_DONE && args->values[FLAG_NO_PROJECT])
        status = console_status(qs_cnf_project(cnf, NULL, 0, &error), &error);
    if (status == EXIT_DONE) {
        warn_of_form(cnf, args->operands[0]);
        status = enumerate(call, cnf);
    }
    qs_cnf_free(cnf);
    return status;
}

const command models_command = {
    {
        .name = "models",
        .job = QS_MODELS,
        .operands = "FILE",
        .summary = "List or count the models of any CNF",
        .details = "Models are projected on the variables of the file's c ind and c p show "
                   "lines,\nif it has any. FILE may be compressed, or - for standard input.",
        .example = "queensat models 8.cnf --count --project 1-64",
    },
    run,
};
