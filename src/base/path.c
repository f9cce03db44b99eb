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

static bool is_one_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Linux lists the descriptors of every process and thread, on the file system that holds ours. */
static bool lists_descriptors(const struct stat *directory, const struct stat *ours)
{
    struct stat devices;
    return is_one_file(directory, ours) ||
           (directory->st_dev == ours->st_dev && stat("/dev", &devices) == 0 &&
            devices.st_dev != ours->st_dev);
}

int qs_descriptor_named(const char *path)
{
    const char *name = qs_base_name(path);
    uint64_t number = 0;
    qs_path parent;
    struct stat directory;
    struct stat ours;
    if (!qs_word_number((qs_word){name, strlen(name)}, &number) || number > INT_MAX ||
        !qs_path_beside(path, ".", &parent) || stat(parent.text, &directory) != 0 ||
        stat("/dev/fd", &ours) != 0 || !lists_descriptors(&directory, &ours))
        return QS_NO_DESCRIPTOR;
    struct stat named;
    struct stat held;
    const bool shared =
        is_one_file(&directory, &ours) ||
        (stat(path, &named) == 0 && fstat((int)number, &held) == 0 && is_one_file(&named, &held));
    return shared ? (int)number : QS_OTHER_DESCRIPTOR;
}

bool qs_follow_links(const char *path, qs_path *target)
{
    if (!qs_path_beside("", path, target))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        qs_path link = {""};
        if (qs_descriptor_named(target->text) != QS_NO_DESCRIPTOR ||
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
