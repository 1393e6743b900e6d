unit_tests += 'features/actor-types/editing'
gui_tests += 'features/actor-types/window'
