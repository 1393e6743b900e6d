# Each folder adds to these. A test's NAME is the program NAME.c, from this folder.
unit_tests = [] # also run under the sanitizers
vice_tests = []
gui_tests = []
editor_tests = {} # unit tests, each with the files of editor/ that it needs, so the sanitizers build only those
support_sources = files('support/animated.c', 'support/cast.c', 'support/sprites.c', 'support/support.c', 'support/worlds.c')
support_deps = [importers_dep, exporters_dep, cjson_dep, png_dep, sqlite_dep]
test_needs = [] # programs and 6502 binaries that tests find under TW_BUILD_DIR
gui_needs = [] # what only the window's tests need

subdir('model')
subdir('model/cpu')
subdir('importers')
subdir('exporters/compile')
subdir('exporters/media')
subdir('exporters/pack')
subdir('editor/cli')
subdir('editor/run')
subdir('c64runtime')
subdir('data')
subdir('scripts')
subdir('vice')
subdir('vice/harness')
subdir('gui')
subdir('features/actor-types')
subdir('features/areas')
subdir('features/assembly')
subdir('features/brushes')
subdir('features/charpad')
subdir('features/combat')
subdir('features/things')
subdir('features/kit')
subdir('features/kit-movement')
subdir('features/presentation')
subdir('features/language')
subdir('features/loader')
subdir('features/live')
subdir('features/moves')
subdir('features/music')
subdir('features/navigation')
subdir('features/debug')
subdir('features/dialogue')
subdir('features/disks')
subdir('features/drawing')
subdir('features/exchange')
subdir('features/front')
subdir('features/budget')
subdir('features/animation')
subdir('features/plugins')
subdir('features/profile')
subdir('features/progress')
subdir('features/record')
subdir('features/reach')
subdir('features/release')
subdir('features/safety')
subdir('features/saves')
subdir('features/script-editor')
subdir('features/showcase')
subdir('features/vehicles')
subdir('features/sound')
subdir('features/studio')
subdir('features/sprite-files')
subdir('features/sprites')
subdir('features/team')
subdir('features/tiled')
subdir('features/watching')
subdir('features/scale')
subdir('features/caching')
subdir('features/packing')
subdir('features/kills')
subdir('features/install')
subdir('features/manual')

test_args = [
  '-D_GNU_SOURCE',
  '-DTW_SHARED_DIR="@0@"'.format(meson.project_source_root() / '..' / 'shared'),
  '-DTW_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DTW_BUILD_DIR="@0@"'.format(meson.project_build_root()),
]
support_lib = static_library(
  'support',
  support_sources,
  c_args: test_args,
  c_pch: '../model/pch/libraries.h',
  dependencies: support_deps,
  build_by_default: false,
)
support_dep = declare_dependency(link_with: support_lib, compile_args: test_args, dependencies: support_deps)

# The programs take their objects from one target, so that they share a precompiled header.
case_sources = []
foreach name : unit_tests + vice_tests + gui_tests
  case_sources += name + '.c'
endforeach
cases = static_library(
  'cases',
  case_sources,
  c_pch: '../model/pch/libraries.h',
  dependencies: support_dep,
  override_options: ['optimization=0'],
  build_by_default: false,
)

unit_programs = []
foreach suite, names : {'unit': unit_tests, 'vice': vice_tests, 'gui': gui_tests}
  needs = test_needs + (suite == 'gui' ? gui_needs : [])
  foreach name : names
    object = cases.extract_objects(name + '.c')
    program = executable(name.replace('/', '-'), objects: object, dependencies: support_dep, build_by_default: false)
    test(name, program, suite: suite, protocol: 'tap', depends: needs, timeout: 300)
    unit_programs += suite == 'unit' ? [program] : []
  endforeach
endforeach

foreach name, needed : editor_tests
  sources = [name + '.c']
  foreach file : needed
    sources += '../editor' / file
  endforeach
  program = executable(name.replace('/', '-'), sources, dependencies: [support_dep, window_deps], build_by_default: false)
  test(name, program, suite: 'unit', protocol: 'tap')
  unit_programs += program
endforeach

# The kit's linker, with modules of the test's own, which it asks for in the place of the mechanics.
program = executable(
  'features-kit-linking',
  'features/kit/linking.c',
  kit_specimens,
  link_args: '-Wl,--wrap=tw_begin_kit',
  dependencies: support_dep,
  build_by_default: false,
)
test('features/kit/linking', program, suite: 'unit', protocol: 'tap')
unit_programs += program
alias_target('unit-tests', unit_programs)

subdir('bench')
subdir('fuzz')
