/* libFuzzer's way in. PATHTIDE_FUZZ is a folder of tests/fuzz/inputs, whose name is the target. */
#include <stdint.h>

#include "tests/fuzz/targets.h"

/* GLib leaks its table of interned strings on purpose whenever that grows, so the linker sends
 * those calls here. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__wrap_g_intern_string(const char *text);
const char *__wrap_g_intern_static_string(const char *text);

const char *__wrap_g_intern_string(const char *text)
{
    static GStringChunk *interned;
    interned = interned ? interned : g_string_chunk_new(4096);
    return text ? g_string_chunk_insert_const(interned, text) : NULL;
}

const char *__wrap_g_intern_static_string(const char *text)
{
    return __wrap_g_intern_string(text);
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
