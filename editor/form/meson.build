window_sources += files(
  'chooser.c',
  'colour-button.c',
  'controls.c',
  'form.c',
  'list.c',
  'number.c',
  'picture-list.c',
  'reference.c',
  'source.c',
  'titles.c',
)
