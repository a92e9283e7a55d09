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
math_dep = cc.find_library('m', required: false)
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
jansson_dep = dependency('jansson', version: '>= 2.14', include_type: 'system')
cgraph_dep = dependency('libcgraph', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')
cgif_dep = dependency('cgif', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('core')
subdir('ui/scene')
subdir('ui/export')
subdir('resources')
subdir('ui/editor')
subdir('ui/gtk')
subdir('app')
subdir('resources/po')
subdir('resources/desktop')
if get_option('tests')
  subdir('tests')
endif
