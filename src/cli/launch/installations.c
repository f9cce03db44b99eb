#include "cli/launch/installations.h"

#include "base/path.h"
#include "base/words.h"
#include "cli/launch/scratch.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *inside(const char *folder, const char *name, qs_pool *pool)
{
    return qs_pool_printf(pool, "%s/%s", folder, name);
}

static void allow_each(readable *files, const char *folder, const char *const *names, qs_pool *pool)
{
    for (; *names; names++)
        readable_allow(files, inside(folder, *names, pool), pool);
}

/* Whether a folder holds people's own files, whatever may be installed among them. */
static bool is_personal(const char *folder, qs_pool *pool)
{
    const char *const places[] = {getenv("HOME"), "/root", "/home", ".", scratch_parent()};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *place = resolved(places[i], pool);
        if (place && is_within(place, folder))
            return true;
    }
    return strcmp(folder_of(folder, pool), "/home") == 0 ||
           strcmp(qs_base_name(folder), ".local") == 0;
}

static void allow_installation(readable *files, const char *top, qs_pool *pool)
{
    if (!is_personal(top, pool))
        readable_allow(files, top, pool);
    else if (is_within(top, "/usr")) /* containers often work in /usr/src */
        allow_each(files, top, NAMES("bin", "sbin", "lib", "lib64", "libexec", "include", "share"),
                   pool);
    else
        allow_each(files, top, NAMES("lib", "lib64", "libexec", "include", "pyvenv.cfg"), pool);
}

bool is_installed(const char *commands, qs_pool *pool)
{
    const char *name = qs_base_name(commands);
    if (strcmp(name, "bin") != 0 && strcmp(name, "sbin") != 0 && strcmp(name, "shims") != 0 &&
        strcmp(name, "condabin") != 0)
        return false;
    for (const char *const *part = NAMES("../lib", "../libexec", "../share"); *part; part++)
        if (access(inside(commands, *part, pool), F_OK) == 0)
            return true;
    return false;
}

static void allow_around(readable *files, const char *commands, qs_pool *pool)
{
    if (!commands || !is_installed(commands, pool))
        return;
    readable_allow(files, commands, pool);
    allow_installation(files, folder_of(commands, pool), pool);
}

/* A virtual environment of Python names the folder of the interpreter that it was made from. */
static const char *base_of_environment(const char *commands, qs_pool *pool)
{
    FILE *settings = fopen(inside(commands, "../pyvenv.cfg", pool), "r");
    const char *base = NULL;
    for (qs_path line; settings && fgets(line.text, sizeof line.text, settings);) {
        line.text[strcspn(line.text, "\r\n")] = '\0';
        if (strncmp(line.text, "home = ", strlen("home = ")) == 0)
            base = resolved(line.text + strlen("home = "), pool);
    }
    if (settings)
        fclose(settings);
    return base;
}

void allow_command(readable *files, const char *path, qs_pool *pool)
{
    const char *real = resolved(path, pool);
    const char *commands = resolved(folder_of(from_root(path, pool), pool), pool);
    if (!real || !commands || !is_executable(real))
        return;
    allow_around(files, commands, pool);
    allow_around(files, base_of_environment(commands, pool), pool);
    allow_around(files, folder_of(real, pool), pool);
    readable_allow(files, real, pool);
}

/* A student writes the #! line, and may have built what it names. So no link and no setting there
 * is followed, and a project of the teacher's with a bin and a lib stays closed. */
static void allow_if_interpreter(readable *files, const char *path, qs_pool *pool)
{
    const char *commands = path ? resolved(folder_of(path, pool), pool) : NULL;
    if (!commands || !is_executable(path) || !is_installed(commands, pool))
        return;
    const char *name = qs_base_name(path);
    const char *top = folder_of(commands, pool);
    if (qs_word_is_among((qs_word){name, strcspn(name, QS_DIGITS)},
                         "python pypy node ruby perl julia") &&
        !is_personal(top, pool))
        readable_allow(files, top, pool);
}

void allow_interpreter(readable *files, const char *script, qs_pool *pool)
{
    FILE *file = is_executable(script) ? fopen(script, "re") : NULL;
    char path[256];
    if (file && fscanf(file, "#! %255s", path) == 1 && path[0] == '/') {
        allow_if_interpreter(files, path, pool);
        allow_if_interpreter(files, resolved(path, pool), pool);
    }
    if (file)
        fclose(file);
}

static void allow_commands(readable *files, const char *commands, qs_pool *pool)
{
    allow_around(files, commands, pool);
    allow_around(files, base_of_environment(commands, pool), pool);
    if (is_personal(commands, pool))
        return;
    readable_allow(files, commands, pool);
    DIR *folder = opendir(commands);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *link = entry->d_type == DT_LNK ? inside(commands, entry->d_name, pool) : NULL;
        const char *target = resolved(link, pool);
        if (target && !is_within(target, "/usr"))
            allow_command(files, link, pool);
    }
    if (folder)
        closedir(folder);
}

void allow_installations(readable *files, qs_pool *pool)
{
    readable_hide_private(files, "/etc", pool);
    readable_hide_private(files, "/usr/local/etc", pool);
    readable_hide(files, "/etc/environment", pool);
    readable_hide(files, "/dev", pool); /* from a program that lies in the root */
    readable_hide(files, "/run", pool);
    readable_hide_names(files, getenv("HOME"), ".", pool);

    allow_installation(files, "/usr", pool);
    allow_installation(files, "/usr/local", pool);
    allow_each(files, "", NAMES("bin", "sbin", "lib", "lib32", "lib64", "proc", "nix/store"), pool);
    allow_each(files, "/sys", NAMES("devices/system", "fs/cgroup", "kernel/mm"), pool);
    allow_each(files, "/dev", NAMES("zero", "random", "urandom"), pool);

    /* `pip install --user` puts packages there, even if the PATH lacks ~/.local/bin. */
    if (getenv("HOME"))
        readable_allow(files, inside(getenv("HOME"), ".local/lib", pool), pool);
    const path_list folders = search_path(pool);
    for (size_t i = 0; i < folders.count; i++) {
        const char *commands = resolved(folders.items[i], pool);
        if (commands)
            allow_commands(files, commands, pool);
    }
    readable_allow(files, "/etc", pool);
}
