/* Refuting an empty cube without the cost of a solver. */
#include "sat/scope.h"

bool qs_look_ahead_refutes(qs_scope *scope, qs_pool *pool, qs_literals *lemmas)
{
    const qs_checkpoint cube = qs_scope_checkpoint(scope);
    bool refuted = false;
    bool promising = false;
    lemmas->count = 0;
    for (qs_literal variable = 0;
         !refuted && !promising && (variable = qs_scope_next_open(scope, variable)) != 0;) {
        const qs_checkpoint before = qs_scope_checkpoint(scope);
        const bool possible = qs_scope_assume(scope, variable);
        promising = possible && qs_scope_is_total(scope);
        qs_scope_undo(scope, before);
        if (!possible) {
            QS_PUSH(pool, lemmas, -variable);
            refuted = !qs_scope_assume(scope, -variable);
        }
    }
    qs_scope_undo(scope, cube);
    return refuted;
}
