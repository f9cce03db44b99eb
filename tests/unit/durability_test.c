/* What is said to be stored has been handed to the disk. The linker lets the test see each fsync.
 */
#include "support/formulas.h"

#include "base/draft.h"
#include "resume/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

static _Atomic off_t synced_bytes;
static atomic_int synced_directories;
static atomic_bool disk_fails;

int recording_fsync(int descriptor) __asm__("__wrap_fsync");

int recording_fsync(int descriptor)
{
    struct stat facts;
    fstat(descriptor, &facts);
    if (S_ISDIR(facts.st_mode))
        synced_directories++;
    else
        synced_bytes = facts.st_size;
    errno = EIO;
    return disk_fails ? -1 : 0;
}

static bool is_mount_point;

/* In place of the C library's, since only root may mount. */
int rename(const char *old, const char *new)
{
    errno = EBUSY;
    return is_mount_point ? -1 : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static off_t bytes_of(const char *path)
{
    struct stat facts;
    assert_int_equal(stat(path, &facts), 0);
    return facts.st_size;
}

TEST(a_journal_is_synced_when_it_closes)
{
    qs_board *board = make_board(8, NULL, NULL);
    synced_directories = 0;
    assert_int_equal(qs_count(board, &(qs_options){.journal = scratch_text("")}, NULL, NULL),
                     QS_OK);
    assert_int_equal(synced_bytes, bytes_of(scratch_path(0)));
    assert_int_equal(synced_directories, 1);
    disk_fails = true;
    assert_int_equal(qs_count(board, &(qs_options){.journal = scratch_text("")}, NULL, NULL),
                     QS_IO_ERROR);
    disk_fails = false;
    qs_board_free(board);
}

TEST(records_are_synced_though_no_other_follows)
{
    qs_board *board = make_board(6, NULL, NULL);
    qs_pool pool = {0};
    qs_partition partition;
    static qs_journal journal;
    static qs_record records[1000];
    const qs_options options = {.journal = scratch_text(""), .shard = {false, 1, 1}};
    assert_int_equal(qs_partition_problem(&partition, board, QS_TRIVIAL_GROUP, &pool), QS_OK);
    const qs_division division = {board, QS_CUT_BY_LINES, partition.group,
                                  partition.work_items.count, &partition};
    assert_int_equal(qs_journal_open(&journal, &options, &division, records, &pool, NULL), QS_OK);
    off_t expected = bytes_of(options.journal);
    for (size_t item = 0; item < 2; item++) {
        char line[QS_RECORD_WIDTH];
        expected += (off_t)qs_journal_format_record(line, &journal.header, item, records[item]);
        assert_int_equal(qs_journal_append(&journal, item, records[item]), QS_OK);
    }
    for (int waits = 0; synced_bytes != expected && waits < 6000; waits++)
        usleep(10000);
    assert_int_equal(synced_bytes, expected);
    assert_int_equal(qs_journal_close(&journal, QS_OK), QS_OK);
    qs_pool_release(&pool);
    qs_board_free(board);
}

TEST(a_draft_is_synced_and_then_its_name)
{
    static qs_draft draft;
    for (int fails = 1; fails >= 0; fails--) {
        disk_fails = fails;
        synced_directories = 0;
        assert_true(qs_draft_open(&draft, scratch_text("old"), NULL));
        fputs("newer", draft.file);
        assert_int_equal(qs_draft_publish(&draft), !fails);
        qs_draft_close(&draft);
        assert_int_equal(synced_bytes, 5);
        assert_int_equal(bytes_of(scratch_path(0)), fails ? 3 : 5);
        assert_int_equal(synced_directories, !fails);
    }
}

TEST(a_file_that_cannot_be_replaced_gets_the_result_all_the_same)
{
    static qs_draft draft;
    is_mount_point = true;
    assert_true(qs_draft_open(&draft, scratch_text("much older"), NULL));
    fputs("newer", draft.file);
    assert_true(qs_draft_publish(&draft));
    qs_draft_close(&draft);
    is_mount_point = false;
    assert_int_equal(bytes_of(scratch_path(0)), 5);
    assert_int_not_equal(access(draft.temporary.path.text, F_OK), 0);
}

TEST(a_whole_result_with_nowhere_to_go_is_kept)
{
    static qs_draft draft;
    const char *path = scratch_text("");
    assert_true(qs_draft_open(&draft, path, NULL));
    fputs("newer", draft.file);
    assert_true(unlink(path) == 0 && mkdir(path, S_IRWXU) == 0);
    assert_false(qs_draft_publish(&draft));
    qs_draft_close(&draft);
    assert_true(draft.stranded);
    assert_int_equal(bytes_of(draft.temporary.path.text), 5);
    assert_true(unlink(draft.temporary.path.text) == 0 && rmdir(path) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journal_is_synced_when_it_closes),
        cmocka_unit_test(records_are_synced_though_no_other_follows),
        cmocka_unit_test(a_draft_is_synced_and_then_its_name),
        cmocka_unit_test(a_file_that_cannot_be_replaced_gets_the_result_all_the_same),
        cmocka_unit_test(a_whole_result_with_nowhere_to_go_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
