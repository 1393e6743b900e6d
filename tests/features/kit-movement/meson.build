support_sources += files('loading.c', 'tools.c', 'trial.c', 'ways.c')
unit_tests += 'features/kit-movement/mechanics'
gui_tests += 'features/kit-movement/window'
