#include "base/callback_file.h"

#ifdef QS_HAVE_FOPENCOOKIE
static ssize_t call_back(void *cookie, const char *bytes, size_t count)
{
    const qs_file_callback *callback = cookie;
    return callback->write(callback->context, bytes, count) ? (ssize_t)count : 0;
}

FILE *qs_callback_file_open(qs_file_callback *callback)
{
    return fopencookie(callback, "w", (cookie_io_functions_t){.write = call_back});
}
#else
static int call_back(void *cookie, const char *bytes, int count)
{
    const qs_file_callback *callback = cookie;
    return callback->write(callback->context, bytes, (size_t)count) ? count : -1;
}

FILE *qs_callback_file_open(qs_file_callback *callback)
{
    return funopen(callback, NULL, call_back, NULL, NULL);
}
#endif
