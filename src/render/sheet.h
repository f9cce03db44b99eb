/* A listing of boards, streamed in one of the formats of `solve` and `decode`. */
#ifndef QS_RENDER_SHEET_H
#define QS_RENDER_SHEET_H

#include "render/svg.h"

typedef enum qs_sheet_format {
    SHEET_BOARD,
    SHEET_LINE,
    SHEET_JSON,
    SHEET_SVG
} qs_sheet_format;

/* Where output goes. */
typedef struct screen {
    FILE *out;
    uint32_t width; /* of the terminal; 0 for a file or a pipe */
    bool colour;
} screen;

typedef struct sheet {
    screen screen;
    qs_sheet_format format;
    const qs_board *problem;
    uint32_t size;
    uint64_t count;

    uint32_t across; /* boards side by side on a terminal; 0 for plain rows */
    uint32_t waiting;
    uint32_t kinds_drawn;
    uint8_t *cells; /* of the waiting boards */
    svg svg;
} sheet;

/* False, with errno set. */
bool qs_sheet_open(sheet *self, screen where, qs_sheet_format format, const qs_board *problem);

/* Both return false once a write has failed. */
bool qs_sheet_add_solution(sheet *self, const uint32_t *columns);
bool qs_sheet_add_board(sheet *self, const qs_board *board, const qs_fault *fault);

/* Unless the listing is `whole`, JSON stays unclosed and SVG unwritten, so that no program can take
 * it for complete. False, with errno set, if the sheet was lost. */
bool qs_sheet_close(sheet *self, bool whole);

#endif
