#include "base/number_text.h"

#include <assert.h>

static inline char *write_number(char *at, int32_t number)
{
    const uint32_t magnitude = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
    *at = '-';
    at += number < 0;
    char *end = at + 1;
    for (uint64_t power = 10; power <= magnitude; power *= 10)
        end++;
    *end = ' ';
    uint32_t rest = magnitude;
    for (char *digit = end; digit-- > at; rest /= 10)
        *digit = (char)('0' + rest % 10);
    return end + 1;
}

char *qs_write_number(char *at, int32_t number)
{
    return write_number(at, number);
}

void qs_write_numbers(FILE *out, const int32_t *numbers, size_t count, int32_t offset, char last)
{
    assert(count > 0 || last != '\0');
    char buffer[1024];
    char *end = buffer;
    for (size_t i = 0; i < count; i++) {
        if (end + QS_NUMBER_WIDTH + 2 > buffer + sizeof buffer) {
            fwrite(buffer, 1, (size_t)(end - buffer), out);
            end = buffer;
        }
        end = write_number(end, numbers[i] + offset);
    }
    if (last != '\0')
        *end++ = last;
    else
        end--;
    *end++ = '\n';
    fwrite(buffer, 1, (size_t)(end - buffer), out);
}
