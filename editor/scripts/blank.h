/* The controls that fill in the blanks of a command's form. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "model/script/forms/forms.h"

/* What the controls of one form share. It outlives them. */
typedef struct {
  TwDocument *document;
  GPtrArray *variables, *functions; /* the names that the form's line can use */
} TwBlankContext;

typedef struct {
  const TwBlankContext *context;
  TwBlank blank;
  const char *title; /* accessible */
  char **value;      /* as it would be typed; the control keeps it up to date */
  void (*changed) (gpointer data);
  gpointer data;
} TwFilling;

/* It keeps a copy of `filling`. A value that its usual control cannot show is offered as typed text. */
GtkWidget *tw_blank_new (TwFilling filling);

/* For the controls themselves: stores a copy of the value, and says that it has changed. */
void tw_filling_set (const TwFilling *filling, const char *value);

GtkWidget *tw_name_blank_new (const TwFilling *filling);
GtkWidget *tw_condition_blank_new (const TwFilling *filling);
