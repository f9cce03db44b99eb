/* Guessing how a formula writes each row's column as a number. */
#ifndef QS_READING_COLUMN_SEARCH_H
#define QS_READING_COLUMN_SEARCH_H

#include "reading/contest.h"

void qs_offer_column_codes(qs_contest *contest, qs_reading_kind kind);

#endif
