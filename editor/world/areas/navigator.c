#include "editor/app/command.h"
#include "editor/app/scroll.h"
#include "editor/app/template.h"
#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/minimap.h"
#include "editor/world/areas/navigator-private.h"

#include "model/world/areas/space.h"
#include "model/world/placed.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TwNavigator, tw_navigator, GTK_TYPE_BOX)

static void
show_level (TwNavigator *self, TwId level)
{
  TwRect pixels = tw_tiles_to_pixels (tw_level_bounds (tw_document_peek (self->document), level));

  if (pixels.width > 0)
    tw_pixel_view_show (self->canvas, pixels,
                        tw_viewport_fitting_zoom (tw_pixel_view_get_viewport (self->canvas), pixels));
}

void
tw_navigator_go (TwNavigator *self, const TwOutlineRow *row)
{
  const TwRecord *record = tw_snapshot_get (tw_document_peek (self->document), row->kind, row->id);

  if (record->kind == TW_KIND_LEVEL)
    show_level (self, record->id);
  else if (record->kind == TW_KIND_AREA)
    tw_reveal_area (self->document, record->id);
  else
    tw_document_reveal (self->document,
                        (TwReveal){ record->kind, record->id, record->owner, .cells = tw_placed_bounds (record) });
}

static gboolean
is_searching (TwNavigator *self)
{
  return *self->outline.query != '\0';
}

static void
select_row (TwNavigator *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  if (position != GTK_INVALID_LIST_POSITION)
    tw_list_scroll_to (GTK_WIDGET (self->list), position);
}

void
tw_navigator_update (TwNavigator *self)
{
  const TwOutlineRow *selected = gtk_single_selection_get_selected_item (self->selection);
  TwId kept = selected != NULL ? selected->id : TW_ID_NONE;
  guint position;

  tw_outline_update (&self->outline, tw_document_peek (self->document));
  position = tw_outline_find (&self->outline, kept);
  gtk_single_selection_set_selected (self->selection, position != GTK_INVALID_LIST_POSITION
                                                          ? position
                                                          : tw_outline_find (&self->outline, self->followed_area));
  gtk_widget_set_visible (self->nothing_found,
                          is_searching (self) && g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0);
}

static void
show_current_area (TwNavigator *self)
{
  const TwArea *area = tw_document_get_area (self->document);

  self->followed_area = area != NULL ? area->base.id : TW_ID_NONE;
  self->followed_level = area != NULL ? area->level : TW_ID_NONE;
  tw_outline_set_open (&self->outline, self->followed_level, TRUE);
  tw_navigator_update (self);
  if (!is_searching (self))
    select_row (self, tw_outline_find (&self->outline, self->followed_area));
}

static void
on_area_changed (TwNavigator *self)
{
  const TwArea *area = tw_document_get_area (self->document);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (area == NULL || area->base.id != self->followed_area || area->level != self->followed_level))
    show_current_area (self);
}

static void
on_changed (TwNavigator *self, const TwChanges *changes)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && tw_outline_is_affected (&self->outline, changes))
    tw_navigator_update (self);
}

static void
on_typed (TwNavigator *self)
{
  g_free (self->outline.query);
  self->outline.query = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  show_current_area (self);
  if (is_searching (self) && g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0)
    select_row (self, 0);
}

static void
on_activate (TwNavigator *self)
{
  const TwOutlineRow *row = gtk_single_selection_get_selected_item (self->selection);

  if (row == NULL)
    return;
  tw_navigator_go (self, row);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_stop (TwNavigator *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* Up and Down go through the rows while the user types. */
static gboolean
on_search_key (TwNavigator *self, guint key)
{
  int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  guint next = gtk_single_selection_get_selected (self->selection) + step;

  if (step != 0 && next < g_list_model_get_n_items (G_LIST_MODEL (self->selection))) {
    select_row (self, next);
    tw_navigator_go (self, gtk_single_selection_get_selected_item (self->selection));
  }
  return step != 0;
}

static void
find (gpointer data)
{
  TwNavigator *self = data;

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self)), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static const TwCommand commands[] = {
  { "find", N_ ("Find by Name"), "<Control>f", find },
  { 0 },
};

void
tw_navigator_install (const TwWorldParts *parts)
{
  TwNavigator *self = g_object_new (TW_TYPE_NAVIGATOR, NULL);
  g_autoptr (GtkListItemFactory) factory = tw_navigator_row_factory_new ();

  self->document = g_object_ref (parts->document);
  self->canvas = tw_world_view_get_canvas (parts->view);
  tw_outline_init (&self->outline, tw_document_peek (self->document));
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->outline.rows));
  gtk_list_view_set_factory (self->list, factory);
  tw_navigator_install_row_actions (self);
  gtk_box_append (GTK_BOX (self), tw_minimap_new (self->document, parts->view));
  gtk_box_append (parts->left, GTK_WIDGET (self));
  tw_commands_install (parts->page, "navigator", commands, self);
  tw_widget_describe (GTK_WIDGET (self->search), _ (commands[0].title), commands[0].keys);
  g_signal_connect_object (tw_document_get_project (self->document), "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "area-changed", G_CALLBACK (on_area_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (show_current_area), NULL);
}

static void
finalize (GObject *object)
{
  TwNavigator *self = TW_NAVIGATOR (object);

  tw_outline_clear (&self->outline);
  g_object_unref (self->document);
  G_OBJECT_CLASS (tw_navigator_parent_class)->finalize (object);
}

static void
tw_navigator_class_init (TwNavigatorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = finalize;
  TW_TEMPLATE (class, "world/areas/navigator.ui", TW_CHILD (TwNavigator, search), TW_CHILD (TwNavigator, list),
               TW_CHILD (TwNavigator, selection), TW_CHILD (TwNavigator, nothing_found),
               TW_CHILD (TwNavigator, context_menu), TW_CHILD (TwNavigator, row_button),
               TW_CHILD (TwNavigator, row_menu));
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
}

static void
tw_navigator_init (TwNavigator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
