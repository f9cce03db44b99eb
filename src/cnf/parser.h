/* What the parts of the DIMACS reader share. A failure is the reader's, or shows on the pool.
 *
 * Clauses are written with numbers or with names. No line need show which: "c1 c2" may be a comment
 * and "Homework3" a title. So such lines are read as clauses on trial, and are dropped if a header
 * or a clause of numbers follows them. */
#ifndef QS_CNF_PARSER_H
#define QS_CNF_PARSER_H

#include "base/words.h"
#include "cnf/clause_set.h"
#include "cnf/line_breaks.h"

/* Faults that a file can repeat on every line are reported once. */
typedef enum qs_repeated_fault {
    QS_WARNED_FOREIGN_COMMENT,
    QS_WARNED_EMPTY_CLAUSE,
    QS_WARNED_NEGATED_ZERO,
    QS_WARNED_SECOND_HEADER,
    QS_WARNED_WEIGHTS,
    QS_REPEATED_FAULTS
} qs_repeated_fault;

typedef enum qs_notation {
    QS_NOTATION_UNDECIDED,
    QS_NOTATION_NUMBERS,
    QS_NOTATION_NAMES
} qs_notation;

typedef struct qs_parser {
    qs_reader reader;
    qs_cnf *cnf;
    qs_form form;
    qs_header header;
    qs_line_breaks breaks;
    qs_notation notation;
    qs_clause_set names;   /* variable v is at v - 1, spelled as a list of bytes */
    qs_literals spelling;  /* of the name in hand */
    qs_labels labels;      /* the same names as text */
    uint64_t damaged_line; /* the first that was skipped, though it starts like a clause of names */
    uint64_t clause_line;  /* where the open clause began, or 0 */
    uint64_t last_literal_line;
    bool in_trailer;     /* after a line of % */
    uint64_t title_line; /* text before any clause: a title if a header follows, else an error */
    char title_word[48];
    bool reported[QS_REPEATED_FAULTS];
} qs_parser;

/* These speak of the reader's present line. */
void qs_parser_warn_once(qs_parser *self, qs_repeated_fault fault, const char *text);
void qs_parser_note_fault(qs_parser *self, const char *fault);
void qs_parser_note_comment(qs_parser *self, qs_word first);
void qs_parser_note_title(qs_parser *self, qs_word word);

/* Sets `line` to the present one, unless it is set. */
void qs_parser_note_first(const qs_parser *self, uint64_t *line);

/* Lets any title pass, with this warning. */
void qs_parser_accept_title(qs_parser *self, const char *warning);

/* Forgets the clauses on trial. */
void qs_parser_drop_trial(qs_parser *self);

/* Adds to the open clause, or ends it with 0. After a % trailer, 0 is skipped. */
void qs_parser_take_literal(qs_parser *self, qs_literal literal);
void qs_parser_end_clause(qs_parser *self);

/* In parse_numbers.c. */
void qs_parser_read_numbers(qs_parser *self, const char *line);
void qs_parser_end_numbers(qs_parser *self);

/* In parse_names.c. Reading returns false, and does nothing, if the line is no clause of names. */
bool qs_parser_read_names(qs_parser *self, const char *line, qs_word first);
void qs_parser_refuse_among_names(qs_parser *self, uint64_t line);
void qs_parser_end_names(qs_parser *self);

/* At the end of the file. Clauses still on trial stand, unless the header says there are none. */
bool qs_parser_uses_names(qs_parser *self);

#endif
