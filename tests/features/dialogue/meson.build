unit_tests += ['features/dialogue/engine', 'features/dialogue/text']
