#include "base/words.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST = 32
};

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The fewest letters to add, drop, change or swap. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t changed = cost[i - 1][j - 1] + (qs_lower(a[i - 1]) != b[j - 1]);
            cost[i][j] = least(changed, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}

void qs_suggestion_offer(qs_suggestion *self, const char *candidate)
{
    const size_t typed_length = least(strcspn(self->typed, "="), LONGEST);
    const size_t length = least(strlen(candidate), LONGEST);
    const bool abbreviates =
        typed_length >= 3 && strncasecmp(self->typed, candidate, least(typed_length, length)) == 0;
    const size_t distance =
        abbreviates ? 1 : edit_distance(self->typed, typed_length, candidate, length);
    if (distance <= (length + 2) / 3 && (!self->best || distance < self->distance)) {
        self->best = candidate;
        self->distance = distance;
    }
}
