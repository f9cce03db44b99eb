/* CSPLib parameter files: problem 79 (given queens) and problem 80 (blocked squares). */
#ifndef QS_BOARD_CSPLIB_H
#define QS_BOARD_CSPLIB_H

#include "base/reader.h"

#include <queensat/board.h>

/* Whether a line begins such a file. */
bool qs_is_csplib_line(const char *line);

/* Reads from `line` to the end. A failure is the reader's. */
void qs_read_csplib(qs_reader *reader, const char *line, qs_board **board);

#endif
