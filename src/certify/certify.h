/* The certificate of an exact formula, as docs/certificates.md describes it. */
#ifndef QS_CERTIFY_CERTIFY_H
#define QS_CERTIFY_CERTIFY_H

#include "prove/specification.h"

/* After qs_prove has found the subject exact: proves it again, with a record, into the folder that
 * the options name. QS_INCOMPLETE if it cannot be certified, with the reason in `error`. */
qs_status qs_certify(qs_subject *subject, const qs_goal *goal, const qs_options *options,
                     qs_budget *budget, qs_error *error);

#endif
