support_sources += files('vice.c')
vice_tests += 'vice/harness/harness'

drive_rom_config = files('drive-rom/rom.cfg')
test_needs += custom_target(
  'drive-rom.bin',
  input: assemble.process('drive-rom/serial.s', 'drive-rom/dos.s', 'drive-rom/sectors.s'),
  output: 'drive-rom.bin',
  depend_files: drive_rom_config,
  command: [ld65, '-C', drive_rom_config, '-o', '@OUTPUT@', '@INPUT@'],
)
