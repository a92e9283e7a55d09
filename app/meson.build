cli_sources = files(
  'cli/agents.c',
  'cli/audit.c',
  'cli/bench.c',
  'cli/check-files.c',
  'cli/check-json.c',
  'cli/check.c',
  'cli/compare.c',
  'cli/convert.c',
  'cli/flags.c',
  'cli/game.c',
  'cli/gather.c',
  'cli/generate.c',
  'cli/grade.c',
  'cli/idle.c',
  'cli/info.c',
  'cli/lesson.c',
  'cli/main.c',
  'cli/open.c',
  'cli/page.c',
  'cli/platformer.c',
  'cli/render.c',
  'cli/report.c',
  'cli/runs.c',
  'cli/search.c',
  'cli/verify.c',
  'cli/watch.c',
  'cli/worksheet.c',
)

pathtide_cli = executable('pathtide-cli', cli_sources, dependencies: export_dep, install: true)
pathtide = executable('pathtide', 'main.c', dependencies: gtk_dep, install: true)

# ./dev web puts the player there, where it can be built.
meson.add_install_script(
  'sh', '-c', '[ ! -f "$0" ] || install -D -m 644 "$0" "$MESON_INSTALL_DESTDIR_PREFIX/share/pathtide/pathtide.html"',
  meson.project_build_root() / 'web/pathtide.html',
)
