/* Every option, a row each. The row makes its member of qs_options, the reading of its value from
 * text, and its flag and help in each command that uses it. */
#ifndef QS_BASE_OPTION_TABLE_H
#define QS_BASE_OPTION_TABLE_H

#include <queensat/encode.h>

/* The jobs that an option can apply to. Each is a command too. */
enum {
    QS_SOLVE = 1 << 0,
    QS_COUNT = 1 << 1,
    QS_ENCODE = 1 << 2,
    QS_DECODE = 1 << 3,
    QS_MODELS = 1 << 4,
    QS_VALIDATE = 1 << 5,
    QS_COMPARE = 1 << 6,
    QS_MERGE = 1 << 7,
    QS_GRADE = 1 << 8,
    QS_EXPLAIN = 1 << 9,
    QS_GENERATE = 1 << 10,

    QS_SEARCHES = QS_SOLVE | QS_COUNT,
    QS_JUDGES = QS_VALIDATE | QS_GRADE,
    QS_BOARD_JOBS = QS_SEARCHES | QS_ENCODE | QS_DECODE | QS_JUDGES | QS_COMPARE | QS_EXPLAIN,
    QS_ALL_JOBS = -1
};

typedef enum qs_side_up {
    QS_SIDE_UNSTATED,
    QS_AS_NUMBERED,
    QS_ANY_SIDE
} qs_side_up;

/* ROW(type, member, name, letter, kind of value, jobs, help). A choice stores the index of its
 * name, plus the number that it is given. */
/* clang-format off */
#define QS_OPTIONS(ROW) \
    ROW(qs_optional, diagonals, "diagonals", 0, FROM_ZERO("D"), QS_BOARD_JOBS, \
        "block the board file's first D diagonals, not all") \
    ROW(qs_reading_kind, columns, "columns", 0, CHOICE("binary|order", QS_READ_BINARY), \
        QS_JUDGES | QS_DECODE | QS_EXPLAIN, "each row's column is a number") \
    ROW(bool, strict, "strict", 0, SWITCH, QS_JUDGES, \
        "fail a file that solvers reject; ignore its comments") \
    ROW(qs_side_up, orientation, "orientation", 0, CHOICE("as-numbered|any", QS_AS_NUMBERED), \
        QS_JUDGES, "whether a rotated or reflected board is exact") \
    ROW(bool, up_to_symmetry, "up-to-symmetry", 0, SWITCH, QS_JUDGES, \
        "one solution of each class is enough") \
    ROW(bool, strength, "strength", 0, SWITCH, QS_JUDGES, \
        "also say if it is one-to-one, and if it propagates") \
    ROW(bool, unique, "unique", 0, SWITCH, QS_SEARCHES, \
        "one of each class of rotations and reflections") \
    ROW(uint64_t, limit, "limit", 0, COUNT("K", UINT64_MAX), QS_SEARCHES | QS_MODELS, \
        "stop after K") \
    ROW(qs_engine, engine, "engine", 0, CHOICE("sat|backtrack", QS_ENGINE_SAT), QS_SEARCHES, \
        "who searches") \
    ROW(qs_check, check, "check", 0, CHOICE("auto|full|none", 0), \
        QS_SEARCHES | QS_COMPARE | QS_MERGE, "the cross-check; full waits for it") \
    ROW(const char *, amo, "amo", 0, TEXT("NAME"), QS_SEARCHES | QS_ENCODE | QS_COMPARE, \
        "the at-most-one encoding (see below)") \
    ROW(bool, rows_only, "demand", 0, CHOICE("both|rows", 0), QS_SOLVE | QS_ENCODE | QS_COMPARE, \
        "the lines that get an at-least-one clause") \
    ROW(bool, break_symmetry, "break-symmetry", 0, SWITCH, QS_ENCODE, \
        "keep exactly one solution of each class") \
    ROW(bool, annotate, "annotate", 0, SWITCH, QS_ENCODE, \
        "add comments that say what the clauses mean") \
    ROW(bool, projects_by_ind, "projection", 0, CHOICE("show|ind", 0), QS_ENCODE, \
        "ind writes c ind, for older tools, not c p show") \
    ROW(bool, unsplit, "split", 0, CHOICE("auto|none", 0), QS_SEARCHES | QS_MODELS | QS_COMPARE, \
        "none is the textbook loop, with one solver") \
    ROW(qs_shard, shard, "shard", 0, SHARD, QS_SEARCHES, \
        "do part I of K") \
    ROW(uint32_t, cut, "cut", 0, CHOICE("1|2", 1), QS_COUNT, \
        "the way the work is divided") \
    ROW(const char *, journal, "journal", 0, TEXT("FILE"), QS_COUNT, \
        "record finished work, and resume from it") \
    ROW(const char *, certificate, "certificate", 0, TEXT("DIR"), QS_SOLVE | QS_VALIDATE, \
        "write a proof of the result, for queensat-check") \
    ROW(uint32_t, threads, "threads", 'j', COUNT("N", QS_MAX_THREADS), QS_ALL_JOBS, \
        "threads (default: the processors available)") \
    ROW(double, time_limit, "time-limit", 0, SECONDS, QS_ALL_JOBS, \
        "give up after this long") \
    ROW(size_t, memory_limit, "memory-limit", 0, MEBIBYTES, QS_ALL_JOBS, \
        "give up rather than use more")
/* clang-format on */

#define QS_OPTION_INDEX(type, member, ...) QS_OPTION_##member,
enum {
    QS_OPTIONS(QS_OPTION_INDEX) QS_OPTION_COUNT
};

/* What a user is told of an option. */
typedef struct qs_option {
    const char *name;
    char letter; /* or 0 */
    int jobs;
    const char *help;
    const char *value; /* such as "FILE" or "auto|none"; NULL for a switch */
} qs_option;

const qs_option *qs_option_at(size_t index);

/* Sets an option from its text, which the options may borrow. A message starts with its name. */
qs_status qs_option_read(size_t index, const char *text, qs_options *options, qs_error *error);

/* A whole number from `least` to `most`. `what` names it in the message. */
qs_status qs_read_count(const char *what, const char *text, uint64_t least, uint64_t most,
                        uint64_t *value, qs_error *error);

/* A finite number of seconds above 0. */
qs_status qs_read_seconds(const char *what, const char *text, double *seconds, qs_error *error);

/* The index of `text` among choices such as "auto|full|none". */
qs_status qs_read_choice(const char *what, const char *text, const char *choices, uint64_t *index,
                         qs_error *error);

#endif
