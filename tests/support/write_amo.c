/* write_amo NAME N: prints "at most one of the variables 1 to N" in a built-in encoding. */
#include "encode/amo.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const qs_amo *amo = NULL;
    if (argc != 3 || qs_amo_choose(argv[1], 0, QS_JOB_EXPORT, &amo, NULL) != QS_OK)
        return EXIT_FAILURE;
    const qs_literal inputs = (qs_literal)strtol(argv[2], NULL, 10);
    qs_pool pool = {0};
    qs_formula formula = {.pool = &pool, .variable_count = inputs};
    qs_clause_sink sink = qs_sink_into(&formula);
    if (inputs > 1)
        amo->encode(&sink, (qs_variables){1, 1, inputs});
    printf("p cnf %d %zu\n", sink.variable_count, qs_clause_count(&formula));
    for (size_t i = 0; i < formula.literals.count; i++)
        printf(formula.literals.items[i] == 0 ? "%d\n" : "%d ", formula.literals.items[i]);
    return qs_pool_finish(&pool, QS_OK) == QS_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
