support_dep = declare_dependency(
  link_with: static_library(
    'support', 'support/corpus.c', 'support/reference.c', 'support/worlds.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'PATHTIDE_CLI': pathtide_cli.full_path(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

foreach name : [
  'core/cases',
  'core/contract',
  'core/editing',
  'core/files',
  'core/open-grid',
  'core/trace',
  'core/world',
  'cli/commands',
]
  test(
    name, executable(name.replace('/', '-'), name + '.c', dependencies: support_dep),
    depends: pathtide_cli, kwargs: test_options,
  )
endforeach

subdir('bench')
