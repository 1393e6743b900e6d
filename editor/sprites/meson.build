window_sources += files(
  'backdrop.c',
  'dialogs.c',
  'frame-editor.c',
  'game-form.c',
  'gauge.c',
  'library.c',
  'lists.c',
  'mark-commands.c',
  'mark-panels.c',
  'mark-tools.c',
  'options.c',
  'page.c',
  'preview.c',
  'scene.c',
  'sheet.c',
  'status.c',
  'studio.c',
  'timeline.c',
)
window_resources += gnome.compile_resources(
  'sprites-resources',
  'sprites.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_sprites',
)

subdir('files')
