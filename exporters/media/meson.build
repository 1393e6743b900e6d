exporter_sources += files(
  'crt.c',
  'd64.c',
  'd81.c',
  'directory.c',
  'dos.c',
  'easyflash.c',
  'folder.c',
  'gmod2.c',
  'label.c',
  'media.c',
  'save-parts.c',
  'save.c',
)
