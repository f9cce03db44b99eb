#include "encode/annotation.h"

#include "board/names.h"

#include <stdarg.h>
#include <string.h>

void qs_annotate(qs_annotator *self, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *line = text;
    do {
        const size_t length = strcspn(line, "\n");
        if (self->out)
            fprintf(self->out, "%c%s%.*s\n", qs_comment_mark(self->encoding), length > 0 ? " " : "",
                    (int)length, line);
        self->lines++;
        line += length;
    } while (*line++ != '\0');
}

static void draw_grid(FILE *out, char mark, uint32_t size)
{
    const int width = 1 + snprintf(NULL, 0, "%u", size * size);
    const bool has_letters = qs_name_of(size, (qs_square){0, 0}).text[0] == 'a';
    fprintf(out, "%c       ", mark);
    for (uint32_t column = 0; column < size; column++)
        if (has_letters)
            fprintf(out, "%*c", width, (char)('a' + column));
        else
            fprintf(out, "%*u", width, column + 1);
    for (uint32_t row = 0; row < size; row++) {
        fprintf(out, "\n%c %4u |", mark, qs_row_label(size, row));
        for (uint32_t column = 0; column < size; column++)
            fprintf(out, "%*d", width, qs_square_variable(size, (qs_square){row, column}));
    }
    fputc('\n', out);
}

void qs_annotate_board(qs_annotator *self)
{
    const uint32_t size = self->encoding->problem->size;
    const bool has_clauses = self->encoding->format == QS_EXPORT_DIMACS;
    qs_annotate(self,
                "\nTHE %u-QUEENS PROBLEM\n\n"
                "Put a queen in each row, so that no two share a row, a column or a diagonal.\n"
                "Each square has a variable, which is %s.\n"
                "The top left square is called %s, and its variable is %s.\n",
                size, has_clauses ? "true if a queen stands there" : "1 for a queen and 0 for none",
                qs_name_of(size, (qs_square){0, 0}).text, has_clauses ? "1" : "x1");
    if (self->out)
        draw_grid(self->out, qs_comment_mark(self->encoding), size);
    self->lines += 1 + size;
}

static void introduce_demands(qs_annotator *self)
{
    if (self->encoding->rows_only)
        qs_annotate(self, "\nAT LEAST ONE QUEEN IN EACH ROW\n\n"
                          "No column may have two of these queens, so each column gets one too.\n");
    else
        qs_annotate(self, "\nAT LEAST ONE QUEEN IN EACH ROW AND COLUMN\n\n"
                          "The rows would be enough, but the columns help a solver.\n");
}

static void introduce_exclusions(qs_annotator *self)
{
    const qs_amo *amo = self->encoding->amo;
    qs_annotate(self, "\nAT MOST ONE QUEEN IN EACH ROW, COLUMN AND DIAGONAL\n");
    if (amo)
        qs_annotate(self, "This is the %s encoding.\n%s\n", amo->name, amo->idea);
}

bool qs_annotate_rule(qs_annotator *self, qs_rule rule)
{
    if (self->told[rule])
        return false;
    self->told[rule] = true;
    if (rule == QS_AT_LEAST_ONE)
        introduce_demands(self);
    else if (rule == QS_AT_MOST_ONE)
        introduce_exclusions(self);
    else if (rule == QS_MARKED_SQUARE)
        qs_annotate(self, "\nGIVEN QUEENS AND BLOCKED SQUARES\n");
    else
        qs_annotate(
            self,
            "\nONE SOLUTION OF EACH CLASS\n\n"
            "A class is a solution with its images: the rotations and reflections of it that\n"
            "keep the problem as it is. The board and an image are read side by side, by\n"
            "rows. At the first square where they differ, the one with the queen comes first.\n"
            "Each auxiliary variable says that the two agree so far.\n");
    return true;
}

static qs_name name_of(uint32_t size, qs_literal variable)
{
    return qs_name_of(size, qs_square_at(size, (size_t)variable - 1));
}

/* The image shows each square's counterpart in its place, which turns the board the other way. */
static const char images[QS_SYMMETRIES][40] = {
    [QS_TRANSPOSE] = "mirror image in the falling diagonal",
    [QS_FLIP_ROWS] = "mirror image from top to bottom",
    [QS_FLIP_COLUMNS] = "mirror image from left to right",
    [QS_TRANSPOSE | QS_FLIP_ROWS | QS_FLIP_COLUMNS] = "mirror image in the rising diagonal",
    [QS_TRANSPOSE | QS_FLIP_ROWS] = "quarter turn clockwise",
    [QS_FLIP_ROWS | QS_FLIP_COLUMNS] = "half turn",
    [QS_TRANSPOSE | QS_FLIP_COLUMNS] = "quarter turn anticlockwise",
};

void qs_annotate_constraint(qs_annotator *self, qs_constraint constraint, const char *detail)
{
    const qs_board *problem = self->encoding->problem;
    const uint32_t size = problem->size;
    const uint32_t index = constraint.index;
    if (constraint.rule == QS_LEX_LEADER) {
        qs_annotate(self, "The board does not come after its %s%s.", images[index], detail);
    } else if (constraint.rule == QS_MARKED_SQUARE) {
        qs_annotate(self, "%s queen stands on %s%s.",
                    problem->marks[index] == QS_QUEEN ? "A" : "No",
                    name_of(size, (qs_literal)index + 1).text, detail);
    } else {
        const qs_variables line = qs_line_at(size, index);
        const char *kind = index < size ? "row" : index < 2 * size ? "column" : "diagonal";
        qs_annotate(self, "The %s from %s to %s has %s queen%s.", kind,
                    name_of(size, line.first).text,
                    name_of(size, qs_nth(line, line.count - 1)).text,
                    constraint.rule == QS_AT_LEAST_ONE ? "a" : "at most one", detail);
    }
}
