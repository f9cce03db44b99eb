#include "cli/io/file_kind.h"

#include "base/codec.h"
#include "base/path.h"
#include "base/reader.h"

#include <string.h>
#include <unistd.h>

enum {
    LONGEST_FIRST_LINE = 1 << 16
};

qs_word extension_of(const char *path)
{
    const char *name = qs_base_name(path);
    const size_t end = strlen(name) - strlen(qs_compression_suffix(qs_compression_named(name)));
    size_t start = end;
    while (start > 0 && name[start - 1] != '.')
        start--;
    return (qs_word){name + start, start > 1 ? end - start : 0};
}

file_kind kind_of_file(const char *path)
{
    const qs_word extension = extension_of(path);
    if (qs_word_is_among(extension, "cnf dimacs"))
        return KIND_FORMULA;
    if (qs_word_is_among(extension, "py c cc cpp java js sh"))
        return KIND_PROGRAM;
    return extension.length == 0 && access(path, X_OK) == 0 ? KIND_PROGRAM : KIND_UNKNOWN;
}

bool first_line_is(const char *path, bool (*test)(const char *line))
{
    qs_reader reader;
    qs_reader_open(&reader, path, NULL, NULL);
    reader.keeps_nul = true;
    reader.longest_line = LONGEST_FIRST_LINE;
    const char *line = NULL;
    do
        line = qs_reader_next(&reader);
    while (line && line[strspn(line, " \t")] == '\0' && reader.offset < LONGEST_FIRST_LINE);
    const bool found = line && test(line);
    qs_reader_close(&reader);
    return found;
}
