#include "cli/io/file_identity.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static file_identity identity_of(const struct stat *facts, int descriptor)
{
    return (file_identity){.known = true,
                           .ordinary = S_ISREG(facts->st_mode),
                           .descriptor = descriptor,
                           .device = facts->st_dev,
                           .inode = facts->st_ino};
}

file_identity identify_descriptor(int descriptor)
{
    struct stat facts;
    return fstat(descriptor, &facts) == 0
               ? identity_of(&facts, descriptor)
               : (file_identity){.closed = true, .descriptor = descriptor};
}

file_identity identify_path(const char *path)
{
    const file_identity unknown = {.descriptor = -1};
    qs_path target;
    qs_path directory;
    struct stat facts;
    if (!qs_follow_links(path, &target))
        return unknown;
    const int descriptor = qs_descriptor_named(target.text);
    if (descriptor >= 0)
        return identify_descriptor(descriptor);
    if (stat(target.text, &facts) == 0)
        return identity_of(&facts, -1);
    if (descriptor == QS_OTHER_DESCRIPTOR)
        return (file_identity){.closed = errno == ENOENT, .descriptor = -1};
    if (!qs_path_beside(target.text, ".", &directory) || stat(directory.text, &facts) != 0)
        return unknown;
    file_identity future = identity_of(&facts, -1);
    future.ordinary = true;
    snprintf(future.name, sizeof future.name, "%s", qs_base_name(target.text));
    return future;
}

bool is_same_file(const file_identity *a, const file_identity *b)
{
    return a->known && b->known && a->device == b->device && a->inode == b->inode &&
           strcmp(a->name, b->name) == 0;
}

/* Descriptors that share an offset share their flags too. So a flag that means nothing to an
 * ordinary file is flipped on one, and looked for on the other. */
static bool share_offset(int a, int b)
{
    const int flags = fcntl(a, F_GETFL);
    if (fcntl(b, F_GETFL) != flags)
        return false;
    fcntl(a, F_SETFL, flags ^ O_NONBLOCK);
    const bool followed = fcntl(b, F_GETFL) != flags;
    fcntl(a, F_SETFL, flags);
    return followed;
}

static bool appends(int descriptor)
{
    return (fcntl(descriptor, F_GETFL) & O_APPEND) != 0;
}

bool take_turns(const file_identity *a, const file_identity *b)
{
    if (a->descriptor < 0 || b->descriptor < 0 || !is_same_file(a, b))
        return false;
    return a->descriptor == b->descriptor || (appends(a->descriptor) && appends(b->descriptor)) ||
           share_offset(a->descriptor, b->descriptor);
}
