/* Within the form: what binds one widget to one field. */
#pragma once

#include "editor/form/form.h"
#include "model/field.h"

typedef struct TwControl TwControl;

struct TwControl {
  GtkWidget *form;
  TwDocument *document;
  const TwFormRow *row;
  const TwField *field;
  const TwControl *list; /* whose item holds the field; NULL if the record does */
  guint index;           /* of that item; if `list` has no widget, the form is for one item and has this in `list` */
  char *name;            /* accessible */
  void (*show) (const TwControl *control, gconstpointer record);
  GtkWidget *widget; /* which owns the control */
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type
#define TW_CONTROL_VALUE(Type, control, record)                                                                        \
  TW_FIELD_VALUE (Type, tw_control_holder (control, record), (control)->field)

gpointer tw_control_holder (const TwControl *control, gconstpointer record);

/* The widget for `like.field`, or for that and the row's second one. It keeps a copy of `like`. */
GtkWidget *tw_control_new (TwControl like, const TwField *fields);

/* The same after its row's title, and with its hint. */
GtkWidget *tw_control_line_new (TwControl like, const TwField *fields);

/* Makes all the controls in or under `widget` show the record. */
void tw_controls_show (GtkWidget *widget, gconstpointer record);

/* These set the control's `widget` and `show`. */
void tw_control_init_list (TwControl *control);
void tw_control_init_reference (TwControl *control);
void tw_control_init_source (TwControl *control);

/* Has a TwChooser list what a reference control offers. */
void tw_control_offer_in (TwControl *control, GtkWidget *chooser);

/* The first record that a reference control offers, or none. */
TwId tw_control_first_offer (const TwControl *control, gconstpointer record);

/* NULL if the form has none. */
gconstpointer tw_form_get_record (GtkWidget *form);

/* A copy of the record to change and store. NULL if it is not the user who changed the control. */
gpointer tw_form_begin_change (const TwControl *control);

/* Takes the copy. A failure is reported. */
void tw_form_store (const TwControl *control, gpointer changed);

/* The same, but a run of changes by one control is one undo step, and a failure is left to the caller. */
gboolean tw_form_store_in_run (const TwControl *control, gpointer changed, GError **error);
void tw_form_end_run (const TwControl *control);

/* Takes back the control's run of changes, and reports why. */
void tw_form_fail_run (const TwControl *control, const GError *error);
