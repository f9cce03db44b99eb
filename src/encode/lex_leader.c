/* Symmetry breaking that keeps exactly one solution of each class: the first in listing order. */
/* A board and its image are read side by side, by rows. At the first square where they differ, the
 * board must have the queen. A chain of auxiliary variables says that they tie so far:
 *
 *     board   . Q . .  . . . Q
 *     image   . Q . .  . . Q .
 *     tie     1 1 1 1  1 1 1        the image has the queen first, so the board is rejected
 *
 * Each link is defined in both directions. So a board sets the chain by unit propagation, and the
 * chain adds no models. */
#include "encode/constraints.h"

enum {
    NO_TIE_YET = 0, /* before the first square, where the two tie trivially */
    /* A queen attacks her mirror image unless she is on the axis, and one at most is. So a solution
     * differs from its reflection within this many rows. */
    ROWS_FOR_REFLECTION = 2
};

/* Each of a symmetry's steps is a reflection, and two make a rotation. */
static bool is_reflection(uint32_t symmetry)
{
    return __builtin_parity(symmetry) != 0;
}

static qs_literal image_of(uint32_t symmetry, uint32_t size, qs_literal variable)
{
    const qs_square square = qs_square_at(size, (size_t)variable - 1);
    return qs_square_variable(size, qs_image_of_square(symmetry, size, square));
}

/* The symmetry moves squares in cycles. If all others of a cycle tie, so does its last. */
static bool ends_its_cycle(uint32_t symmetry, uint32_t size, qs_literal variable)
{
    qs_literal next = image_of(symmetry, size, variable);
    while (next < variable)
        next = image_of(symmetry, size, next);
    return next == variable;
}

static void emit_under_tie(qs_clause_sink *sink, qs_literal tie, qs_literal a, qs_literal b)
{
    if (tie == NO_TIE_YET)
        QS_EMIT(sink, a, b);
    else
        QS_EMIT(sink, -tie, a, b);
}

/* Under a tie the image cannot lead, so the tie goes on unless the board does. */
static qs_literal extend_tie(qs_clause_sink *sink, qs_literal tie, qs_literal own, qs_literal image)
{
    const qs_literal longer = ++sink->variable_count;
    emit_under_tie(sink, tie, own, longer);
    emit_under_tie(sink, tie, -image, longer);
    emit_under_tie(sink, longer, -own, image);
    if (tie != NO_TIE_YET)
        QS_EMIT(sink, -longer, tie);
    return longer;
}

void qs_emit_lex_leader(qs_clause_sink *sink, uint32_t size, uint32_t symmetry)
{
    const uint32_t rows =
        is_reflection(symmetry) && size > ROWS_FOR_REFLECTION ? ROWS_FOR_REFLECTION : size;
    qs_literal tie = NO_TIE_YET;
    qs_literal previous = 0;
    for (qs_literal own = 1; own <= (qs_literal)(rows * size); own++) {
        if (ends_its_cycle(symmetry, size, own))
            continue;
        if (previous != 0)
            tie = extend_tie(sink, tie, previous, image_of(symmetry, size, previous));
        emit_under_tie(sink, tie, -image_of(symmetry, size, own), own);
        previous = own;
    }
}
