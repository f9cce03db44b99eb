/* Filling in a qs_error. Each function returns the status, and accepts a NULL error. */
#ifndef QS_BASE_ERROR_H
#define QS_BASE_ERROR_H

#include <queensat/status.h>

#define QS_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

QS_PRINTF(3) qs_status qs_fail(qs_error *error, qs_status status, const char *format, ...);

/* QS_BAD_INPUT, as "file:line: message". Line 0 blames the file as a whole. */
QS_PRINTF(4)
qs_status qs_fail_at(qs_error *error, const char *file, uint64_t line, const char *format, ...);

/* QS_IO_ERROR with errno, as "cannot ACTION file: " and the text of that. */
qs_status qs_fail_io(qs_error *error, const char *action, const char *file);

/* Inner code returns a stop or a lack of time or memory bare; public calls add its message here. */
qs_status qs_with_message(qs_error *error, qs_status status);

#endif
