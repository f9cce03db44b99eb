/* A first look at the parts whose squares lie on one line, which is most of a compact encoding.
 * Lines of one length are nearly always encoded alike, so each shape is examined once. That keeps
 * the time close to linear in the file, where trying every square would be cubic in the size. */
#ifndef QS_VALIDATE_SURVEY_H
#define QS_VALIDATE_SURVEY_H

#include "validate/parts.h"
#include "validate/rays.h"

typedef struct qs_survey {
    qs_parts parts;
    bool *harmless; /* by head: the part accepts every solution */
    bool *guarded;  /* by qs_line_index: no model has two queens on the line */
} qs_survey;

/* Uses the subject's pool. If time runs out, what it has found so far holds. */
qs_status qs_survey_lines(qs_survey *survey, qs_subject *subject, qs_budget *budget);

#endif
