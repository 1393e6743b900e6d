#include "editor/world/navigation/chances.h"

#include <glib/gi18n.h>

#include "editor/world/navigation/marks.h"
#include "editor/world/navigation/state.h"
#include "model/world/navigation/spawn.h"

#define BAR_HEIGHT 6

G_DECLARE_FINAL_TYPE (TwChances, tw_chances, TW, CHANCES, GtkBox)

struct _TwChances {
  GtkBox parent;
  TwDocument *document;
  gboolean weapons;
  GtkWidget *bar;
  GtkLabel *words;
};

G_DEFINE_FINAL_TYPE (TwChances, tw_chances, GTK_TYPE_BOX)

static const GArray *
choices_of (const TwChances *self)
{
  const TwSpawnPoint *point = tw_selected_of_kind (self->document, TW_KIND_SPAWN_POINT);

  return point == NULL ? NULL : self->weapons ? point->weapons : point->enemies;
}

static void
draw_bar (GtkDrawingArea *bar, cairo_t *cr, int width, int height, gpointer self)
{
  const GArray *choices = choices_of (self);
  double before = 0;

  for (guint i = 0; choices != NULL && i < choices->len; i++) {
    int left = (int) (before * width);

    before += tw_choice_chance (choices, i);
    tw_draw_fill (cr, (TwRect){ left, 0, MAX ((int) (before * width) - left - 1, 1), height }, tw_wave_colour (i));
  }
}

static char *
describe (const TwChances *self, const GArray *choices)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++) {
    TwId id = g_array_index (choices, TwChoice, i).type;
    const TwRecord *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, id);
    const char *otherwise = self->weapons && id == TW_ID_NONE ? _ ("Unarmed") : _ ("No type");
    double percent = 100 * tw_choice_chance (choices, i);

    g_string_append_printf (text, "%s%s %.*f%%", i > 0 ? " · " : "", type != NULL ? type->name : otherwise, percent < 1,
                            percent);
  }
  if (choices->len == 0)
    g_string_append (text,
                     self->weapons ? _ ("Its enemies have their types’ weapons.") : _ ("It has no enemies to spawn."));
  if (!self->weapons && tw_newest_enemy_type (snapshot) == TW_ID_NONE)
    g_string_assign (text, _ ("The project has no enemies yet. Make an actor type in the Things tab."));
  return g_string_free (text, FALSE);
}

static void
update (TwChances *self)
{
  const GArray *choices = choices_of (self);
  g_autofree char *text = NULL;

  if (choices == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  text = describe (self, choices);
  gtk_label_set_text (self->words, text);
  gtk_widget_set_visible (self->bar, choices->len > 0);
  gtk_widget_queue_draw (self->bar);
}

GtkWidget *
tw_chances_new (TwDocument *document, gboolean weapons)
{
  TwChances *self = g_object_new (tw_chances_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);

  self->document = document;
  self->weapons = weapons;
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

static void
tw_chances_class_init (TwChancesClass *class)
{
}

static void
tw_chances_init (TwChances *self)
{
  self->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->words = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 1, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw_bar, self, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->words), "caption");
  gtk_box_append (GTK_BOX (self), self->bar);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->words));
}
