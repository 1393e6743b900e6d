model_sources += files('condition.c', 'forms.c', 'outline.c', 'phrase.c')
