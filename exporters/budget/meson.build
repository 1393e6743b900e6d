exporter_sources += files('budget.c', 'changes.c', 'media.c', 'memory.c')
