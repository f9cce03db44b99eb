/* Random blocked boards. Users keep a size, a seed and a number of blocks in place of a file, so
 * nothing here may ever change what those give. docs/encodings.md states the method. */
#include "base/error.h"
#include "base/random.h"
#include "board/board.h"

#include <inttypes.h>

qs_status qs_board_generate(uint32_t size, uint64_t seed, uint64_t blocks, qs_board **board,
                            qs_error *error)
{
    *board = NULL;
    qs_status status = qs_check_size(size, error);
    const uint64_t area = (uint64_t)size * size;
    if (status == QS_OK && blocks > area)
        status = qs_fail(error, QS_BAD_ARGUMENT,
                         "cannot block %" PRIu64 " squares of a board of size %" PRIu32
                         "; give from 0 to %" PRIu64,
                         blocks, size, area);
    if (status == QS_OK)
        status = qs_board_new(size, board, error);
    if (status != QS_OK)
        return status;

    /* Few squares stay free on a hard board, so those are the ones drawn. */
    for (size_t index = 0; index < area; index++)
        qs_board_set(*board, qs_square_at(size, index), QS_BLOCKED);
    for (uint64_t state = seed; (*board)->blocked_count > blocks;)
        qs_board_set(*board, qs_square_at(size, (size_t)qs_random_below(&state, area)), QS_FREE);
    return QS_OK;
}
