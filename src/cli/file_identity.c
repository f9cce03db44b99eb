#include "cli/file_identity.h"

#include "base/path.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static file_identity identity_of(const struct stat *facts, int descriptor)
{
    return (file_identity){true,          S_ISREG(facts->st_mode), descriptor,
                           facts->st_dev, facts->st_ino,           ""};
}

file_identity identify_descriptor(int descriptor)
{
    struct stat facts;
    return fstat(descriptor, &facts) == 0 ? identity_of(&facts, descriptor)
                                          : (file_identity){.descriptor = descriptor};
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
