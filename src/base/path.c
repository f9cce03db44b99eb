#include "base/path.h"

#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40
};

const char *qs_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool qs_path_beside(const char *path, const char *name, qs_path *beside)
{
    const int kept = name[0] == '/' ? 0 : (int)(qs_base_name(path) - path);
    if (snprintf(beside->text, sizeof beside->text, "%.*s%s", kept, path, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

int qs_descriptor_named(const char *path)
{
    const char *name = qs_base_name(path);
    uint64_t number = 0;
    qs_path directory;
    struct stat own;
    struct stat descriptors;
    const bool named = qs_word_number((qs_word){name, strlen(name)}, &number) &&
                       number <= INT_MAX && qs_path_beside(path, ".", &directory) &&
                       stat(directory.text, &own) == 0 && stat("/dev/fd", &descriptors) == 0 &&
                       own.st_dev == descriptors.st_dev && own.st_ino == descriptors.st_ino;
    return named ? (int)number : -1;
}

bool qs_follow_links(const char *path, qs_path *target)
{
    if (!qs_path_beside("", path, target))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        qs_path link = {""};
        if (qs_descriptor_named(target->text) >= 0 ||
            readlink(target->text, link.text, sizeof link.text - 1) < 0)
            return true;
        const qs_path from = *target;
        if (!qs_path_beside(from.text, link.text, target))
            return false;
    }
    errno = ELOOP;
    return false;
}

void qs_sync_name(const char *path)
{
    qs_path target;
    qs_path directory;
    const int descriptor =
        qs_follow_links(path, &target) && qs_path_beside(target.text, ".", &directory)
            ? open(directory.text, O_RDONLY | O_CLOEXEC)
            : -1;
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}
