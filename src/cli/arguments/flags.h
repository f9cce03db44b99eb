/* A command line sorted into flags and operands. Each of the library's options is a flag
 * (base/option_table.h); these are the command's own. */
#ifndef QS_CLI_ARGUMENTS_FLAGS_H
#define QS_CLI_ARGUMENTS_FLAGS_H

#include "base/options.h"
#include "base/words.h"
#include "cli/io/console.h"

/* ROW(constant, name, letter, value, commands, help). A flag whose value is a LIST may repeat. */
/* clang-format off */
#define OWN_FLAGS(ROW) \
    ROW(RUN, "run", 0, "COMMAND", QS_GRADE, "how to start a program (default: by its extension)") \
    ROW(MANIFEST, "manifest", 0, "FILE", QS_GRADE, "a CSV of students, programs and commands") \
    ROW(RECORD, "record", 0, NULL, QS_GRADE, "grade what a program gives to its first solver call") \
    ROW(SIZE_VARIABLE, "size-variable", 0, "LIST", QS_GRADE, "Python names to set to the size, such as n,N") \
    ROW(SIZES, "sizes", 0, "LIST", QS_GRADE | QS_COMPARE, "the sizes to try, such as 4-8,20") \
    ROW(ENCODER, "encoder", 0, "NAME=COMMAND", QS_COMPARE, "also measure the formula that this writes") \
    ROW(SOLVER, "solver", 0, "COMMAND", QS_COMPARE, "also time this, as in 'NAME=cadical {file}'") \
    ROW(NO_BUILT_IN, "no-built-in", 0, NULL, QS_COMPARE, "leave out the built-in PicoSAT") \
    ROW(REPEAT, "repeat", 0, "R", QS_COMPARE, "take the median of R shuffled runs") \
    ROW(PLOT, "plot", 0, "FILE", QS_COMPARE, "also write the plot there, as SVG") \
    ROW(RUN_LIMIT, "run-limit", 0, "SECONDS", QS_GRADE | QS_COMPARE, "stop a program after this long (default: 10)") \
    ROW(WRITE_LIMIT, "write-limit", 0, "MIB", QS_GRADE, "stop a run that writes more (default: 100)") \
    ROW(RUN_MEMORY, "run-memory", 0, "MIB", QS_GRADE, "stop a run that uses more (default: 2048)") \
    ROW(ALLOW, "allow", 0, "PATH", QS_GRADE, "let a run read this too") \
    ROW(ENV, "env", 0, "NAME", QS_GRADE, "pass this variable on to a run") \
    ROW(NO_SANDBOX, "no-sandbox", 0, NULL, QS_GRADE, "let a run read, write and connect as you can") \
    ROW(FEEDBACK, "feedback", 0, "DIR", QS_GRADE, "write a diagnosis for each program there") \
    ROW(BOARD, "board", 0, "FILE", QS_BOARD_JOBS, "a grid of . Q x, or a CSPLib file") \
    ROW(QUEEN, "queen", 0, "LIST", QS_BOARD_JOBS, "given queens, such as b4,d5 or r5c2") \
    ROW(BLOCK, "block", 0, "LIST", QS_BOARD_JOBS, "squares that must stay empty") \
    ROW(SIZE, "size", 0, "N", QS_JUDGES | QS_EXPLAIN, "the size of the board") \
    ROW(FIRST_VAR, "first-var", 0, "V", READERS, "the variable of the top left square") \
    ROW(ROW_STRIDE, "row-stride", 0, "S", READERS, "the step from a square to the one below") \
    ROW(COLUMN_STRIDE, "column-stride", 0, "T", READERS, "the step to the one on its right") \
    ROW(MAP, "map", 0, "FILE", READERS, "each square's variable: a grid, or a list of names") \
    ROW(AT_MOST, "at-most", 0, "K", QS_JUDGES, "at most K of the inputs are true") \
    ROW(AT_LEAST, "at-least", 0, "K", QS_JUDGES, "at least K of them") \
    ROW(EXACTLY, "exactly", 0, "K", QS_JUDGES, "exactly K of them") \
    ROW(AGAINST, "against", 0, "FILE", QS_JUDGES, "the inputs that this CNF allows") \
    ROW(INPUTS, "inputs", 0, "LIST", QS_JUDGES, "such as 1-8,-12 (default: c ind or c p show)") \
    ROW(FORMULA, "formula", 0, "FILE", QS_DECODE | QS_EXPLAIN | QS_COMPARE, "a CNF, in place of our own") \
    ROW(LINE, "line", 0, "L", QS_EXPLAIN, "put the clauses on this line of it into words") \
    ROW(VARIABLE, "variable", 0, "V", QS_EXPLAIN, "say what this variable of it stands for") \
    ROW(COUNT, "count", 0, NULL, QS_MODELS, "print the number of models alone") \
    ROW(PROJECT, "project", 0, "LIST", QS_MODELS, "tell models apart by these variables: 1-64,70") \
    ROW(NO_PROJECT, "no-project", 0, NULL, QS_MODELS, "ignore the file's c ind and c p show") \
    ROW(FORMAT, "format", 0, "NAME", QS_SOLVE | QS_ENCODE | READERS | QS_COMPARE, "the form of the result") \
    ROW(SEED, "seed", 0, "S", QS_GENERATE | QS_COMPARE, "any whole number; the same one gives the same draws") \
    ROW(BLOCKS, "blocks", 0, "K", QS_GENERATE, "how many squares to block") \
    ROW(REPORT, "report", 0, "FILE", QS_SEARCHES | QS_MODELS | QS_MERGE, "describe the run as JSON") \
    ROW(OUTPUT, "output", 'o', "FILE", QS_ALL_JOBS, "write the result here, whole or not at all") \
    ROW(QUIET, "quiet", 'q', NULL, QS_ALL_JOBS, "keep only errors on standard error") \
    ROW(HELP, "help", 'h', NULL, QS_ALL_JOBS, "show this help")
/* clang-format on */
#define READERS (QS_DECODE | QS_JUDGES | QS_EXPLAIN)

enum {
    DEFAULT_RUN_SECONDS = 10
};

#define FLAG_CONSTANT(constant, ...) FLAG_##constant,
typedef enum flag {
    OWN_FLAGS(FLAG_CONSTANT) FIRST_OPTION,
    FLAGS = FIRST_OPTION + QS_OPTION_COUNT
} flag;

/* What a command accepts, and its help. */
typedef struct grammar {
    const char *name;
    int job;              /* which selects its flags */
    const char *operands; /* as the usage line shows them */
    const char *summary;
    const char *details;
    const char *example;
    const char *formats; /* "text|json", the default first */
} grammar;

typedef struct repeated_flag {
    flag which;
    const char *value;
} repeated_flag;

typedef struct arguments {
    const grammar *grammar;
    char *values[FLAGS];    /* NULL if absent */
    repeated_flag *repeats; /* see flag_value */
    size_t repeat_count;
    const char **operands;
    size_t operand_count;
} arguments;

/* `argv` starts at the command's name. Call arguments_free even if this fails. */
exit_status arguments_parse(arguments *self, const grammar *rules, int argc, const char **argv);
void arguments_free(arguments *self);

const qs_option *flag_at(flag which);
bool takes_flag(const grammar *rules, flag which);

/* The command's flag with this long name, or FLAGS. */
flag flag_named(const grammar *rules, qs_word name);

/* Such as "FILE" or "LIST"; NULL for a switch. */
const char *kind_of_value(const grammar *rules, flag which);

/* Without its dashes. */
const char *flag_name(flag which);

/* Each value of a flag such as --solver, whose values may hold commas and so are not joined. NULL
 * past the last. */
const char *flag_value(const arguments *self, flag which, size_t index);

/* The readers below print why they fail. If a flag is absent they leave its value as it is. */

/* The options borrow strings from the arguments. */
bool flag_options(const arguments *self, qs_options *options);

/* A whole number from 1 to `most`. */
bool flag_count(const arguments *self, flag which, uint64_t most, uint64_t *value);

bool flag_seconds(const arguments *self, flag which, double *seconds);

/* The index of --format among the grammar's formats. */
bool flag_format(const arguments *self, uint64_t *index);

/* Takes "7" or "1-64" from a list, and the comma after it. It prints nothing. */
bool next_range(const char **cursor, long long *first, long long *last);

/* Reads the value of --sizes: rising, and each once. `sizes` has room for QS_MAX_SIZE. */
exit_status read_sizes(const char *list, uint32_t *sizes, size_t *count);

void print_help(const grammar *rules);

/* A flag's list of variables, such as "1-64,70". */
typedef struct variable_list {
    int32_t *variables; /* from malloc, or NULL */
    size_t count;
} variable_list;

/* `name` is the flag's, for the message. */
qs_status variable_list_read(variable_list *self, const char *name, const char *text,
                             qs_error *error);

/* The same, with negative literals too, or "none". */
qs_status literal_list_read(variable_list *self, const char *name, const char *text,
                            qs_error *error);

#endif
