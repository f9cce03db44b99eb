#include "support/formulas.h"

#include <picosat.h>

#include <string.h>

qs_board *make_board(uint32_t size, const char *queens, const char *blocked)
{
    qs_board *board = NULL;
    assert_int_equal(qs_board_new(size, &board, NULL), QS_OK);
    assert_int_equal(queens ? qs_board_mark_named(board, queens, QS_QUEEN, NULL) : QS_OK, QS_OK);
    assert_int_equal(blocked ? qs_board_mark_named(board, blocked, QS_BLOCKED, NULL) : QS_OK,
                     QS_OK);
    return board;
}

qs_cnf *read_cnf(const char *path)
{
    qs_cnf *cnf = NULL;
    qs_error error;
    if (qs_cnf_read(path, NULL, &cnf, &error) != QS_OK)
        fail_msg("%s", error.message);
    return cnf;
}

char *encoding_text(const qs_board *problem, const char *amo)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    qs_options *options = qs_options_new();
    qs_options_set_amo(options, amo);
    assert_int_equal(qs_encode_as(problem, options, QS_EXPORT_DIMACS, out, NULL), QS_OK);
    qs_options_free(options);
    fclose(out);
    return text;
}

void formula_add(formula *self, const int *clause)
{
    assert_true(self->count < MOST_CLAUSES);
    int *copy = self->clauses[self->count++];
    for (; (*copy++ = *clause) != 0; clause++)
        if (abs(*clause) > self->variables)
            self->variables = abs(*clause);
}

void formula_remove(formula *self, size_t index)
{
    self->count--;
    memmove(self->clauses[index], self->clauses[index + 1],
            (self->count - index) * sizeof *self->clauses);
}

void formula_encode(formula *self, uint32_t size, const char *amo)
{
    qs_board *board = make_board(size, NULL, NULL);
    char *text = encoding_text(board, amo);
    self->variables = 0;
    self->count = 0;
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        if (strchr("cp", line[0]))
            continue;
        int clause[LONGEST_CLAUSE + 1];
        for (size_t i = 0; (clause[i] = (int)strtol(line, &line, 10)) != 0;)
            i++;
        formula_add(self, clause);
    }
    free(text);
    qs_board_free(board);
}

qs_cnf *formula_read_back(const formula *self)
{
    FILE *file = fopen(scratch_text(""), "a");
    fprintf(file, "p cnf %d %zu\n", self->variables, self->count);
    for (size_t i = 0; i < self->count; i++) {
        for (const int *literal = self->clauses[i]; *literal; literal++)
            fprintf(file, "%d ", *literal);
        fputs("0\n", file);
    }
    fclose(file);
    return read_cnf(scratch_path(0));
}

static PicoSAT *load(const formula *self, const bool *chosen)
{
    PicoSAT *solver = picosat_init();
    picosat_adjust(solver, self->variables);
    for (size_t i = 0; i < self->count; i++)
        if (!chosen || chosen[i])
            picosat_add_lits(solver, (int *)self->clauses[i]);
    return solver;
}

static bool has_queen(const qs_board *board, uint32_t index)
{
    return qs_board_at(board, (qs_square){index / qs_board_size(board),
                                          index % qs_board_size(board)}) == QS_QUEEN;
}

static bool admits(PicoSAT *solver, const qs_board *board)
{
    for (uint32_t i = 0; i < qs_board_size(board) * qs_board_size(board); i++)
        picosat_assume(solver, has_queen(board, i) ? (int)i + 1 : -(int)i - 1);
    return picosat_sat(solver, -1) == PICOSAT_SATISFIABLE;
}

bool formula_admits(const formula *self, const qs_board *board, const bool *chosen)
{
    PicoSAT *solver = load(self, chosen);
    const bool admitted = admits(solver, board);
    picosat_reset(solver);
    return admitted;
}

/* The number of queens, or -1 if two attack each other. */
static int count_peaceful(const qs_board *board)
{
    const int n = (int)qs_board_size(board);
    int queens[LONGEST_CLAUSE + 1];
    int count = 0;
    for (int a = 0; a < n * n; a++) {
        if (!has_queen(board, (uint32_t)a))
            continue;
        for (int i = 0; i < count; i++) {
            const int down = a / n - queens[i] / n;
            const int across = abs(a % n - queens[i] % n);
            if (down == 0 || across == 0 || down == across)
                return -1;
        }
        queens[count++] = a;
    }
    return count;
}

bool is_solution(const qs_board *board)
{
    return count_peaceful(board) == (int)qs_board_size(board);
}

bool formula_is_sound(const formula *self, uint32_t size)
{
    PicoSAT *solver = load(self, NULL);
    qs_board *board = make_board(size, NULL, NULL);
    bool sound = true;
    while (sound && picosat_sat(solver, -1) == PICOSAT_SATISFIABLE) {
        for (uint32_t i = 0; i < size * size; i++)
            qs_board_mark(board, (qs_square){i / size, i % size},
                          picosat_deref(solver, (int)i + 1) > 0 ? QS_QUEEN : QS_FREE, NULL);
        sound = is_solution(board);
        for (uint32_t i = 0; i < size * size; i++)
            picosat_add(solver, has_queen(board, i) ? -(int)i - 1 : (int)i + 1);
        picosat_add(solver, 0);
    }
    qs_board_free(board);
    picosat_reset(solver);
    return sound;
}

static uint64_t count_kept(PicoSAT *solver, qs_board *board, uint32_t row)
{
    if (row == qs_board_size(board))
        return admits(solver, board);
    uint64_t kept = 0;
    for (qs_square square = {row, 0}; square.column < qs_board_size(board); square.column++) {
        qs_board_mark(board, square, QS_QUEEN, NULL);
        if (count_peaceful(board) >= 0)
            kept += count_kept(solver, board, row + 1);
        qs_board_mark(board, square, QS_FREE, NULL);
    }
    return kept;
}

uint64_t formula_kept(const formula *self, uint32_t size)
{
    PicoSAT *solver = load(self, NULL);
    qs_board *board = make_board(size, NULL, NULL);
    const uint64_t kept = count_kept(solver, board, 0);
    qs_board_free(board);
    picosat_reset(solver);
    return kept;
}
