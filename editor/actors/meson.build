window_sources += files('cast.c', 'forms.c', 'library.c', 'matches.c', 'page.c', 'preview.c', 'rows.c')
window_resources += gnome.compile_resources(
  'actors-resources',
  'actors.gresource.xml',
  source_dir: icons_dir,
  c_name: 'tw_actors',
)
