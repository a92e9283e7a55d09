web_sources = files(
  'forms/dialogs.c',
  'forms/header.c',
  'forms/help.c',
  'forms/home.c',
  'forms/notes.c',
  'forms/places.c',
  'forms/question.c',
  'forms/readouts.c',
  'forms/timeline.c',
  'forms/tools.c',
  'forms/tree.c',
  'forms/typing.c',
  'input.c',
  'items.c',
  'keep.c',
  'launch.c',
  'main.c',
  'requests.c',
  'slots.c',
  'stage.c',
  'system/files.c',
  'system/glib.c',
  'system/graphviz.c',
  'system/pictures.c',
  'system/sources.c',
  'system/threads.c',
  'system/turns.c',
  'system/typeset.c',
)

web_link_args = get_option('c_link_args') + ['-mexec-model=reactor', '-Wl,--strip-debug,--stack-first,-z,stack-size=2097152']
foreach name : ['malloc', 'free', '__stack_pointer']
  web_link_args += '-Wl,--export=' + name
endforeach
# See system/glib.c and system/files.c.
foreach name : ['stat','g_array_sort', 'g_ptr_array_sort', 'g_list_free_full', 'g_slist_free_full']
  web_link_args += '-Wl,--wrap=' + name
endforeach

# By hand, since meson gives a linker flags that WebAssembly's does not have.
program = custom_target(
  output: 'pathtide.wasm',
  input: [
    static_library('pathtide-web', web_sources, dependencies: editor_dep, override_options: small_in_page),
    editor_lib, export_lib, scene_lib, core_lib,
  ],
  command: [
    cc.cmd_array(), web_link_args, '-o', '@OUTPUT@',
    '-Wl,--whole-archive', '@INPUT0@', '-Wl,--no-whole-archive',
    '@INPUT1@', '@INPUT2@', '@INPUT3@', '@INPUT4@', libraries / 'libraries.a',
  ],
  build_by_default: true,
)
