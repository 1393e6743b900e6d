unit_tests += ['features/dialogue/engine', 'features/dialogue/text']
vice_tests += ['features/dialogue/screen']
