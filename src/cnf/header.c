#include "cnf/header.h"

#include "base/words.h"
#include "cnf/dialects.h"

#include <inttypes.h>
#include <string.h>

/* Numbers after the two counts would otherwise be dropped unseen. */
static void read_further_numbers(qs_reader *reader, const char *rest, qs_header *header)
{
    size_t count = 0;
    for (uint64_t number; qs_next_number(&rest, "-", &number); count++)
        header->third_number = count == 2 ? number : header->third_number;
    if (count > 3)
        qs_reader_fail(reader, reader->line,
                       "the header has more than its two counts; start the clauses on a new line");
    else if (header->third_number > header->variables)
        qs_refuse_top_weight(reader, header->line);
}

qs_header qs_header_read(qs_reader *reader, const char *text, qs_form *form)
{
    assert(qs_lower(text[0]) == 'p');
    qs_header header = {.line = reader->line};
    const char *rest = text + 1;
    if (!qs_accept_header(reader, &rest))
        return header;
    const char *counts = rest;
    qs_word word;
    header.has_counts = qs_next_number(&rest, "", &header.variables) &&
                        header.variables <= INT32_MAX && qs_next_number(&rest, "", &header.clauses);
    read_further_numbers(reader, counts, &header);

    qs_form_check_characters(form, header.line, text, text + strlen(text));
    if (strncmp(text, "p cnf", strlen("p cnf")) != 0)
        qs_form_note(form, header.line, "a header that does not start with exactly \"p cnf\"");
    else if (!header.has_counts)
        qs_form_note(form, header.line, "a header without its two counts");
    else if (qs_next_word(&rest, "", &word))
        qs_form_note(form, header.line, "text after the header's counts");
    else if (!reader->line_ended)
        qs_form_note(form, header.line, "a header with no line ending");
    return header;
}

static void check_whole(const qs_header *header, qs_cnf *cnf, const char *fitting)
{
    const uint64_t clauses = qs_clause_count(&cnf->formula);
    if (header->second_line > 0) {
        cnf->not_whole_line = header->second_line;
        cnf->not_whole =
            qs_pool_printf(&cnf->pool,
                           "this is a second header, so two files may have been "
                           "joined; if they are one formula, give it the one header %s",
                           fitting);
    } else if (header->has_counts && clauses < header->clauses) {
        cnf->cut_short =
            qs_pool_printf(&cnf->pool, "it has %" PRIu64 " clause%s, but its header says %" PRIu64,
                           clauses, clauses == 1 ? "" : "s", header->clauses);
        cnf->not_whole_line = header->line;
        cnf->not_whole = qs_pool_printf(
            &cnf->pool, "the file may be cut short: %s; if it is whole, the header should be %s",
            cnf->cut_short, fitting);
    }
}

void qs_header_check(const qs_header *header, qs_form *form)
{
    qs_cnf *cnf = form->cnf;
    const uint64_t clauses = qs_clause_count(&cnf->formula);
    const char *claim = NULL;
    if (header->line == 0) {
        claim = "the header is missing";
        qs_form_note(form, cnf->lines.count > 0 ? cnf->lines.items[0] : 1,
                     "a clause with no header above it");
    } else if (!header->has_counts) {
        claim = "the header's counts cannot be read";
    } else if (header->variables < (uint64_t)cnf->declared || header->clauses != clauses) {
        claim = qs_pool_printf(&cnf->pool,
                               "the header says %" PRIu64 " variable%s and %" PRIu64 " clause%s",
                               header->variables, header->variables == 1 ? "" : "s",
                               header->clauses, header->clauses == 1 ? "" : "s");
        qs_form_note(form, header->line,
                     header->clauses != clauses ? "a header with the wrong count of clauses"
                                                : "a header with too few variables");
    }
    if (header->has_counts && header->variables > (uint64_t)cnf->declared)
        cnf->declared = (qs_literal)header->variables;
    const char *fitting =
        qs_pool_printf(&cnf->pool, "\"p cnf %d %" PRIu64 "\"", cnf->declared, clauses);
    if (claim)
        qs_form_warn(form, header->line,
                     qs_pool_printf(&cnf->pool, "%s; it should be %s", claim, fitting));
    check_whole(header, cnf, fitting);
}
