/* Running one function on several threads. */
#ifndef QS_BASE_WORKERS_H
#define QS_BASE_WORKERS_H

#include <stdint.h>

/* Runs `work` on up to `threads` threads, the caller's among them, and waits for all. Workers
 * must draw their jobs from a common queue, since the system may grant fewer threads. */
void qs_run_workers(uint32_t threads, void *(*work)(void *context), void *context);

#endif
