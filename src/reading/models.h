/* Some models of a formula, as a column of bits for each variable. They show the board where unit
 * propagation does not. */
#ifndef QS_READING_MODELS_H
#define QS_READING_MODELS_H

#include "reading/probe.h"

enum {
    QS_LARGEST_MATCHED_SIZE = 10,
    QS_MOST_MODELS = 768, /* that size has fewer solutions */
    QS_MODEL_WORDS = QS_MOST_MODELS / 64
};

/* Bit m is the value in model m. */
typedef struct qs_model_bits {
    uint64_t words[QS_MODEL_WORDS];
} qs_model_bits;

typedef struct qs_model_table {
    const qs_cnf *cnf;
    size_t count;
    bool whole;             /* any other model differs from one of these in free variables alone */
    qs_model_bits *columns; /* by the formula's variable */
    bool *is_free;          /* likewise: some model stays one if that variable alone is flipped */
} qs_model_table;

/* Lists as many as a fixed effort finds, up to `most`. Running out of memory shows on the pool. */
void qs_list_models(qs_model_table *table, const qs_cnf *cnf, size_t most, qs_pool *pool);

static inline bool qs_bit_of(const qs_model_bits *bits, size_t model)
{
    return (bits->words[model / 64] >> model % 64 & 1) != 0;
}

/* Whether a literal of the file is true. One that is in no clause is not. */
static inline bool qs_model_has(const qs_model_table *self, size_t model, qs_literal number)
{
    const qs_literal literal = qs_cnf_literal(self->cnf, number);
    return literal != 0 && qs_bit_of(&self->columns[qs_variable(literal)], model) == (literal > 0);
}

#endif
