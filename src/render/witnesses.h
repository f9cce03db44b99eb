/* A validation's witnesses: boards, or lists of true inputs. False means out of memory. */
#ifndef QS_RENDER_WITNESSES_H
#define QS_RENDER_WITNESSES_H

#include "render/sheet.h"

/* What a culprit's number counts: "line" or "clause". */
const char *qs_place_noun(const qs_validation *validation);

/* With their advice and their culprits. */
bool qs_write_witnesses(const qs_validation *validation, screen where);

/* Below what the drawing has. */
bool qs_draw_witnesses(const qs_validation *validation, svg *drawing);

#endif
