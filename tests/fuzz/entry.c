/* libFuzzer's way in. PATHTIDE_FUZZ is a folder of tests/fuzz/inputs, whose name is the target. */
#include <stdint.h>

#include "tests/fuzz/targets.h"

/* GLib leaks its table of interned strings on purpose whenever that grows. The linker sends every
 * call here. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __lsan_disable(void);
void __lsan_enable(void);
const char *__real_g_intern_string(const char *text);
const char *__wrap_g_intern_string(const char *text);

const char *__wrap_g_intern_string(const char *text)
{
    __lsan_disable();
    const char *interned = __real_g_intern_string(text);
    __lsan_enable();
    return interned;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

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
