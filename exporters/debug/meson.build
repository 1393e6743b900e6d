exporter_sources += files('breakpoints.c', 'coroutines.c', 'stepper.c', 'stop.c')
