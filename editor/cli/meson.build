cli_sources = files(
  'arguments.c',
  'budget.c',
  'build.c',
  'edit.c',
  'info.c',
  'main.c',
  'output.c',
  'pack.c',
  'project.c',
  'release.c',
  'render.c',
  'sprites.c',
)
