/* A form that edits one record's fields, with a control for each field's type. It follows the project, and each change
 * is one undo step.
 *
 *     static const TwFormRow rows[] = { { "name", "Name" }, { "background", "Background", .colour = TRUE }, { 0 } };
 *     GtkWidget *form = tw_form_new_for_selection (document, TW_KIND_AREA, rows);
 */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

typedef struct TwFormRow TwFormRow;

struct TwFormRow {
  const char *field; /* as in model/kinds.c */
  const char *title;
  const char *hint;          /* a tooltip; may be NULL */
  const char *unit;          /* after a number; may be NULL */
  gboolean colour;           /* the number is a C64 colour */
  const char *none;          /* what a reference to nothing is called; NULL if the user cannot choose that */
  const char *const *titles; /* for an enum's values; NULL: its names */
  const TwFormRow *items;    /* for a list: the rows of each item, which the user can add, remove and reorder */

  /* Each may be NULL. */
  gboolean (*shown) (TwSnapshot *snapshot, gconstpointer record);
  gboolean (*offers) (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate); /* for a reference */
};

/* `rows` is static, and ends with an empty row. The form is hidden while it has no record. */
GtkWidget *tw_form_new (TwDocument *document, TwKind kind, const TwFormRow *rows);
void tw_form_set_record (GtkWidget *form, TwId id);

/* A form for the document's selection, whenever that is of this kind. */
GtkWidget *tw_form_new_for_selection (TwDocument *document, TwKind kind, const TwFormRow *rows);
