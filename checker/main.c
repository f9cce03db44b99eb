#include "check.h"

#include <string.h>

static const char usage[] =
    "Usage: queensat-check FILE DIR\n"
    "       queensat-check --print sound|complete|reference FILE DIR\n"
    "\n"
    "Checks the certificate that \"queensat validate FILE --certificate DIR\" wrote, and prints\n"
    "its claim. For that of \"queensat solve\", FILE is DIR/blocked.cnf.\n"
    "With --print it checks nothing, and writes that formula as DIMACS.\n"
    "\n"
    "Exit status: 0 verified, 1 not verified, 2 bad usage.\n";

static void print_formula(const char *which, const char *path, const char *folder)
{
    const dimacs file = read_dimacs(path);
    const claim stated = read_claim(folder, &file);
    const formula built = strcmp(which, "sound") == 0 ? build_sound(&stated, &file)
                          : strcmp(which, "complete") == 0
                              ? build_complete(&stated, &file)
                              : (formula){stated.reference, (int32_t)stated.values.count};
    size_t clauses = 0;
    for (size_t i = 0; i < built.clauses.count; i++)
        clauses += built.clauses.items[i] == 0;
    printf("p cnf %d %zu\n", built.variables, clauses);
    for (size_t i = 0; i < built.clauses.count; i++)
        printf(built.clauses.items[i] == 0 ? "%d\n" : "%d ", built.clauses.items[i]);
}

static bool is_formula_name(const char *word)
{
    return strcmp(word, "sound") == 0 || strcmp(word, "complete") == 0 ||
           strcmp(word, "reference") == 0;
}

static bool is_flag(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

int main(int argc, char **argv)
{
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(usage, stdout);
    } else if (argc == 5 && strcmp(argv[1], "--print") == 0 && is_formula_name(argv[2])) {
        print_formula(argv[2], argv[3], argv[4]);
    } else if (argc == 3 && !is_flag(argv[1]) && !is_flag(argv[2])) {
        verify(argv[1], argv[2], stdout);
    } else {
        fputs(usage, stderr);
        return 2;
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        reject("cannot write the output");
    return 0;
}
