/* The public calls that write a board or a diagnosis. */
#include "base/error.h"
#include "board/rules.h"
#include "render/chequered.h"
#include "render/explanation.h"
#include "render/finding.h"
#include "render/glossary.h"

#include <queensat/render.h>

static qs_status check_format(qs_format format, qs_error *error)
{
    return (unsigned)format <= QS_FORMAT_SVG
               ? QS_OK
               : qs_fail(error, QS_BAD_ARGUMENT, "this release has no such format");
}

/* Where `written` is false, errno says why. */
static qs_status finish(bool written, FILE *out, const char *what, qs_error *error)
{
    return written && fflush(out) == 0 && !ferror(out) ? QS_OK : qs_fail_io(error, "write", what);
}

qs_status qs_board_write(const qs_board *board, const qs_board *problem, qs_format format,
                         FILE *out, qs_error *error)
{
    const qs_status status = check_format(format, error);
    if (status != QS_OK)
        return status;
    if (problem && problem->size != board->size)
        return qs_fail(error, QS_BAD_ARGUMENT, "the board has size %u, but the problem has size %u",
                       board->size, problem->size);
    qs_fault fault;
    if (problem)
        qs_board_solves(board, problem, &fault);
    const screen one_board_wide = {out, qs_chequered_width(board->size), false};
    sheet drawing;
    if (!qs_sheet_open(&drawing, one_board_wide, format == QS_FORMAT_SVG ? SHEET_SVG : SHEET_BOARD,
                       problem ? problem : board))
        return finish(false, out, "the board", error);
    const bool added = qs_sheet_add_board(&drawing, board, problem ? &fault : NULL);
    return finish(qs_sheet_close(&drawing, added) && added, out, "the board", error);
}

static bool write_svg(const finding *found, FILE *out)
{
    svg drawing;
    if (!qs_svg_open(&drawing))
        return false;
    const bool drawn = qs_draw_finding(found, &drawing);
    return qs_svg_close(&drawing, drawn ? out : NULL) && drawn;
}

qs_status qs_validation_write(const qs_validation *validation, qs_format format, FILE *out,
                              qs_error *error)
{
    const qs_status status = check_format(format, error);
    if (status != QS_OK)
        return status;
    const finding found = {.file = validation->name,
                           .validation = (qs_validation *)validation,
                           .form_fault = (char *)validation->strict_fault,
                           .up_to_symmetry = validation->up_to_symmetry,
                           .strict = validation->strict_fault != NULL};
    return finish(format == QS_FORMAT_SVG ? write_svg(&found, out)
                                          : qs_write_finding(&found, (screen){.out = out}),
                  out, "the diagnosis", error);
}

static qs_status open_page(qs_page *onto, qs_format format, FILE *out, qs_error *error)
{
    const qs_status status = check_format(format, error);
    return status != QS_OK || qs_page_open(onto, (screen){.out = out}, format)
               ? status
               : qs_fail_io(error, "write", "the explanation");
}

qs_status qs_explanation_write(const qs_explanation *explanation, qs_format format, FILE *out,
                               qs_error *error)
{
    qs_page onto;
    const qs_status status = open_page(&onto, format, out, error);
    if (status != QS_OK)
        return status;
    qs_lay_out_explanation(explanation, &onto);
    return finish(qs_page_close(&onto), out, "the explanation", error);
}

qs_status qs_glossary_write(const qs_glossary *glossary, qs_format format, FILE *out,
                            qs_error *error)
{
    qs_page onto;
    const qs_status status = open_page(&onto, format, out, error);
    if (status != QS_OK)
        return status;
    qs_lay_out_glossary(glossary, &onto);
    return finish(qs_page_close(&onto), out, "the explanation", error);
}
