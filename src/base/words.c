#include "base/words.h"

size_t qs_count_in(qs_word word, const char *characters)
{
    size_t count = 0;
    for (size_t i = 0; i < word.length; i++)
        count += qs_is_one_of(word.text[i], characters);
    return count;
}

/* The bytes of the divider at `at`, or 0. Text pasted from a page has no-break spaces. */
static size_t divider_length(const char *at, const char *separators)
{
    if (qs_is_digit(*at) || *at == '\0')
        return 0;
    if (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\v' ||
        (*separators && strchr(separators, *at)))
        return 1;
    return at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

bool qs_next_word(const char **cursor, const char *separators, qs_word *word)
{
    const char *at = *cursor;
    for (size_t length; (length = divider_length(at, separators)) > 0;)
        at += length;
    word->text = at;
    while (*at && divider_length(at, separators) == 0)
        at++;
    word->length = (size_t)(at - word->text);
    *cursor = at;
    return word->length > 0;
}

static bool same_letters(qs_word word, qs_word keyword)
{
    if (word.length != keyword.length)
        return false;
    for (size_t i = 0; i < word.length; i++)
        if (qs_lower(word.text[i]) != keyword.text[i])
            return false;
    return true;
}

bool qs_word_is(qs_word word, const char *keyword)
{
    return same_letters(word, (qs_word){keyword, strlen(keyword)});
}

bool qs_word_is_among(qs_word word, const char *keywords)
{
    for (qs_word keyword; qs_next_word(&keywords, ",", &keyword);)
        if (same_letters(word, keyword))
            return true;
    return false;
}

bool qs_skip_keywords(const char **cursor, const char *keywords)
{
    const char *at = *cursor;
    for (qs_word keyword, word; qs_next_word(&keywords, "", &keyword);)
        if (!qs_next_word(&at, "", &word) || !same_letters(word, keyword))
            return false;
    *cursor = at;
    return true;
}

bool qs_word_number(qs_word word, uint64_t *value)
{
    uint64_t number = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!qs_is_digit(word.text[i]))
            return false;
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, word.text[i] - '0', &number))
            number = UINT64_MAX;
    }
    *value = number;
    return word.length > 0;
}

bool qs_word_magnitude(qs_word word, uint64_t *magnitude)
{
    const size_t sign = word.text[0] == '-' || word.text[0] == '+';
    return qs_word_number((qs_word){word.text + sign, word.length - sign}, magnitude);
}

bool qs_next_number(const char **cursor, const char *separators, uint64_t *value)
{
    qs_word word;
    return qs_next_word(cursor, separators, &word) && qs_word_number(word, value);
}
