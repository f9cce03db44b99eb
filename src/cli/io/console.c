#include "cli/io/console.h"

#include "render/text.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80
};

static bool quiet; /* set before any thread starts */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool progress_shown;

exit_status exit_status_of(qs_status status)
{
    switch (status) {
    case QS_OK:
        return EXIT_DONE;
    case QS_CHECK_FAILED:
        return EXIT_CHECK_FAILED;
    case QS_CANCELLED:
    case QS_OUT_OF_TIME:
    case QS_OUT_OF_MEMORY:
    case QS_INCOMPLETE:
        return EXIT_UNFINISHED;
    default:
        return EXIT_BAD_REQUEST;
    }
}

void console_set_quiet(void)
{
    quiet = true;
}

static void overwrite_progress(const char *text)
{
    const int width = !quiet && (*text || progress_shown) ? (int)screen_of(stderr).width : 0;
    if (width > 0) {
        fprintf(stderr, "\r%-*.*s\r", width - 1, width - 1, text);
        fflush(stderr);
        progress_shown = *text != '\0';
    }
}

static void say(const char *prefix, const char *format, va_list arguments)
{
    char text[4096];
    vsnprintf(text, sizeof text, format, arguments);
    pthread_mutex_lock(&lock);
    overwrite_progress("");
    fputs(prefix, stderr);
    qs_write_text(stderr, text, FOR_TERMINAL);
    fputc('\n', stderr);
    pthread_mutex_unlock(&lock);
}

exit_status console_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("queensat: ", format, arguments);
    va_end(arguments);
    return EXIT_BAD_REQUEST;
}

exit_status console_out_of_memory(void)
{
    console_error("out of memory");
    return EXIT_UNFINISHED;
}

void console_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!quiet)
        say("queensat: warning: ", format, arguments);
    va_end(arguments);
}

void console_summary(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!quiet)
        say("", format, arguments);
    va_end(arguments);
}

void console_progress(const char *text)
{
    if (pthread_mutex_trylock(&lock) != 0) /* a message may be stuck in a pipe */
        return;
    overwrite_progress(text);
    pthread_mutex_unlock(&lock);
}

exit_status console_status(qs_status status, const qs_error *error)
{
    if (status != QS_OK)
        console_error("%s", error->message);
    return exit_status_of(status);
}

screen screen_of(FILE *stream)
{
    struct winsize window;
    if (!isatty(fileno(stream)))
        return (screen){.out = stream};
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return (screen){
        .out = stream,
        .width = ioctl(fileno(stream), TIOCGWINSZ, &window) == 0 && window.ws_col > 0
                     ? window.ws_col
                     : USUAL_WIDTH,
        .colour = !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0),
    };
}
