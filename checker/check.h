/* queensat-check. docs/certificates.md specifies its files, and src/certify/certify.h the parts
 * that are built here. It uses the C library and nothing else. It does not free memory, since it
 * checks once and ends. */
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    MOST_VARIABLES = 200000000, /* so that sums of a few such numbers cannot overflow */
    LONGEST_WORD = 255
};

/* system.c: all that touches the outside. */

_Noreturn __attribute__((format(printf, 1, 2))) void reject(const char *format, ...);
void *resize(void *memory, size_t count, size_t size);
void *zeroed(size_t count, size_t size);
FILE *open_file(const char *path); /* NULL, with errno set, if it cannot */

/* text.c: lists of numbers, and files as words on lines. */

/* A formula is such a list, with a 0 after each clause. */
typedef struct list {
    int32_t *items;
    size_t count;
    size_t capacity;
} list;

void push(list *to, int32_t item);

/* The length of the clause that starts here. */
size_t length_of(const int32_t *clause);

typedef struct text {
    FILE *file;
    const char *path;
    unsigned long line;
    int next;            /* the character after the word */
    bool is_new;         /* no word of this line has been read */
    bool ends_by_feed;   /* some line has ended in LF, and */
    bool ends_by_return; /* some in CR alone */
    char word[LONGEST_WORD + 1];
} text;

const char *path_in(const char *folder, const char *name);
text open_text(const char *path);
_Noreturn __attribute__((format(printf, 2, 3))) void reject_at(const text *in, const char *format,
                                                               ...);

/* Reads the next word of the line; false at its end. */
bool next_word(text *in);

/* Skips the rest of the line, and reads the first word of the next that has one; false at the end.
 */
bool next_line(text *in);

bool word_is(const text *in, const char *word);
bool word_is_number(const text *in, int32_t *number);

/* These reject anything else. */
int32_t word_as_number(const text *in, int32_t least, int32_t most);
int32_t next_number(text *in, int32_t least, int32_t most);
void expect_end_of_line(text *in);

/* dimacs.c */

typedef struct dimacs {
    list clauses;
    int32_t highest; /* variable */

    /* From the comments of a listing. */
    bool is_listing;
    int32_t size;
    list marks; /* a square for a queen, and its negation if blocked */
} dimacs;

dimacs read_dimacs(const char *path);

/* claim.c */

typedef enum problem {
    BOARD,
    COUNT,
    REFERENCE
} problem;

typedef struct claim {
    problem kind;
    int32_t inputs;
    list reading; /* the literals of each input, as if they were a clause */

    int32_t size; /* of a board */
    bool by_columns;
    list marks; /* an input for a queen, and its negation if blocked */

    int32_t least; /* of a count */
    int32_t most;
    list sums; /* two nodes for each */

    list reference;
    list values; /* an AIGER literal for each of its variables */

    list outputs; /* of the circuit, likewise */
    list gates;   /* two operands for each */
} claim;

/* With its circuit. */
claim read_claim(const char *folder, const dimacs *file);

/* formulas.c */

typedef struct formula {
    list clauses;
    int32_t variables;
} formula;

formula build_sound(const claim *stated, const dimacs *file);
formula build_complete(const claim *stated, const dimacs *file);

/* Of two different squares, numbered by rows from 1. */
bool attacks(int32_t size, int32_t a, int32_t b);

/* drat.c: returns only if the proof refutes the formula. */

void check_proof(const formula *refuted, const char *path);

/* listing.c: returns the number of solutions, if the file lists just those. */

size_t check_listing(const dimacs *file, const char *path, const char *proof);

/* verify.c: returns only if the certificate in the folder is true of the file, and prints its
 * claim. */

void verify(const char *path, const char *folder, FILE *out);

#endif
