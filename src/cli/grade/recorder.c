#include "cli/grade/recorder.h"

exit_status recorder_install(recorder *self, const arguments *args, const char *shelf,
                             qs_pool *pool)
{
    (void)self, (void)args, (void)shelf, (void)pool;
    return EXIT_DONE;
}

void recorder_attach(const recorder *self, launch_request *request, readable *files,
                     const char *program, uint32_t size, qs_pool *pool)
{
    (void)self, (void)request, (void)files, (void)program, (void)size, (void)pool;
}
