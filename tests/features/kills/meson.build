support_sources += files('killer.c')
unit_tests += ['features/kills/commands', 'features/kills/edits']
test_needs += shared_module(
  'shim',
  'shim.c',
  c_args: '-D_GNU_SOURCE',
  override_options: ['b_sanitize=none'],
  build_by_default: false,
)
