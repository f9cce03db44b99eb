/* Every flag, and a command line sorted into flags and operands. */
#ifndef QS_CLI_FLAGS_H
#define QS_CLI_FLAGS_H

#include "cli/console.h"

typedef enum flag {
    FLAG_BOARD,
    FLAG_QUEEN,
    FLAG_BLOCK,
    FLAG_SIZE,
    FLAG_FIRST_VAR,
    FLAG_ROW_STRIDE,
    FLAG_COLUMN_STRIDE,
    FLAG_MAP,
    FLAG_UP_TO_SYMMETRY,
    FLAG_COUNT,
    FLAG_PROJECT,
    FLAG_NO_PROJECT,
    FLAG_FORMAT,
    FLAG_UNIQUE,
    FLAG_LIMIT,
    FLAG_ENGINE,
    FLAG_CHECK,
    FLAG_AMO,
    FLAG_SPLIT,
    FLAG_SHARD,
    FLAG_JOURNAL,
    FLAG_CERTIFICATE,
    FLAG_REPORT,
    FLAG_OUTPUT,
    FLAG_THREADS,
    FLAG_TIME_LIMIT,
    FLAG_MEMORY_LIMIT,
    FLAG_QUIET,
    FLAG_HELP,
    FLAGS
} flag;

typedef uint32_t flag_set;
#define WITH(name) (UINT32_C(1) << FLAG_##name)
#define COMMON_FLAGS                                                                               \
    (WITH(OUTPUT) | WITH(THREADS) | WITH(TIME_LIMIT) | WITH(MEMORY_LIMIT) | WITH(QUIET) |          \
     WITH(HELP))
#define PROBLEM_FLAGS (WITH(BOARD) | WITH(QUEEN) | WITH(BLOCK))
#define NUMBERING_FLAGS (WITH(FIRST_VAR) | WITH(ROW_STRIDE) | WITH(COLUMN_STRIDE) | WITH(MAP))
#define SEARCH_FLAGS                                                                               \
    (WITH(UNIQUE) | WITH(LIMIT) | WITH(ENGINE) | WITH(CHECK) | WITH(AMO) | WITH(SPLIT) |           \
     WITH(SHARD) | WITH(REPORT))

/* What a command accepts, and its help. */
typedef struct grammar {
    const char *name;
    const char *operands; /* as the usage line shows them */
    const char *summary;
    const char *details;
    const char *example;
    flag_set flags;      /* besides COMMON_FLAGS */
    const char *formats; /* "text|json", the default first */
} grammar;

typedef struct arguments {
    const grammar *grammar;
    char *values[FLAGS]; /* NULL if absent; "" for a switch. Repeated lists are joined by commas. */
    const char **operands;
    size_t operand_count;
    struct poptOption *table;
    struct poptContext_s *context;
} arguments;

/* `argv` starts at the command's name. Call arguments_free even if this fails. */
exit_status arguments_parse(arguments *self, const grammar *rules, int argc, const char **argv);
void arguments_free(arguments *self);
void arguments_print_help(const arguments *self);

/* The readers below print why they fail. If the flag is absent they leave `value` as it is. */

/* A whole number from 1 to `most`. `what` names it in the message. */
bool read_count(const char *what, const char *text, uint64_t most, uint64_t *value);
bool flag_count(const arguments *self, flag which, uint64_t most, uint64_t *value);

/* The index of the value among choices such as "auto|full|none". */
bool flag_choice(const arguments *self, flag which, const char *choices, unsigned *value);

#endif
