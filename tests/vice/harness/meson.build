support_sources += files('monitor.c', 'vice.c')
vice_tests += 'vice/harness/harness'
