unit_tests += ['data/projects']
