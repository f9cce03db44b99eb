/* From the witnesses of a wrong formula to what is behind them. This is all data: render/ has the
 * sentences. */
#ifndef QS_DIAGNOSE_DIAGNOSE_H
#define QS_DIAGNOSE_DIAGNOSE_H

#include "diagnose/hypotheses.h"

enum {
    QS_MOST_CAUSES = 4 /* two for each side */
};

/* Must not move. */
typedef struct qs_diagnosis {
    bool advises;
    qs_mus guilty;  /* the clauses that reject the lost witness */
    qs_gap gap;     /* that admits the spurious one, against a board or a count */
    qs_mus refusal; /* or the clauses of the other formula that reject it */
    qs_cause causes[QS_MOST_CAUSES];
    size_t cause_count;

    qs_budget trials;
    qs_pool pool; /* release it afterwards, even after a failure */
} qs_diagnosis;

/* `fault` is that of a spurious board. Unless it `advises`, it finds the guilty clauses alone. The
 * budget's `steps` are taken as those of the proof, and causes get a share of as many again. A
 * witness stands without its diagnosis, so what steps or time do not allow is left out. */
qs_status qs_diagnose(qs_subject *subject, qs_goal goal, const qs_findings *findings,
                      const qs_fault *fault, bool advises, qs_budget *budget,
                      qs_diagnosis *diagnosis);

#endif
