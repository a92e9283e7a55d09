/* libFuzzer's way in. PATHTIDE_FUZZ is a folder of tests/fuzz/inputs, whose name is the target. */
#include <stdint.h>

#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *folder = g_getenv("PATHTIDE_FUZZ");
    g_assert_nonnull(folder);
    g_autofree char *target = g_path_get_basename(folder);
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    fuzz_run(target, folder, (const char *)bytes, length);
    return 0;
}
