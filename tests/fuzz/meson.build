fuzz_dep = declare_dependency(
  link_with: static_library('fuzz', 'targets.c', 'entry.c', dependencies: core_dep),
  dependencies: core_dep,
)

test('fuzz/replay', executable('replay', 'replay.c', dependencies: fuzz_dep), kwargs: busy_options)

if get_option('fuzzer')
  executable(
    'fuzzer', 'entry.c',
    dependencies: fuzz_dep,
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=g_intern_string,--wrap=g_intern_static_string'],
  )
endif
