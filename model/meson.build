model_sources = files(
  'editing.c',
  'error.c',
  'field.c',
  'geometry.c',
  'graphics/animate.c',
  'graphics/bitmap.c',
  'graphics/char-animation.c',
  'graphics/char-picture.c',
  'graphics/flip.c',
  'graphics/material.c',
  'graphics/palette.c',
  'graphics/render.c',
  'graphics/sprite.c',
  'graphics/tile.c',
  'id-map.c',
  'id.c',
  'kind-count.c',
  'kinds.c',
  'playtest/joystick.c',
  'offset-widths.c',
  'problem.c',
  'project.c',
  'reader.c',
  'record.c',
  'script/library.c',
  'script/module-text.c',
  'snapshot.c',
  'sound/effect.c',
  'sound/presets.c',
  'sound/song.c',
  'store/art.c',
  'store/changes.c',
  'store/database.c',
  'store/edit.c',
  'store/history.c',
  'store/json-read.c',
  'store/json-write.c',
  'store/load.c',
  'store/rows.c',
  'store/schema.c',
  'store/store.c',
  'store/text-export.c',
  'store/text-files.c',
  'store/text-import.c',
  'store/text-sources.c',
  'table.c',
  'validate.c',
  'kit/effect.c',
  'kit/lift.c',
  'world/paint.c',
  'kit/panel.c',
  'kit/weapons.c',
  'world/placed.c',
  'world/tiled-digest.c',
  'world/tiled-terms.c',
)

subdir('cpu')
subdir('graphics/budget')
subdir('graphics/drawing')
subdir('script')
subdir('script/forms')
subdir('sprites')
subdir('store/safety')
subdir('store/team')
subdir('text')
subdir('world/actors')
subdir('world/areas')
subdir('world/brushes')
subdir('world/navigation')
subdir('world/things')

model_lib = static_library(
  'model',
  model_sources,
  c_args: '-DG_LOG_DOMAIN="tw-model"',
  c_pch: 'pch/libraries.h',
  include_directories: root_include,
  dependencies: [gio_dep, sqlite_dep, cjson_dep, math_dep],
)

# Nothing refers to a GResource by symbol, so the linker must be told to keep it.
projects_lib = static_library('projects', project_resources, dependencies: gio_dep)
model_dep = declare_dependency(
  link_with: model_lib,
  link_whole: projects_lib,
  include_directories: root_include,
  dependencies: gio_dep,
)
