/* The backtracker's own idea of symmetry. The SAT path and the counter use board/symmetry.h, and a
 * check cannot see a fault in code that it shares, so this does the same job another way: by
 * turning the board a quarter at a time. */
#ifndef QS_BACKTRACK_CLASSES_H
#define QS_BACKTRACK_CLASSES_H

#include "board/board.h"

enum {
    QS_TURNS = 4,
    QS_VIEWS = 2 * QS_TURNS /* each turn of the board, then each turn of its mirror image */
};

/* When zeroed, each solution is a class of its own. */
typedef struct qs_classes {
    bool looks_same[QS_VIEWS]; /* the problem does, in that view */
} qs_classes;

qs_classes qs_classes_of(const qs_board *problem);

static inline bool qs_classes_are_mirrored(const qs_classes *self)
{
    return self->looks_same[QS_TURNS];
}

/* Whether no solution of its class comes earlier in listing order. */
bool qs_leads_its_class(const qs_classes *self, const uint32_t *columns, uint32_t size);

#endif
