support_sources += files('shell.c')
vice_tests += 'features/install/terminal'
gui_tests += ['features/install/installed', 'features/install/language']
gui_needs += [desktop_files, cli_man_page]
