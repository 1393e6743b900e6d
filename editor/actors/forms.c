/* The chosen one's heading, and its fields on cards in two columns. */
#include <glib/gi18n.h>

#include "editor/actors/cast.h"
#include "editor/actors/rows.h"
#include "editor/app/widgets.h"
#include "editor/kit/cards.h"
#include "model/world/actors/traits.h"

#define SPACING 12
#define WIDEST 900

typedef struct {
  TwCastView *view;
  GtkLabel *title, *purpose;
  GtkWidget *place, *content, *cards;
  GtkWidget *kit;   /* NULL until it is first chosen */
  GPtrArray *forms; /* one for each group */
} Forms;

static gboolean
shows_any (const TwCastGroup *group, TwSnapshot *snapshot, gconstpointer record)
{
  for (const TwFormRow *row = group->rows; record != NULL && row->field != NULL; row++) {
    if (row->shown == NULL || row->shown (snapshot, record))
      return TRUE;
  }
  return FALSE;
}

static void
update (Forms *self)
{
  TwSnapshot *snapshot = tw_cast_view_peek (self->view);
  const TwActorType *type = tw_cast_view_get_actor_type (self->view);
  const TwId id = self->view->chosen;

  gtk_label_set_text (self->title, tw_cast_view_name (self->view, id));
  gtk_label_set_text (self->purpose,
                      type != NULL ? tw_actor_type_purpose (type)
                      : id == TW_ID_KIT
                          ? _ ("The game’s mechanics. One that is off takes no memory, unless another needs its code.")
                          : _ ("The joystick steers them. Press New for enemies, people and items."));
  if (id == TW_ID_KIT && self->kit == NULL)
    gtk_box_append (GTK_BOX (self->content), self->kit = tw_kit_cards_new (self->view->document));
  if (self->kit != NULL)
    gtk_widget_set_visible (self->kit, id == TW_ID_KIT);
  gtk_widget_set_visible (self->cards, id != TW_ID_KIT);
  gtk_widget_set_visible (self->place, type != NULL && !tw_actor_type_is_projectile (type));
  for (guint i = 0; i < self->forms->len; i++) {
    const TwCastGroup *group = &tw_cast_groups[i];

    tw_form_set_record (self->forms->pdata[i], id);
    gtk_widget_set_visible (gtk_widget_get_parent (self->forms->pdata[i]),
                            shows_any (group, snapshot, tw_snapshot_get (snapshot, group->kind, id)));
  }
}

void
tw_cast_forms_rename (GtkWidget *forms)
{
  const Forms *self = g_object_get_data (G_OBJECT (forms), "forms");

  tw_form_grab_focus (self->forms->pdata[0]);
}

static GtkWidget *
heading_new (Forms *self)
{
  self->title = GTK_LABEL (tw_title_new ());
  self->purpose = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL);
  self->place = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Place on the Map"), "action-name", "actors.place", "valign",
                              GTK_ALIGN_CENTER, NULL);
  return tw_row_new (NULL, tw_column_new (NULL, GTK_WIDGET (self->title), self->purpose, NULL), self->place, NULL);
}

static GtkWidget *
cards_new (Forms *self)
{
  GtkWidget *columns[] = { gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING),
                           gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING) };
  GtkWidget *row = tw_row_new (NULL, columns[0], columns[1], NULL);

  g_object_set (row, "homogeneous", TRUE, "spacing", SPACING, NULL);
  for (const TwCastGroup *group = tw_cast_groups; group->title != NULL; group++) {
    GtkWidget *form = tw_form_new (self->view->document, group->kind, group->rows);
    GtkWidget *card = tw_column_new ("card", tw_heading_new (_ (group->title)), form, NULL);

    g_ptr_array_add (self->forms, form);
    gtk_box_append (GTK_BOX (columns[group->column]), card);
  }
  return row;
}

static void
free_forms (gpointer data)
{
  g_ptr_array_unref (((Forms *) data)->forms);
  g_free (data);
}

GtkWidget *
tw_cast_forms_new (TwCastView *view)
{
  Forms *self = g_memdup2 (&(Forms){ view, .forms = g_ptr_array_new () }, sizeof *self);
  GtkWidget *content = self->content =
      tw_column_new ("cast-forms", heading_new (self), self->cards = cards_new (self), NULL);
  GtkWidget *clamp =
      g_object_new (ADW_TYPE_CLAMP, "child", content, "maximum-size", WIDEST, "tightening-threshold", WIDEST, NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hexpand", TRUE, NULL);

  g_object_set_data (G_OBJECT (scroller), "forms", self);
  tw_cast_view_follow (view, scroller, self, G_CALLBACK (update), free_forms);
  return scroller;
}
