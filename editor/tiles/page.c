#include "editor/tiles/page.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/template.h"
#include "editor/app/widgets.h"
#include "editor/canvas/zoom-controls.h"
#include "editor/tiles/budget/budget.h"
#include "editor/tiles/choosers.h"
#include "editor/tiles/library.h"
#include "editor/tiles/panels.h"
#include "editor/tiles/shape-editor.h"
#include "editor/tiles/shape-list.h"

struct _TwTilesPage {
  AdwBin parent;
  TwTileContext *context;
  GtkPaned *panes;
  AdwBin *tilesets, *shapes, *toolbar, *pens, *strips;
  GtkBox *status_line;
  GtkOverlay *canvas_holder;
  AdwStatusPage *empty;
  GtkButton *start;
  GtkWidget *everywhere;
  GMenu *edit_menu;
  GMenuModel *shape_section;
};

G_DEFINE_FINAL_TYPE (TwTilesPage, tw_tiles_page, ADW_TYPE_BIN)

gboolean
tw_tiles_page_shows (const TwReveal *reveal)
{
  return reveal->cells.width == 0 && (reveal->kind == TW_KIND_TILESET || reveal->kind == TW_KIND_SHAPE ||
                                      reveal->kind == TW_KIND_TILE || reveal->kind == TW_KIND_CHAR_ANIMATION);
}

static void
show_tile (TwTilesPage *self, const TwRecord *tile)
{
  TW_EACH (TwShape, shape, tw_tile_context_get_shapes (self->context)) {
    for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
      if (shape->grid.cells[i] == tile->id) {
        tw_tile_context_set_shape (self->context, shape->base.id);
        return;
      }
    }
  }
  tw_document_tell (tw_tile_context_get_document (self->context),
                    "No shape holds that tile. Gather Loose Tiles, in the tileset menu, makes one.");
}

static void
on_reveal (TwTilesPage *self, const TwReveal *reveal)
{
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  const TwRecord *record = tw_tiles_page_shows (reveal) ? tw_snapshot_get (snapshot, reveal->kind, reveal->id) : NULL;

  if (record == NULL)
    return;
  tw_tile_context_set_tileset (self->context, record->kind == TW_KIND_TILESET ? record->id : record->owner);
  if (record->kind == TW_KIND_SHAPE)
    tw_tile_context_set_shape (self->context, record->id);
  else if (record->kind == TW_KIND_TILE)
    show_tile (self, record);
  else if (record->kind == TW_KIND_CHAR_ANIMATION)
    tw_tile_context_set_shape (self->context, ((const TwCharAnimation *) record)->shape);
}

static void
update_empty (TwTilesPage *self)
{
  const gboolean has_tileset = tw_tile_context_get_tileset (self->context) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->empty), tw_tile_context_get_shape (self->context) == NULL);
  if (!gtk_widget_get_visible (GTK_WIDGET (self->empty)))
    return;
  adw_status_page_set_title (self->empty, has_tileset ? _ ("No Shapes Yet") : _ ("No Tilesets Yet"));
  adw_status_page_set_description (self->empty, has_tileset
                                                    ? _ ("A shape is drawn as one picture, and stamped as one brush.")
                                                    : _ ("A tileset holds the shapes that an area is built from."));
  gtk_button_set_label (self->start, has_tileset ? _ ("Create a Shape…") : _ ("Create a Tileset…"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->start),
                                  has_tileset ? "library.tileset-new-shape" : "library.new-tileset");
}

static void
add_editor (TwTilesPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  TwShapeEditor *editor = tw_shape_editor_new (self->context, page);

  gtk_overlay_set_child (self->canvas_holder, GTK_WIDGET (editor->pixels));
  adw_bin_set_child (self->toolbar, tw_pixel_toolbar_new (editor->pixels, page, self->edit_menu));
  adw_bin_set_child (self->pens, tw_pens_new (editor, page));
  g_menu_append_section (self->edit_menu, NULL, self->shape_section);
  gtk_box_prepend (self->status_line, tw_shape_status_new (editor));
  gtk_box_append (self->status_line, tw_zoom_controls_new (tw_pixel_editor_get_view (editor->pixels)));
  tw_widget_describe (self->everywhere, _ ("Change All Identical Chars at Once"), "<Shift>e");
}

GtkWidget *
tw_tiles_page_new (TwDocument *document)
{
  TwTilesPage *self = g_object_new (TW_TYPE_TILES_PAGE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->context = tw_tile_context_for (document);
  adw_bin_set_child (self->tilesets, tw_tileset_chooser_new (self->context));
  adw_bin_set_child (self->shapes, tw_shape_list_new (self->context));
  tw_library_commands_install (GTK_WIDGET (self), self->context);
  add_editor (self);
  adw_bin_set_child (self->strips,
                     tw_column_new (NULL, tw_separator_new (), tw_budget_strip_new (self->context), NULL));
  gtk_paned_set_end_child (self->panes, tw_tile_sidebar_new (self->context, G_ACTION_MAP (actions)));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tiles", G_ACTION_GROUP (actions));
  g_signal_connect_object (self->context, "changed", G_CALLBACK (update_empty), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  update_empty (self);
  return GTK_WIDGET (self);
}

static void
tw_tiles_page_class_init (TwTilesPageClass *class)
{
  TW_TEMPLATE (class, "tiles/page.ui", TW_CHILD (TwTilesPage, panes), TW_CHILD (TwTilesPage, tilesets),
               TW_CHILD (TwTilesPage, shapes), TW_CHILD (TwTilesPage, toolbar), TW_CHILD (TwTilesPage, strips),
               TW_CHILD (TwTilesPage, pens), TW_CHILD (TwTilesPage, empty), TW_CHILD (TwTilesPage, start),
               TW_CHILD (TwTilesPage, everywhere), TW_CHILD (TwTilesPage, edit_menu),
               TW_CHILD (TwTilesPage, shape_section), TW_CHILD (TwTilesPage, status_line),
               TW_CHILD (TwTilesPage, canvas_holder));
}

static void
tw_tiles_page_init (TwTilesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
