#include "sat/proof.h"

#include "cnf/literal_text.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#ifdef QS_HAVE_FSETLOCKING
#include <stdio_ext.h>
#endif

enum {
    FLUSH_BYTES = 1 << 20
};

qs_status qs_proof_flush(qs_proof *proof)
{
    if (proof->text.count > 0 &&
        fwrite(proof->text.items, 1, proof->text.count, proof->out) < proof->text.count)
        proof->failure = errno;
    proof->text.count = proof->cube_start = 0;
    return proof->failure != 0 ? QS_IO_ERROR : qs_pool_status(&proof->pool);
}

/* Returns the end of the copy. */
static char *copy_text(char *to, const char *from, size_t count)
{
    return (char *)memcpy(to, from, count) + count;
}

static void append_lemma(qs_proof *proof, qs_clause lemma)
{
    assert(proof->out);
    if (!QS_RESERVE(&proof->pool, &proof->text,
                    proof->prefix.count + (lemma.length + 1) * QS_NUMBER_WIDTH))
        return;
    char *end = proof->text.items + proof->text.count;
    for (size_t i = 0; i < lemma.length; i++)
        end = qs_write_number(end, proof->names ? qs_rename(proof->names, lemma.literals[i])
                                                : lemma.literals[i]);
    if (proof->prefix.count > 0)
        end = copy_text(end, proof->prefix.items, proof->prefix.count);
    *end++ = '0';
    *end++ = '\n';
    proof->text.count = (size_t)(end - proof->text.items);
}

void qs_proof_add(qs_proof *proof, qs_clause lemma)
{
    if (lemma.length == 0) /* qs_proof_refute_cube writes that one */
        return;
    append_lemma(proof, lemma);
    if (proof->text.count > FLUSH_BYTES)
        qs_proof_flush(proof);
}

static void add_printed_line(qs_proof *proof, const char *line)
{
    proof->lemma.count = 0;
    qs_literal literal = 0;

    for (qs_word word;
         qs_next_word(&line, "", &word) && qs_read_literal(word, &literal) && literal != 0;)
        QS_PUSH(&proof->pool, &proof->lemma, literal);
    qs_proof_add(proof, qs_clause_of(&proof->lemma));
}

/* PicoSAT prints its lemmas to a FILE. */
static bool receive_printed(void *context, const char *bytes, size_t count)
{
    qs_proof *proof = context;
    for (size_t i = 0; i < count && !proof->pool.failed; i++) {
        QS_PUSH(&proof->pool, &proof->printed, bytes[i] == '\n' ? '\0' : bytes[i]);
        if (bytes[i] == '\n' && !proof->pool.failed) {
            if (proof->printed.items[0] != '%') /* "%RUPD32 ..." is a header */
                add_printed_line(proof, proof->printed.items);
            proof->printed.count = 0;
        }
    }
    return true;
}

bool qs_proof_open(qs_proof *proof, FILE *out, qs_budget *budget)
{
    *proof = (qs_proof){.out = out, .on_printed = {receive_printed, proof}, .pool.budget = budget};
    if (!out)
        return true;
    proof->learned = qs_callback_file_open(&proof->on_printed);
#ifdef QS_HAVE_FSETLOCKING
    if (proof->learned) /* only this thread writes to it */
        __fsetlocking(proof->learned, FSETLOCKING_BYCALLER);
#endif
    return proof->learned != NULL;
}

void qs_proof_close(qs_proof *proof)
{
    if (proof->learned)
        fclose(proof->learned);
    qs_pool_release(&proof->pool);
}

void qs_proof_enter_cube(qs_proof *proof, qs_clause cube)
{
    assert(proof->out);
    proof->cube_start = proof->text.count;
    proof->prefix.count = 0;
    if (!QS_RESERVE(&proof->pool, &proof->prefix, cube.length * QS_NUMBER_WIDTH + 1))
        return;
    char *end = proof->prefix.items;
    for (size_t i = cube.length; i-- > 0;)
        end = qs_write_number(end, -cube.literals[i]);
    proof->prefix.count = (size_t)(end - proof->prefix.items);
}

void qs_proof_refute_cube(qs_proof *proof)
{
    assert(proof->out && proof->cube_start <= proof->text.count);
    fflush(proof->learned);
    const size_t cube_end = proof->text.count;
    append_lemma(proof, (qs_clause){NULL, 0});
    /* A line has at least two bytes, so "d " at most doubles it. The empty clause comes last. */
    if (proof->prefix.count == 0 ||
        !QS_RESERVE(&proof->pool, &proof->text, 2 * (cube_end - proof->cube_start)))
        return;
    char *text = proof->text.items;
    char *end = text + proof->text.count;
    for (const char *line = text + proof->cube_start; line < text + cube_end;) {
        const char *next = (const char *)memchr(line, '\n', (size_t)(text + cube_end - line)) + 1;
        end = copy_text(copy_text(end, "d ", 2), line, (size_t)(next - line));
        line = next;
    }
    proof->text.count = (size_t)(end - text);
}

void qs_proof_abandon_cube(qs_proof *proof)
{
    assert(proof->out);
    fflush(proof->learned);
    proof->text.count = proof->cube_start;
}
