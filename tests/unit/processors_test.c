/* The default number of threads, on a made-up machine: a mock affinity mask, and a folder that
 * stands for the root of its files. */
#include "support/support.h"

#include "base/cpu_quota.h"

#include <queensat/limits.h>
#include <queensat/options.h>

#include <errno.h>
#include <ftw.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t processors;
static size_t allowed; /* the last ones */

int mock_affinity(pid_t process, size_t bytes, cpu_set_t *mask) __asm__("__wrap_sched_getaffinity");
int mock_affinity(pid_t process, size_t bytes, cpu_set_t *mask)
{
    assert_int_equal(process, 0);
    if (bytes * 8 < processors) {
        errno = EINVAL;
        return -1;
    }
    CPU_ZERO_S(bytes, mask);
    for (size_t i = processors - allowed; i < processors; i++)
        CPU_SET_S(i, bytes, mask);
    return 0;
}

uint64_t real_quota(const char *root) __asm__("__real_qs_cpu_quota");
uint64_t mock_quota(const char *root) __asm__("__wrap_qs_cpu_quota");
uint64_t mock_quota(const char *root)
{
    assert_string_equal(root, "");
    return real_quota(scratch_path(0));
}

/* Writes a file of the machine, and the folders that lead to it. */
static void put(const char *name, const char *text)
{
    char path[256];
    snprintf(path, sizeof path, "%s%s", scratch_path(0), name);
    for (char *slash = path + strlen(scratch_path(0)); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

static int set_up(void **state __attribute__((unused)))
{
    processors = allowed = 64;
    return mkdir(scratch_path(0), 0700);
}

static int tear_down(void **state __attribute__((unused)))
{
    return nftw(scratch_path(0), remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

TEST(the_mask_counts_on_a_machine_of_any_size)
{
    assert_int_equal(qs_processor_count(), 64);
    processors = 8192;
    allowed = 48;
    assert_int_equal(qs_processor_count(), 48);
    allowed = processors;
    assert_int_equal(qs_processor_count(), QS_MAX_THREADS);
}

TEST(without_a_mask_the_online_processors_count)
{
    processors = SIZE_MAX;
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    assert_int_equal(qs_processor_count(), online < QS_MAX_THREADS ? online : QS_MAX_THREADS);
}

TEST(a_quota_is_rounded_up_and_nonsense_is_none)
{
    static const struct {
        const char *text;
        uint32_t count;
    } cases[] = {
        {"200000 100000\n", 2},
        {"200001 100000\n", 3},
        {"1000 100000\n", 1},
        {"200000 50000\n", 4},
        {"9900000 1000\n", 64},
        {"99999999999999999999999 7\n", 64},
        {"max 100000\n", 64},
        {"200000 0\n", 64},
        {"0 100000\n", 64},
        {"200000\n", 64},
        {"", 64},
    };
    put("/proc/self/cgroup", "0::/\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put("/sys/fs/cgroup/cpu.max", cases[i].text);
        assert_int_equal(qs_processor_count(), cases[i].count);
    }
}

TEST(the_lowest_quota_up_to_the_mount_holds)
{
    put("/proc/self/cgroup", "0::/jobs/7/step:1\n");
    put("/sys/fs/cpu.max", "100000 100000\n");
    put("/sys/fs/cgroup/jobs/8/cpu.max", "100000 100000\n");
    put("/sys/fs/cgroup/jobs/7/step:1/cpu.max", "800000 100000\n");
    put("/sys/fs/cgroup/jobs/7/cpu.max", "max 100000\n");
    put("/sys/fs/cgroup/jobs/cpu.max", "900000 100000\n");
    assert_int_equal(qs_processor_count(), 8);
    put("/sys/fs/cgroup/jobs/cpu.max", "300000 100000\n");
    assert_int_equal(qs_processor_count(), 3);
}

TEST(version_1_is_read_from_the_cpu_controller)
{
    put("/proc/self/cgroup", "3:cpuset:/other\n2:cpuacct,cpu:/job\n0::/other\n");
    put("/sys/fs/cgroup/cpuset/job/cpu.cfs_quota_us", "100000\n");
    put("/sys/fs/cgroup/cpuset/job/cpu.cfs_period_us", "100000\n");
    put("/sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "100000\n");
    put("/sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "100000\n");
    put("/sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "-1\n");
    put("/sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
    assert_int_equal(qs_processor_count(), 64);
    put("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "250000\n");
    put("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "50000\n");
    assert_int_equal(qs_processor_count(), 5);
}

TEST(a_container_may_see_its_own_group_as_the_top)
{
    put("/proc/self/cgroup", "2:cpu,cpuacct:/docker/4f1c\n");
    put("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "400000\n");
    put("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    assert_int_equal(qs_processor_count(), 4);
}

TEST(a_group_out_of_view_has_no_known_quota)
{
    put("/proc/self/cgroup", "0::/../elsewhere\n");
    put("/sys/fs/cgroup/cpu.max", "100000 100000\n");
    assert_int_equal(qs_processor_count(), 64);
}

TEST(long_and_broken_lines_are_passed_over)
{
    char groups[10000];
    snprintf(groups, sizeof groups, "\nnonsense\n1:cpu\n2:cpu:/%09000d\n0::/\n", 0);
    put("/proc/self/cgroup", groups);
    put("/sys/fs/cgroup/cpu.max", "200000 100000\n");
    assert_int_equal(qs_processor_count(), 2);
}

#define ON_A_NEW_MACHINE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NEW_MACHINE(the_mask_counts_on_a_machine_of_any_size),
        ON_A_NEW_MACHINE(without_a_mask_the_online_processors_count),
        ON_A_NEW_MACHINE(a_quota_is_rounded_up_and_nonsense_is_none),
        ON_A_NEW_MACHINE(the_lowest_quota_up_to_the_mount_holds),
        ON_A_NEW_MACHINE(version_1_is_read_from_the_cpu_controller),
        ON_A_NEW_MACHINE(a_container_may_see_its_own_group_as_the_top),
        ON_A_NEW_MACHINE(a_group_out_of_view_has_no_known_quota),
        ON_A_NEW_MACHINE(long_and_broken_lines_are_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
