scene_sources = files(
  'bands.c',
  'camera.c',
  'cell-details.c',
  'cells.c',
  'figures.c',
  'graph-edges.c',
  'graph-ground.c',
  'graph-nodes.c',
  'graph-routes.c',
  'markers.c',
  'palette.c',
  'pixels.c',
  'polyline.c',
  'reduced.c',
  'routes.c',
  'scene.c',
  'stamps.c',
  'text.c',
)

scene_needs = [core_dep, pangocairo_dep]
scene_dep = declare_dependency(
  link_with: static_library('pathtide-scene', scene_sources, dependencies: scene_needs),
  dependencies: scene_needs,
)
