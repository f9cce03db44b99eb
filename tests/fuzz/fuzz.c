/* A libFuzzer target for each kind of input file; PARSER chooses. Beyond the sanitizers, each
 * checks that a failure has its message, and what else it cheaply can. */
#include "base/reader.h"
#include "cli/grade/sieve.h"

#include <queensat/queensat.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#ifndef PARSER
#define PARSER "dimacs"
#endif

static qs_error error;

static void require(bool condition)
{
    if (!condition)
        abort();
}

static bool succeeded(qs_status status)
{
    require(status != QS_CHECK_FAILED &&
            (status == QS_OK || (error.status == status && error.message[0] != '\0')));
    error.status = QS_OK;
    return status == QS_OK;
}

static void fuzz_dimacs(const char *path, qs_options *options)
{
    qs_cnf *cnf = NULL;
    qs_validation *validation = NULL;
    if (!succeeded(qs_cnf_read(path, options, &cnf, &error)))
        return;
    qs_options_set_limit(options, 100);
    succeeded(qs_models(cnf, options, NULL, NULL, NULL, &error));
    qs_numbering *numbering = NULL;
    if (succeeded(qs_numbering_infer(cnf, (qs_layout){0}, options, &numbering, &error)) &&
        qs_numbering_size(numbering) <= 12)
        succeeded(qs_validate(cnf, numbering, NULL, options, &validation, &error));
    qs_validation_free(validation);
    qs_numbering_free(numbering);
    qs_cnf_free(cnf);
}

static bool check_board(void *context, const qs_board *board, const qs_fault *fault)
{
    (void)context;
    qs_fault attack;
    require(qs_board_find_attack(board, &attack) == (fault->kind == QS_FAULT_ATTACK));
    return true;
}

static void fuzz_answer(const char *path, qs_options *options)
{
    (void)options;
    qs_board *board = NULL;
    qs_board_new(4, &board, NULL);
    qs_answer_claims claims;
    succeeded(qs_decode(path, NULL, board, NULL, check_board, NULL, &claims, &error));
    qs_board_free(board);
}

static void fuzz_board(const char *path, qs_options *options)
{
    qs_board *board = NULL;
    if (succeeded(qs_board_read(path, 0, NULL, &board, &error)) && qs_board_size(board) <= 7)
        succeeded(qs_solve(board, options, NULL, NULL, NULL, &error));
    qs_board_free(board);
}

static void fuzz_map(const char *path, qs_options *options)
{
    (void)options;
    qs_numbering *map = NULL;
    if (succeeded(qs_numbering_read(path, NULL, &map, &error)))
        require(qs_numbering_variable(map, (qs_square){qs_numbering_size(map) - 1, 0}) != 0 ||
                qs_numbering_variable(map, (qs_square){0, 0}) == 0);
    qs_numbering_free(map);
}

/* Whatever a journal holds, a count that accepts it is right, and leaves it whole. */
static void fuzz_journal(const char *path, qs_options *options)
{
    qs_board *board = NULL;
    qs_result *result = NULL;
    succeeded(qs_merge(&path, 1, NULL, NULL, &error));
    qs_board_new(5, &board, NULL);
    qs_options_set_journal(options, path);
    if (succeeded(qs_count(board, options, &result, &error)))
        require(result->solutions == 10 && succeeded(qs_merge(&path, 1, NULL, NULL, &error)));
    qs_result_free(result);
    qs_board_free(board);
}

/* Each line of the copy is blank or a piece of the same line of the output: the sieve invents no
 * clause, and a diagnosis names the right line. */
static void require_same_lines(const char *path, const char *copy, qs_budget *budget)
{
    static const char mark[] = "\xEF\xBB\xBF";
    qs_reader reader;
    qs_reader_open(&reader, path, budget, NULL);
    for (const char *line; (line = qs_reader_next(&reader));) {
        if (reader.had_mark && strncmp(copy, mark, strlen(mark)) == 0)
            copy += strlen(mark);
        const size_t length = strcspn(copy, "\r\n");
        require(strspn(copy, " ") == length || memmem(line, strlen(line), copy, length));
        require(copy[length] != '\0' || !reader.line_ended);
        copy += length + (copy[length] != '\0');
    }
    require(qs_reader_close(&reader) != QS_OK || *copy == '\0');
}

static void fuzz_sieve(const char *path, qs_options *options)
{
    qs_budget budget;
    qs_budget_init(&budget, options);
    outline shape;
    if (!succeeded(qs_with_message(&error, sieve_outline(path, &budget, &shape, &error))))
        return;
    require(shape.first <= shape.last && (shape.first != 0 || !shape.has_clauses));
    char *copy = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&copy, &length);
    doubts skipped;
    const qs_status status = sieve_copy(path, &shape, &budget, out, 1 << 20, &skipped, &error);
    fclose(out);
    if (succeeded(qs_with_message(&error, status)))
        require_same_lines(path, copy, &budget);
    free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    static const struct {
        const char *name;
        void (*run)(const char *path, qs_options *options);
    } targets[] = {{"dimacs", fuzz_dimacs}, {"answer", fuzz_answer},   {"board", fuzz_board},
                   {"map", fuzz_map},       {"journal", fuzz_journal}, {"sieve", fuzz_sieve}};

    const int file = memfd_create("input", 0);
    require(file >= 0 && write(file, bytes, count) == (ssize_t)count);
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    qs_options *options = qs_options_new();
    qs_options_set_threads(options, 1);
    qs_options_set_time_limit(options, 1);
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
        if (strcmp(targets[i].name, PARSER) == 0)
            targets[i].run(path, options);
    qs_options_free(options);
    close(file);
    return 0;
}
