#include "editor/tiles/choosers.h"

#include "editor/app/command.h"

typedef struct {
  TwTileContext *context;
  TwKind kind;
  GtkDropDown *widget;
  GtkStringList *names;
  GArray *ids;
  gboolean following; /* the choice is changing because the context did */
} Chooser;

static void
chooser_free (gpointer data)
{
  Chooser *self = data;

  g_array_unref (self->ids);
  g_free (self);
}

static void
update (GtkWidget *widget)
{
  Chooser *self = g_object_get_data (G_OBJECT (widget), "chooser");
  const TwTileset *tileset = tw_tile_context_get_tileset (self->context);
  gconstpointer chosen =
      self->kind == TW_KIND_AREA ? (gconstpointer) tw_tile_context_get_colours (self->context) : tileset;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->names)), position = 0;
  gboolean same = TRUE;

  if (!gtk_widget_get_mapped (widget))
    return;
  g_array_set_size (self->ids, 0);
  TW_EACH (TwRecord, record, tw_snapshot_list (tw_tile_context_peek (self->context), self->kind)) {
    if (self->kind == TW_KIND_AREA && (tileset == NULL || ((const TwArea *) record)->tileset != tileset->base.id))
      continue;
    if (record == chosen)
      position = names->len;
    g_array_append_val (self->ids, record->id);
    g_ptr_array_add (names, record->name);
  }
  if (names->len == 0)
    g_ptr_array_add (names, (gpointer) (self->kind == TW_KIND_AREA ? "No area yet" : "No tilesets"));
  for (guint i = 0; i < MAX (names->len, listed) && same; i++)
    same = i < names->len && g_strcmp0 (names->pdata[i], gtk_string_list_get_string (self->names, i)) == 0;
  g_ptr_array_add (names, NULL);

  self->following = TRUE;
  if (!same)
    gtk_string_list_splice (self->names, 0, listed, (const char *const *) names->pdata);
  gtk_drop_down_set_selected (self->widget, position);
  self->following = FALSE;
  gtk_widget_set_sensitive (widget, self->ids->len > 0);
}

static void
on_selected (Chooser *self)
{
  guint position = gtk_drop_down_get_selected (self->widget);

  if (self->following || position >= self->ids->len)
    return;
  if (self->kind == TW_KIND_AREA)
    tw_tile_context_set_colours (self->context, g_array_index (self->ids, TwId, position));
  else
    tw_tile_context_set_tileset (self->context, g_array_index (self->ids, TwId, position));
}

static void
setup_label (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_list_item_set_child (item, label);
}

static void
bind_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkWidget *
chooser_new (TwTileContext *context, TwKind kind, const char *title)
{
  Chooser *self = g_new (Chooser, 1);
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *widget = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  g_autoptr (GtkListItemFactory) shortened = gtk_signal_list_item_factory_new ();

  *self = (Chooser){ context, kind, GTK_DROP_DOWN (widget), names, g_array_new (FALSE, FALSE, sizeof (TwId)), FALSE };
  g_object_set_data_full (G_OBJECT (widget), "chooser", self, chooser_free);
  g_signal_connect (shortened, "setup", G_CALLBACK (setup_label), NULL);
  g_signal_connect (shortened, "bind", G_CALLBACK (bind_label), NULL);
  gtk_drop_down_set_list_factory (self->widget, gtk_drop_down_get_factory (self->widget));
  gtk_drop_down_set_factory (self->widget, shortened);
  gtk_widget_set_hexpand (widget, TRUE);
  tw_widget_describe (widget, title, NULL);
  g_signal_connect_swapped (widget, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect (widget, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (context, "changed", G_CALLBACK (update), widget, G_CONNECT_SWAPPED);
  return widget;
}

GtkWidget *
tw_tileset_chooser_new (TwTileContext *context)
{
  return chooser_new (context, TW_KIND_TILESET, "Tileset to Edit");
}

GtkWidget *
tw_colours_chooser_new (TwTileContext *context)
{
  return chooser_new (context, TW_KIND_AREA, "Draw in This Area’s Colours");
}
