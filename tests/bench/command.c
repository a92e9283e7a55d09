#include "tests/bench/command.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>

static Cost run(char **argv, const char *output)
{
    const int file = g_creat(output ? output : "/dev/null", 0600);
    GPid child = 0;
    g_assert_true(g_spawn_async_with_fds(NULL, argv, NULL,
                                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                                         NULL, NULL, &child, -1, file, -1, NULL));
    g_close(file, NULL);
    struct rusage usage;
    int status = 0;
    g_assert_cmpint(wait4(child, &status, 0, &usage), ==, child);
    g_assert_true(WIFEXITED(status) && WEXITSTATUS(status) < 2);
    return (Cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC,
                  (double)usage.ru_maxrss / 1024};
}

Cost command_measure(const char *program, const char *arguments, const char *output, int rounds)
{
    g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
    g_autoptr(GStrvBuilder) line = g_strv_builder_new();
    g_strv_builder_add(line, program);
    g_strv_builder_addv(line, (const char **)words);
    g_auto(GStrv) argv = g_strv_builder_end(line);
    Cost best = {INFINITY, INFINITY};
    for (int round = 0; round < rounds; round++) {
        const Cost cost = run(argv, output);
        best = (Cost){fmin(best.seconds, cost.seconds), fmin(best.megabytes, cost.megabytes)};
    }
    return best;
}
