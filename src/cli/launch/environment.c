#include "cli/launch/environment.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const needed[] = {"LANG",
                                     "LC_ALL",
                                     "LC_CTYPE",
                                     "TZ",
                                     "LD_LIBRARY_PATH",
                                     "LIBRARY_PATH",
                                     "CPATH",
                                     "PYTHONPATH",
                                     "PYTHONHOME",
                                     "PYTHONUSERBASE",
                                     "VIRTUAL_ENV",
                                     "CONDA_PREFIX",
                                     "PYENV_ROOT",
                                     "PYENV_VERSION",
                                     "JAVA_HOME",
                                     "CLASSPATH",
                                     "NODE_PATH",
                                     "DOTNET_ROOT"};

/* The first value for a name stands. */
static void set(path_list *variables, const char *name, const char *value, qs_pool *pool)
{
    const char *start = qs_pool_printf(pool, "%s=", name);
    for (size_t i = 0; i < variables->count; i++)
        if (strncmp(variables->items[i], start, strlen(start)) == 0)
            return;
    if (value)
        QS_PUSH(pool, variables, qs_pool_printf(pool, "%s%s", start, value));
}

static const char *joined_search_path(qs_pool *pool)
{
    const path_list folders = search_path(pool);
    const char *joined = "";
    for (size_t i = 0; i < folders.count; i++)
        joined = qs_pool_printf(pool, "%s%s%s", joined, i > 0 ? ":" : "", folders.items[i]);
    return joined;
}

/* Java ignores HOME and TMPDIR, and lets garbage grow to a share of the whole machine's memory. */
static const char *java_options(const char *folder, uint64_t memory, qs_pool *pool)
{
    const char *place = strchr(folder, '\'') ? "." : folder;
    return qs_pool_printf(pool, "-Djava.io.tmpdir='%s' -Duser.home='%s' -Xmx%" PRIu64 "k", place,
                          place, memory / 1024 * 3 / 4);
}

const char **environment_for(const path_list *names, const char *folder, uint64_t memory,
                             qs_pool *pool)
{
    path_list variables = {0};
    set(&variables, "PATH", joined_search_path(pool), pool);
    set(&variables, "PWD", folder, pool);
    for (size_t i = 0; i < names->count; i++)
        set(&variables, names->items[i], getenv(names->items[i]), pool);
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++)
        set(&variables, needed[i], getenv(needed[i]), pool);
    set(&variables, "HOME", folder, pool);
    set(&variables, "TMPDIR", folder, pool);
    set(&variables, "JAVA_TOOL_OPTIONS", java_options(folder, memory, pool), pool);
    if (getenv("HOME"))
        set(&variables, "PYTHONUSERBASE", qs_pool_printf(pool, "%s/.local", getenv("HOME")), pool);
    QS_PUSH(pool, &variables, NULL);
    return variables.items;
}

const char **environment_with(const char *const *environment, const path_list *added, qs_pool *pool)
{
    path_list variables = {0};
    for (size_t i = 0; i < added->count; i++)
        QS_PUSH(pool, &variables, added->items[i]);
    for (; *environment && !pool->failed; environment++) {
        const char *value = strchr(*environment, '=') + 1;
        const size_t start = (size_t)(value - *environment);
        size_t i = 0;
        while (i < added->count && strncmp(added->items[i], *environment, start) != 0)
            i++;
        if (i == added->count)
            QS_PUSH(pool, &variables, *environment);
        else if (*value &&
                 strstr(added->items[i], "PATH=") == added->items[i] + start - strlen("PATH="))
            variables.items[i] = qs_pool_printf(pool, "%s:%s", added->items[i], value);
    }
    QS_PUSH(pool, &variables, NULL);
    return variables.items;
}
