support_dep = declare_dependency(
  link_with: static_library('support', files('support/corpus.c'), dependencies: core_dep),
  dependencies: core_dep,
)
subdir('bench')
