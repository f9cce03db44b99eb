/* Telling whether two names, or a name and a descriptor, are one file. */
#ifndef QS_CLI_IO_FILE_IDENTITY_H
#define QS_CLI_IO_FILE_IDENTITY_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct file_identity {
    bool known;
    bool closed;    /* a descriptor that is not open */
    bool ordinary;  /* so that one write can destroy another */
    int descriptor; /* if it was given or named by one; else -1 */
    dev_t device;   /* these two of the file or, if there is none yet, of its directory */
    ino_t inode;
    char name[NAME_MAX + 1]; /* in that directory; "" for a file that exists */
} file_identity;

file_identity identify_descriptor(int descriptor);
file_identity identify_path(const char *path);

bool is_same_file(const file_identity *a, const file_identity *b);

/* Whether both are descriptors of one file, and each writes on where the other stopped. */
bool take_turns(const file_identity *a, const file_identity *b);

#endif
