editor_tests += {'features/manual/pages': ['help/manual.c', 'help/page.c']}
