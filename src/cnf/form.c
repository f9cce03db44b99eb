#include "cnf/form.h"

#include <inttypes.h>

static const char *with_line(qs_cnf *cnf, uint64_t line, const char *text)
{
    return line > 0 ? qs_pool_printf(&cnf->pool, "line %" PRIu64 ": %s", line, text) : text;
}

void qs_form_warn(qs_form *form, uint64_t line, const char *text)
{
    qs_cnf *cnf = form->cnf;
    QS_PUSH(&cnf->pool, &cnf->warnings, with_line(cnf, line, text));
}

void qs_form_note(qs_form *form, uint64_t line, const char *fault)
{
    if (line > 0 && (!form->fault || line < form->fault_line)) {
        form->fault = fault;
        form->fault_line = line;
    }
}

void qs_form_check_characters(qs_form *form, uint64_t line, const char *text, const char *end)
{
    for (const char *at = text; at < end; at++) {
        if (*at == '+')
            qs_form_note(form, line, "a plus sign");
        else if (*at == '\f' || *at == '\v')
            qs_form_note(form, line, "a form feed or vertical tab");
        else if (at[0] == '\xC2' && at[1] == '\xA0')
            qs_form_note(form, line, "a no-break space");
    }
}

void qs_form_finish(const qs_form *form)
{
    if (form->fault)
        form->cnf->form_fault = with_line(form->cnf, form->fault_line, form->fault);
}
