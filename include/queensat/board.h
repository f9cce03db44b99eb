/* A board with queens and blocked squares. It states a problem, and it shows a witness. */
#ifndef QUEENSAT_BOARD_H
#define QUEENSAT_BOARD_H

#include <queensat/options.h>

typedef struct qs_board qs_board;

/* Both count from 0: rows from the top, columns from the left. */
typedef struct qs_square {
    uint32_t row;
    uint32_t column;
} qs_square;

typedef enum qs_mark {
    QS_FREE = 0,
    QS_QUEEN = 1,
    QS_BLOCKED = 2
} qs_mark;

typedef enum qs_fault_kind {
    QS_FAULT_NONE = 0,
    QS_FAULT_ATTACK = 1,        /* the queens on `first` and `second` share a line */
    QS_FAULT_EMPTY_ROW = 2,     /* the row from `first` to `second` has no queen */
    QS_FAULT_MISSING_QUEEN = 3, /* the given queen on `first` is not there */
    QS_FAULT_BLOCKED_SQUARE = 4 /* the queen on `first` stands on a blocked square */
} qs_fault_kind;

/* Why a board is no solution. */
typedef struct qs_fault {
    qs_fault_kind kind;
    qs_square first;
    qs_square second;
    char reason[96]; /* "c5 and f2 share a diagonal" */
} qs_fault;

/* An empty board. QS_BAD_ARGUMENT for size 0, QS_TOO_LARGE past QS_MAX_SIZE. */
QS_API qs_status qs_board_new(uint32_t size, qs_board **board, qs_error *error);

/* Reads a grid of '.', 'Q' and 'x', typed, drawn or from a spreadsheet, one board of a listing, or
 * a CSPLib parameter file. A `size` other than 0 is that of a sheet which was saved short; any
 * other board must have it. QS_IO_ERROR, QS_BAD_INPUT or QS_TOO_LARGE. */
QS_API qs_status qs_board_read(const char *path, uint32_t size, const qs_options *options,
                               qs_board **board, qs_error *error);

/* A board with `blocks` squares blocked at random. The same arguments give the same board on every
 * machine and in every release. Fails as qs_board_new does, and with QS_BAD_ARGUMENT for more
 * blocks than squares. */
QS_API qs_status qs_board_generate(uint32_t size, uint64_t seed, uint64_t blocks, qs_board **board,
                                   qs_error *error);

/* The blocks at which about half of those boards have a solution.
 * Measured from size 4 to 64, and a guess beyond. 0 for a size that no board has. */
QS_API uint64_t qs_threshold_blocks(uint32_t size);

QS_API void qs_board_free(qs_board *board);

/* QS_BAD_ARGUMENT if the square is off the board, or would be both a queen's and blocked. */
QS_API qs_status qs_board_mark(qs_board *board, qs_square square, qs_mark mark, qs_error *error);

/* As qs_board_mark, for a list of names such as "b4,r4c4". Those before a bad one stay marked. */
QS_API qs_status qs_board_mark_named(qs_board *board, const char *names, qs_mark mark,
                                     qs_error *error);

QS_API uint32_t qs_board_size(const qs_board *board);

/* QS_FREE for a square off the board. */
QS_API qs_mark qs_board_at(const qs_board *board, qs_square square);

/* Whether two of the board's queens attack each other; if so, `fault` names them. */
QS_API bool qs_board_find_attack(const qs_board *board, qs_fault *fault);

/* Roughly how many decimal digits the number of solutions has. Within two on an empty board;
 * only a guess on others. */
QS_API double qs_board_estimate_digits(const qs_board *board);

#endif
