#include "cli/flags.h"

#include "cli/suggest.h"

#include <popt.h>

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    char letter;
    const char *value; /* NULL for a switch */
    const char *help;
} flags[FLAGS] = {
    [FLAG_BOARD] = {"board", 0, "FILE", "a grid of . Q x, or a CSPLib file"},
    [FLAG_QUEEN] = {"queen", 0, "SQUARES", "given queens, such as b4,d5 or r5c2"},
    [FLAG_BLOCK] = {"block", 0, "SQUARES", "squares that must stay empty"},
    [FLAG_SIZE] = {"size", 0, "N", "the size of the board"},
    [FLAG_FIRST_VAR] = {"first-var", 0, "V", "the variable of the top left square"},
    [FLAG_ROW_STRIDE] = {"row-stride", 0, "S", "the step from a square to the one below"},
    [FLAG_COLUMN_STRIDE] = {"column-stride", 0, "T", "the step to the one on its right"},
    [FLAG_MAP] = {"map", 0, "FILE", "a grid of each square's variable"},
    [FLAG_UP_TO_SYMMETRY] = {"up-to-symmetry", 0, NULL, "one solution of each class is enough"},
    [FLAG_COUNT] = {"count", 0, NULL, "print the number of models alone"},
    [FLAG_PROJECT] = {"project", 0, "VARIABLES", "tell models apart by these: 1-64,70"},
    [FLAG_NO_PROJECT] = {"no-project", 0, NULL, "ignore the file's c ind and c p show"},
    [FLAG_FORMAT] = {"format", 0, "NAME", NULL},
    [FLAG_UNIQUE] = {"unique", 0, NULL, "one of each class of rotations and reflections"},
    [FLAG_LIMIT] = {"limit", 0, "K", "stop after K"},
    [FLAG_ENGINE] = {"engine", 0, "NAME", "sat|backtrack"},
    [FLAG_CHECK] = {"check", 0, "MODE", "cross-check the sat engine: auto|full|none"},
    [FLAG_AMO] = {"amo", 0, "NAME", "the at-most-one encoding (see below)"},
    [FLAG_SPLIT] = {"split", 0, "MODE", "auto|none (none is one solver for all)"},
    [FLAG_SHARD] = {"shard", 0, "I/K", "do part I of K"},
    [FLAG_JOURNAL] = {"journal", 0, "FILE", "record finished work, and resume from it"},
    [FLAG_CERTIFICATE] = {"certificate", 0, "DIR", "write a DRAT proof that none was missed"},
    [FLAG_REPORT] = {"report", 0, "FILE", "describe the run as JSON"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "write the result here, whole or not at all"},
    [FLAG_THREADS] = {"threads", 'j', "N", "threads (default: all processors)"},
    [FLAG_TIME_LIMIT] = {"time-limit", 0, "SECONDS", "give up after this long"},
    [FLAG_MEMORY_LIMIT] = {"memory-limit", 0, "MIB", "give up rather than use more"},
    [FLAG_QUIET] = {"quiet", 'q', NULL, "keep only errors on standard error"},
    [FLAG_HELP] = {"help", 'h', NULL, "show this help"},
};

static bool takes(const grammar *rules, flag which)
{
    return ((rules->flags | COMMON_FLAGS) >> which & 1) != 0;
}

static struct poptOption *make_table(const grammar *rules)
{
    struct poptOption *table = calloc(FLAGS + 1, sizeof *table);
    size_t count = 0;
    for (flag which = 0; table && which < FLAGS; which++)
        if (takes(rules, which))
            table[count++] = (struct poptOption){
                .longName = flags[which].name,
                .shortName = flags[which].letter,
                .argInfo = flags[which].value ? POPT_ARG_STRING : POPT_ARG_NONE,
                .val = (int)which + 1,
                .descrip = which == FLAG_FORMAT ? rules->formats : flags[which].help,
                .argDescrip = flags[which].value,
            };
    return table;
}

static exit_status refuse_flag(const arguments *self, int code)
{
    const char *command = self->grammar->name;
    const char *typed = poptBadOption(self->context, POPT_BADOPTION_NOALIAS);
    if (code != POPT_ERROR_BADOPT)
        return console_error("%s: %s; see queensat %s --help", typed, poptStrerror(code), command);
    if (isdigit((unsigned char)typed[1]))
        return console_error("the size must be a whole number from 1 to %d, not \"%s\"",
                             QS_MAX_SIZE, typed);
    suggestion nearest = {.typed = typed + strspn(typed, "-")};
    for (flag which = 0; which < FLAGS; which++)
        if (takes(self->grammar, which))
            suggestion_offer(&nearest, flags[which].name);
    if (nearest.best)
        return console_error("%s has no flag %s; did you mean --%s?", command, typed, nearest.best);
    return console_error("%s has no flag %s; see queensat %s --help", command, typed, command);
}

static bool store(arguments *self, flag which)
{
    char *value = flags[which].value ? poptGetOptArg(self->context) : strdup("");
    char *earlier = self->values[which];
    self->values[which] = value;
    if (value && earlier && (which == FLAG_QUEEN || which == FLAG_BLOCK || which == FLAG_PROJECT)) {
        if (asprintf(&self->values[which], "%s,%s", earlier, value) < 0)
            self->values[which] = NULL;
        free(value);
    }
    free(earlier);
    return self->values[which] != NULL;
}

exit_status arguments_parse(arguments *self, const grammar *rules, int argc, const char **argv)
{
    *self = (arguments){.grammar = rules, .table = make_table(rules)};
    self->context = self->table ? poptGetContext("queensat", argc - 1, argv + 1, self->table,
                                                 POPT_CONTEXT_KEEP_FIRST)
                                : NULL;
    int code = self->context ? poptGetNextOpt(self->context) : 1;
    for (; code > 0; code = poptGetNextOpt(self->context))
        if (!self->context || !store(self, (flag)(code - 1))) {
            console_error("out of memory");
            return EXIT_UNFINISHED;
        }
    if (code != -1)
        return refuse_flag(self, code);
    self->operands = poptGetArgs(self->context);
    while (self->operands && self->operands[self->operand_count])
        self->operand_count++;
    return EXIT_DONE;
}

void arguments_free(arguments *self)
{
    for (flag which = 0; which < FLAGS; which++)
        free(self->values[which]);
    poptFreeContext(self->context);
    free(self->table);
}

void arguments_print_help(const arguments *self)
{
    const grammar *rules = self->grammar;
    char usage[256];
    snprintf(usage, sizeof usage, "queensat %s %s [FLAG...]\n%s.\n", rules->name, rules->operands,
             rules->summary);
    poptSetOtherOptionHelp(self->context, usage);
    poptPrintHelp(self->context, stdout, 0);
    if (takes(rules, FLAG_AMO)) {
        fputs("\nEncodings: auto", stdout);
        for (size_t i = 0; qs_amo_name(i); i++)
            printf(" %s", qs_amo_name(i));
        putchar('\n');
    }
    printf("\n%s\n\nExample:\n  %s\n", rules->details, rules->example);
}

bool read_count(const char *what, const char *text, uint64_t most, uint64_t *value)
{
    char *end = NULL;
    errno = 0;
    const uint64_t number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || number == 0)
        console_error("%s must be a whole number from 1 to %" PRIu64 ", not \"%s\"", what, most,
                      text);
    else if (errno == ERANGE || number > most)
        console_error("%s %s is past the limit of %" PRIu64, what, text, most);
    else {
        *value = number;
        return true;
    }
    return false;
}

bool flag_count(const arguments *self, flag which, uint64_t most, uint64_t *value)
{
    char name[32];
    snprintf(name, sizeof name, "--%s", flags[which].name);
    return !self->values[which] || read_count(name, self->values[which], most, value);
}

bool flag_choice(const arguments *self, flag which, const char *choices, unsigned *value)
{
    const char *typed = self->values[which];
    if (!typed)
        return true;
    char names[512];
    snprintf(names, sizeof names, "%s", choices);
    suggestion nearest = {.typed = typed};
    char *rest = names;
    for (unsigned index = 0; rest; index++) {
        const char *name = strsep(&rest, "|");
        if (strcmp(name, typed) == 0) {
            *value = index;
            return true;
        }
        suggestion_offer(&nearest, name);
    }
    if (nearest.best)
        console_error("there is no --%s %s; did you mean %s?", flags[which].name, typed,
                      nearest.best);
    else
        console_error("there is no --%s %s; choose from %s", flags[which].name, typed, choices);
    return false;
}
