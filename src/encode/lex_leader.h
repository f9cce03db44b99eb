/* Symmetry breaking that keeps exactly one solution of each class: the first in listing order. */
#ifndef QS_ENCODE_LEX_LEADER_H
#define QS_ENCODE_LEX_LEADER_H

#include "encode/amo.h"

/* Rejects each solution whose image under this symmetry comes earlier in listing order. The squares
 * determine the auxiliary variables. */
void qs_emit_lex_leader(qs_clause_sink *sink, uint32_t size, uint32_t symmetry);

#endif
