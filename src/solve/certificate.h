/* The two files that show that no solution was missed. */
#ifndef QS_SOLVE_CERTIFICATE_H
#define QS_SOLVE_CERTIFICATE_H

#include "base/certificate_folder.h"
#include "encode/encoder.h"

/* Must not move once opened. */
typedef struct qs_certificate {
    qs_draft blocked;
    qs_draft proof;
    qs_certificate_folder folder;
    qs_encoding encoding; /* with the blocking clauses counted in */
    long header_offset;
} qs_certificate;

/* Call qs_certificate_close even if this fails. */
qs_status qs_certificate_open(qs_certificate *self, const qs_options *options, qs_error *error);

qs_status qs_certificate_begin(qs_certificate *self, const qs_encoding *encoding,
                               const qs_budget *budget);
qs_status qs_certificate_block(qs_certificate *self, const uint32_t *columns);

/* Reports the failed write that errno describes. */
qs_status qs_certificate_fail(const qs_certificate *self);

/* Publishes the files if the run's status is QS_OK, and otherwise removes them. */
qs_status qs_certificate_close(qs_certificate *self, qs_status status);

#endif
