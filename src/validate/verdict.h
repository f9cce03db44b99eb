/* The one rule that says when a reading may acquit or condemn a formula. */
#ifndef QS_VALIDATE_VERDICT_H
#define QS_VALIDATE_VERDICT_H

#include "prove/prover.h"

/* A count that stops one past the problem's solutions. */
typedef struct qs_capped_count {
    bool is_known;
    uint64_t value;
} qs_capped_count;

/* A reading, with its side up settled, and what was proved under it. */
typedef struct qs_candidate {
    const qs_numbering *reading;
    qs_findings findings;
} qs_candidate;

typedef struct qs_evidence {
    /* The best reading of the problem's size comes first. One of another size was held against the
     * empty board, and is there only if it fits better than all of those. */
    const qs_candidate *candidates;
    size_t count;
    const qs_options *options;
    qs_capped_count models; /* of the formula */
    qs_capped_count boards; /* that those are under the first reading */
} qs_evidence;

typedef enum qs_ruling_kind {
    QS_AS_PROVED,          /* what was proved under the candidate is the verdict */
    QS_WRONG_HOWEVER_READ, /* wrong under every reading, though the candidate's may not be the
                              file's */
    QS_WRONG_IN_ANY_ORDER, /* wrong, for the candidate has the squares, though maybe out of order */
    QS_FOR_ANOTHER_SIZE,   /* wrong, since it is for the size of the candidate */
    QS_SIDE_IN_DOUBT,      /* no verdict: it is exact only as the candidate turns it */
    QS_READING_IN_DOUBT    /* no verdict */
} qs_ruling_kind;

typedef struct qs_ruling {
    qs_ruling_kind kind;
    const qs_candidate *candidate;
    const qs_candidate *overruled; /* is exact, but is not what was stated; or NULL */
} qs_ruling;

qs_ruling qs_decide(const qs_evidence *evidence);

/* Whether a candidate that condemns is so sure that a mend and causes may be given under it. */
bool qs_may_advise(const qs_candidate *self);

static inline bool qs_takes_as_numbered(const qs_options *options)
{
    return options->orientation == QS_AS_NUMBERED ||
           (options->strict && options->orientation != QS_ANY_SIDE);
}

static inline bool qs_is_wrong(const qs_findings *findings)
{
    return findings->sound == QS_NO || findings->complete == QS_NO;
}

#endif
