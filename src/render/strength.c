#include "render/strength.h"

#include "board/names.h"
#include "render/terms.h"
#include "render/text.h"

enum {
    LONGEST_SENTENCE = 1024
};

const char *qs_word_weakness(const qs_subject *subject, const qs_weakness *weakness,
                             qs_clause assumed, qs_pool *pool)
{
    if (subject->problem)
        return qs_pool_printf(
            pool, "from a queen on %s, unit propagation does not rule out %s",
            qs_name_of(subject->size, qs_square_of(subject, weakness->assumed.items[0])).text,
            qs_name_of(subject->size, qs_square_of(subject, weakness->missed)).text);
    return qs_pool_printf(pool, "from %s, unit propagation %s",
                          assumed.length == 0 ? "no assumption" : qs_literals_text(assumed, pool),
                          weakness->missed == 0 ? "finds no conflict"
                                                : qs_pool_printf(pool, "does not set %d",
                                                                 qs_rename(subject->numbers.items,
                                                                           weakness->missed)));
}

const char *qs_word_ambiguity(const qs_subject *subject, const qs_ambiguity *ambiguity,
                              qs_pool *pool)
{
    if (!ambiguity->solution)
        return "a solution has no model";
    if (ambiguity->is_unused)
        return qs_pool_printf(pool, "variable %d is in no clause, so it doubles the models",
                              ambiguity->number);
    qs_literals numbers = {0};
    for (qs_literal variable = 1; variable <= subject->shown; variable++)
        if (ambiguity->solution[variable])
            qs_append_in_file(subject, variable, &numbers, pool);
    const char *name =
        subject->cnf->has_named_clauses ? qs_cnf_name_of(subject->cnf, ambiguity->number) : NULL;
    if (name)
        return qs_pool_printf(pool, "in one solution, %.40s can be true or false", name);
    return qs_pool_printf(
        pool, "variable %d can be true or false in the solution with %s", ambiguity->number,
        numbers.count == 0
            ? "no input true"
            : qs_pool_printf(pool, "%s %s", subject->problem ? "the queens" : "the true inputs",
                             qs_literals_text(qs_clause_of(&numbers), pool)));
}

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
