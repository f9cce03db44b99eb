/* What `explain` says of a formula. */
#ifndef QS_RENDER_GLOSSARY_H
#define QS_RENDER_GLOSSARY_H

#include "render/page.h"

void qs_lay_out_glossary(const qs_glossary *glossary, qs_page *onto);

#endif
