widgets_sources = files(
  'activity-bar.c',
  'application.c',
  'blit.c',
  'canvas-input.c',
  'canvas-notes.c',
  'canvas.c',
  'dialogs.c',
  'grid-stroke.c',
  'legend-bar.c',
  'library.c',
  'paint-panel.c',
  'panel.c',
  'playback.c',
  'search-panel.c',
  'searcher.c',
  'shortcuts-window.c',
  'swatch.c',
  'timeline-bar.c',
  'tool-strip.c',
  'tools.c',
  'window-actions.c',
  'window-files.c',
  'window-keys.c',
  'window.c',
  'workspace.c',
  'world-dialog.c',
  'wrap-layout.c',
)

widgets_needs = [scene_dep, adwaita_dep]
widgets_dep = declare_dependency(
  link_with: static_library(
    'pathtide-widgets', widgets_sources, resources, dependencies: widgets_needs,
  ),
  dependencies: widgets_needs,
)
