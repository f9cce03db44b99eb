/* A diagnosis in words. */
#ifndef QS_RENDER_DIAGNOSIS_H
#define QS_RENDER_DIAGNOSIS_H

#include "diagnose/diagnose.h"

/* Once the validation has its witnesses, adds all that is said of them, with memory from `pool`. */
void qs_word_diagnosis(const qs_subject *subject, const qs_specification *specification,
                       const qs_diagnosis *diagnosis, qs_validation *validation, qs_pool *pool);

#endif
