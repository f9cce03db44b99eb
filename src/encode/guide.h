/* The annotation of a DIMACS export. Sat4j takes no comment below the header, not even at the end,
 * so a guide above the header walks through the clauses and says on which lines they stand. */
#ifndef QS_ENCODE_GUIDE_H
#define QS_ENCODE_GUIDE_H

#include "encode/encoder.h"

/* The header must come next. QS_IO_ERROR has no message, and leaves errno set. */
qs_status qs_write_guide(const qs_encoding *encoding, uint64_t lines_above, FILE *out,
                         const qs_budget *budget);

#endif
