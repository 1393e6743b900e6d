cli_sources = files(
  'arguments.c',
  'build.c',
  'edit.c',
  'info.c',
  'main.c',
  'output.c',
  'pack.c',
  'project.c',
  'render.c',
  'sprites.c',
)
