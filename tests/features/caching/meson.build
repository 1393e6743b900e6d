unit_tests += 'features/caching/builds'
support_sources += files('random-edits.c')
