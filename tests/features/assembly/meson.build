support_sources += files('scene.c')
unit_tests += 'features/assembly/modules'
vice_tests += 'features/assembly/picture'
