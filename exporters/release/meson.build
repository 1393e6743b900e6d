exporter_sources += files('folder.c', 'labels.c', 'readme.c', 'release.c')
