#include "cli/launch/scratch.h"

#include "cli/io/console.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 4096,
    CHUNK_BYTES = 1 << 16,
    LENT_TIME = 1000000000 /* marks a copy: any write puts the present in its place */
};

static bool join(const char *folder, const char *name, qs_path *path)
{
    errno = ENAMETOOLONG;
    return snprintf(path->text, sizeof path->text, "%s/%s", folder, name) < (int)sizeof path->text;
}

const char *scratch_parent(void)
{
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

qs_status scratch_fail(qs_error *error)
{
    const char *cause = strerror(errno);
    return qs_fail(
        error, QS_IO_ERROR, "cannot use a scratch folder in %s: %s; %s", scratch_parent(), cause,
        errno == EMFILE || errno == ENFILE ? "try fewer threads" : "set TMPDIR to another place");
}

qs_status scratch_create(scratch *self, size_t depth, qs_error *error)
{
    *self = (scratch){0};
    qs_path above;
    if (!realpath(scratch_parent(), above.text) ||
        !join(above.text, SCRATCH_PREFIX "XXXXXX", &self->root) || !mkdtemp(self->root.text)) {
        self->root.text[0] = '\0';
        return scratch_fail(error);
    }
    self->folder = self->root;
    for (size_t level = 0; level <= depth; level++) {
        above = self->folder;
        if (!join(above.text, "folder", &self->folder) || mkdir(self->folder.text, S_IRWXU) != 0)
            return scratch_fail(error);
    }
    struct stat facts;
    if (!join(self->root.text, "output", &self->output) || stat(self->root.text, &facts) != 0)
        return scratch_fail(error);
    self->disk = facts.st_dev;
    return QS_OK;
}

/* Only a write tells, since quotas and reserves do not show in the disk's free space. */
bool scratch_has_room(const scratch *self)
{
    static const char zeros[CHUNK_BYTES];
    qs_path probe;
    FILE *file = join(self->root.text, "probe", &probe) ? fopen(probe.text, "w") : NULL;
    const bool written = file && fwrite(zeros, sizeof zeros, 1, file) == 1;
    return file && fclose(file) == 0 && written && remove(probe.text) == 0;
}

bool scratch_lend(const char *original, const char *copy)
{
    FILE *from = fopen(original, "rb");
    FILE *to = from ? fopen(copy, "wbx") : NULL;
    char bytes[CHUNK_BYTES];
    for (size_t count; to && !ferror(to) && (count = fread(bytes, 1, sizeof bytes, from)) > 0;)
        fwrite(bytes, 1, count, to);
    const struct timespec times[] = {{.tv_sec = LENT_TIME}, {.tv_sec = LENT_TIME}};
    const bool made =
        to && !ferror(from) && !ferror(to) && fflush(to) == 0 &&
        fchmod(fileno(to), access(original, X_OK) == 0 ? S_IRWXU : S_IRUSR | S_IWUSR) == 0 &&
        futimens(fileno(to), times) == 0;
    if (from)
        fclose(from);
    return to && fclose(to) == 0 && made;
}

bool scratch_is_lent(const struct stat *facts)
{
    return facts->st_mtime == LENT_TIME;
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
            entry->fts_info != FTS_ERR && !scratch_is_lent(entry->fts_statp))
            visit(context, entry->fts_path, entry->fts_statp);
    fts_close(tree);
}

/* The holes of a sparse file take no space. */
static void add_bytes(void *total, const char *path, const struct stat *facts)
{
    (void)path;
    const uint64_t bytes = (uint64_t)facts->st_blocks * S_BLKSIZE;
    *(uint64_t *)total += bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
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
    /* Most runs leave no more than this, and it can go even when no descriptor is left. */
    remove(self->output.text);
    rmdir(self->folder.text);
    FTS *tree = rmdir(self->root.text) != 0 ? open_tree(&self->root) : NULL;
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
