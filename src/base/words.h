/* The words and numbers in a line of text. Nothing here depends on the locale. */
#ifndef QS_BASE_WORDS_H
#define QS_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define QS_DIGITS "0123456789"
#define QS_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct qs_word {
    const char *text;
    size_t length;
} qs_word;

/* The arguments that print a word, cut to a readable length, through "%.*s". */
#define QS_QUOTE(word) (int)((word).length < 40 ? (word).length : 40), (word).text

static inline bool qs_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char qs_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool qs_is_letter(char c)
{
    return qs_lower(c) >= 'a' && qs_lower(c) <= 'z';
}

static inline bool qs_is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c);
}

/* How many of the word's bytes are among `characters`. */
size_t qs_count_in(qs_word word, const char *characters);

/* Takes the next word and moves the cursor past it; false at the end of the line. Blanks and the
 * characters of `separators` divide words. */
bool qs_next_word(const char **cursor, const char *separators, qs_word *word);

/* Compares with a lower-case keyword, in either case. */
bool qs_word_is(qs_word word, const char *keyword);

/* Likewise with each of a list, which blanks or commas divide. */
bool qs_word_is_among(qs_word word, const char *keywords);

/* Moves the cursor past the blank-separated lower-case keywords, if the line goes on with them. */
bool qs_skip_keywords(const char **cursor, const char *keywords);

/* Reads a word of digits. A value past 64 bits becomes UINT64_MAX. */
bool qs_word_number(qs_word word, uint64_t *value);

/* Likewise, after any sign. */
bool qs_word_magnitude(qs_word word, uint64_t *magnitude);

/* Takes the next word, and reads it as a number. */
bool qs_next_number(const char **cursor, const char *separators, uint64_t *value);

/* Finds what a mistyped word was meant to be, among the candidates that it is offered. */
typedef struct qs_suggestion {
    const char *typed;
    const char *best; /* NULL while nothing offered is near */
    size_t distance;
} qs_suggestion;

void qs_suggestion_offer(qs_suggestion *self, const char *candidate);

#endif
