unit_tests += ['features/disks/mastering', 'features/disks/splitting']
vice_tests += 'features/disks/turning'
gui_tests += 'features/disks/window'
