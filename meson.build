project(
  'tilewright',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'optimization=2', 'debug=false'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-unused-parameter', # signal handlers have fixed signatures
  ),
  '-DTW_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

# Enough for a backtrace, and quicker to compile. `meson configure -Ddebug=true` gives a debugger the rest.
if not get_option('debug')
  add_project_arguments(cc.get_supported_arguments('-g1'), language: 'c')
endif

root_include = include_directories('.')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
sqlite_dep = dependency('sqlite3', include_type: 'system')
cjson_dep = dependency('libcjson', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sourceview_dep = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
math_dep = cc.find_library('m', required: false)

subdir('c64runtime')
subdir('po')
subdir('data')
subdir('model')
subdir('importers')
subdir('exporters')
subdir('plugins')
subdir('editor')

# Declared here so that they land at the top of the build folder.
cli = executable(
  'tilewright-cli',
  cli_sources,
  c_args: '-DG_LOG_DOMAIN="tw-cli"',
  c_pch: 'model/pch/libraries.h',
  dependencies: [importers_dep, exporters_dep, plugins_dep, lab_dep, cjson_dep],
  link_with: locale_lib,
  install: true,
)
tilewright = executable(
  'tilewright',
  window_main,
  icon_resources,
  c_args: window_args,
  dependencies: window_dep,
  link_with: locale_lib,
  install: true,
)

subdir('data/man')

if get_option('tests')
  subdir('tests')
endif
