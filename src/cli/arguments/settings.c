#include "cli/arguments/settings.h"

#include "base/words.h"
#include "render/picture.h"

#include <string.h>

/* In digits of the number of solutions. Past the last, a count would not even fit 64 bits. */
#define LONG_LISTING 11.0
#define LONG_COUNT 15.0
#define ENDLESS 19.3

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

qs_status read_board_file(const char *path, uint32_t size, const qs_options *options,
                          qs_board **board, qs_error *error)
{
    const qs_status status = qs_board_read(path, size, options, board, error);
    if (status == QS_OK)
        console_summary("read %s as %s", strcmp(path, "-") == 0 ? "standard input" : path,
                        qs_heading_of(*board).text);
    return status;
}

exit_status read_problem(const arguments *args, const qs_options *options, size_t most_other,
                         const char **other, qs_board **problem)
{
    const char *path = args->values[FLAG_BOARD];
    const size_t own = has_size_operand(args);
    *problem = NULL;
    if (args->operand_count < own)
        return console_error("%s needs a size or --board FILE, as in: %s", args->grammar->name,
                             args->grammar->example);
    if (args->operand_count > own + most_other)
        return console_error(
            "\"%s\" is one argument too many; give one size, and separate squares with commas",
            args->operands[own + most_other]);
    if (other)
        *other = args->operand_count > own ? args->operands[own] : NULL;

    uint64_t size = 0;
    qs_error error;
    qs_status status =
        own == 0 ? QS_OK
                 : qs_read_count("the size", args->operands[0], 1, QS_MAX_SIZE, &size, &error);
    if (status == QS_OK)
        status = path ? read_board_file(path, (uint32_t)size, options, problem, &error)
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
    if (first + row_stride + column_stride > 0 || options->columns != QS_READ_SQUARES)
        return console_error(
            "--map gives every variable; drop --columns, --first-var and the strides");
    qs_error error;
    const exit_status status =
        console_status(qs_numbering_read(args->values[FLAG_MAP], options, map, &error), &error);
    if (status == EXIT_DONE && size != 0 && size != qs_numbering_size(*map))
        return console_error("the map has size %u, not %u; drop --size", qs_numbering_size(*map),
                             layout->size);
    return status;
}

exit_status check_reach(const arguments *args, const qs_options *options, const qs_board *problem,
                        bool lists)
{
    char *const *values = args->values;
    const double digits = qs_board_estimate_digits(problem);
    if (options->limit > 0 || digits < (lists ? LONG_LISTING : LONG_COUNT) ||
        (options->shard.given && digits < ENDLESS))
        return EXIT_DONE;
    /* On any other board the estimate is only a guess, and no ground for a refusal. */
    const bool empty = !values[FLAG_BOARD] && !values[FLAG_QUEEN] && !values[FLAG_BLOCK];
    const char *job = lists ? "listing" : "counting";
    if (digits >= ENDLESS && empty && options->time_limit == 0 && !options->shard.given &&
        !options->journal)
        return console_error("size %u has about 10^%.0f solutions, so %s them could never finish; "
                             "ask for some with --limit K",
                             qs_board_size(problem), digits, job);
    console_warning("this board %s about 10^%.0f solutions, so %s them %s; --limit K stops after K",
                    empty ? "has" : "may have", digits, job,
                    digits >= ENDLESS ? "could never finish" : "will take very long");
    return EXIT_DONE;
}

bool has_size_operand(const arguments *args)
{
    uint64_t size = 0;
    return !(args->values[FLAG_FORMULA] || args->values[FLAG_BOARD]) ||
           (args->operand_count > 0 &&
            qs_word_number((qs_word){args->operands[0], strlen(args->operands[0])}, &size));
}
