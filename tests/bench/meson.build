executable('bake-speed', 'bake-speed.c', dependencies: core_dep)
executable('crowd-speed', 'crowd-speed.c', dependencies: support_dep)
executable('diagnosis-speed', 'diagnosis-speed.c', dependencies: core_dep)
executable('evaluation-time', 'evaluation-time.c', dependencies: core_dep)
executable('render-speed', 'render-speed.c', dependencies: export_dep)
executable('growth', 'growth.c', 'command.c', dependencies: support_dep)
executable('release-speed', 'release-speed.c', 'command.c', dependencies: support_dep)
executable('frame-time', 'frame-time.c', 'frames.c', dependencies: driver_dep)
executable('large-map', 'large-map.c', 'frames.c', dependencies: driver_dep)

peered = ['search-speed', 'engine-speed']
if get_option('boost_peer')
  add_languages('cpp', native: false)
  boost_peer = static_library(
    'boost-peer', 'boost-peer.cpp',
    include_directories: root_include,
    cpp_args: ['-DNDEBUG', '-DBOOST_ALLOW_DEPRECATED_HEADERS'],
    dependencies: dependency('boost', include_type: 'system'),
  )
endif
foreach name : peered
  if get_option('boost_peer')
    executable(name, name + '.c', 'peer.c', link_with: boost_peer, dependencies: support_dep)
  else
    # It is still compiled, so that the warnings and the linter see it.
    static_library(name, name + '.c', 'peer.c', dependencies: support_dep)
  endif
endforeach
