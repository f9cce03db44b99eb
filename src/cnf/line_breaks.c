#include "cnf/line_breaks.h"

/* Nobody wraps a line that is short by both measures. */
enum {
    LONG_LINE_BYTES = 60,
    LONG_LINE_LITERALS = 10
};

static void add_broken(qs_line_breaks *breaks, const qs_clause_line *line, qs_literal next)
{
    if (breaks->broken++ == 0)
        breaks->first_broken = *line;
    breaks->some_are_short |= line->bytes < LONG_LINE_BYTES && line->literals < LONG_LINE_LITERALS;
    breaks->lengths_differ |= line->literals != breaks->first_broken.literals;
    breaks->sign_turns |= line->first > 0 && line->last > 0 && next < 0;
}

void qs_line_breaks_add(qs_line_breaks *breaks, const qs_clause_line *line)
{
    if (breaks->previous.last != 0 && line->first != 0)
        add_broken(breaks, &breaks->previous, line->first);
    else if (line->last == 0 && line->literals > breaks->most_unbroken)
        breaks->most_unbroken = line->literals;
    breaks->lines += line->literals > 0;
    breaks->previous = *line;
}

/* The rows of a large board are long too. But they are all of one length, and either the columns
 * show that it fits a line, or the last row runs into a clause that forbids a pair. */
static bool are_like_rows(const qs_line_breaks *breaks)
{
    return !breaks->lengths_differ &&
           (breaks->most_unbroken == breaks->first_broken.literals || breaks->sign_turns);
}

uint64_t qs_line_breaks_find_slip(const qs_line_breaks *breaks, const qs_header *header,
                                  size_t clauses)
{
    if (header->has_counts && header->clauses != clauses)
        return breaks->first_broken.number;
    const bool are_the_rule = 2 * breaks->broken >= breaks->lines;
    const bool are_wrapped =
        header->has_counts && !breaks->some_are_short && !are_like_rows(breaks);
    return are_the_rule || are_wrapped ? 0 : breaks->first_broken.number;
}
