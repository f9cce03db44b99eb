#include "cli/launch/ending.h"

#include "cli/launch/usage.h"

#include <inttypes.h>
#include <string.h>

const char *describe_ending(const launch_result *run, const launch_request *request, qs_pool *pool)
{
    switch (run->ending) {
    case LAUNCH_NOT_STARTED:
        return qs_pool_printf(pool, "cannot start %s: %s", request->arguments[0],
                              strerror(run->code));
    case LAUNCH_OUT_OF_TIME:
        return qs_pool_printf(pool, "it was still running after %g s", request->seconds);
    case LAUNCH_WROTE_TOO_MUCH:
        return qs_pool_printf(pool, "it wrote more than %" PRIu64 " MiB", request->bytes >> 20);
    case LAUNCH_USED_TOO_MUCH_MEMORY:
        return qs_pool_printf(pool, "it used more than %" PRIu64 " MiB of memory",
                              request->memory >> 20);
    case LAUNCH_STARTED_TOO_MANY:
        return qs_pool_printf(pool, "it had more than %d processes and threads at once",
                              MOST_THREADS);
    case LAUNCH_KILLED:
        return qs_pool_printf(pool, "it died of signal %d (%s)", run->code, strsignal(run->code));
    default:
        return qs_pool_printf(pool, "it exited with status %d", run->code);
    }
}

/* The text's last `most` lines, without the blanks after them. */
static char *last_lines(char *text, size_t most)
{
    char *start = text + strlen(text);
    while (start > text && strchr(" \t\r\n", start[-1]))
        *--start = '\0';
    while (start > text && (start[-1] != '\n' || --most > 0))
        start--;
    return start;
}

/* NULL if no line is a compiler's error, or heads a trace of Java's or Node's. */
static char *compiler_errors(char *text, size_t most)
{
    const char *const signs[] = {": error", ": fatal error", "undefined reference",
                                 "Exception in thread \"",
                                 strstr(text, "\nNode.js v") ? "Error: " : ": error"};
    char *start = NULL;
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        char *at = strstr(text, signs[i]);
        start = at && (!start || at < start) ? at : start;
    }
    if (!start)
        return NULL;
    while (start > text && start[-1] != '\n')
        start--;
    char *end = start;
    while (*end && (*end != '\n' || --most > 0))
        end++;
    *end = '\0';
    return start;
}

char *telling_errors(launch_result *run, size_t most, bool *are_first)
{
    char *first = compiler_errors(run->first_errors, most);
    *are_first = first != NULL;
    return first ? first : last_lines(run->errors, most);
}

const char *last_words(launch_result run, qs_pool *pool)
{
    bool is_first = false;
    const char *said = telling_errors(&run, 1, &is_first);
    return *said && (run.ending == LAUNCH_EXITED || run.ending == LAUNCH_KILLED)
               ? qs_pool_printf(pool, "; %s: %s", is_first ? "the first error" : "it last said",
                                said)
               : "";
}
