/* A modal question whose answer is an edit. All text is plain text. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

typedef struct TwQuestion TwQuestion;

struct TwQuestion {
  GtkWidget *parent; /* any widget of the window */
  TwDocument *document;
  const char *heading, *body; /* the body may be NULL */
  GtkWidget *content;         /* may be NULL */
  const char *accept;         /* the button's label */
  gboolean destructive;

  /* Called if the user accepts. An error is reported. */
  gboolean (*act) (const TwQuestion *question, GError **error);

  /* For `act`. */
  TwKind kind;
  TwId id;
  TwRect bounds;
};

AdwMessageDialog *tw_question_ask (TwQuestion question);

/* Content for a question: lines of text, which scroll if there are many. */
GtkWidget *tw_question_list_new (const GPtrArray *lines);

/* Adds a row with a title to a grid of two columns. */
void tw_question_add_row (GtkGrid *grid, int row, const char *title, GtkWidget *control);
