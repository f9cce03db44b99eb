#include "check.h"

#include <stdlib.h>

static void print_board(FILE *out, int32_t size, const list *marks)
{
    fprintf(out, "the %dx%d board", size, size);
    for (int sign = 1; sign >= -1; sign -= 2) {
        const char *before = sign > 0 ? ", with queens given on " : ", with blocked squares ";
        for (size_t i = 0; i < marks->count; i++) {
            const int32_t square = sign * marks->items[i];
            if (square > 0)
                fprintf(out, "%sr%dc%d", before, (square - 1) / size + 1, (square - 1) % size + 1);
            before = square > 0 ? "," : before;
        }
    }
}

/* All of it, since it is part of the claim: "1-64", "1-3,-7", or "1&2,1&-2" for conjunctions. */
static void print_reading(FILE *out, const claim *stated)
{
    const int32_t *at = stated->reading.items;
    for (int32_t input = 0; input < stated->inputs; input++, at += length_of(at) + 1) {
        fputs(input > 0 ? "," : "", out);
        fputs(*at == 0 ? "true" : "", out);
        for (size_t i = 0; at[i] != 0; i++)
            fprintf(out, i > 0 ? "&%d" : "%d", at[i]);
        const int32_t *first = at;
        for (; input + 1 < stated->inputs && at[0] > 0 && at[1] == 0 && at[2] == at[0] + 1 &&
               at[3] == 0;
             input++)
            at += 2;
        if (at != first)
            fprintf(out, "-%d", *at);
    }
    fputs(stated->inputs == 0 ? "none.\n" : ".\n", out);
}

static void print_claim(FILE *out, const claim *stated)
{
    if (stated->kind == BOARD) {
        fputs("Its models give just the solutions of ", out);
        print_board(out, stated->size, &stated->marks);
        fputs(".\nThe squares, by rows, are ", out);
    } else if (stated->kind == COUNT) {
        fprintf(
            out,
            "It has a model just when from %d to %d of its %d inputs are true.\nThe inputs are ",
            stated->least, stated->most, stated->inputs);
    } else {
        size_t clauses = 0;
        for (size_t i = 0; i < stated->reference.count; i++)
            clauses += stated->reference.items[i] == 0;
        fprintf(out,
                "It has a model for just the same inputs as the %zu clauses in claim.txt.\nThe "
                "inputs are ",
                clauses);
    }
    print_reading(out, stated);
}

void verify(const char *path, const char *folder, FILE *out)
{
    const dimacs file = read_dimacs(path);
    if (file.is_listing && !open_file(path_in(folder, "claim.txt"))) {
        const size_t count = check_listing(&file, path, path_in(folder, "proof.drat"));
        fprintf(out, "%s: verified. It lists the solutions of ", path);
        print_board(out, file.size, &file.marks);
        fprintf(out, ", which number %zu.\n", count);
        return;
    }
    const claim stated = read_claim(folder, &file);
    const formula sound = build_sound(&stated, &file);
    check_proof(&sound, path_in(folder, "sound.drat"));
    const formula complete = build_complete(&stated, &file);
    check_proof(&complete, path_in(folder, "complete.drat"));
    fprintf(out, "%s: verified. ", path);
    print_claim(out, &stated);
}
