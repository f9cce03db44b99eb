#include "cli/grade/strength.h"

#include "render/text.h"

enum {
    LONGEST_SENTENCE = 1024
};

static const qs_strength *strength_at(const attempt *made)
{
    return made->grade == GRADE_EXACT ? made->found.validation->strength : NULL;
}

strength_record strength_of(const record *row)
{
    strength_record found = {0};
    for (size_t i = row->count; i-- > 0;) {
        const attempt *each = &row->attempts[i];
        const qs_strength *strength = strength_at(each);
        if (each->grade == GRADE_WRONG)
            return (strength_record){0};
        found.measured += strength != NULL;
        if (strength && strength->one_to_one == QS_NO)
            found.ambiguous = each;
        if (strength && strength->propagates == QS_NO)
            found.weak = each;
    }
    return found;
}

void write_strength_line(const record *row, FILE *out)
{
    const strength_record found = strength_of(row);
    if (found.measured == 0)
        return;
    qs_write_text(out, name_of(row), FOR_TERMINAL);
    fputs(found.measured < row->count ? ", where exact: " : ": ", out);
    if (found.ambiguous)
        fprintf(out, "not one-to-one, first at %s; ", label_of(found.ambiguous).text);
    else
        fputs("one-to-one; ", out);
    if (found.weak)
        fprintf(out, "weak, first at %s\n", label_of(found.weak).text);
    else
        fputs("propagates\n", out);
}

static void write_witness(const attempt *made, const char *reason, FILE *out)
{
    char sentence[LONGEST_SENTENCE];
    snprintf(sentence, sizeof sentence, "S%s: %s.", label_of(made).text + 1, reason);
    qs_write_paragraph(out, sentence, 2);
}

void write_strength_diagnosis(const record *row, FILE *out)
{
    const strength_record found = strength_of(row);
    if (found.measured > 0)
        fputc('\n', out);
    write_strength_line(row, out);
    if (found.ambiguous)
        write_witness(found.ambiguous, strength_at(found.ambiguous)->ambiguity, out);
    if (found.weak)
        write_witness(found.weak, strength_at(found.weak)->weakness, out);
}
