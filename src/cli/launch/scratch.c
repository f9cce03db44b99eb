#include "cli/launch/scratch.h"

#include "cli/console.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 4096
};

static bool join(const char *folder, const char *name, qs_path *path)
{
    errno = ENAMETOOLONG;
    return snprintf(path->text, sizeof path->text, "%s/%s", folder, name) < (int)sizeof path->text;
}

qs_status scratch_create(scratch *self, qs_error *error)
{
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && *chosen ? chosen : "/tmp";
    qs_path resolved;
    if (!realpath(parent, resolved.text) || !join(resolved.text, "queensat-XXXXXX", &self->root) ||
        !mkdtemp(self->root.text))
        self->root.text[0] = '\0';
    else if (join(self->root.text, "folder", &self->folder) &&
             join(self->root.text, "output", &self->output) &&
             mkdir(self->folder.text, S_IRWXU) == 0)
        return QS_OK;
    return qs_fail(error, QS_IO_ERROR,
                   "cannot make a scratch folder in %s: %s; set TMPDIR to another place", parent,
                   strerror(errno));
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static FTS *open_tree(const qs_path *top)
{
    char *const tops[] = {(char *)top->text, NULL};
    return fts_open(tops, FTS_PHYSICAL | FTS_NOCHDIR | FTS_XDEV, by_name);
}

void scratch_visit(const scratch *self, scratch_visitor *visit, void *context)
{
    FTS *tree = open_tree(&self->folder);
    if (!tree)
        return;
    for (const FTSENT *entry; (entry = fts_read(tree));)
        if (entry->fts_level > 0 && entry->fts_info != FTS_DP && entry->fts_info != FTS_NS &&
            entry->fts_info != FTS_ERR)
            visit(context, entry->fts_path, entry->fts_statp);
    fts_close(tree);
}

static void add_bytes(void *total, const char *path, const struct stat *facts)
{
    (void)path;
    *(uint64_t *)total += facts->st_size > BLOCK_BYTES ? (uint64_t)facts->st_size : BLOCK_BYTES;
}

uint64_t scratch_bytes(const scratch *self)
{
    uint64_t total = 0;
    scratch_visit(self, add_bytes, &total);
    return total;
}

void scratch_remove(scratch *self)
{
    if (self->root.text[0] == '\0')
        return;
    FTS *tree = open_tree(&self->root);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));) {
        if (entry->fts_info == FTS_D) /* the program may have locked it */
            chmod(entry->fts_path, S_IRWXU);
        else
            remove(entry->fts_path);
    }
    if (tree)
        fts_close(tree);
    if (access(self->root.text, F_OK) == 0)
        console_warning("cannot empty the scratch folder %s; remove it by hand", self->root.text);
    self->root.text[0] = '\0';
}
