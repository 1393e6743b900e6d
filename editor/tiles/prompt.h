/* A small dialog that asks for a name, a size or only a yes, and then makes one edit. */
#pragma once

#include <adwaita.h>

#include "editor/tiles/context.h"

typedef struct {
  TwTileContext *context;
  TwId subject;
  const char *name;
  TwPoint size; /* in tiles */
} TwAnswer;

typedef struct {
  const char *heading;
  const char *body;   /* plain text; may be NULL */
  const char *accept; /* the button's label */
  gboolean destructive;
  TwAnswer initial; /* a name is asked for unless this is NULL, and a size unless this is zero */
  gboolean (*act) (const TwAnswer *answer, GError **error);
} TwPrompt;

/* `widget` is any in the parent window. */
void tw_prompt (GtkWidget *widget, TwPrompt prompt);
