# A library of its own, so that another prefix compiles only this file again.
locale_lib = static_library(
  'locale',
  'language.c',
  c_args: '-DTW_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  include_directories: root_include,
  dependencies: gio_dep,
)
