#include "cli/settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In digits of the number of solutions. Past the last, a count would not even fit 64 bits. */
#define LONG_LISTING 11.0
#define LONG_COUNT 15.0
#define ENDLESS 19.3

static bool read_time_limit(const char *text, qs_options *options)
{
    char *end = NULL;
    const double seconds = strtod(text, &end);
    qs_options_set_time_limit(options, seconds);
    if (*end == '\0' && seconds > 0 && isfinite(seconds))
        return true;
    console_error("--time-limit must be a number of seconds above 0, not \"%s\"", text);
    return false;
}

static bool read_shard(const char *text, qs_options *options)
{
    char index_text[32];
    const size_t slash = strcspn(text, "/");
    if (text[slash] != '/' || slash >= sizeof index_text) {
        console_error("--shard must be I/K, such as 3/16, not \"%s\"", text);
        return false;
    }
    snprintf(index_text, sizeof index_text, "%.*s", (int)slash, text);
    uint64_t index = 0;
    uint64_t count = 0;
    const bool valid =
        read_count("the number of shards", text + slash + 1, QS_MAX_SHARDS, &count) &&
        read_count("the shard", index_text, count, &index);
    qs_options_set_shard(options, (uint32_t)index, (uint32_t)count);
    return valid;
}

static bool is_known_amo(const arguments *args)
{
    char names[512] = "auto";
    for (size_t i = 0; qs_amo_name(i); i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "|%s", qs_amo_name(i));
    unsigned index = 0;
    return flag_choice(args, FLAG_AMO, names, &index);
}

exit_status read_options(const arguments *args, qs_options *options)
{
    static const qs_engine engines[] = {QS_ENGINE_SAT, QS_ENGINE_BACKTRACK, QS_ENGINE_DEFAULT};
    static const qs_check checks[] = {QS_CHECK_AUTO, QS_CHECK_FULL, QS_CHECK_NONE};
    char *const *values = args->values;
    uint64_t threads = 0;
    uint64_t mebibytes = 0;
    uint64_t limit = 0;
    unsigned engine = 2;
    unsigned check = 0;
    unsigned unsplit = 0;
    const bool valid =
        flag_count(args, FLAG_THREADS, QS_MAX_THREADS, &threads) &&
        flag_count(args, FLAG_MEMORY_LIMIT, SIZE_MAX >> 20, &mebibytes) &&
        flag_count(args, FLAG_LIMIT, UINT64_MAX, &limit) &&
        flag_choice(args, FLAG_ENGINE, "sat|backtrack", &engine) &&
        flag_choice(args, FLAG_CHECK, "auto|full|none", &check) &&
        flag_choice(args, FLAG_SPLIT, "auto|none", &unsplit) && is_known_amo(args) &&
        (!values[FLAG_TIME_LIMIT] || read_time_limit(values[FLAG_TIME_LIMIT], options)) &&
        (!values[FLAG_SHARD] || read_shard(values[FLAG_SHARD], options));
    qs_options_set_threads(options, (uint32_t)threads);
    qs_options_set_memory_limit(options, (size_t)mebibytes << 20);
    qs_options_set_limit(options, limit);
    qs_options_set_engine(options, engines[engine]);
    qs_options_set_check(options, checks[check]);
    qs_options_set_split(options, !unsplit);
    qs_options_set_amo(options, values[FLAG_AMO]);
    qs_options_set_unique(options, values[FLAG_UNIQUE] != NULL);
    qs_options_set_journal(options, values[FLAG_JOURNAL]);
    qs_options_set_certificate(options, values[FLAG_CERTIFICATE]);
    qs_options_set_up_to_symmetry(options, values[FLAG_UP_TO_SYMMETRY] != NULL);
    return valid ? EXIT_DONE : EXIT_BAD_REQUEST;
}

qs_status apply_marks(const arguments *args, qs_board *problem, qs_error *error)
{
    const char *queens = args->values[FLAG_QUEEN];
    const char *blocked = args->values[FLAG_BLOCK];
    const qs_status status = queens ? qs_board_mark_named(problem, queens, QS_QUEEN, error) : QS_OK;
    return status == QS_OK && blocked ? qs_board_mark_named(problem, blocked, QS_BLOCKED, error)
                                      : status;
}

void warn_of_clash(const qs_board *problem)
{
    qs_fault fault;
    if (qs_board_find_attack(problem, &fault))
        console_warning(
            "the given queens on %s, so they attack each other and there are no solutions",
            fault.reason);
}

exit_status read_problem(const arguments *args, const qs_options *options, size_t most_other,
                         const char **other, qs_board **problem)
{
    const char *path = args->values[FLAG_BOARD];
    const size_t own = path ? 0 : 1;
    *problem = NULL;
    if (args->operand_count < own)
        return console_error("%s needs a size or --board FILE, as in: %s", args->grammar->name,
                             args->grammar->example);
    if (args->operand_count > own + most_other)
        return console_error(
            "\"%s\" is one argument too many; give %s", args->operands[own + most_other],
            path ? "a size or --board, not both" : "one size, and separate squares with commas");
    if (other)
        *other = args->operand_count > own ? args->operands[own] : NULL;

    uint64_t size = 0;
    if (!path && !read_count("the size", args->operands[0], QS_MAX_SIZE, &size))
        return EXIT_BAD_REQUEST;
    qs_error error;
    qs_status status = path ? qs_board_read_with(path, options, problem, &error)
                            : qs_board_new((uint32_t)size, problem, &error);
    if (status == QS_OK)
        status = apply_marks(args, *problem, &error);
    if (status == QS_OK)
        warn_of_clash(*problem);
    return console_status(status, &error);
}

exit_status read_numbering(const arguments *args, const qs_options *options, qs_layout *layout,
                           qs_numbering **map)
{
    uint64_t size = 0;
    uint64_t first = 0;
    uint64_t row_stride = 0;
    uint64_t column_stride = 0;
    *map = NULL;
    if (!flag_count(args, FLAG_SIZE, QS_MAX_SIZE, &size) ||
        !flag_count(args, FLAG_FIRST_VAR, INT32_MAX, &first) ||
        !flag_count(args, FLAG_ROW_STRIDE, INT32_MAX, &row_stride) ||
        !flag_count(args, FLAG_COLUMN_STRIDE, INT32_MAX, &column_stride))
        return EXIT_BAD_REQUEST;
    *layout =
        (qs_layout){(uint32_t)size, (uint32_t)first, (uint32_t)row_stride, (uint32_t)column_stride};
    if (!args->values[FLAG_MAP])
        return EXIT_DONE;
    if (first + row_stride + column_stride > 0)
        return console_error("--map gives every variable; drop --first-var and the strides");
    qs_error error;
    const exit_status status = console_status(
        qs_numbering_read_with(args->values[FLAG_MAP], options, map, &error), &error);
    if (status == EXIT_DONE && size != 0 && size != qs_numbering_size(*map))
        return console_error("the map has size %u, not %u; drop --size", qs_numbering_size(*map),
                             layout->size);
    return status;
}

exit_status check_reach(const arguments *args, const qs_board *problem, bool lists)
{
    char *const *values = args->values;
    const double digits = qs_board_estimate_digits(problem);
    if (values[FLAG_LIMIT] || digits < (lists ? LONG_LISTING : LONG_COUNT) ||
        (values[FLAG_SHARD] && digits < ENDLESS))
        return EXIT_DONE;
    /* On any other board the estimate is only a guess, and no ground for a refusal. */
    const bool empty = !values[FLAG_BOARD] && !values[FLAG_QUEEN] && !values[FLAG_BLOCK];
    const char *job = lists ? "listing" : "counting";
    if (digits >= ENDLESS && empty && !values[FLAG_TIME_LIMIT] && !values[FLAG_SHARD] &&
        !values[FLAG_JOURNAL])
        return console_error("size %u has about 10^%.0f solutions, so %s them could never finish; "
                             "ask for some with --limit K",
                             qs_board_size(problem), digits, job);
    console_warning("this board %s about 10^%.0f solutions, so %s them %s; --limit K stops after K",
                    empty ? "has" : "may have", digits, job,
                    digits >= ENDLESS ? "could never finish" : "will take very long");
    return EXIT_DONE;
}
