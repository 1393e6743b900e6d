importer_sources = files(
  'file.c',
  'import.c',
  'job.c',
  'options.c',
  'template.c',
)

subdir('aseprite')
subdir('charpad')
subdir('covert')
subdir('goattracker')
subdir('maps')
subdir('mockup')
subdir('palette')
subdir('picture')
subdir('png')
subdir('raw')
subdir('spritemate')
subdir('spritepad')
subdir('sprites')
subdir('tiled')

importers_lib = static_library(
  'importers',
  importer_sources,
  c_args: '-DG_LOG_DOMAIN="tw-importers"',
  c_pch: '../model/pch/libraries.h',
  dependencies: [model_dep, cjson_dep, png_dep, zstd_dep, math_dep],
)

importers_dep = declare_dependency(link_with: importers_lib, dependencies: model_dep)
