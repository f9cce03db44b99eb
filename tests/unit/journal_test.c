/* Journals: cut short, damaged, foreign, busy and from earlier releases. */
#include "support/formulas.h"

#include "resume/journal_format.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

static qs_error error;
static qs_result last; /* of the last run */

static qs_status keep(qs_status status, qs_result *result)
{
    last = *result;
    qs_result_free(result);
    return status;
}

static qs_status count_board(qs_board *board, qs_options options)
{
    qs_result *result = NULL;
    options.journal = scratch_path(0);
    const qs_status status = qs_count(board, &options, &result, &error);
    qs_board_free(board);
    return keep(status, result);
}

static qs_status count(uint32_t size, qs_options options)
{
    return count_board(make_board(size, NULL, NULL), options);
}

static qs_status merge(void)
{
    qs_result *result = NULL;
    const qs_status status = qs_merge((const char *[]){scratch_path(0)}, 1, NULL, &result, &error);
    return keep(status, result);
}

static char *whole_journal(uint32_t size)
{
    scratch_text("");
    assert_int_equal(count(size, (qs_options){0}), QS_OK);
    return read_whole(scratch_path(0));
}

static void assert_refused(const char *text, uint32_t size, qs_options options, const char *cause)
{
    scratch_text(text);
    assert_int_equal(count(size, options), QS_BAD_INPUT);
    assert_contains(error.message, cause);
    char *after = read_whole(scratch_path(0));
    assert_string_equal(after, text);
    free(after);
}

static void resume_from_every_byte(char *text)
{
    const size_t length = strlen(text);
    uint64_t resumed = 0;
    /* Less than the first line could be anyone's file. */
    for (size_t kept = 0; kept <= length; kept += kept == 0 ? strcspn(text, "\n") : 1) {
        scratch_bytes(text, kept);
        assert_int_equal(merge(), kept + 1 >= length ? QS_OK : QS_INCOMPLETE);
        assert_int_equal(count(6, (qs_options){.threads = 1 + kept % 3}), QS_OK);
        assert_int_equal(last.solutions, 4);
        assert_in_range(last.resumed, resumed, resumed + 1);
        resumed = last.resumed;
        assert_int_equal(merge(), QS_OK);
        assert_int_equal(last.solutions, 4);
    }
    assert_int_equal(resumed, last.resumed);
    free(text);
}

TEST(a_journal_cut_at_any_byte_resumes)
{
    resume_from_every_byte(whole_journal(6));
    scratch_text("");
    assert_int_equal(count(6, (qs_options){.cut = 2}), QS_OK);
    resume_from_every_byte(read_whole(scratch_path(0)));
    assert_int_equal(last.cut, 2);
}

TEST(the_zeros_that_a_power_cut_leaves_are_dropped)
{
    char *text = whole_journal(7);
    const size_t length = strlen(text);
    memset(text + length - 70, 0, 70);
    scratch_bytes(text, length);
    assert_int_equal(count(7, (qs_options){0}), QS_OK);
    assert_int_equal(last.solutions, 40);
    assert_true(last.resumed > 0);
    free(text);
}

TEST(damage_to_any_byte_before_the_last_record_is_refused)
{
    char *text = whole_journal(6);
    const size_t last_record = (size_t)((char *)memrchr(text, '\n', strlen(text) - 1) - text) + 1;
    for (size_t i = 0; i < last_record; i++) {
        text[i] ^= 1;
        assert_refused(text, 6, (qs_options){0}, "");
        assert_int_equal(merge(), QS_BAD_INPUT);
        text[i] ^= 1;
    }
    free(text);
}

TEST(other_files_are_refused_and_left_alone)
{
    char *text = whole_journal(6);
    assert_refused(text, 7, (qs_options){0}, "size 6");
    assert_refused(text, 6, (qs_options){.unique = true}, "counts all");
    assert_refused(text, 6, (qs_options){.engine = QS_ENGINE_SAT}, "engine backtrack");
    assert_refused(text, 6, (qs_options){.shard = {true, 1, 2}}, "shard 1/1");
    const char *const notes[] = {"my notes", "queens", "q", "Queensat journal",
                                 "queensat journal\n"};
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        assert_refused(notes[i], 6, (qs_options){0}, "not a journal");
    assert_refused("queensat journal 1\nmy notes", 6, (qs_options){0}, "my notes");
    char annotated[1 << 12];
    snprintf(annotated, sizeof annotated, "%sdone on Monday", text);
    assert_refused(annotated, 6, (qs_options){0}, "damaged");
    assert_refused("queensat journal 2\n", 6, (qs_options){0}, "newer");

    const int other = open(scratch_text(text), O_RDONLY);
    assert_int_equal(flock(other, LOCK_EX), 0);
    assert_int_equal(count(6, (qs_options){0}), QS_BAD_INPUT);
    assert_contains(error.message, "in use");
    close(other);
    free(text);
}

/* Writes a journal whose records are sound, whatever their counts. */
static void forge(size_t first_unit, size_t second_unit, uint64_t first, uint64_t second)
{
    char *text = whole_journal(6);
    char *seal = strstr(text, "checksum ");
    const qs_journal_header header = {.checksum = (uint32_t)strtoul(seal + 9, NULL, 16)};
    char *end = strchr(seal, '\n') + 1;
    end += qs_journal_format_record(end, &header, first_unit, (qs_record){.solutions = first});
    qs_journal_format_record(end, &header, second_unit, (qs_record){.solutions = second});
    scratch_text(text);
    free(text);
}

TEST(no_unit_counts_twice_and_no_sum_wraps)
{
    forge(0, 0, 5, 5);
    assert_int_equal(merge(), QS_INCOMPLETE);
    assert_int_equal(last.solutions, 5);
    forge(0, 0, 5, 6);
    assert_int_equal(merge(), QS_BAD_INPUT);
    forge(0, 1, UINT64_MAX, 1);
    assert_int_equal(merge(), QS_TOO_LARGE);
}

/* Each was written by the first release with its cut, and lacks every other record. A total can
 * come out right only if the units still mean what they did. */
TEST(stored_journals_still_resume)
{
    const struct {
        const char *name;
        uint32_t size;
        const char *blocked;
        qs_options options;
        uint64_t total;
    } stored[] = {
        {"journal-1-empty", 12, NULL, {.unique = false}, 14200},
        {"journal-1-unique", 9, NULL, {.unique = true, .engine = QS_ENGINE_SAT}, 46},
        {"journal-1-lopsided", 11, "r1c2", {.unique = false}, 2680 - 219},
        {"journal-1-cut-2-empty", 14, NULL, {.unique = false}, 365596},
        {"journal-1-cut-2-unique", 13, NULL, {.unique = true}, 9233},
        {"journal-1-cut-2-lopsided", 11, "r1c2", {.cut = 1}, 2680 - 219},
    };
    for (size_t i = 0; i < COUNT_OF(stored); i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/tests/stored/%s", SOURCE_DIRECTORY, stored[i].name);
        char *text = read_whole(path);
        scratch_text(text);
        assert_int_equal(
            count_board(make_board(stored[i].size, NULL, stored[i].blocked), stored[i].options),
            QS_OK);
        assert_int_equal(last.solutions, stored[i].total);
        assert_true(last.resumed > 20);
        free(text);
    }
}

TEST(a_merge_obeys_its_monitor_but_counts_what_the_journals_say)
{
    free(whole_journal(8));
    const char *path = scratch_path(0);
    qs_options options = {.check = QS_CHECK_FULL, .unique = true, .shard = {true, 1, 2}};
    qs_result *result = NULL;
    assert_int_equal(qs_merge(&path, 1, &options, &result, &error), QS_OK);
    assert_int_equal(result->solutions, 92);
    assert_int_equal(result->checked, QS_CHECKED_TOTAL);
    assert_false(result->unique);
    qs_result_free(result);

    options.monitor = qs_monitor_new();
    qs_monitor_cancel(options.monitor);
    assert_int_equal(qs_merge(&path, 1, &options, NULL, &error), QS_CANCELLED);
    qs_monitor_free(options.monitor);
}

static bool lock_hides_name;

/* In place of the C library's, to make a lock shut out other descriptors, as on an SMB mount. */
int flock(int fd, int operation)
{
    if (lock_hides_name)
        unlink(scratch_path(0));
    return (int)syscall(SYS_flock, fd, operation);
}

static void a_locked_journal_is_read_through_its_lock(void **state)
{
    (void)state;
    free(whole_journal(8));
    lock_hides_name = true;
    const qs_status status = count(8, (qs_options){0});
    lock_hides_name = false;
    assert_int_equal(status, QS_OK);
    assert_true(last.resumed > 0);
    assert_int_not_equal(access(scratch_path(0), F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journal_cut_at_any_byte_resumes),
        cmocka_unit_test(the_zeros_that_a_power_cut_leaves_are_dropped),
        cmocka_unit_test(damage_to_any_byte_before_the_last_record_is_refused),
        cmocka_unit_test(other_files_are_refused_and_left_alone),
        cmocka_unit_test(no_unit_counts_twice_and_no_sum_wraps),
        cmocka_unit_test(a_locked_journal_is_read_through_its_lock),
        cmocka_unit_test(stored_journals_still_resume),
        cmocka_unit_test(a_merge_obeys_its_monitor_but_counts_what_the_journals_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
