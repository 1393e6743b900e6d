model_sources += files('commands.c')
