importer_sources += files('colours.c', 'decode.c', 'grid.c', 'pairs.c', 'sheet.c')
