/* Boards and formulas for tests, and the truth about them by brute force. */
#ifndef TEST_SUPPORT_FORMULAS_H
#define TEST_SUPPORT_FORMULAS_H

#include "support/support.h"

#include <queensat/queensat.h>

enum {
    MOST_CLAUSES = 24000,
    LONGEST_CLAUSE = 64
};

/* Each clause ends in 0. Written out, clause i is on line i + 2. */
typedef struct formula {
    int variables;
    size_t count;
    int clauses[MOST_CLAUSES][LONGEST_CLAUSE + 1];
} formula;

/* `queens` and `blocked` are lists of squares, or NULL. */
qs_board *make_board(uint32_t size, const char *queens, const char *blocked);

qs_cnf *read_cnf(const char *path);

/* The caller frees it. */
char *encoding_text(const qs_board *problem, const char *amo);

/* The clauses of our export of the empty board. */
void formula_encode(formula *self, uint32_t size, const char *amo);

void formula_add(formula *self, const int *clause);
#define ADD(self, ...) formula_add(self, (const int[]){__VA_ARGS__, 0})

void formula_remove(formula *self, size_t index);

/* Writes it to scratch file 0 and reads it back. */
qs_cnf *formula_read_back(const formula *self);

/* The rest treats variables 1 to size * size as the board, and asks a bare PicoSAT. */

/* With `chosen` clauses only, unless that is NULL. */
bool formula_admits(const formula *self, const qs_board *board, const bool *chosen);

/* Lists models until one is no solution. */
bool formula_is_sound(const formula *self, uint32_t size);

/* How many solutions it admits, found by trying permutations. */
uint64_t formula_kept(const formula *self, uint32_t size);

bool is_solution(const qs_board *board);

#endif
