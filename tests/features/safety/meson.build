unit_tests += ['features/safety/history', 'features/safety/palettes', 'features/safety/versions']
gui_tests += ['features/safety/faults', 'features/safety/window']
gui_tests += ['features/safety/access']
editor_tests += {'features/safety/backups': ['app/backups.c', 'app/document.c', 'app/preferences.c']}
unit_tests += 'features/safety/strangers'
test('features/safety/faults-listed', find_program('faults_listed.py'), suite: 'unit')
