/* Standard error: errors, warnings, summaries and the progress line. Safe on any thread. */
#ifndef QS_CLI_IO_CONSOLE_H
#define QS_CLI_IO_CONSOLE_H

#include "base/error.h"
#include "render/sheet.h"

typedef enum exit_status {
    EXIT_DONE = 0,
    EXIT_CHECK_FAILED = 1,
    EXIT_BAD_REQUEST = 2,
    EXIT_UNFINISHED = 3
} exit_status;

exit_status exit_status_of(qs_status status);

/* From now on, only errors are shown. */
void console_set_quiet(void);

/* Returns EXIT_BAD_REQUEST, for the many callers that end with it. */
QS_PRINTF(1) exit_status console_error(const char *format, ...);
exit_status console_out_of_memory(void); /* returns EXIT_UNFINISHED */
QS_PRINTF(1) void console_warning(const char *format, ...);
QS_PRINTF(1) void console_summary(const char *format, ...);

/* Shown on a terminal only, until the next message replaces it. "" clears it. */
void console_progress(const char *text);

/* Shows the library's error, if the status is one. */
exit_status console_status(qs_status status, const qs_error *error);

screen screen_of(FILE *stream);

#endif
