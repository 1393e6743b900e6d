support_deps += lab_dep
unit_tests += 'features/record/joystick'
vice_tests += 'features/record/replaying'
gui_tests += 'features/record/window'
