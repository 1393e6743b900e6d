model_sources += files(
  'clip-edit.c',
  'clip.c',
  'mirror.c',
  'patch.c',
  'pattern.c',
  'replace.c',
  'terrain-edit.c',
  'terrain.c',
)
