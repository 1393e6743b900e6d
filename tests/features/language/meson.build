support_sources += files('../../support/script-generator.c', '../../support/script-interpreter.c', 'cast.c', 'fuzz.c')
unit_tests += ['features/language/checking', 'features/language/editing']

# For scripts/fuzz
if cc.get_id() == 'clang'
  executable('fuzz', 'cast.c', 'fuzz.c', dependencies: model_dep, link_args: '-fsanitize=fuzzer', build_by_default: false)
endif
