/* How the join divides its work, and saves seven eighths of it.
 *
 * A solution's **pattern** is the set of its even rows that have their queen on a light square. Its
 * **key** is the least pattern among its images. A work item is all the solutions with one key.
 *
 * Only those whose own pattern is the key are searched. If t of the g symmetries give such a
 * solution that pattern, it has t **ties**, and stands for g / t solutions.
 *
 * An image's even rows were the even or odd rows or columns of the original. So each of those four
 * **families** of lines can be tested alone, before any queen is placed. */
#ifndef QS_BACKTRACK_QUARTERS_KEYS_H
#define QS_BACKTRACK_QUARTERS_KEYS_H

#include "backtrack/quarters/problem.h"

typedef enum qs_family {
    QS_EVEN_ROWS,
    QS_ODD_ROWS,
    QS_EVEN_COLUMNS,
    QS_ODD_COLUMNS,
    QS_FAMILIES
} qs_family;

enum {
    QS_MAX_KEYS = 1 << QS_QUARTER_SIDE,
    QS_WHOLE_SHARE = 840 /* which any number of ties divides */
};

/* Whether no image has a pattern below `key`, as far as the family's lines with light queens tell.
 * If so, adds the ties that they give. */
bool qs_key_allows(const qs_quartered *problem, qs_line_set key, qs_family family,
                   qs_line_set light, uint32_t *ties);

/* Writes the keys in the order of their work items, and returns their number. Journals store items
 * by number, so THIS LIST MUST NEVER CHANGE. This is its definition.
 *
 * Rows and columns count from 0 at the top left, and there are H = ceil(N / 2) even rows. A pattern
 * is a number of H bits. Bit i, worth 2^i, is set if the queen of row 2i is in an even column.
 * There is an item for each such number, except those that one symmetry rules out as keys:
 * - if N is even and the left-to-right reflection is a symmetry, those with bit H - 1 set;
 * - if N is odd and the top-to-bottom reflection or the half turn is a symmetry, those that become
 *   smaller when their H bits are reversed.
 *
 * Items are sorted by how many bits they have set, and then by value. An item counts the solutions
 * that have it as their key, or their classes. The empty board of size 8 has the items 0, 1, 2, 4,
 * 3, 5, 6 and 7. Key 3 has 60 solutions, and key 5 the other 32. */
size_t qs_list_keys(const qs_quartered *problem, uint16_t keys[QS_MAX_KEYS]);

/* The set as seen from the other side of the board. */
qs_line_set qs_reversed_lines(qs_line_set set, qs_line_set all);

#endif
