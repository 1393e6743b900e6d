editor_tests += {'features/manual/pages': ['help/manual.c', 'help/page.c']}
gui_tests += ['features/manual/tutorial', 'features/manual/window']
