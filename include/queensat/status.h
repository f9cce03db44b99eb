/* How calls report their outcome, and which library is running. */
#ifndef QUEENSAT_STATUS_H
#define QUEENSAT_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define QS_API extern "C" __attribute__((visibility("default")))
#else
#define QS_API extern __attribute__((visibility("default")))
#endif

typedef enum qs_status {
    QS_OK = 0,
    QS_STOPPED = 1,   /* a callback returned false */
    QS_CANCELLED = 2, /* through qs_monitor_cancel */
    QS_OUT_OF_TIME = 3,
    QS_OUT_OF_MEMORY = 4, /* the memory limit, or the system's */
    QS_BAD_ARGUMENT = 5,
    QS_BAD_INPUT = 6, /* a file's content */
    QS_TOO_LARGE = 7, /* past a limit of limits.h, or a count past 64 bits */
    QS_IO_ERROR = 8,
    QS_CHECK_FAILED = 9, /* the engines differ, or an answer failed its recheck */
    QS_INCOMPLETE = 10,  /* shards are missing, or a solver gave no verdict */
    QS_UNSURE = 11,      /* a file does not settle which variables are the board */
    QS_TURNED = 12       /* a file is exact only if its board is rotated or reflected */
} qs_status;

/* Yours to allocate, so that even a lack of memory can be reported. Written on failure only. */
typedef struct qs_error {
    qs_status status;
    int error_number; /* with QS_IO_ERROR, the errno of the system call that failed; otherwise 0 */
    uint64_t line;    /* of the file at fault, from 1; otherwise 0 */
    char message[2048]; /* where, what and how to mend it; may quote any bytes of the input */
} qs_error;

/* The versions of this library ("2.0.0") and of the PicoSAT in use ("965"). Static strings. */
QS_API const char *qs_version(void);
QS_API const char *qs_picosat_version(void);

#endif
