disk_config = files('../cfg/disk.cfg')
disk_parts = custom_target(
  'disk',
  input: assemble.process(
    'boot.s',
    'loader.s',
    'depack.s',
    'disk/disk.s',
    'disk/header.s',
    'disk/install.s',
    'disk/kernal.s',
    'disk/fast.s',
    'disk/drive-bus.s',
    'disk/drive-head.s',
    'disk/drive-write.s',
    'disk/save.s',
  ),
  output: ['disk-boot', 'disk-boot-rest', 'disk-boot-save', 'disk.map', 'disk-labels', 'disk.dbg'],
  depend_files: disk_config,
  command: [ld65, '-C', disk_config, '-o', '@OUTPUT0@', '-m', '@OUTPUT3@', '-Ln', '@OUTPUT4@', '--dbgfile', '@OUTPUT5@', '@INPUT@'],
)

packer_sources = []
foreach name : ['append-packed', 'matches', 'pack', 'parse', 'suffixes']
  packer_sources += meson.project_source_root() / 'exporters/pack' / name + '.c'
endforeach
append_packed = executable(
  'append-packed',
  packer_sources,
  include_directories: root_include,
  dependencies: dependency('glib-2.0', native: true),
  native: true,
)

boot_images = [
  disk_parts,
  custom_target(
    'disk.bin',
    input: [disk_parts[0], disk_parts[1]],
    output: 'disk.bin',
    command: [append_packed, '@INPUT@', '@OUTPUT@'],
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

foreach medium, symbols : {'disk': disk_parts[5], 'easyflash': boot_images[2][2], 'gmod2': boot_images[3][2]}
  boot_images += custom_target(
    medium + '.bin.labels',
    input: symbols,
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
