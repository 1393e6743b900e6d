unit_tests += ['features/dialogue/text']
