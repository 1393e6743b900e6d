/* The properties of the selected object or actor. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/things/inspector-box.h"
#include "editor/world/things/rows.h"
#include "editor/world/things/things.h"
#include "model/kit/lift.h"
#include "model/world/actors/traits.h"

typedef struct {
  TwDocument *document;
  GtkWidget *purpose, *link, *two_way, *preview;
  gboolean showing;
} ObjectInspector;

/* What the object is for; or, of a lift that cannot move yet, what it lacks. */
static const char *
describe_object (TwSnapshot *snapshot, const TwObject *object)
{
  if (object->kind == TW_OBJECT_LIFT && tw_lift_count_steps (tw_lift_ends (snapshot, object)) == 0)
    return _ ("This lift goes nowhere yet. Say below how far it goes, or paint lift shaft tiles behind it.");
  if (object->kind == TW_OBJECT_LIFT && !tw_snapshot_game (snapshot)->movement.lifts)
    return _ ("This lift stands still, as lifts are off. Turn them on under Kit, on the Actors page.");
  return _ (tw_object_kind_info (object->kind)->purpose);
}

static void
show_object (GtkWidget *widget)
{
  ObjectInspector *self = g_object_get_data (G_OBJECT (widget), "inspector");
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwObject *object = tw_document_get_selected (self->document);

  if (object == NULL || object->base.kind != TW_KIND_OBJECT)
    return;

  const TwObject *target = tw_object_target (snapshot, object);

  self->showing = TRUE;
  gtk_label_set_text (GTK_LABEL (self->purpose), describe_object (snapshot, object));
  gtk_widget_set_visible (self->link, target != NULL);
  gtk_widget_set_visible (self->two_way, target != NULL && tw_object_is_door (object) && tw_object_is_door (target));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->two_way), tw_object_is_two_way (snapshot, object));
  gtk_widget_set_visible (self->preview, object->frames->len > 1);
  self->showing = FALSE;
}

static void
on_two_way (ObjectInspector *self, GtkCheckButton *check)
{
  const TwObject *door = tw_document_get_selected (self->document);
  TwLinkWay way = gtk_check_button_get_active (check) ? TW_LINK_TWO_WAY : TW_LINK_ONE_WAY;
  g_autoptr (GError) error = NULL;

  if (!self->showing &&
      !tw_object_link (tw_document_get_project (self->document), door->base.id, door->target, way, &error))
    tw_document_report (self->document, error);
}

static void
go_to_target (ObjectInspector *self)
{
  const TwObject *target =
      tw_object_target (tw_document_peek (self->document), tw_document_get_selected (self->document));

  tw_document_reveal (self->document,
                      (TwReveal){ TW_KIND_OBJECT, target->base.id, target->base.owner, .cells = target->bounds });
}

/* `note` goes below the heading. */
static GtkBox *
inspector_new (const char *title, GtkWidget *note)
{
  GtkBox *column = tw_inspector_box_new (title);

  g_object_set (note, "xalign", 0.0, "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 4, "max-width-chars", 1,
                "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_box_append (column, note);
  return column;
}

static GtkWidget *
link_row_new (ObjectInspector *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *go = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Go to Target"), "hexpand", TRUE, "halign", GTK_ALIGN_END,
                                "tooltip-text", _ ("Show and select the target"), NULL);

  self->two_way = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Two-way"), "tooltip-text",
                                _ ("The other door leads back here"), NULL);
  g_signal_connect_swapped (self->two_way, "toggled", G_CALLBACK (on_two_way), self);
  g_signal_connect_swapped (go, "clicked", G_CALLBACK (go_to_target), self);
  gtk_widget_add_css_class (row, "form");
  gtk_box_append (GTK_BOX (row), self->two_way);
  gtk_box_append (GTK_BOX (row), go);
  return row;
}

GtkWidget *
tw_object_inspector_new (TwDocument *document)
{
  ObjectInspector *self = g_new0 (ObjectInspector, 1);
  GtkBox *column;

  self->document = document;
  self->purpose = gtk_label_new (NULL);
  self->link = link_row_new (self);
  self->preview = tw_preview_button_new (document);
  column = inspector_new (_ ("Object"), self->purpose);
  gtk_box_append (column, tw_form_new_for_selection (document, TW_KIND_OBJECT, tw_object_rows));
  gtk_box_append (column, self->link);
  gtk_box_append (column, tw_form_new_for_selection (document, TW_KIND_OBJECT, tw_object_frame_rows));
  gtk_box_append (column, self->preview);
  g_object_set_data_full (G_OBJECT (column), "inspector", self, g_free);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (show_object), column, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (show_object), column,
                           G_CONNECT_SWAPPED);
  show_object (GTK_WIDGET (column));
  return GTK_WIDGET (column);
}

/* NULL unless an actor of some type is selected. */
static const TwActorType *
selected_type (TwDocument *document)
{
  const TwActor *actor = tw_document_get_selected (document);

  return actor != NULL && actor->base.kind == TW_KIND_ACTOR
             ? tw_snapshot_get (tw_document_peek (document), TW_KIND_ACTOR_TYPE, actor->type)
             : NULL;
}

static void
show_purpose (GtkLabel *purpose)
{
  const TwActorType *type = selected_type (g_object_get_data (G_OBJECT (purpose), "document"));

  gtk_label_set_text (purpose, type != NULL ? tw_actor_type_purpose (type) : _ ("It has no type."));
}

static void
edit_type (TwDocument *document)
{
  const TwActorType *type = selected_type (document);

  tw_document_reveal (document, (TwReveal){ TW_KIND_ACTOR_TYPE, .id = type != NULL ? type->base.id : TW_ID_NONE });
}

GtkWidget *
tw_actor_inspector_new (TwDocument *document)
{
  GtkWidget *purpose = gtk_label_new (NULL);
  GtkBox *column = inspector_new (_ ("Actor"), purpose);
  GtkWidget *footer = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "form", NULL }, NULL);
  GtkWidget *edit = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Edit Type"), "hexpand", TRUE, "halign", GTK_ALIGN_END,
                                  "tooltip-text", _ ("Open its type on the Actors page"), NULL);

  gtk_box_append (column, tw_form_new_for_selection (document, TW_KIND_ACTOR, tw_actor_rows));
  gtk_box_append (GTK_BOX (footer), edit);
  gtk_box_append (column, footer);
  g_object_set_data (G_OBJECT (purpose), "document", document);
  g_signal_connect_swapped (edit, "clicked", G_CALLBACK (edit_type), document);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (show_purpose), purpose, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (show_purpose), purpose,
                           G_CONNECT_SWAPPED);
  show_purpose (GTK_LABEL (purpose));
  return GTK_WIDGET (column);
}
