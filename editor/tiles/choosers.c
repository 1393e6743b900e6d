#include "editor/tiles/choosers.h"

#include <glib/gi18n.h>

#include "editor/form/chooser.h"

static void
show_tileset (TwChooser *chooser, TwTileContext *context)
{
  const TwTileset *tileset = tw_tile_context_get_tileset (context);

  tw_chooser_show (chooser, tileset != NULL ? tileset->base.name : _ ("No tilesets"),
                   tileset != NULL ? tileset->base.id : TW_ID_NONE);
  gtk_widget_set_sensitive (GTK_WIDGET (chooser), tileset != NULL);
}

static void
list_tilesets (TwTileContext *context, TwChooser *chooser)
{
  TW_EACH (TwRecord, tileset, tw_snapshot_list (tw_tile_context_peek (context), TW_KIND_TILESET))
    tw_chooser_add (chooser, tileset->name, tileset->id);
}

static void
show_area (TwChooser *chooser, TwTileContext *context)
{
  const TwRecord *area = &tw_tile_context_get_colours (context)->base;

  tw_chooser_show (chooser, area->id != TW_ID_NONE ? area->name : _ ("No area yet"), area->id);
  gtk_widget_set_sensitive (GTK_WIDGET (chooser), area->id != TW_ID_NONE);
}

static void
list_areas (TwTileContext *context, TwChooser *chooser)
{
  TW_EACH (TwArea, area, tw_snapshot_list (tw_tile_context_peek (context), TW_KIND_AREA)) {
    if (area->tileset == tw_tile_context_get_colours (context)->tileset)
      tw_chooser_add (chooser, area->base.name, area->base.id);
  }
}

static GtkWidget *
chooser_new (TwTileContext *context, const char *title, void (*show) (TwChooser *, TwTileContext *), GCallback list,
             GCallback choose)
{
  GtkWidget *chooser = tw_chooser_new (title);

  gtk_widget_set_hexpand (chooser, TRUE);
  g_signal_connect_object (chooser, "fill", list, context, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "chosen", choose, context, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "changed", G_CALLBACK (show), chooser, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "map", G_CALLBACK (show), context, 0);
  return chooser;
}

GtkWidget *
tw_tileset_chooser_new (TwTileContext *context)
{
  return chooser_new (context, _ ("Tileset to Edit"), show_tileset, G_CALLBACK (list_tilesets),
                      G_CALLBACK (tw_tile_context_set_tileset));
}

GtkWidget *
tw_colours_chooser_new (TwTileContext *context)
{
  return chooser_new (context, _ ("Draw in This Area’s Colours"), show_area, G_CALLBACK (list_areas),
                      G_CALLBACK (tw_tile_context_set_colours));
}
