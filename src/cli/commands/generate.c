#include "cli/run/command.h"

#include <queensat/limits.h>

#include <inttypes.h>

/* What it takes to make a board again. */
typedef struct recipe {
    uint64_t size;
    uint64_t seed;
    uint64_t blocks;
} recipe;

static exit_status read_recipe(const arguments *args, recipe *self)
{
    const char *seed = args->values[FLAG_SEED];
    const char *blocks = args->values[FLAG_BLOCKS];
    if (args->operand_count > 1)
        return console_error("\"%s\" is one argument too many; give one size, as in: %s",
                             args->operands[1], args->grammar->example);
    if (args->operand_count == 0 || !seed)
        return console_error("generate needs %s, as in: %s",
                             args->operand_count == 0 ? "a size" : "--seed, any whole number",
                             args->grammar->example);
    qs_error error;
    qs_status status =
        qs_read_count("the size", args->operands[0], 1, QS_MAX_SIZE, &self->size, &error);
    if (status == QS_OK)
        status = qs_read_count("--seed", seed, 0, UINT64_MAX, &self->seed, &error);
    self->blocks = qs_threshold_blocks((uint32_t)self->size);
    if (status == QS_OK && blocks)
        status = qs_read_count("--blocks", blocks, 0, UINT64_MAX, &self->blocks, &error);
    return console_status(status, &error);
}

/* These bytes are promised to every later release, comments included. */
static void write_board(const qs_board *board, recipe made, FILE *out)
{
    fprintf(out,
            "# A random board: x is a blocked square. To make it again:\n"
            "# queensat generate %" PRIu64 " --seed %" PRIu64 " --blocks %" PRIu64 "\n",
            made.size, made.seed, made.blocks);
    for (uint32_t row = 0; row < made.size && !ferror(out); row++) {
        for (uint32_t column = 0; column < made.size; column++)
            putc(qs_board_at(board, (qs_square){row, column}) == QS_BLOCKED ? 'x' : '.', out);
        putc('\n', out);
    }
}

static exit_status run(invocation *call)
{
    recipe wanted = {0};
    exit_status status = read_recipe(&call->args, &wanted);
    if (status != EXIT_DONE)
        return status;
    qs_board *board = NULL;
    qs_error error;
    status = console_status(
        qs_board_generate((uint32_t)wanted.size, wanted.seed, wanted.blocks, &board, &error),
        &error);
    if (status == EXIT_DONE) {
        write_board(board, wanted, call->result.file);
        status = output_commit(&call->result);
    }
    qs_board_free(board);
    return status;
}

const command generate_command = {
    {
        .name = "generate",
        .job = QS_GENERATE,
        .operands = "N",
        .summary = "Write a board with squares blocked at random, as a hard instance",
        .details = "By default so many are blocked that about half of the boards have a solution.\n"
                   "That was measured up to size 64, and is a guess beyond. The same N, S and K\n"
                   "give the same file in every release. It takes a moment on one thread, so -j,\n"
                   "--time-limit and --memory-limit are accepted but have no effect.",
        .example = "queensat generate 48 --seed 1 -o 48.board",
    },
    run,
};
