/* The seccomp filter: the system calls that a confined program may not make. For Linux alone. */
#ifndef QS_CLI_LAUNCH_FILTER_H
#define QS_CLI_LAUNCH_FILTER_H

#include "base/pool.h"

typedef struct filter_code {
    void *instructions;
    size_t bytes;
} filter_code;

typedef struct call_filter {
    filter_code with_proxy;
    filter_code without; /* a process can have one proxy, and some containers bring their own */
} call_filter;

/* `guards_truncation` is for the kernels whose Landlock does not. */
bool filter_build(call_filter *self, bool guards_truncation, qs_pool *pool);

/* `requests` gets the descriptor for proxy_answer, or -1. False, with errno set. */
bool filter_load(const call_filter *self, int *requests);

/* Answers the call that waits on `requests`. */
void proxy_answer(int requests, const char *folder);

#endif
