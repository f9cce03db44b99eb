/* Asks for POSIX's strerror_r, which glibc would replace with one of another type. */
#undef _GNU_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "base/error.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

qs_status qs_fail(qs_error *error, qs_status status, const char *format, ...)
{
    if (error) {
        error->status = status;
        error->error_number = 0;
        error->line = 0;
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return status;
}

qs_status qs_fail_at(qs_error *error, const char *file, uint64_t line, const char *format, ...)
{
    if (!error)
        return QS_BAD_INPUT;
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (line == 0)
        return qs_fail(error, QS_BAD_INPUT, "%s: %s", file, cause);
    qs_fail(error, QS_BAD_INPUT, "%s:%" PRIu64 ": %s", file, line, cause);
    error->line = line;
    return QS_BAD_INPUT;
}

qs_status qs_fail_io(qs_error *error, const char *action, const char *file)
{
    const int number = errno;
    if (number == ENOMEM)
        return qs_with_message(error, QS_OUT_OF_MEMORY);
    char cause[256];
    if (strerror_r(number, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "error %d", number);
    qs_fail(error, QS_IO_ERROR, "cannot %s %s: %s", action, file, cause);
    if (error)
        error->error_number = number;
    return QS_IO_ERROR;
}

qs_status qs_with_message(qs_error *error, qs_status status)
{
    switch (status) {
    case QS_STOPPED:
        return qs_fail(error, status, "stopped by the caller");
    case QS_CANCELLED:
        return qs_fail(error, status, "cancelled");
    case QS_OUT_OF_TIME:
        return qs_fail(error, status, "out of time");
    case QS_OUT_OF_MEMORY:
        return qs_fail(error, status, "out of memory");
    default:
        return status;
    }
}
