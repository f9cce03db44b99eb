#include "base/number_text.h"

#include <assert.h>

char *qs_write_number(char *at, int32_t number)
{
    char digits[QS_NUMBER_WIDTH];
    size_t count = 0;
    uint32_t rest = number < 0 ? 0U - (uint32_t)number : (uint32_t)number;
    do {
        digits[count++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *at++ = '-';
    while (count > 0)
        *at++ = digits[--count];
    *at++ = ' ';
    return at;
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
        end = qs_write_number(end, numbers[i] + offset);
    }
    if (last != '\0')
        *end++ = last;
    else
        end--;
    *end++ = '\n';
    fwrite(buffer, 1, (size_t)(end - buffer), out);
}
