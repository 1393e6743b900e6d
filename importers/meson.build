importer_sources = []

subdir('covert')

importers_lib = static_library(
  'importers',
  importer_sources,
  c_args: '-DG_LOG_DOMAIN="tw-importers"',
  dependencies: [model_dep, cjson_dep],
)

importers_dep = declare_dependency(link_with: importers_lib, dependencies: model_dep)
