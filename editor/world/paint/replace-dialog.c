#include "editor/world/paint/dialogs.h"
#include "editor/world/paint/shape-chooser.h"
#include "editor/world/paint/state.h"
#include "model/world/brushes/replace.h"

#include <glib/gi18n.h>

#include "editor/app/template.h"

#define TW_TYPE_REPLACE_DIALOG (tw_replace_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TwReplaceDialog, tw_replace_dialog, TW, REPLACE_DIALOG, AdwWindow)

struct _TwReplaceDialog {
  AdwWindow parent;
  TwDocument *document;
  TwId from, to;
  GtkFrame *from_frame, *to_frame;
  GtkToggleButton *in_selection, *in_world;
  GtkCheckButton *by_tile;
  GtkLabel *count;
  GtkWidget *replace;
};

G_DEFINE_FINAL_TYPE (TwReplaceDialog, tw_replace_dialog, ADW_TYPE_WINDOW)

static TwReplacement
get_replacement (TwReplaceDialog *self)
{
  const TwArea *area = tw_document_get_area (self->document);
  TwReplacement replacement = { self->from, self->to, .by_tile = gtk_check_button_get_active (self->by_tile) };

  if (area != NULL && !gtk_toggle_button_get_active (self->in_world))
    replacement.area = area->base.id;
  if (gtk_toggle_button_get_active (self->in_selection))
    replacement.cells = tw_paint_state (self->document)->selection;
  return replacement;
}

/* "3 copies of “Bush” in 2 areas" */
static char *
describe_places (TwReplaceDialog *self, TwReplaceCount count)
{
  const TwShape *from = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_SHAPE, self->from);
  g_autofree char *places = g_strdup_printf (gtk_check_button_get_active (self->by_tile)
                                                 ? ngettext ("%u tile of “%s”", "%u tiles of “%s”", count.places)
                                                 : ngettext ("%u copy of “%s”", "%u copies of “%s”", count.places),
                                             count.places, from->base.name);

  /* Translators: %s is a count, such as "3 copies of “Bush”". */
  return g_strdup_printf (ngettext ("%s in %u area", "%s in %u areas", count.areas), places, count.areas);
}

static void
update (TwReplaceDialog *self)
{
  const TwReplacement replacement = get_replacement (self);
  const TwReplaceCount count = tw_replace_count (tw_document_peek (self->document), &replacement);
  g_autofree char *places = count.places > 0 ? describe_places (self, count) : NULL;
  /* Translators: %s is, for example, "3 copies of “Bush” in 2 areas". */
  g_autofree char *text =
      places != NULL ? g_strdup_printf (ngettext ("%s will change.", "%s will change.", count.places), places) : NULL;
  const gboolean chosen = self->to != TW_ID_NONE && self->to != self->from;

  gtk_label_set_text (self->count, text != NULL ? text
                                   : chosen     ? _ ("There is nothing to replace there.")
                                                : _ ("Choose two different shapes."));
  gtk_widget_set_sensitive (self->replace, count.places > 0);
}

static void
choose_from (gpointer data, TwId shape)
{
  TW_REPLACE_DIALOG (data)->from = shape;
  update (data);
}

static void
choose_to (gpointer data, TwId shape)
{
  TW_REPLACE_DIALOG (data)->to = shape;
  update (data);
}

static void
on_replace (TwReplaceDialog *self)
{
  TwDocument *document = self->document;
  const TwReplacement replacement = get_replacement (self);
  g_autofree char *places = describe_places (self, tw_replace_count (tw_document_peek (document), &replacement));
  g_autoptr (GError) error = NULL;

  gtk_window_destroy (GTK_WINDOW (self));
  if (tw_replace (tw_document_get_project (document), &replacement, &error))
    tw_document_tell (document, "Replaced %s.", places);
  else
    tw_document_report (document, error);
}

void
tw_replace_dialog_show (GtkWindow *parent, TwDocument *document)
{
  TwReplaceDialog *self = g_object_new (TW_TYPE_REPLACE_DIALOG, "transient-for", parent, NULL);
  const gboolean selected = tw_paint_state (document)->selection.width > 0;

  self->document = document;
  self->from = tw_document_get_brush (document)->shape;
  gtk_frame_set_child (self->from_frame,
                       tw_shape_chooser_new (document, _ ("Replace %s"), self->from, choose_from, self));
  gtk_frame_set_child (self->to_frame, tw_shape_chooser_new (document, _ ("With %s"), TW_ID_NONE, choose_to, self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->in_selection), selected);
  gtk_toggle_button_set_active (self->in_selection, selected);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
tw_replace_dialog_class_init (TwReplaceDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  TW_TEMPLATE (class, "world/paint/replace-dialog.ui", TW_CHILD (TwReplaceDialog, from_frame),
               TW_CHILD (TwReplaceDialog, to_frame), TW_CHILD (TwReplaceDialog, in_selection),
               TW_CHILD (TwReplaceDialog, in_world), TW_CHILD (TwReplaceDialog, by_tile),
               TW_CHILD (TwReplaceDialog, count), TW_CHILD (TwReplaceDialog, replace));
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tw_replace_dialog_init (TwReplaceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
