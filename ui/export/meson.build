export_sources = files(
  'camera-work.c',
  'clip-assets.c',
  'clip-renderer.c',
  'clip.c',
  'counters.c',
  'figure.c',
  'layout.c',
  'page.c',
  'pointers.c',
  'side-column.c',
  'strips.c',
)

export_needs = [scene_dep]
if not in_page
  export_needs += dependency('cgif', include_type: 'system')
  export_sources += files(
    'desktop/export.c',
    'desktop/gif-palette.c',
    'desktop/gif.c',
    'desktop/moodle.c',
    'desktop/player.c',
    'desktop/report.c',
    'desktop/sequence.c',
    'desktop/stills.c',
    'desktop/subtitles.c',
    'desktop/video.c',
    'desktop/worksheet.c',
  )
endif
export_lib = static_library('pathtide-export', export_sources, dependencies: export_needs, override_options: small_in_page)
export_dep = declare_dependency(
  link_with: export_lib,
  dependencies: export_needs,
)
