#include "cli/launch/readable.h"

#include "base/path.h"

#include <dirent.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *resolved(const char *path, qs_pool *pool)
{
    qs_path real;
    return path && realpath(path, real.text) ? qs_pool_printf(pool, "%s", real.text) : NULL;
}

const char *folder_of(const char *path, qs_pool *pool)
{
    const int length = (int)(qs_base_name(path) - path);
    return qs_pool_printf(pool, "%.*s", length > 1 ? length - 1 : length, path);
}

/* The root is the one folder whose path ends in a slash. */
static const char *before_slash(const char *folder)
{
    return strcmp(folder, "/") == 0 ? "" : folder;
}

bool is_within(const char *path, const char *folder)
{
    const size_t length = strlen(before_slash(folder));
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

void readable_hide(readable *self, const char *path, qs_pool *pool)
{
    const char *real = resolved(path, pool);
    if (real)
        QS_PUSH(pool, &self->hidden, real);
}

void readable_hide_names(readable *self, const char *folder, const char *prefix, qs_pool *pool)
{
    const char *real = resolved(folder, pool);
    if (real)
        QS_PUSH(pool, &self->hidden, qs_pool_printf(pool, "%s/%s*", before_slash(real), prefix));
}

void readable_hide_private(readable *self, const char *folder, qs_pool *pool)
{
    FTS *tree = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    pool->failed |= !tree;
    for (FTSENT *entry; tree && (entry = fts_read(tree));) {
        if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DP ||
            (entry->fts_statp->st_mode & S_IROTH))
            continue;
        readable_hide(self, entry->fts_path, pool);
        fts_set(tree, entry, FTS_SKIP);
    }
    if (tree)
        fts_close(tree);
}

static bool is_hidden(const readable *self, const char *path)
{
    for (size_t i = 0; i < self->hidden.count; i++) {
        const char *hidden = self->hidden.items[i];
        const size_t length = strlen(hidden);
        if (strncmp(path, hidden,
                    length > 0 && hidden[length - 1] == '*' ? length - 1 : PATH_MAX) == 0)
            return true;
    }
    return false;
}

static bool holds_hidden(const readable *self, const char *path)
{
    for (size_t i = 0; i < self->hidden.count; i++)
        if (is_within(self->hidden.items[i], path) && strcmp(self->hidden.items[i], path) != 0)
            return true;
    return false;
}

/* A link needs no rule, since the kernel judges what it leads to. */
static void allow_resolved(readable *self, const char *path, qs_pool *pool)
{
    if (!holds_hidden(self, path)) {
        QS_PUSH(pool, &self->whole, path);
        return;
    }
    DIR *folder = opendir(path);
    if (!folder)
        return;
    QS_PUSH(pool, &self->listed, path);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (entry->d_type == DT_LNK || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
            continue;
        const char *inner = qs_pool_printf(pool, "%s/%s", before_slash(path), name);
        if (!pool->failed && !is_hidden(self, inner))
            allow_resolved(self, inner, pool);
    }
    closedir(folder);
}

bool readable_covers(const readable *self, const char *real)
{
    for (size_t i = 0; i < self->whole.count; i++)
        if (is_within(real, self->whole.items[i]))
            return true;
    return false;
}

void readable_allow(readable *self, const char *path, qs_pool *pool)
{
    const char *real = resolved(path, pool);
    if (real && !pool->failed && !readable_covers(self, real))
        allow_resolved(self, real, pool);
}
