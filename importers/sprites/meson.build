importer_sources += files('draft.c', 'files.c', 'fit.c', 'json.c', 'layers.c', 'link.c', 'put.c')
