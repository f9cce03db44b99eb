/* Disjoint sets of positive numbers, each a tree in one array: `parents` gives each number's
 * parent, or 0 for the root of a set. To join two sets, make one root the parent of the other. */
#ifndef QS_BASE_UNION_FIND_H
#define QS_BASE_UNION_FIND_H

#include <stdint.h>

/* Halves the path on its way. */
static inline int32_t qs_find_root(int32_t *parents, int32_t member)
{
    while (parents[member] != 0) {
        if (parents[parents[member]] != 0)
            parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

#endif
