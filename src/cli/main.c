/* Finds the command, sets up what all commands share, and runs it. */
#include "base/words.h"
#include "cli/arguments/flags.h"
#include "cli/arguments/overwrite.h"
#include "cli/arguments/wrong_turns.h"
#include "cli/run/command.h"

#include <errno.h>
#include <locale.h>
#include <string.h>
#include <sys/stat.h>

static const command *const commands[] = {&solve_command,   &count_command,    &explain_command,
                                          &encode_command,  &decode_command,   &generate_command,
                                          &models_command,  &validate_command, &grade_command,
                                          &compare_command, &merge_command,    NULL};

static void print_overview(FILE *out)
{
    fputs("Usage: queensat COMMAND [ARGUMENT...]\nN-Queens through SAT.\n\n", out);
    for (const command *const *each = commands; *each; each++)
        fprintf(out, "  %-9s %s\n", (*each)->grammar.name, (*each)->grammar.summary);
    fputs("\nExample:\n  queensat solve 8\n\nSee queensat COMMAND --help for a command's flags, "
          "and queensat --version.\n"
          "Exit status: 0 done, 1 a check failed, 2 bad usage or input, 3 unfinished.\n",
          out);
}

static const command *find_command(const char *name)
{
    qs_suggestion nearest = {.typed = name};
    for (const command *const *each = commands; *each; each++) {
        if (strcmp(name, (*each)->grammar.name) == 0)
            return *each;
        qs_suggestion_offer(&nearest, (*each)->grammar.name);
    }
    qs_suggestion_offer(&nearest, "--help");
    qs_suggestion_offer(&nearest, "--version");
    if (advise_on_first_word(name))
        return NULL;
    if (nearest.best)
        console_error("there is no command \"%s\"; did you mean %s?", name, nearest.best);
    else
        console_error("there is no command \"%s\"%s; see queensat --help", name,
                      name[0] == '-' ? " (flags follow the command)" : "");
    return NULL;
}

static exit_status open_and_run(const command *chosen, invocation *call)
{
    const char *report = second_path(&call->args);
    exit_status status =
        supervisor_open(&call->supervisor, &call->result, call->args.values[FLAG_OUTPUT]);
    if (status == EXIT_DONE && report)
        status = supervisor_open(&call->supervisor, &call->report, report);
    return status == EXIT_DONE ? chosen->run(call) : status;
}

/* The result is opened before the command makes its folder, and may lie in that. */
static void make_folder_early(const arguments *args, const qs_options *options)
{
    const char *folder = options->certificate ? options->certificate : args->values[FLAG_FEEDBACK];
    if (folder && !identify_path(result_path(args)).known)
        mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO);
}

static exit_status run_supervised(const command *chosen, invocation *call)
{
    if (!flag_options(&call->args, call->options) || !flag_format(&call->args, &call->format) ||
        refuse_wrong_turn(&call->args) != EXIT_DONE)
        return EXIT_BAD_REQUEST;
    make_folder_early(&call->args, call->options);
    if (refuse_overwrites(&call->args, call->options) != EXIT_DONE)
        return EXIT_BAD_REQUEST;
    if (call->options->diagonals.given && !call->args.values[FLAG_BOARD])
        return console_error("--diagonals needs --board with an excluded-diagonals file");
    const exit_status status =
        supervisor_start(&call->supervisor, call->options)
            ? open_and_run(chosen, call)
            : worse(EXIT_UNFINISHED,
                    console_error(
                        "cannot start a thread: out of memory, or past the limit on processes"));
    supervisor_stop(&call->supervisor);
    output_close(&call->result);
    output_close(&call->report);
    supervisor_obey(&call->supervisor);
    return status;
}

static exit_status end_of_help(void)
{
    return fflush(stdout) == 0 ? EXIT_DONE
                               : console_error("cannot write standard output: %s", strerror(errno));
}

static exit_status run_command(int argc, const char **argv)
{
    const command *chosen = find_command(argv[0]);
    if (!chosen)
        return EXIT_BAD_REQUEST;
    qs_options options = {.monitor = qs_monitor_new()};
    invocation call = {.options = &options};
    exit_status status = arguments_parse(&call.args, &chosen->grammar, argc, argv);
    if (call.args.values[FLAG_QUIET])
        console_set_quiet();
    if (status == EXIT_DONE && call.args.values[FLAG_HELP]) {
        print_help(&chosen->grammar);
        status = end_of_help();
    } else if (status == EXIT_DONE) {
        status = options.monitor ? run_supervised(chosen, &call) : console_out_of_memory();
    }
    arguments_free(&call.args);
    qs_monitor_free(options.monitor);
    return status;
}

static exit_status dispatch(int argc, const char **argv)
{
    if (argc == 0) {
        print_overview(stderr);
        return EXIT_BAD_REQUEST;
    }
    const bool wants_help = strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0 ||
                            strcmp(argv[0], "help") == 0;
    if (wants_help && argc > 1)
        return run_command(2, (const char *[]){argv[1], "--help", NULL});
    if (wants_help)
        print_overview(stdout);
    else if (strcmp(argv[0], "--version") == 0)
        printf("queensat %s (PicoSAT %s)\n", qs_version(), qs_picosat_version());
    else
        return run_command(argc, argv);
    return end_of_help();
}

int main(int argc, char **argv)
{
    occupy_standard_descriptors();
    setlocale(LC_CTYPE, QS_UTF8_LOCALE);
    setvbuf(stderr, NULL, _IOLBF, 0);
    return (int)dispatch(argc - 1, (const char **)argv + 1);
}
