# The programs of scripts/fuzz, with their sources. They link only in its build, which has libFuzzer.
fuzz_programs = {
  'banks': files('../../exporters/media/crt.c', '../../exporters/media/medium.c', 'banks.c'),
  'conflicts': files('conflicts.c'),
  'import': files('import.c'),
  'mock-up': files('mock-up.c'),
  'o65': files('../../exporters/compile/module.c', '../../exporters/compile/o65.c', 'o65.c'),
  'options': files('options.c'),
  'raw': files('raw.c'),
  'palette': files('palette.c'),
  'script': files('../features/language/cast.c', '../features/language/fuzz.c'),
  'texts': files('../../exporters/assembly/debug-info.c', '../../exporters/media/label.c', 'texts.c'),
  'unpack': files('../../exporters/pack/unpack.c', 'unpack.c'),
}

fuzz_lib = static_library('fuzz', 'fuzz.c', dependencies: importers_dep, build_by_default: false)
foreach name, sources : fuzz_programs
  executable(
    'fuzz-' + name,
    sources,
    dependencies: importers_dep,
    link_with: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach

test('fuzz/ca65-objects', find_program('ca65_objects.py'), suite: 'unit')
