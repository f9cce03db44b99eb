/* kernel NAME N [CUT]: `count N -j1 --cut CUT`, or cut 1, with a kernel that need not be the
 * processor's best. */
#include "base/options.h"

#include <queensat/queensat.h>

#include <inttypes.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    qs_board *board = NULL;
    qs_result *result = NULL;
    const uint32_t cut = argc == 4 ? (uint32_t)strtoul(argv[3], NULL, 10) : 1;
    const bool counted =
        (argc == 3 || argc == 4) &&
        qs_board_new((uint32_t)strtoul(argv[2], NULL, 10), &board, NULL) == QS_OK &&
        qs_count(board, &(qs_options){.kernel = argv[1], .cut = cut, .threads = 1}, &result,
                 NULL) == QS_OK;
    if (counted)
        printf("%" PRIu64 "\n", result->solutions);
    qs_result_free(result);
    qs_board_free(board);
    return counted ? 0 : 2;
}
