md4c_dep = dependency('md4c', include_type: 'system')
window_sources += files('index.c', 'manual.c', 'page.c', 'sheet.c', 'window.c')
window_resources += gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'tw_help')

# Only the program itself links these, so an edit to docs/ rebuilds nothing else.
foreach name, pattern : {'pages': '*.md', 'pictures': 'images/*.png'}
  window_resources += custom_target(
    output: f'manual-@name@.c',
    depfile: f'manual-@name@.d',
    command: [
      find_program('embed.py'),
      find_program('glib-compile-resources'),
      meson.project_source_root() / 'docs',
      pattern,
      '@OUTPUT@',
      '@DEPFILE@',
    ],
  )
endforeach
