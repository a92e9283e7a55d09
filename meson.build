project(
  'pathtide', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'buildtype=release', 'debug=true', 'warning_level=2'],
)

cc = meson.get_compiler('c')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wold-style-definition',
    '-Wformat=2', '-Wundef', '-Wwrite-strings', '-Wvla', '-Wfloat-conversion',
    '-Wpointer-arith', '-Wredundant-decls', '-Wduplicated-cond', '-Wlogical-op',
    # Callbacks take what their signal gives, and option structs default to zero.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    # The same seed must give the same world on every processor.
    '-ffp-contract=off',
    # Nothing reads errno after sqrt(), and pixel loops cannot be vectorised while it may be set.
    '-fno-math-errno', '-fno-trapping-math',
  ),
  '-DPT_VERSION="@0@"'.format(meson.project_version()),
  '-DPT_APP_ID="org.pathtide.Pathtide"',
  '-DGETTEXT_PACKAGE="pathtide"',
  '-DPT_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

root_include = include_directories('.')
in_page = host_machine.cpu_family() == 'wasm32'
# The page must be small, and its searches and drawing fast.
small_in_page = in_page ? ['optimization=s'] : []
if in_page
  add_project_arguments('-DPT_IN_PAGE', '-Wcast-function-type', language: 'c')
  libraries = get_option('web_libraries')
  core_needs = [
    declare_dependency(
      compile_args: [
        '-isystem', libraries / 'include', '-isystem', libraries / 'include/graphviz',
        '-isystem', meson.project_source_root() / 'app/web/libraries/include',
        '-include', 'unistd.h', '-DPT_HAS_AGREADLINE',
      ],
    ),
  ]
else
  cgraph_dep = dependency('libcgraph', include_type: 'system')
  core_needs = [
    cgraph_dep,
    declare_dependency(
      compile_args: cc.has_function('agreadline', dependencies: cgraph_dep) ? ['-DPT_HAS_AGREADLINE'] : [],
    ),
    cc.find_library('m', required: false),
    dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
    dependency('jansson', version: '>= 2.14', include_type: 'system'),
  ]
  foreach name : ['libxml-2.0', 'yaml-0.1', 'gdk-pixbuf-2.0', 'zlib', 'libzstd']
    core_needs += dependency(name, include_type: 'system')
  endforeach
endif

subdir('core')
subdir('ui/scene')
subdir('ui/export')
if in_page
  subdir('ui/editor')
  subdir('app/web')
  subdir_done()
endif
subdir('resources')
subdir('ui/editor')
subdir('ui/gtk')
subdir('app')
subdir('resources/po')
subdir('resources/desktop')
if get_option('tests')
  subdir('tests')
endif
