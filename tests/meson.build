support_dep = declare_dependency(
  link_with: static_library(
    'support', 'support/cli.c', 'support/corpus.c', 'support/crowds.c', 'support/explanations.c',
    'support/levels.c',
    'support/oversize.c', 'support/pictures.c', 'support/referee.c', 'support/reference.c',
    'support/replay.c', 'support/rooms.c', 'support/worlds.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)

test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'PATHTIDE': pathtide.full_path(),
  'PATHTIDE_PREFIX': get_option('prefix'),
  'PATHTIDE_CLI': pathtide_cli.full_path(),
  # Enough to write a page from, though not to run it.
  'PATHTIDE_PLAYER': meson.project_source_root() / 'ui/web/index.html',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  # Suppressions name callers, which only the slow unwinder finds through the libraries.
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=20',
  'GTK_A11Y': 'none',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 1200}

# These allocate too often for that unwinder, and need no suppression.
busy_tests = [
  'core/algorithms', 'core/chase', 'core/contract', 'core/crowd-files', 'core/diagnosis',
  'core/levels', 'core/open-grid', 'core/policies', 'core/tile-maps',
  'core/stories', 'core/teaching', 'core/tilings', 'cli/limits', 'cli/manual',
  'core/distance-tables', 'core/json-records', 'core/key-routes',
]
busy_options = test_options + {'env': test_env + {'ASAN_OPTIONS': 'malloc_context_size=12'}}

foreach name : [
  'core/algorithms',
  'core/cases',
  'core/chase',
  'core/comparison',
  'core/contract',
  'core/crowd-files',
  'core/crowds',
  'core/diagnosis',
  'core/distance-tables',
  'core/editing',
  'core/files',
  'core/games',
  'core/godot',
  'core/graph-files',
  'core/typed',
  'core/syllabus',
  'core/graphs',
  'core/json-records',
  'core/key-routes',
  'core/levels',
  'core/open-grid',
  'core/policies',
  'core/rounding',
  'core/samples',
  'core/shapes',
  'core/sides',
  'core/sources',
  'core/stories',
  'core/teaching',
  'core/tile-maps',
  'core/tilings',
  'core/rings',
  'core/trace',
  'core/unity',
  'core/world',
  'cli/agents',
  'cli/commands',
  'cli/game',
  'cli/levels',
  'cli/limits',
  'cli/manual',
  'cli/motion',
  'cli/outputs',
  'cli/pages',
'cli/render',
  'cli/teaching',
  'cli/verdicts',
]
  test(
    name, executable(name.replace('/', '-'), name + '.c', dependencies: support_dep),
    depends: pathtide_cli, kwargs: name in busy_tests ? busy_options : test_options,
  )
endforeach

test(
  'cli/check', executable('cli-check', 'cli/check.c', dependencies: [support_dep, scene_dep]),
  depends: pathtide_cli, kwargs: test_options,
)

foreach name : ['scene/artwork', 'scene/badges', 'scene/frames', 'scene/palettes']
  test(
    name, executable(name.replace('/', '-'), name + '.c', dependencies: [support_dep, scene_dep]),
    kwargs: test_options,
  )
endforeach

# These link no GTK, which shows that the editor needs none.
headless_dep = declare_dependency(
  link_with: static_library('headless', 'support/headless.c', dependencies: editor_dep),
  dependencies: [support_dep, editor_dep],
)
foreach name : ['agents', 'files', 'forms', 'game', 'graph', 'grid', 'homework', 'jobs', 'platformer', 'roles', 'story', 'teaching', 'watching']
  test(
    'editor/' + name, executable('editor-' + name, 'editor' / name + '.c', dependencies: headless_dep),
    depends: pathtide_cli, kwargs: test_options,
  )
endforeach

toy_sources = ['toy/registries.c', 'toy/ring-ui.c', 'toy/ring-world.c', 'toy/test.c']
test('toy', executable('editor-toy', toy_sources, dependencies: headless_dep), kwargs: busy_options)

# The window's tests send it X events, on a display of their own.
x11_dep = dependency('gtk4-x11', include_type: 'system', required: false, disabler: true)
rig_deps = []
foreach name : ['x11', 'xtst', 'atspi-2']
  rig_deps += dependency(name, include_type: 'system', required: false, disabler: true)
endforeach
driver_dep = declare_dependency(
  link_with: static_library('driver', 'support/driver.c', dependencies: [gtk_dep, x11_dep]),
  dependencies: [support_dep, gtk_dep, x11_dep],
)
with_display = find_program('support/with-display')
foreach name : [
  'ui/agents-window',
  'ui/crash-window',
  'ui/diagnose-window',
  'ui/explain-window',
  'ui/files-window',
  'ui/graph-window',
  'ui/grid-window',
  'ui/installed',
  'ui/keyboard-window',
  'ui/level-window',
  'ui/menus-window',
  'ui/story-window',
  'ui/teaching-window',
]
  test(
    name, with_display,
    args: executable(name.replace('/', '-'), name + '.c', dependencies: driver_dep),
    depends: [pathtide, pathtide_cli], priority: 1, kwargs: test_options,
  )
endforeach

test(
  'ui/access-window', with_display,
  args: executable('ui-access-window', 'ui/access-window.c', dependencies: [driver_dep, rig_deps]),
  depends: pathtide, priority: 1, kwargs: test_options,
)

# The sanitizers cannot see into a browser.
if get_option('b_sanitize') == 'none'
  foreach run : [
    ['equality', 'chromium'], ['figure', 'chromium'], ['full', 'chromium'], ['lesson', 'chromium'],
    ['lesson', 'firefox'], ['full', 'firefox'],
  ]
    test(
      'web/@0@-@1@'.format(run[0], run[1]), find_program('env'),
      args: ['node', '--test-reporter=tap', files('web' / run[0] + '.mjs')],
      depends: pathtide_cli,
      kwargs: test_options + {
        'env': test_env + {'BROWSER': run[1], 'PATHTIDE_PLAYER': meson.project_build_root() / 'web/pathtide.html'},
      },
    )
  endforeach
  test(
    'games/planted', find_program('env'),
    args: ['node', '--test-reporter=tap', files('games/planted.mjs')],
    depends: pathtide_cli, kwargs: test_options,
  )
endif

# Like the fuzzers, it takes another course on every run, and so has a command of its own.
executable('monkey', 'fuzz/monkey.c', dependencies: [driver_dep, rig_deps])

subdir('bench')
subdir('fuzz')
