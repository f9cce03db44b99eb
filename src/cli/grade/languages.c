/* How a source file is compiled and run when no command is given. */
#include "cli/grade/submission.h"

#include "cli/io/file_kind.h"
#include "cli/launch/search_path.h"

#include "base/path.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* javac wants a file to have the name of its public class, no byte-order mark, and no comment in
 * another encoding. */
#define BUILD_JAVA                                                                                 \
    "LC_ALL=C sed '1s/^\xEF\xBB\xBF//' \"$1\" | iconv -c -f UTF-8 -t UTF-8 >source\n"              \
    "name=$(sed -En 's/^(.*; *)?[[:space:]]*public( +final)? +class +([A-Za-z0-9_]+).*/\\3/p' "    \
    "source | head -n 1)\n"                                                                        \
    "mv source \"${name:=Main}.java\"\n"                                                           \
    "javac -encoding UTF-8 -nowarn -sourcepath \"${2:+${1%/*}}\" -d classes $name.java || exit\n"  \
    "mains=$(cd classes && grep -rlF '([Ljava/lang/String;)V' . | sed 's/^..//; s/.class$//')\n"   \
    "main=$(echo \"$mains\" | grep -E \"(^|/)$name$\" || echo \"$mains\" | head -n 1)\n"           \
    "[ \"$main\" ] || { echo \"$name.java: error: no class has a main method\" >&2; exit 1; }\n"   \
    "printf '#!/bin/sh\\nexec java -cp \"${0%%/*}/classes\" \\047%s\\047 \"$@\"\\n' \"$main\" "    \
    ">program\n"                                                                                   \
    "chmod +x program"

/* If the file is not the whole program, those beside it with its extension may be the rest. */
#define BUILD_C(compiler)                                                                          \
    "build() { " compiler " -w \"$@\" -o program -lm; }\n"                                         \
    "[ \"$2\" ] || { build \"$1\"; exit; }\n"                                                      \
    "build \"$1\" 2>/dev/null || build \"${1%/*}\"/*.\"${1##*.}\""

#define RUN_WITHOUT_CR "eval \"$(tr -d '\\r' <\"$0\")\""

typedef struct language {
    const char *extensions;
    const char *tool; /* the interpreter, or else the compiler */
    /* A script that leaves an executable file named "program". $1 is the source, and $2 is not
     * empty if the files beside it are its author's. */
    const char *build;
} language;

static const language languages[] = {
    {"py", "python3", NULL},
    {"js", "node", NULL},
    {"sh", "bash", NULL},
    {"c", "cc", BUILD_C("cc -x c")},
    {"cc cpp", "c++", BUILD_C("c++ -x c++")},
    {"java", "javac", BUILD_JAVA},
};

static const language *language_of(const char *path)
{
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (qs_word_is_among(extension_of(path), languages[i].extensions))
            return &languages[i];
    return NULL;
}

static bool is_folder(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

/* How surely a source file is the one to start. */
static int likelihood(const char *name)
{
    return qs_word_is_among((qs_word){name, strcspn(name, ".")}, "main") ? 3
           : strcasestr(name, "queen")                                   ? 2
                                                                         : 1;
}

/* The folder's likeliest source file, or NULL if several are as likely. With none, it looks in
 * "src". */
static const char *find_source(const char *folder, qs_pool *pool)
{
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    const char *best = NULL;
    int highest = 0;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const int own =
            entry->d_name[0] != '.' && language_of(entry->d_name) ? likelihood(entry->d_name) : -1;
        if (own >= highest)
            best =
                own > highest ? qs_pool_printf(pool, "%s%s%s", folder, slash, entry->d_name) : NULL;
        highest = own > highest ? own : highest;
    }
    if (listing)
        closedir(listing);
    const char *inner = qs_pool_printf(pool, "%s%ssrc", folder, slash);
    struct stat facts; /* a student's link must not choose what the run may read */
    return highest == 0 && lstat(inner, &facts) == 0 && S_ISDIR(facts.st_mode)
               ? find_source(inner, pool)
               : best;
}

static const char *first_line_of(const char *path, qs_pool *pool)
{
    char line[256];
    FILE *file = fopen(path, "r");
    const bool has_line = file && fgets(line, sizeof line, file);
    if (file)
        fclose(file);
    return has_line ? qs_pool_printf(pool, "%s", line) : "";
}

static void append_words(command_template *words, const char *const *more, qs_pool *pool)
{
    for (; *more; more++)
        QS_PUSH(pool, &words->words, *more);
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

void choose_language(submission *self, const command_template *arguments, const char *built,
                     qs_pool *pool)
{
    const char *source =
        is_folder(self->program) ? find_source(self->program, pool) : self->program;
    if (!source) {
        self->obstacle =
            "it is a folder in which no one source file stands out, by a name with \"main\" or "
            "\"queen\"; "
            "name the file in a manifest, or for all as in --run 'python3 {program}/queens.py {n}'";
        return;
    }
    self->source = source;
    struct stat facts;
    const language *own =
        stat(source, &facts) == 0 && S_ISREG(facts.st_mode) ? language_of(source) : NULL;
    /* Archives and memory sticks make any file executable, and a #! line that ends in CRLF is void.
     */
    const char *line = own ? first_line_of(source, pool) : "";
    const bool has_cr = strchr(line, '\r') != NULL;
    if (is_executable(source) && strncmp(line, "#!", 2) == 0 && !has_cr)
        own = NULL;
    if (own && !find_executable(own->tool, pool)) {
        self->obstacle = qs_pool_printf(
            pool, "the machine is at fault: it has no %s; install that, or give --run", own->tool);
        self->lacks_tool = true;
    }
    if (own && own->build) {
        self->built = built;
        append_words(&self->build,
                     WORDS("sh", "-c", own->build, "sh", SLOT_PROGRAM, self->shared ? "" : "own"),
                     pool);
        append_words(&self->run, WORDS(qs_pool_printf(pool, "%s/program", built)), pool);
    } else if (own && has_cr && strcmp(own->tool, "bash") == 0) {
        append_words(&self->run, WORDS(own->tool, "-c", RUN_WITHOUT_CR, SLOT_PROGRAM), pool);
    } else {
        append_words(&self->run, own ? WORDS(own->tool, SLOT_PROGRAM) : WORDS(SLOT_PROGRAM), pool);
    }
    for (size_t i = 0; i < arguments->words.count; i++)
        QS_PUSH(pool, &self->run.words, arguments->words.items[i]);
}
