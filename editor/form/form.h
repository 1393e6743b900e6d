/* A form that edits one record's fields, with a control for each field's type. It follows the project, and each change
 * is one undo step. So is a run of typing, or of steps of one number. A script or a module has a button beside its
 * drop-down, which opens it or makes a new one.
 *
 *     static const TwFormRow rows[] = { { "background", N_ ("Background"), .colour = TRUE }, { 0 } };
 *     GtkWidget *form = tw_form_new_for_selection (document, TW_KIND_AREA, rows);
 */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

typedef struct TwFormRow TwFormRow;

/* The form translates a row's words. */
struct TwFormRow {
  const char *field; /* as in model/kinds.c */
  const char *title;
  const char *hint;          /* a tooltip; may be NULL */
  const char *unit;          /* after a number; may be NULL */
  gboolean colour;           /* the number is a C64 colour */
  const char *none;          /* the words for empty text, an empty list or no reference; NULL forbids the last */
  const char *const *titles; /* an enum needs one for each value, and flags one for each bit */
  const TwFormRow *items;    /* for a list: the rows of each item, which the user can add, remove and reorder */

  /* Each may be NULL. */
  gboolean (*shown) (TwSnapshot *snapshot, gconstpointer record);
  gboolean (*offers) (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate); /* for a reference */
  char *(*describe) (TwSnapshot *snapshot, gconstpointer candidate); /* for a reference, in place of its name */

  /* Stores the changed copy in place of tw_project_put, within an open edit, and takes the reference to it. */
  gboolean (*put) (TwProject *project, gpointer changed, GError **error);

  /* For a reference: a picture of the candidate, within `to`. */
  void (*draw) (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate, cairo_t *cr, TwRect to);

  const char *second; /* another number on the same line, which makes a point or a size */

  char *(*reading) (int value); /* for a number: what it comes to, in place of `unit` */
  const char *item_title;       /* for a list: each item is a numbered block of this title, with a line for each row */
  guint items_before;           /* for such a list: it numbers its items as if so many came first */

  int (*most) (TwSnapshot *snapshot, gconstpointer record); /* for a number: in place of the field's maximum */
};

/* `rows` is static, and ends with an empty row. The form is hidden while it has no record. It has no margins, and needs
 * 270 pixels of width. A control's accessible name is its title; within a list it is "Enemies 2 Weight". */
GtkWidget *tw_form_new (TwDocument *document, TwKind kind, const TwFormRow *rows);
void tw_form_set_record (GtkWidget *form, TwId id);

/* A form for one item of a list field, with a line for each of `list->items`. A control's accessible name is "Box
 * Kind". The form is hidden while the record has no item of that index. */
GtkWidget *tw_form_new_for_item (TwDocument *document, TwKind kind, const TwFormRow *list);
void tw_form_set_item (GtkWidget *form, TwId id, guint index);

/* Puts the focus in the first control, as for naming a new record. */
void tw_form_grab_focus (GtkWidget *form);

/* A form for the document's selection, whenever that is of this kind. */
GtkWidget *tw_form_new_for_selection (TwDocument *document, TwKind kind, const TwFormRow *rows);
