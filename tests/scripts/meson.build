unit_tests += ['scripts/checks']
