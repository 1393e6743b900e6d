unit_tests += 'editor/run/launcher'
vice_tests += 'editor/run/real-vice'
support_deps += run_dep
