window_sources += files('actions.c', 'export-dialog.c', 'import-dialog.c', 'links-dialog.c', 'preview.c', 'settings.c', 'watcher.c')
