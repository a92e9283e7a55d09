scene_sources = files(
  'bands.c',
  'camera.c',
  'cell-colours.c',
  'cell-details.c',
  'cells.c',
  'contours.c',
  'figures.c',
  'frontier-chart.c',
  'graph-edges.c',
  'graph-ground.c',
  'graph-nodes.c',
  'graph-routes.c',
  'markers.c',
  'overlay.c',
  'palette.c',
  'panes.c',
  'pixels.c',
  'polyline.c',
  'rays.c',
  'reduced.c',
  'routes.c',
  'scene.c',
  'shades.c',
  'stamps.c',
  'text.c',
  'tree-diagram.c',
)

scene_needs = [core_dep, pangocairo_dep]
scene_dep = declare_dependency(
  link_with: static_library('pathtide-scene', scene_sources, dependencies: scene_needs),
  dependencies: scene_needs,
)
