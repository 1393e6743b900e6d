#include "editor/world/things/tile.h"

#include <glib/gi18n.h>

#include "editor/app/tooltip.h"
#include "editor/form/titles.h"
#include "editor/world/things/glyphs.h"
#include "editor/world/things/looks.h"

#define PICTURE_WIDTH 56
#define PICTURE_HEIGHT 34

typedef struct {
  TwDocument *document;
  TwThingChoice choice;
  GtkWidget *picture, *label;
} Tile;

static Tile *
tile_of (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "tile");
}

static void
draw (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  const Tile *self = data;
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, self->choice.which);
  TwRect to = { 0, 0, width, height };

  if (self->choice.kind == TW_KIND_OBJECT)
    tw_thumbnail_glyph ((int) self->choice.which, cr, to);
  else if (type != NULL)
    tw_thumbnail_actor_type (snapshot, NULL, type, cr, to);
  else
    tw_thumbnail_glyph (TW_GLYPH_FLAG, cr, to);
}

GtkWidget *
tw_thing_tile_new (TwDocument *document)
{
  Tile *self = g_new0 (Tile, 1);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", column, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  self->document = document;
  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "wrap", TRUE,
                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  gtk_widget_add_css_class (self->label, "caption");
  gtk_box_append (GTK_BOX (column), self->picture);
  gtk_box_append (GTK_BOX (column), self->label);
  g_object_set_data_full (G_OBJECT (button), "tile", self, g_free);
  return button;
}

void
tw_thing_tile_show (GtkWidget *tile, TwThingChoice choice)
{
  Tile *self = tile_of (tile);
  const TwObjectKindInfo *info =
      choice.kind == TW_KIND_OBJECT ? tw_object_kind_info ((TwObjectKind) choice.which) : NULL;
  const TwRecord *record = tw_snapshot_get (tw_document_peek (self->document), choice.kind, choice.which);
  const char *name = info != NULL ? _ (info->title) : tw_record_label (record);

  self->choice = choice;
  gtk_widget_queue_draw (self->picture);
  if (g_str_equal (gtk_label_get_text (GTK_LABEL (self->label)), name))
    return;
  gtk_label_set_text (GTK_LABEL (self->label), name);
  tw_widget_set_tooltip (tile, info != NULL ? _ (info->purpose) : name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

TwThingChoice
tw_thing_tile_get_choice (GtkWidget *tile)
{
  return tile_of (tile)->choice;
}
