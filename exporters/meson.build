exporter_sources = files(
  'activity.c',
  'build.c',
  'formats.c',
  'master.c',
  'pack/cache.c',
  'parallel.c',
  'plain-words.c',
  'refusal.c',
  'retune.c',
)

subdir('assembly')
subdir('budget')
subdir('cache')
subdir('charpad')
subdir('compile')
subdir('data')
subdir('debug')
subdir('front')
subdir('gif')
subdir('kit')
subdir('link')
subdir('live')
subdir('maps')
subdir('media')
subdir('music')
subdir('sound')
subdir('pack')
subdir('png')
subdir('profile')
subdir('reach')
subdir('release')
subdir('script')
subdir('sides')
subdir('spritepad')
subdir('sprites')
subdir('tiled')
subdir('watch')

exporters_lib = static_library(
  'exporters',
  exporter_sources,
  kit_code,
  c_args: '-DG_LOG_DOMAIN="tw-exporters"',
  dependencies: [model_dep, cjson_dep, png_dep, math_dep, dependency('zlib', include_type: 'system')],
  c_pch: '../model/pch/libraries.h',
)

build_stamp = custom_target(
  input: [model_lib.extract_all_objects(recursive: false), exporters_lib.extract_all_objects(recursive: false)],
  output: 'stamp.c',
  command: [find_program('python3'), '-B', files('cache/stamp.py'), '@OUTPUT@', '@INPUT@'],
)

runtime_lib = static_library('runtime', runtime_resources, build_stamp, dependencies: gio_dep)
exporters_dep = declare_dependency(link_with: exporters_lib, link_whole: runtime_lib, dependencies: model_dep)
