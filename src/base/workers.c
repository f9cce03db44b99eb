#include "base/workers.h"

#include <queensat/limits.h>

#include <assert.h>
#include <pthread.h>

/* No search recurses deeply, and the usual 8 MB a thread would use up a capped address space. */
enum {
    STACK_BYTES = 1 << 20
};

void qs_run_workers(uint32_t threads, void *(*work)(void *context), void *context)
{
    assert(threads <= QS_MAX_THREADS);
    pthread_t helpers[QS_MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    uint32_t started = 0;
    while (started + 1 < threads &&
           pthread_create(&helpers[started], &attributes, work, context) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(context);
    for (uint32_t i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
}
