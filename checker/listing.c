/* The proof shows that no assignment satisfies all clauses. Each solution gives one that satisfies
 * every clause but one that forbids it. So each solution has such a clause. */
#include "check.h"

#include <stdlib.h>
#include <string.h>

typedef struct listing {
    int32_t size;
    int8_t *marks;  /* by square: 1 for a queen, -1 if blocked */
    size_t queens;  /* that are given */
    list *squares;  /* by variable: it is true if a queen is on one of these */
    size_t *stamps; /* by square: the last clause in which it makes a positive literal true */
    size_t stamp;
} listing;

static void give_meanings(listing *self, const dimacs *file, int32_t variables)
{
    const int32_t area = self->size * self->size;
    self->squares = zeroed((size_t)variables + 1, sizeof *self->squares);
    for (int32_t square = 1; square <= area; square++)
        push(&self->squares[square], square);
    for (size_t i = 0; i < file->clauses.count; i += length_of(file->clauses.items + i) + 1) {
        const int32_t *clause = file->clauses.items + i;
        if (length_of(clause) != 2 || clause[0] > 0 || clause[1] <= area || clause[1] == -clause[0])
            continue;
        const list *from = &self->squares[-clause[0]];
        list *to = &self->squares[clause[1]];
        for (size_t k = 0; k < from->count && to->count < (size_t)self->size;
             k++) /* a line at most */
            push(to, from->items[k]);
    }
}

static bool attacks_all(const listing *self, int32_t queen, const list *squares)
{
    for (size_t i = 0; i < squares->count; i++)
        if (!attacks(self->size, queen, squares->items[i]))
            return false;
    return true;
}

static bool fills_line(const listing *self, int32_t first, int32_t step)
{
    for (int32_t place = 0; place < self->size; place++)
        if (self->stamps[first + place * step] != self->stamp)
            return false;
    return true;
}

static bool holds_for_all_solutions(listing *self, const int32_t *clause)
{
    const int32_t *negative = NULL;
    self->stamp++;
    for (const int32_t *each = clause; *each != 0; each++) {
        negative = !negative && *each < 0 ? each : negative;
        for (size_t i = 0; *each > 0 && i < self->squares[*each].count; i++) {
            self->stamps[self->squares[*each].items[i]] = self->stamp;
            if (self->marks[self->squares[*each].items[i]] > 0)
                return true;
        }
    }
    for (int32_t line = 0; !negative && line < self->size; line++)
        if (fills_line(self, line * self->size + 1, 1) || fills_line(self, line + 1, self->size))
            return true;
    for (size_t i = 0; negative && i < self->squares[-*negative].count; i++) {
        const int32_t queen = self->squares[-*negative].items[i];
        bool holds = self->marks[queen] < 0 || self->stamps[queen] == self->stamp;
        for (const int32_t *other = negative + 1; !holds && *other != 0; other++)
            holds = *other < 0 && attacks_all(self, queen, &self->squares[-*other]);
        if (!holds)
            return false;
    }
    return negative != NULL;
}

/* Its queens come by rows, so that equal solutions have equal clauses. */
static bool forbids_solution(const listing *self, const int32_t *clause)
{
    size_t given = 0;
    for (int32_t row = 0; row < self->size; row++) {
        const int32_t queen = -clause[row];
        if (queen <= row * self->size || queen > (row + 1) * self->size || self->marks[queen] < 0)
            return false;
        given += self->marks[queen] > 0;
        for (int32_t above = 0; above < row; above++)
            if (attacks(self->size, -clause[above], queen))
                return false;
    }
    return clause[self->size] == 0 && given == self->queens;
}

static int compare_clauses(const void *left, const void *right)
{
    const int32_t *a = *(const int32_t *const *)left;
    return memcmp(a, *(const int32_t *const *)right, length_of(a) * sizeof *a);
}

size_t check_listing(const dimacs *file, const char *path, const char *proof)
{
    const int32_t area = file->size * file->size;
    if (area == 0)
        reject("%s has no comment that gives the size of the board", path);
    const formula whole = {file->clauses, file->highest > area ? file->highest : area};
    listing self = {.size = file->size,
                    .marks = zeroed((size_t)area + 1, sizeof(int8_t)),
                    .stamps = zeroed((size_t)area + 1, sizeof(size_t))};
    for (size_t i = 0; i < file->marks.count; i++) {
        const int32_t mark = file->marks.items[i];
        if (self.marks[abs(mark)] != 0)
            reject("%s marks square %d twice", path, abs(mark));
        self.marks[abs(mark)] = mark > 0 ? 1 : -1;
        self.queens += mark > 0;
    }
    give_meanings(&self, file, whole.variables);

    const int32_t **listed = zeroed(file->clauses.count / (size_t)file->size, sizeof *listed);
    size_t count = 0;
    for (size_t i = 0, number = 1; i < file->clauses.count;
         i += length_of(file->clauses.items + i) + 1, number++) {
        const int32_t *clause = file->clauses.items + i;
        if (forbids_solution(&self, clause))
            listed[count++] = clause;
        else if (!holds_for_all_solutions(&self, clause))
            reject("%s: clause %zu is no rule of the board, and what it forbids is no solution",
                   path, number);
    }
    qsort((void *)listed, count, sizeof *listed, compare_clauses);
    for (size_t i = 1; i < count; i++)
        if (compare_clauses((const void *)&listed[i - 1], (const void *)&listed[i]) == 0)
            reject("%s lists a solution twice", path);
    check_proof(&whole, proof);
    return count;
}
