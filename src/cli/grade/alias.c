/* A student chooses the name of a submission, and --run may put it into a shell's command. So a
 * submission goes by a plain path, which has no character that a shell would act on. */
#include "cli/grade/stage.h"

#include "base/path.h"
#include "base/words.h"
#include "cli/launch/readable.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PLAIN QS_LETTERS QS_DIGITS "_./+-"
#define LINKS "../.submission"

bool is_plain(const char *path)
{
    return path[strspn(path, PLAIN)] == '\0';
}

static const char *made_plain(const char *name, qs_pool *pool)
{
    char *plain = qs_pool_alloc(pool, strlen(name) + 1, 1);
    for (size_t i = 0; plain && name[i]; i++)
        plain[i] = strchr(PLAIN, name[i]) ? name[i] : '_';
    return plain ? plain : "";
}

static bool link_in(const char *links, const char *name, const char *target, qs_pool *pool)
{
    return symlink(target, qs_pool_printf(pool, "%s/%s", links, name)) == 0;
}

/* A program finds its headers and its data beside the path that it was started by. */
static bool link_neighbours(const char *links, const char *home, const char *taken, qs_pool *pool)
{
    DIR *folder = opendir(home);
    bool linked = true;
    for (const struct dirent *entry; folder && linked && (entry = readdir(folder));) {
        const char *name = entry->d_name;
        if (name[0] != '.' && is_plain(name) && strcmp(name, taken) != 0)
            linked = link_in(links, name, qs_pool_printf(pool, "%s/%s", home, name), pool);
    }
    if (folder)
        closedir(folder);
    return linked;
}

const char *alias_of(const char *program, const char *folder, const char *plain_folder,
                     qs_pool *pool)
{
    struct stat facts;
    if (stat(program, &facts) != 0) /* such as the name of a class, or of a command */
        return made_plain(program, pool);
    const char *path = from_root(program, pool);
    if (is_plain(path))
        return path;
    const char *links = qs_pool_printf(pool, "%s/" LINKS, folder);
    if (S_ISDIR(facts.st_mode))
        return symlink(path, links) == 0 ? qs_pool_printf(pool, "%s/" LINKS, plain_folder) : NULL;
    const char *home = folder_of(path, pool);
    const char *name = made_plain(qs_base_name(path), pool);
    const bool linked = is_plain(qs_base_name(path))
                            ? symlink(home, links) == 0
                            : mkdir(links, S_IRWXU) == 0 && link_in(links, name, path, pool) &&
                                  link_neighbours(links, home, name, pool);
    return linked ? qs_pool_printf(pool, "%s/" LINKS "/%s", plain_folder, name) : NULL;
}
