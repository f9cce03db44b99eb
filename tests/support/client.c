/* A program that the tests of installing build against the installed library. */
#include <queensat/queensat.h>

#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition)

static void check(bool holds, const char *condition)
{
    if (!holds) {
        printf("failed: %s\n", condition);
        exit(1);
    }
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static bool on_solution(void *sum, const uint32_t *columns, uint32_t size)
{
    *(uint32_t *)sum += columns[size - 1];
    return true;
}

static bool on_model(void *models, const int32_t *literals, size_t count)
{
    *(uint32_t *)models += count == 2 && abs(literals[1]) == 2;
    return true;
}

static bool on_board(void *kind, const qs_board *board, const qs_fault *fault)
{
    *(qs_fault_kind *)kind = fault->kind;
    return qs_board_size(board) == 6;
}

static void use_boards(void)
{
    qs_board *board = NULL;
    qs_error error;
    qs_fault fault;
    CHECK(qs_board_new(QS_MAX_SIZE + 1000000, &board, &error) == 7 && error.status == QS_TOO_LARGE);
    write_file("client.board", "Q.\n.x\n");
    CHECK(qs_board_read("client.board", 0, NULL, &board, &error) == QS_OK);
    const qs_square corner = {1, 0};
    CHECK(qs_board_mark(board, corner, QS_QUEEN, &error) == QS_OK &&
          qs_board_at(board, corner) == 1);
    CHECK(qs_board_mark_named(board, "b2", QS_BLOCKED, NULL) == QS_OK);
    CHECK(qs_board_find_attack(board, &fault) && fault.kind == QS_FAULT_ATTACK &&
          fault.second.row == 1);
    CHECK(qs_board_estimate_digits(board) < 1);
    qs_board_free(board);
}

static void use_searches(const qs_board *board, qs_options *options)
{
    qs_result *result = NULL;
    qs_monitor *monitor = qs_monitor_new();
    uint32_t sum = 0;
    qs_options_set_monitor(options, monitor);
    CHECK(qs_solve(board, options, on_solution, &sum, &result, NULL) == QS_OK && sum == 10);
    CHECK(result->solutions == 4 && result->complete && result->check == QS_AGREES &&
          result->sat_calls > 4);
    CHECK(qs_monitor_solutions(monitor) == 4 && qs_monitor_fraction(monitor) == 1);
    qs_result_free(result);
    qs_monitor_cancel(monitor);
    CHECK(qs_solve(board, options, NULL, NULL, NULL, NULL) == QS_CANCELLED);
    qs_options_set_monitor(options, NULL);
    qs_monitor_free(monitor);

    qs_profile *profile = NULL;
    CHECK(qs_profile_encoding(board, options, &profile, NULL) == QS_OK);
    CHECK(profile->variables == 36 && profile->one_to_one == QS_YES && profile->solutions == 4);
    qs_profile_free(profile);

    const char *journal = "client.journal";
    qs_options_set_journal(options, journal);
    qs_options_set_shard(options, 1, 1);
    qs_options_set_unique(options, true);
    CHECK(qs_count(board, options, NULL, NULL) == QS_OK);
    CHECK(qs_merge(&journal, 1, NULL, &result, NULL) == QS_OK && result->solutions == 1);
    qs_result_free(result);
}

static void use_formulas(const qs_board *board)
{
    FILE *file = fopen("client.cnf", "w");
    CHECK(file && qs_encode_as(board, NULL, QS_EXPORT_DIMACS, file, NULL) == QS_OK &&
          fputs("-2 0\n", file) >= 0 && fclose(file) == 0);
    qs_cnf *cnf = NULL;
    qs_numbering *numbering = NULL;
    qs_validation *validation = NULL;
    const qs_layout unstated = {0, 0, 0, 0};
    CHECK(qs_cnf_read("client.cnf", NULL, &cnf, NULL) == QS_OK && qs_cnf_warning(cnf, 0));
    CHECK(qs_numbering_infer(cnf, unstated, NULL, &numbering, NULL) == QS_OK);
    CHECK(qs_validate(cnf, numbering, board, NULL, &validation, NULL) == QS_OK);
    CHECK(validation->verdict == QS_WRONG && validation->sound == QS_YES && validation->kept == 3);
    CHECK(validation->culprit_count == 1 && strcmp(validation->culprits[0].clause, "-2 0") == 0);
    qs_validation_free(validation);
    qs_numbering_free(numbering);

    const int32_t shown[] = {2, 3};
    const int32_t first_two[] = {1, 2};
    uint32_t models = 0;
    CHECK(qs_cnf_project(cnf, shown, 2, NULL) == QS_OK && qs_cnf_is_projected(cnf));
    CHECK(qs_cnf_shown_variables(cnf) == 2 && qs_cnf_free_variables(cnf) == 0);
    CHECK(qs_cnf_project(cnf, first_two, 2, NULL) == QS_OK);
    CHECK(qs_models(cnf, NULL, on_model, &models, NULL, NULL) == QS_OK && models == 1);
    qs_cnf_free(cnf);

    const qs_layout shifted = {6, 11, 10, 1};
    const qs_square square = {1, 2};
    qs_fault_kind kind = QS_FAULT_NONE;
    CHECK(qs_numbering_new(shifted, &numbering, NULL) == QS_OK &&
          qs_numbering_variable(numbering, square) == 23);
    write_file("client.answer", "v 11 0\n");
    qs_answer_claims claims;
    CHECK(qs_decode("client.answer", NULL, board, numbering, on_board, &kind, &claims, NULL) ==
              QS_OK &&
          kind == QS_FAULT_EMPTY_ROW);
    qs_numbering_free(numbering);
    write_file("client.map", "4 3\n2 1\n");
    CHECK(qs_numbering_read("client.map", NULL, &numbering, NULL) == QS_OK &&
          qs_numbering_size(numbering) == 2);
    qs_numbering_free(numbering);
}

int main(void)
{
    CHECK(qs_version()[0] == '2' && qs_picosat_version()[0] != '\0');
    qs_board *board = NULL;
    qs_options *options = qs_options_new();
    CHECK(options && qs_board_new(6, &board, NULL) == QS_OK);
    qs_options_set_threads(options, qs_processor_count());
    qs_options_set_time_limit(options, 60);
    qs_options_set_memory_limit(options, 1 << 28);
    qs_options_set_amo(options, qs_amo_name(0));
    qs_options_set_split(options, true);
    qs_options_set_limit(options, 0);
    qs_options_set_engine(options, QS_ENGINE_SAT);
    qs_options_set_check(options, QS_CHECK_FULL);
    qs_options_set_certificate(options, NULL);
    qs_options_set_up_to_symmetry(options, false);

    use_boards();
    use_searches(board, options);
    use_formulas(board);
    qs_options_free(options);
    qs_board_free(board);
    puts("client works");
    return 0;
}
