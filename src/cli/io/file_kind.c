#include "cli/io/file_kind.h"

#include "base/codec.h"
#include "base/path.h"

#include <string.h>
#include <unistd.h>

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
