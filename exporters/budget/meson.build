exporter_sources += files('budget.c', 'changes.c', 'history.c', 'media.c', 'memory.c')
