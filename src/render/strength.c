#include "render/strength.h"

#include "render/text.h"

enum {
    LONGEST_SENTENCE = 1024
};

strength_summary qs_strength_summary(const qs_strength *strength)
{
    static const char *const one_to_one[] = {
        [QS_UNDECIDED] = "one-to-one is open", [QS_YES] = "one-to-one", [QS_NO] = "not one-to-one"};
    static const char *const propagates[] = {
        [QS_UNDECIDED] = "propagation is open", [QS_YES] = "propagates", [QS_NO] = "weak"};
    strength_summary summary;
    snprintf(summary.text, sizeof summary.text, "%s; %s", one_to_one[strength->one_to_one],
             propagates[strength->propagates]);
    return summary;
}

static void write_answer(const char *answer, const char *reason, FILE *out)
{
    char sentence[LONGEST_SENTENCE];
    snprintf(sentence, sizeof sentence, "%s: %s.", answer, reason);
    qs_write_paragraph(out, sentence, 2);
}

void qs_write_strength(const qs_validation *validation, FILE *out)
{
    const qs_strength *strength = validation->strength;
    const char *open = "it was neither proved nor refuted within the limits";
    if (strength->one_to_one == QS_YES)
        write_answer("One-to-one",
                     validation->up_to_symmetry ? "each solution that it keeps is exactly one model"
                     : validation->sound == QS_NO
                         ? "each solution is exactly one model, but it has other models too"
                         : "each solution is exactly one model",
                     out);
    else if (strength->one_to_one == QS_NO)
        write_answer("Not one-to-one", strength->ambiguity, out);
    else
        write_answer("One-to-one is open", open, out);

    if (strength->propagates == QS_YES)
        write_answer("Propagates",
                     validation->problem
                         ? "a queen makes each square that it attacks false, or gives a conflict"
                         : "unit propagation finds each conflict and sets each forced input",
                     out);
    else if (strength->propagates == QS_NO)
        write_answer("Weak", strength->weakness, out);
    else
        write_answer("Propagation is open", open, out);
}
