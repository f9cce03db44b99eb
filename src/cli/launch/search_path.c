#include "cli/launch/search_path.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *from_root(const char *path, qs_pool *pool)
{
    qs_path here;
    return path[0] != '/' && getcwd(here.text, sizeof here.text)
               ? qs_pool_printf(pool, "%s/%s", here.text, path)
               : path;
}

path_list search_path(qs_pool *pool)
{
    path_list folders = {0};
    const char *stated = getenv("PATH");
    for (const char *at = stated ? stated : "/usr/bin:/bin";; at++) {
        const int length = (int)strcspn(at, ":");
        QS_PUSH(pool, &folders, from_root(qs_pool_printf(pool, "%.*s", length, at), pool));
        at += length;
        if (*at == '\0')
            return folders;
    }
}

bool is_executable(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, X_OK) == 0;
}

const char *find_executable(const char *word, qs_pool *pool)
{
    if (strchr(word, '/'))
        return word;
    const path_list folders = search_path(pool);
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = qs_pool_printf(pool, "%s/%s", folders.items[i], word);
        if (is_executable(path))
            return path;
    }
    return NULL;
}
