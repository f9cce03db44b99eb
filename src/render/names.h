/* The words that outputs use for the library's enumerations. Scripts depend on them. */
#ifndef QS_RENDER_NAMES_H
#define QS_RENDER_NAMES_H

#include <queensat/queensat.h>

static inline const char *engine_name(qs_engine engine)
{
    return engine == QS_ENGINE_BACKTRACK ? "backtrack" : "sat";
}

static inline const char *agreement_name(qs_agreement check)
{
    return (const char *[]){[QS_SKIPPED] = "skipped",
                            [QS_AGREES] = "agrees",
                            [QS_DIFFERS] = "differs",
                            [QS_UNFINISHED] = "unfinished"}[check];
}

static inline const char *coverage_name(qs_coverage checked)
{
    return (const char *[]){[QS_CHECKED_NOTHING] = "nothing",
                            [QS_CHECKED_BOARDS] = "boards",
                            [QS_CHECKED_WORK_ITEMS] = "work items",
                            [QS_CHECKED_TOTAL] = "total"}[checked];
}

static inline const char *reading_kind_name(qs_reading_kind kind)
{
    return (const char *[]){
        [QS_READ_SQUARES] = "squares", [QS_READ_BINARY] = "binary", [QS_READ_ORDER] = "order"}
        [kind];
}

static inline const char *reading_source_name(qs_reading_source source)
{
    return (const char *[]){[QS_FROM_CALLER] = "stated",
                            [QS_FROM_COMMENTS] = "comments",
                            [QS_FROM_NAMES] = "names",
                            [QS_FROM_CLAUSES] = "clauses"}[source];
}

static inline const char *verdict_name(qs_verdict verdict)
{
    return verdict == QS_EXACT ? "exact" : verdict == QS_WRONG ? "wrong" : "inconclusive";
}

#endif
