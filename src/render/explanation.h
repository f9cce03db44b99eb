/* What `explain` says of a board. */
#ifndef QS_RENDER_EXPLANATION_H
#define QS_RENDER_EXPLANATION_H

#include "render/page.h"

void qs_lay_out_explanation(const qs_explanation *explanation, qs_page *onto);

#endif
