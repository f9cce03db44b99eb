/* The command that says why a search found nothing. */
#include "cli/run/outcome.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LONGEST_COMMAND = 1000
};

#define PLAIN QS_LETTERS QS_DIGITS ",./_+-"

static bool is_printable_ascii(char byte)
{
    return byte >= ' ' && byte <= '~';
}

/* Within '...' a shell takes every byte as it is. A terminal does not, so bytes that it might
 * change go in $'...'. */
static void write_word(FILE *out, const char *word)
{
    if (word[0] != '\0' && word[strspn(word, PLAIN)] == '\0') {
        fprintf(out, " %s", word);
        return;
    }
    fputs(" '", out);
    for (; *word; word++)
        if (*word == '\'')
            fputs("'\\''", out);
        else if (is_printable_ascii(*word))
            fputc(*word, out);
        else
            fprintf(out, "'$'\\%03o''", (unsigned char)*word);
    fputc('\'', out);
}

static void write_problem(FILE *out, const arguments *args)
{
    static const struct {
        flag which;
        const char *name;
    } flags[] = {{FLAG_BOARD, "--board"},
                 {FIRST_OPTION + QS_OPTION_diagonals, "--diagonals"},
                 {FLAG_QUEEN, "--queen"},
                 {FLAG_BLOCK, "--block"}};
    if (args->operand_count > 0)
        write_word(out, args->operands[0]);
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (args->values[flags[i].which]) {
            write_word(out, flags[i].name);
            write_word(out, args->values[flags[i].which]);
        }
}

static bool can_be_read_again(const char *path)
{
    struct stat file;
    return strcmp(path, "-") != 0 && strncmp(path, "/dev/", 5) != 0 && stat(path, &file) == 0 &&
           S_ISREG(file.st_mode);
}

void point_to_explain(const arguments *args)
{
    const char *board = args->values[FLAG_BOARD];
    char *problem = NULL;
    size_t length = 0;
    FILE *out = !board || can_be_read_again(board) ? open_memstream(&problem, &length) : NULL;
    if (out)
        write_problem(out, args);
    if (out && fclose(out) == 0 && problem && length <= LONGEST_COMMAND)
        console_summary("to see why: queensat explain%s", problem);
    else
        console_summary("to see why, give the same board to queensat explain");
    free(problem);
}
