support_sources += files('cli.c')
test_needs += cli
unit_tests += ['editor/cli/building', 'editor/cli/files', 'editor/cli/projects', 'editor/cli/usage']
