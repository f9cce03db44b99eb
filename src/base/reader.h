/* The lines of a text file, however it was saved: plain or packed, with any line ending, with or
 * without a byte-order mark. */
#ifndef QS_BASE_READER_H
#define QS_BASE_READER_H

#include "base/source.h"

typedef struct qs_reader {
    const char *name;    /* for messages */
    uint64_t line;       /* the number of the line last returned */
    bool line_ended;     /* it had a line ending */
    bool ended_in_cr;    /* that was a CR alone, and not the last byte of the file */
    bool had_mark;       /* it began with a byte-order mark */
    uint64_t offset;     /* of the byte after the line */
    bool keeps_nul;      /* if set, a NUL byte reads as '?' and is no error */
    size_t longest_line; /* in bytes, if set; a longer one is an error before it is read whole */
    qs_status status;    /* the first failure, the reader's own or its user's */
    qs_error *error;

    qs_source source;
    qs_pool pool;
    QS_LIST(char) buffer;
    size_t position;
    uint64_t bytes_read;
} qs_reader;

/* The path "-" is standard input. A failure to open shows as a reader with no lines, whose close
 * reports it. The reader must not move until then. */
void qs_reader_open(qs_reader *reader, const char *path, qs_budget *budget, qs_error *error);

/* Likewise for a descriptor or a buffer, which must last as long. */
void qs_reader_open_descriptor(qs_reader *reader, const char *name, int descriptor,
                               qs_budget *budget, qs_error *error);
void qs_reader_open_bytes(qs_reader *reader, const char *name, const char *bytes, size_t count,
                          qs_budget *budget, qs_error *error);

/* The next line, without its ending, until the next call. NULL at the end or after a failure. */
const char *qs_reader_next(qs_reader *reader);

/* Blames a line (0: the whole file) and ends the reading, unless something failed before. */
QS_PRINTF(3) void qs_reader_fail(qs_reader *reader, uint64_t line, const char *format, ...);

/* Likewise, for the present line having more of `what` than `limit`. */
void qs_reader_exceed(qs_reader *reader, const char *what, uint64_t limit);

/* Returns the reader's status. */
qs_status qs_reader_close(qs_reader *reader);

#endif
