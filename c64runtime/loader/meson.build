disk_config = files('../cfg/disk.cfg')
boot_images = [
  custom_target(
    'disk.bin',
    input: assemble.process(
      'disk/install.s',
      'boot.s',
      'loader.s',
      'depack.s',
      'disk/disk.s',
      'disk/kernal.s',
      'disk/fast.s',
      'disk/drive-bus.s',
      'disk/drive-head.s',
      'disk/drive-write.s',
      'disk/save.s',
    ),
    output: ['disk.bin', 'disk.map', 'disk.dbg', 'disk-labels', 'disk.bin-save'],
    depend_files: disk_config,
    command: [ld65, '-C', disk_config, '-o', '@OUTPUT0@', '-m', '@OUTPUT1@', '--dbgfile', '@OUTPUT2@', '-Ln', '@OUTPUT3@', '@INPUT@'],
  ),
]

foreach medium : ['easyflash', 'gmod2']
  config = files('../cfg' / medium + '.cfg')
  boot_images += custom_target(
    medium + '.bin',
    input: assemble.process(medium / medium + '.s', 'boot.s', 'loader.s', 'depack.s', medium == 'easyflash' ? 'easyflash/am29f040.s' : []),
    output: [medium + '.bin', medium + '.map', medium + '.dbg'],
    depend_files: config,
    command: [ld65, '-C', config, '-o', '@OUTPUT0@', '-m', '@OUTPUT1@', '--dbgfile', '@OUTPUT2@', '@INPUT@'],
  )
endforeach

foreach medium, image : {'disk': boot_images[0], 'easyflash': boot_images[1], 'gmod2': boot_images[2]}
  boot_images += custom_target(
    medium + '.bin.labels',
    input: image[2],
    output: medium + '.bin.labels',
    capture: true,
    command: [list_labels, 'START', 'DRIVE', 'DRIVE_SETUP', 'DRIVE_WRITE'],
  )
endforeach

driver_config = files('../cfg/save-driver.cfg')
foreach medium, source : {'easyflash': 'flash.s', 'gmod2': 'eeprom.s'}
  boot_images += custom_target(
    medium + '-save.bin',
    input: assemble.process(medium / source),
    output: medium + '-save.bin',
    command: [ld65, '-C', driver_config, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach

runtime_resources += gnome.compile_resources(
  'boot-resources',
  'boot.gresource.xml',
  c_name: 'tw_boot',
  source_dir: meson.current_build_dir(),
  dependencies: boot_images,
)
