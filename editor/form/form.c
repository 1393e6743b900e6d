#include <glib/gi18n.h>

#include "editor/app/history-controls.h"
#include "editor/app/tooltip.h"
#include "editor/form/control.h"
#include "editor/form/titles.h"

#define TITLE_WIDTH 84

#define TW_TYPE_FORM (tw_form_get_type ())
G_DECLARE_FINAL_TYPE (TwForm, tw_form, TW, FORM, GtkBox)

struct _TwForm {
  GtkBox parent;
  TwDocument *document;
  TwKind kind;
  const TwFormRow *rows; /* one for each child */
  TwId id;
  TwControl list; /* has a field if the form is for one of that list's items */
  gboolean showing;
  gboolean stepped;     /* the history has changed since this was cleared */
  const TwControl *run; /* the control that made the latest undo step, if it may add to it */
};

G_DEFINE_FINAL_TYPE (TwForm, tw_form, GTK_TYPE_BOX)

gconstpointer
tw_form_get_record (GtkWidget *form)
{
  TwForm *self = TW_FORM (form);
  gconstpointer record = tw_snapshot_get (tw_document_peek (self->document), self->kind, self->id);

  if (record != NULL && self->list.field != NULL && self->list.index >= tw_field_length (self->list.field, record))
    return NULL;
  return record;
}

static void
refresh (TwForm *self)
{
  gconstpointer record = tw_form_get_record (GTK_WIDGET (self));
  const TwFormRow *row = self->rows;

  if (self->showing)
    return;
  self->showing = TRUE;
  gtk_widget_set_visible (GTK_WIDGET (self), record != NULL);
  for (GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self)); line != NULL && record != NULL;
       line = gtk_widget_get_next_sibling (line), row++) {
    gtk_widget_set_visible (line, row->shown == NULL || row->shown (tw_document_peek (self->document), record));
    tw_controls_show (line, record);
  }
  self->showing = FALSE;
}

gpointer
tw_form_begin_change (const TwControl *control)
{
  gconstpointer record = tw_form_get_record (control->form);

  if (record == NULL || TW_FORM (control->form)->showing ||
      (control->list != NULL && control->index >= tw_field_length (control->list->field, record)))
    return NULL;
  return tw_record_copy (record);
}

static gboolean
store (const TwControl *control, gpointer changed, GError **error)
{
  const TwFormRow *row = control->list != NULL ? control->list->row : control->row;
  TwProject *project = tw_document_get_project (control->document);
  /* Translators: an undo step; %s is a field's title. */
  g_autofree char *label = g_strdup_printf (_ ("Change %s"), _ (row->title));

  tw_project_begin (project, label);
  if (row->put == NULL) {
    tw_project_put (project, changed);
  } else if (!row->put (project, changed, error)) {
    tw_project_abort (project);
    return FALSE;
  }
  return tw_project_commit (project, error);
}

/* The model knows a field by its name, and the user by its title. */
static void
report (const TwControl *control, const GError *error)
{
  const TwFormRow *row = control->row;
  g_autoptr (GString) message = g_string_new (error->message);
  g_autoptr (GError) retitled = NULL;

  if (row->field != NULL && row->title != NULL) {
    g_autofree char *name = g_strdup_printf ("“%s”", row->field), *title = g_strdup_printf ("“%s”", _ (row->title));

    g_string_replace (message, name, title, 1);
  }
  retitled = g_error_new_literal (error->domain, error->code, message->str);
  tw_document_report (control->document, retitled);
}

void
tw_form_store (const TwControl *control, gpointer changed)
{
  g_autoptr (GError) error = NULL;
  TwForm *self = TW_FORM (control->form);

  if (!store (control, changed, &error))
    report (control, error);
  refresh (self);
}

gboolean
tw_form_store_in_run (const TwControl *control, gpointer changed, GError **error)
{
  TwForm *self = TW_FORM (control->form);
  gboolean continues = self->run == control;
  gboolean stored;

  /* A refused edit is shown and taken back, which must not disturb what the user is typing. */
  self->stepped = FALSE;
  self->showing = TRUE;
  stored = store (control, changed, error);
  self->showing = FALSE;
  if (stored && self->stepped && (!continues || tw_project_join_steps (tw_document_get_project (self->document))))
    self->run = control;
  if (stored)
    refresh (self);
  return stored;
}

void
tw_form_end_run (const TwControl *control)
{
  TwForm *self = TW_FORM (control->form);

  if (self->run == control)
    self->run = NULL;
}

void
tw_form_fail_run (const TwControl *control, const GError *error)
{
  TwForm *self = TW_FORM (control->form);

  if (self->run == control)
    tw_project_undo (tw_document_get_project (self->document), NULL);
  refresh (self);
  report (control, error);
}

static void
on_history_changed (TwForm *self)
{
  self->stepped = TRUE;
  self->run = NULL;
}

static void
on_changed (TwForm *self, const TwChanges *changes)
{
  gboolean concerned = gtk_widget_get_mapped (GTK_WIDGET (self));

  for (guint i = 0; i < changes->length && !concerned; i++)
    concerned = changes->items[i].id == self->id;
  if (concerned)
    refresh (self);
}

GtkWidget *
tw_control_line_new (TwControl like, const TwField *fields)
{
  const TwFormRow *row = like.row;
  GtkWidget *control = tw_control_new (like, fields);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (like.field->type != TW_FIELD_BOOL && like.field->type != TW_FIELD_LIST)
    gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", _ (row->title), "xalign", 0.0, "wrap", TRUE,
                                                  "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, "max-width-chars", 1,
                                                  "width-request", TITLE_WIDTH, NULL));
  gtk_widget_set_hexpand (control, TRUE);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (line), control);
  tw_widget_set_tooltip (line, tw_translated (row->hint));
  return line;
}

static GtkWidget *
line_new (TwForm *self, const TwFormRow *row)
{
  const TwControl *list = self->list.field != NULL ? &self->list : NULL;
  const TwField *fields = list != NULL ? list->field->items : tw_kind_info (self->kind)->fields;
  const TwField *field = tw_fields_find (fields, row->field);
  g_autofree char *name =
      list != NULL ? g_strjoin (" ", _ (list->row->title), _ (row->title), NULL) : g_strdup (_ (row->title));

  return tw_control_line_new ((TwControl){ GTK_WIDGET (self), self->document, row, field, list, .name = name }, fields);
}

static GtkWidget *
form_new (TwDocument *document, TwKind kind, const TwFormRow *rows, const TwFormRow *list)
{
  TwForm *self =
      g_object_new (TW_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE, NULL);
  TwProject *project = tw_document_get_project (document);

  self->document = g_object_ref (document);
  self->kind = kind;
  self->rows = rows;
  if (list != NULL)
    self->list = (TwControl){ .row = list, .field = tw_fields_find (tw_kind_info (kind)->fields, list->field) };
  for (const TwFormRow *row = rows; row->field != NULL; row++)
    gtk_box_append (GTK_BOX (self), line_new (self, row));
  g_signal_connect_object (project, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "history-changed", G_CALLBACK (on_history_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
tw_form_new (TwDocument *document, TwKind kind, const TwFormRow *rows)
{
  return form_new (document, kind, rows, NULL);
}

GtkWidget *
tw_form_new_for_item (TwDocument *document, TwKind kind, const TwFormRow *list)
{
  return form_new (document, kind, list->items, list);
}

void
tw_form_set_item (GtkWidget *form, TwId id, guint index)
{
  TwForm *self = TW_FORM (form);

  if (id == self->id && index == self->list.index)
    return;
  self->id = id;
  self->list.index = index;
  self->run = NULL;
  refresh (self);
}

void
tw_form_set_record (GtkWidget *form, TwId id)
{
  tw_form_set_item (form, id, 0);
}

void
tw_form_grab_focus (GtkWidget *form)
{
  gtk_widget_grab_focus (gtk_widget_get_last_child (gtk_widget_get_first_child (form)));
}

static void
follow_selection (TwForm *self)
{
  const TwRecord *selected = tw_document_get_selected (self->document);

  tw_form_set_record (GTK_WIDGET (self), selected != NULL && selected->kind == self->kind ? selected->id : TW_ID_NONE);
}

GtkWidget *
tw_form_new_for_selection (TwDocument *document, TwKind kind, const TwFormRow *rows)
{
  GtkWidget *form = tw_form_new (document, kind, rows);

  g_signal_connect_object (document, "selection-changed", G_CALLBACK (follow_selection), form, G_CONNECT_SWAPPED);
  follow_selection (TW_FORM (form));
  return form;
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_FORM (object)->document);
  G_OBJECT_CLASS (tw_form_parent_class)->finalize (object);
}

static void
tw_form_class_init (TwFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_form_init (TwForm *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  tw_history_claim_keys (GTK_WIDGET (self));
}
