executable('bake-speed', 'bake-speed.c', dependencies: core_dep)
executable('crowd-speed', 'crowd-speed.c', dependencies: support_dep)
executable('diagnosis-speed', 'diagnosis-speed.c', dependencies: core_dep)
executable('evaluation-time', 'evaluation-time.c', dependencies: core_dep)
executable('render-speed', 'render-speed.c', dependencies: export_dep)
executable('growth', 'growth.c', dependencies: support_dep)
executable('frame-time', 'frame-time.c', 'frames.c', dependencies: driver_dep)
executable('large-map', 'large-map.c', 'frames.c', dependencies: driver_dep)

# Without the peer it is still compiled, so that the warnings and the linter see it.
search_speed = static_library('search-speed', 'search-speed.c', dependencies: support_dep)

if get_option('boost_peer')
  add_languages('cpp', native: false)
  executable(
    'search-speed', 'boost-peer.cpp',
    objects: search_speed.extract_all_objects(recursive: false),
    cpp_args: ['-DNDEBUG', '-DBOOST_ALLOW_DEPRECATED_HEADERS'],
    dependencies: [support_dep, dependency('boost', include_type: 'system')],
  )
endif
