/* The projects that a new one can start from. They are built in, in text form. */
#pragma once

#include "model/project.h"

typedef struct {
  const char *name; /* as on the command line */
  const char *title;
  const char *summary;
  const char *folder; /* the URI of its text form; NULL if it holds nothing */
} TwTemplate;

/* Ends with an entry whose name is NULL. The first is the default. */
const TwTemplate *tw_templates (void);

/* The error lists the known names. */
const TwTemplate *tw_template_find (const char *name, GError **error);

/* A project in memory, with nothing to undo. */
TwProject *tw_template_load (const char *name, GError **error);
