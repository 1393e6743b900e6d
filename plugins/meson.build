plugins_lib = static_library(
  'plugins',
  files(
    'host/art.c',
    'host/consent.c',
    'host/declarations.c',
    'host/files.c',
    'host/grants.c',
    'host/plugin.c',
    'host/records.c',
    'host/reports.c',
    'host/run.c',
    'host/sandbox.c',
    'host/settings.c',
    'host/values.c',
  ),
  c_args: ['-DG_LOG_DOMAIN="tw-plugins"', '-D_POSIX_C_SOURCE=200809L'],
  c_pch: '../model/pch/libraries.h',
  dependencies: [importers_dep, exporters_dep, dependency('lua5.4', 'lua-5.4', 'lua54', include_type: 'system')],
)

lua_sources = gnome.compile_resources('plugins', 'plugins.gresource.xml', c_name: 'tw_plugins')
plugins_dep = declare_dependency(
  link_with: plugins_lib,
  link_whole: static_library('lua-sources', lua_sources, dependencies: gio_dep),
  dependencies: [importers_dep, exporters_dep],
)
