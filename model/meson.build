model_sources = files(
  'error.c',
  'graphics/palette.c',
  'problem.c',
)

subdir('cpu')

model_lib = static_library(
  'model',
  model_sources,
  c_args: '-DG_LOG_DOMAIN="tw-model"',
  include_directories: root_include,
  dependencies: [gio_dep, sqlite_dep, cjson_dep],
)

# Nothing refers to a GResource by symbol, so the linker must be told to keep it.
projects_lib = static_library('projects', project_resources, dependencies: gio_dep)
model_dep = declare_dependency(
  link_with: model_lib,
  link_whole: projects_lib,
  include_directories: root_include,
  dependencies: gio_dep,
)
