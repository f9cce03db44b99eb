#include "render/explanation.h"

#include "board/crowding.h"

#include <queensat/limits.h>

static uint32_t count_marks(const qs_board *board)
{
    return board->queen_count + board->blocked_count;
}

static void draw_solution(const qs_explanation *self, qs_page *onto)
{
    picture board;
    if (!qs_page_new_picture(onto, self->problem->size, &board))
        return;
    qs_picture_board(&board, self->solution, self->problem, NULL);
    qs_page_board(onto, &board);
}

static void draw_reason(const qs_explanation *self, qs_page *onto)
{
    picture board;
    qs_fault clash;
    if (!qs_page_new_picture(onto, self->problem->size, &board))
        return;
    qs_picture_board(&board, self->reason, self->reason,
                     qs_board_find_attack(self->reason, &clash) ? &clash : NULL);
    qs_picture_lines(&board, self->lines, self->line_count);
    qs_page_board(onto, &board);
}

static void draw_dead_end(const qs_explanation *self, qs_page *onto)
{
    picture board;
    if (!qs_page_new_picture(onto, self->problem->size, &board))
        return;
    qs_picture_board(&board, self->steps_start, self->steps_start, NULL);
    for (size_t i = 0; i + 1 < self->step_count; i++)
        board.cells[qs_square_index(board.size, self->steps[i].queen)] = CELL_FORCED_QUEEN;
    qs_picture_lines(&board, &self->steps[self->step_count - 1].line, 1);
    qs_page_board(onto, &board);
}

static const char *name_marks(const qs_board *board)
{
    return board->blocked_count == 0 ? "given queens"
           : board->queen_count == 0 ? "blocked squares"
                                     : "given queens and blocked squares";
}

/* Counts nothing unless the reason's lines are all of one kind. */
static qs_crowding crowding_of(const qs_explanation *self, const qs_board *board)
{
    bool chosen[QS_MAX_SIZE] = {false};
    if (self->line_count == 0 ||
        self->lines[0].is_column != self->lines[self->line_count - 1].is_column)
        return (qs_crowding){0, 0};
    for (size_t i = 0; i < self->line_count; i++)
        chosen[self->lines[i].index] = true;
    return qs_count_crowding(board, chosen, self->lines[0].is_column);
}

/* Where diagonals make some blocks needless, only the board as given shows the crowd. */
static void tell_crowding(const qs_explanation *self, qs_page *onto)
{
    const bool in_reason = qs_is_crowded(crowding_of(self, self->reason));
    const qs_crowding counts = crowding_of(self, in_reason ? self->reason : self->problem);
    if (!qs_is_crowded(counts) || counts.crossings == 0)
        return;
    const char *across = self->lines[0].is_column ? "row" : "column";
    qs_page_paragraph(onto,
                      "%s %u %s have open squares in only %u %s%s, and no two queens can share "
                      "a %s: this is the pigeonhole principle.",
                      in_reason ? "These" : "On the board as it was given, these", counts.lines,
                      self->lines[0].is_column ? "columns" : "rows", counts.crossings, across,
                      counts.crossings == 1 ? "" : "s", across);
}

static void tell_minimality(const qs_explanation *self, qs_page *onto)
{
    const uint32_t marks = count_marks(self->reason);
    char of_marks[128] = "";
    if (marks > 1)
        snprintf(of_marks, sizeof of_marks, " Drop one of its %s, and the rest allow a solution.",
                 name_marks(self->reason));
    qs_page_paragraph(onto, "The reason is minimal.%s%s",
                      marks == 1 ? " The empty board has a solution." : of_marks,
                      self->line_count > 1 ? " Drop one of its lines, and the rest can have queens."
                                           : "");
}

static void tell_standing(const qs_explanation *self, qs_page *onto)
{
    const uint32_t given = count_marks(self->problem);
    const uint32_t used = count_marks(self->reason);
    if (self->minimal)
        tell_minimality(self, onto);
    else
        qs_page_paragraph(onto, "The reason is not minimal, or not known to be: time ran out "
                                "before each part was shown to be needed.");
    if (used > 0 && used < given)
        qs_page_paragraph(onto, "It uses %u of the board's %u %s.", used, given,
                          name_marks(self->problem));
    if (!self->rechecked)
        qs_page_paragraph(onto, "It rests on one search alone: time ran out during the recheck.");
}

static void tell_steps(const qs_explanation *self, qs_page *onto)
{
    const bool needs_more = self->steps_start != self->reason;
    if (self->step_count == 0) {
        qs_page_paragraph(onto, qs_is_crowded(crowding_of(self, self->reason))
                                    ? "Propagation alone does not refute it; that takes counting."
                                    : "Propagation alone does not refute it; that takes a search.");
        return;
    }
    qs_page_paragraph(onto, needs_more ? "Propagation alone does not refute this reason, but it "
                                         "does refute the board as it was given:"
                                       : "Propagation alone refutes it:");
    for (size_t i = 0; i < self->step_count; i++) {
        char marker[24];
        snprintf(marker, sizeof marker, "%zu. ", i + 1);
        qs_page_item(onto, marker, "%s", self->steps[i].words);
    }
    if (needs_more || self->step_count > 1)
        draw_dead_end(self, onto);
}

void qs_lay_out_explanation(const qs_explanation *explanation, qs_page *onto)
{
    qs_page_title(onto, "%s: %s", qs_heading_of(explanation->problem).text,
                  explanation->solution ? "here is a solution" : "no solution");
    if (explanation->solution) {
        draw_solution(explanation, onto);
        return;
    }
    qs_page_gap(onto);
    qs_page_paragraph(onto, "%s", explanation->words);
    tell_crowding(explanation, onto);
    draw_reason(explanation, onto);
    qs_page_gap(onto);
    tell_standing(explanation, onto);
    if (explanation->line_count > 0) {
        qs_page_gap(onto);
        tell_steps(explanation, onto);
    }
}
