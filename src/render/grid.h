/* A board with words on each square, as text. */
#ifndef QS_RENDER_GRID_H
#define QS_RENDER_GRID_H

#include "render/sheet.h"

/* A grid that is wider than the screen goes on in further panels. */
void qs_write_grid(screen where, labelled_grid grid);

#endif
