/* CSPLib parameter files: problem 79 (given queens, or excluded diagonals) and problem 80 (blocked
 * squares). */
#ifndef QS_BOARD_CSPLIB_H
#define QS_BOARD_CSPLIB_H

#include "base/reader.h"

#include <queensat/board.h>

/* Whether a line belongs to such a file. */
typedef enum qs_csplib_sign {
    QS_CSPLIB_NOT,
    QS_CSPLIB_PERHAPS, /* "n = 8" is also a fine title for a grid */
    QS_CSPLIB_SURELY
} qs_csplib_sign;

qs_csplib_sign qs_csplib_sign_of(const char *line);

typedef struct qs_kept_line {
    const char *text;
    uint64_t number;
} qs_kept_line;

typedef QS_LIST(qs_kept_line) qs_kept_lines;

/* Reads the opening lines, which the reader has passed, and then the rest. A failure is the
 * reader's. */
void qs_read_csplib(qs_reader *reader, const qs_kept_lines *opening, const qs_options *options,
                    qs_board **board);

/* Fails the reader because the options limit the diagonals of a board that lists none. */
void qs_refuse_diagonal_limit(qs_reader *reader);

#endif
