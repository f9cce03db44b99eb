/* How a source file is compiled and run when no command is given. */
#include "cli/grade/submission.h"

#include "cli/io/file_kind.h"
#include "cli/launch/search_path.h"

#include "base/path.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_WORDS = 12
};

/* javac wants a file to have the name of its public class, and no byte-order mark. */
#define BUILD_JAVA                                                                                 \
    "LC_ALL=C sed '1s/^\xEF\xBB\xBF//' \"$1\" >source || exit\n"                                   \
    "name=$(LC_ALL=C sed -En 's/^(.*; *)?[[:space:]]*public( +final)? +class "                     \
    "+([A-Za-z0-9_]+).*/\\3/p' source | head -n 1)\n"                                              \
    "mv source \"${name:=Main}.java\"\n"                                                           \
    "javac -encoding UTF-8 -nowarn -sourcepath \"${1%/*}\" -d classes $name.java || exit\n"        \
    "mains=$(cd classes && grep -rlF '([Ljava/lang/String;)V' . | sed 's/^..//; s/.class$//')\n"   \
    "main=$(echo \"$mains\" | grep -E \"(^|/)$name$\" || echo \"$mains\" | head -n 1)\n"           \
    "[ \"$main\" ] || { echo \"$name.java: error: no class has a main method\" >&2; exit 1; }\n"   \
    "printf '#!/bin/sh\\nexec java -cp \"${0%%/*}/classes\" \\047%s\\047 \"$@\"\\n' \"$main\" "    \
    ">program\n"                                                                                   \
    "chmod +x program"

/* Each build leaves an executable file named "program". */
typedef struct language {
    const char *extensions;
    const char *tool; /* the interpreter, or else the compiler */
    const char *build[MOST_WORDS];
} language;

static const language languages[] = {
    {"py", "python3", {NULL}},
    {"js", "node", {NULL}},
    {"sh", "bash", {NULL}},
    {"c", "cc", {"cc", "-w", "-x", "c", SLOT_PROGRAM, "-o", "program", "-lm"}},
    {"cc cpp", "c++", {"c++", "-w", "-x", "c++", SLOT_PROGRAM, "-o", "program"}},
    {"java", "javac", {"sh", "-c", BUILD_JAVA, "sh", SLOT_PROGRAM}},
};

static const language *language_of(const char *path)
{
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (qs_word_is_among(extension_of(path), languages[i].extensions))
            return &languages[i];
    return NULL;
}

/* The folder's only source file, or the only one named "main"; else NULL. */
static const char *find_source(const char *folder, qs_pool *pool)
{
    path_list sources = {0};
    path_list mains = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (entry->d_name[0] != '.' && language_of(entry->d_name)) {
            const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
            const char *path = qs_pool_printf(pool, "%s%s%s", folder, slash, entry->d_name);
            QS_PUSH(pool, &sources, path);
            if (qs_word_is_among((qs_word){entry->d_name, strcspn(entry->d_name, ".")}, "main"))
                QS_PUSH(pool, &mains, path);
        }
    if (listing)
        closedir(listing);
    return sources.count == 1 ? sources.items[0] : mains.count == 1 ? mains.items[0] : NULL;
}

/* Archives and memory sticks make any file executable, and a #! line that ends in CRLF is void. */
static bool starts_itself(const char *path)
{
    char line[256] = "";
    FILE *file = is_executable(path) ? fopen(path, "r") : NULL;
    const bool has_line = file && fgets(line, sizeof line, file);
    if (file)
        fclose(file);
    return has_line && strncmp(line, "#!", 2) == 0 && !strchr(line, '\r');
}

void choose_language(submission *self, const command_template *arguments, const char *built,
                     qs_pool *pool)
{
    struct stat facts;
    const bool exists = stat(self->program, &facts) == 0;
    const char *source =
        exists && S_ISDIR(facts.st_mode) ? find_source(self->program, pool) : self->program;
    if (!source) {
        self->obstacle = "it is a folder with neither one source file nor one named main; name the "
                         "file in it, as in --run 'python3 {program}/queens.py {n}'";
        return;
    }
    self->source = source;
    const language *own = exists && !starts_itself(source) ? language_of(source) : NULL;
    if (own && !find_executable(own->tool, pool)) {
        self->obstacle = qs_pool_printf(
            pool, "the machine is at fault: it has no %s; install that, or give --run", own->tool);
        self->lacks_tool = true;
    }
    for (size_t i = 0; own && own->build[i]; i++)
        QS_PUSH(pool, &self->build.words, own->build[i]);
    if (self->build.words.count > 0) {
        self->built = built;
        QS_PUSH(pool, &self->run.words, qs_pool_printf(pool, "%s/program", built));
    } else {
        if (own)
            QS_PUSH(pool, &self->run.words, own->tool);
        QS_PUSH(pool, &self->run.words, SLOT_PROGRAM);
    }
    for (size_t i = 0; i < arguments->words.count; i++)
        QS_PUSH(pool, &self->run.words, arguments->words.items[i]);
}
