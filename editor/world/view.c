#include "editor/world/view.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/display.h"
#include "editor/world/animation-layer.h"
#include "editor/world/overlay.h"
#include "editor/world/pointer.h"
#include "model/world/areas/space.h"
#include "model/world/paint.h"
#include "model/world/placed.h"
#include "model/world/things/placing.h"

#define OVERLAY_REACH 4 /* tiles by which an overlay may stick out of its area */

struct _TwWorldView {
  AdwBin parent;
  TwDocument *document;
  TwPixelView *canvas;
  TwAreaCache *cache;
  GskRenderNode *art; /* NULL if it must be drawn again */
  TwViewport art_viewport;
  TwAnimationLayer *animations;
  GSimpleActionGroup *overlays;
  TwWorldPointer pointer;
  gboolean opened; /* the canvas has a size, and has gone to the start */
  TwReveal marked; /* what was revealed, until the next click */
};

G_DEFINE_FINAL_TYPE (TwWorldView, tw_world_view, ADW_TYPE_BIN)

static void
redraw (TwWorldView *self)
{
  tw_pixel_view_set_tool_cursor (self->canvas, tw_world_pointer_cursor (&self->pointer));
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static gboolean
is_shown (TwWorldView *self, const TwOverlay *overlay)
{
  g_autoptr (GVariant) shown = g_action_group_get_action_state (G_ACTION_GROUP (self->overlays), overlay->name);

  return g_variant_get_boolean (shown);
}

static void
forget_art (TwWorldView *self)
{
  g_clear_pointer (&self->art, gsk_render_node_unref);
  tw_animation_layer_forget (self->animations);
}

static gboolean
same_viewport (const TwViewport *a, const TwViewport *b)
{
  return a->zoom == b->zoom && a->left == b->left && a->top == b->top && a->width == b->width &&
         a->height == b->height && a->scale == b->scale;
}

/* Three layers, each drawn again only if it has changed: the still art, its animated cells, and the canvas. */
static void
snapshot_layers (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwWorldView *self = TW_WORLD_VIEW (widget);
  TwViewport viewport = *tw_pixel_view_get_viewport (self->canvas);

  if (!self->opened)
    return;
  viewport.scale = gtk_widget_get_scale_factor (widget);
  if (!same_viewport (&viewport, &self->art_viewport))
    forget_art (self);
  if (self->art == NULL) {
    self->art = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, viewport.width, viewport.height));
    self->art_viewport = viewport;

    cairo_t *cr = gsk_cairo_node_get_draw_context (self->art);

    tw_area_cache_draw (self->cache, cr, &viewport);
    cairo_destroy (cr);
  }
  gtk_snapshot_append_node (snapshot, self->art);
  if (is_shown (self, &tw_animations_overlay))
    tw_animation_layer_snapshot (self->animations, snapshot, tw_document_peek (self->document), &viewport,
                                 g_get_monotonic_time ());
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->canvas), snapshot);
}

static void
draw_overlay (TwWorldView *self, const TwScene *scene, const TwOverlay *overlay)
{
  TwRect visible = tw_viewport_visible (scene->viewport);

  if ((overlay->draw == NULL && overlay->draw_world == NULL) || !is_shown (self, overlay))
    return;
  if (overlay->draw_world != NULL) {
    cairo_save (scene->cr);
    overlay->draw_world (scene);
    cairo_restore (scene->cr);
    return;
  }
  TW_EACH (TwArea, area, tw_snapshot_list (scene->snapshot, TW_KIND_AREA)) {
    if (tw_rect_overlaps (visible, tw_area_pixels (area, tw_rect_grow (tw_area_cells (area), OVERLAY_REACH)))) {
      cairo_save (scene->cr);
      overlay->draw (scene, area);
      cairo_restore (scene->cr);
    }
  }
}

/* A thing is shown where it is seen, which for an actor is above its tile. Of a wave's path, only the cells count. */
static TwRect
revealed_pixels (TwSnapshot *snapshot, const TwArea *area, const TwReveal *reveal)
{
  const TwRecord *record = tw_snapshot_get (snapshot, reveal->kind, reveal->id);

  if (record != NULL && tw_kind_is_placed (record->kind) && record->kind != TW_KIND_WAVE)
    return tw_thing_extent (snapshot, record);
  return tw_area_pixels (area, reveal->cells.width > 0 ? reveal->cells : tw_area_cells (area));
}

static void
on_draw (TwWorldView *self, cairo_t *cr)
{
  static const GdkRGBA orange = { 1, 0.47F, 0, 1 };
  g_autoptr (PangoLayout) layout = tw_tag_layout_new (GTK_WIDGET (self));
  TwScene scene = { cr, tw_pixel_view_get_viewport (self->canvas), layout, self->document,
                    tw_document_peek (self->document) };
  const TwArea *marked = tw_snapshot_get (scene.snapshot, TW_KIND_AREA, self->marked.area);

  for (const TwOverlay *const *overlay = tw_overlays (); *overlay != NULL; overlay++)
    draw_overlay (self, &scene, *overlay);
  if (marked != NULL && self->marked.cells.width > 0)
    tw_draw_outline (
        cr,
        tw_rect_grow (tw_viewport_place (scene.viewport, revealed_pixels (scene.snapshot, marked, &self->marked)), 6),
        4, &orange);
  tw_world_pointer_draw (&self->pointer, &scene);
}

static void
on_pointer (TwWorldView *self, const TwPointerEvent *event)
{
  if (event->phase == TW_POINTER_PRESS)
    self->marked.area = TW_ID_NONE;
  if (tw_world_pointer_handle (&self->pointer, event) || event->phase == TW_POINTER_PRESS)
    redraw (self);
}

/* Shows about two screens across. */
static double
pleasant_zoom (const TwViewport *viewport)
{
  int zoom = viewport->height / (3 * TW_SCREEN_HEIGHT * TW_TILE_SIZE / 2);

  return MAX (zoom, 2);
}

/* The middle of a view of `span` pixels that shows `wanted`, and as little as it can of what is outside the area. */
static int
middle_within (int wanted, int span, int start, int length)
{
  return span >= length ? start + length / 2 : CLAMP (wanted, start + span / 2, start + length - span / 2);
}

static void
show_start (TwWorldView *self)
{
  const TwViewport *viewport = tw_pixel_view_get_viewport (self->canvas);
  const TwGame *game = tw_snapshot_game (tw_document_peek (self->document));
  const TwArea *area = tw_document_get_area (self->document);
  double zoom = pleasant_zoom (viewport);

  if (area == NULL)
    return;

  TwPoint at = game->start_area == area->base.id ? game->start : (TwPoint){ 0 };
  TwRect start = tw_area_pixels (area, (TwRect){ at.x, at.y, 1, 1 });
  TwRect all = tw_area_pixels (area, tw_rect_grow (tw_area_cells (area), 1));
  TwRect middle = {
    .x = middle_within (start.x, (int) (viewport->width / zoom), all.x, all.width),
    .y = middle_within (start.y, (int) (viewport->height / zoom), all.y, all.height),
  };

  tw_pixel_view_show (self->canvas, middle, zoom);
}

static gboolean
open_when_sized (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TwWorldView *self = TW_WORLD_VIEW (widget);

  if (tw_pixel_view_get_viewport (self->canvas)->width == 0)
    return G_SOURCE_CONTINUE;
  self->opened = TRUE;
  gtk_widget_queue_draw (widget);
  show_start (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  return G_SOURCE_REMOVE;
}

static void
on_reveal (TwWorldView *self, const TwReveal *reveal)
{
  const TwViewport *viewport = tw_pixel_view_get_viewport (self->canvas);
  const TwArea *area = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_AREA, reveal->area);

  if (area == NULL || !self->opened)
    return;

  TwRect pixels = revealed_pixels (tw_document_peek (self->document), area, reveal);
  double pleasant = pleasant_zoom (viewport);

  self->marked = *reveal;
  tw_pixel_view_show (self->canvas, pixels, MIN (pleasant, tw_viewport_fitting_zoom (viewport, pixels)));
}

static void
follow_project (TwWorldView *self)
{
  forget_art (self);
  tw_pixel_view_set_bounds (self->canvas, tw_tiles_to_pixels (tw_world_bounds (tw_document_peek (self->document))));
  redraw (self);
}

/* Whether the middle half of the view has no area. */
static gboolean
shows_empty_space (TwWorldView *self)
{
  const TwRect all = tw_viewport_visible (tw_pixel_view_get_viewport (self->canvas));
  const TwRect middle = { all.x + all.width / 4, all.y + all.height / 4, all.width / 2, all.height / 2 };

  TW_EACH (TwArea, area, tw_snapshot_list (tw_document_peek (self->document), TW_KIND_AREA)) {
    if (tw_rect_overlaps (middle, tw_area_pixels (area, tw_area_cells (area))))
      return FALSE;
  }
  return TRUE;
}

/* When the areas in view go, as when an import is undone, the view returns to the current one. */
static void
on_project_changed (TwWorldView *self, const TwChanges *changes)
{
  gboolean area_went = FALSE;

  follow_project (self);
  for (guint i = 0; i < changes->length; i++)
    area_went |= changes->items[i].kind == TW_KIND_AREA && changes->items[i].after == NULL;
  if (area_went && self->opened && shows_empty_space (self))
    show_start (self);
}

static gboolean
take_focus_from_text (gpointer data)
{
  TwWorldView *self = data;

  if (gtk_widget_get_mapped (data) && GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (data))))
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  return G_SOURCE_REMOVE;
}

/* A page that comes on screen may give the focus to its search field, which would swallow the tools' keys. */
static void
on_map (TwWorldView *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_from_text, g_object_ref (self), g_object_unref);
}

static void
on_tool_changed (TwWorldView *self)
{
  tw_world_pointer_tool_changed (&self->pointer);
  redraw (self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return tw_world_pointer_leave_momentary_tool (&TW_WORLD_VIEW (widget)->pointer);
}

static void
on_overlay_toggled (TwWorldView *self, GParamSpec *spec, GAction *action)
{
  const TwOverlay *toggled = g_object_get_data (G_OBJECT (action), "overlay");

  for (const TwOverlay *const *other = tw_overlays (); *other != NULL; other++) {
    if (*other != toggled && (*other)->shades && toggled->shades && is_shown (self, toggled))
      g_action_group_change_action_state (G_ACTION_GROUP (self->overlays), (*other)->name,
                                          g_variant_new_boolean (FALSE));
  }
  redraw (self);
}

static void
add_overlay_actions (TwWorldView *self)
{
  self->overlays = g_simple_action_group_new ();
  for (const TwOverlay *const *overlay = tw_overlays (); *overlay != NULL; overlay++) {
    g_autoptr (GSimpleAction) action =
        g_simple_action_new_stateful ((*overlay)->name, NULL, g_variant_new_boolean ((*overlay)->shown));

    g_object_set_data (G_OBJECT (action), "overlay", (gpointer) *overlay);
    g_signal_connect_object (action, "notify::state", G_CALLBACK (on_overlay_toggled), self, G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (self->overlays), G_ACTION (action));
  }
}

TwWorldView *
tw_world_view_new (TwDocument *document)
{
  TwWorldView *self = g_object_new (TW_TYPE_WORLD_VIEW, NULL);
  TwProject *project = tw_document_get_project (document);

  self->document = g_object_ref (document);
  self->cache = tw_area_cache_new (project, TW_AREA_CACHE_BUDGET);
  self->animations = tw_animation_layer_new ((GSourceOnceFunc) gtk_widget_queue_draw, self);
  self->pointer.stroke = (TwStroke){ .document = document, .widget = GTK_WIDGET (self) };
  g_signal_connect_object (project, "changed", G_CALLBACK (on_project_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_display (), "palette-changed", G_CALLBACK (forget_art), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::tool", G_CALLBACK (on_tool_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "area-changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "brush-changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "cancel-gesture", G_CALLBACK (tw_pixel_view_cancel), self->canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  follow_project (self);
  on_tool_changed (self);
  return self;
}

TwPixelView *
tw_world_view_get_canvas (TwWorldView *self)
{
  return self->canvas;
}

TwAreaCache *
tw_world_view_get_cache (TwWorldView *self)
{
  return self->cache;
}

GActionGroup *
tw_world_view_get_overlay_actions (TwWorldView *self)
{
  return G_ACTION_GROUP (self->overlays);
}

static void
finalize (GObject *object)
{
  TwWorldView *self = TW_WORLD_VIEW (object);

  forget_art (self);
  tw_animation_layer_free (self->animations);
  tw_area_cache_free (self->cache);
  g_object_unref (self->overlays);
  g_object_unref (self->document);
  G_OBJECT_CLASS (tw_world_view_parent_class)->finalize (object);
}

static void
tw_world_view_class_init (TwWorldViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WIDGET_CLASS (class)->snapshot = snapshot_layers;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "worldview");
}

static void
tw_world_view_init (TwWorldView *self)
{
  self->canvas = g_object_new (TW_TYPE_PIXEL_VIEW, "name", "world", "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("World"), -1);
  g_signal_connect_object (self->canvas, "draw", G_CALLBACK (on_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "pointer", G_CALLBACK (on_pointer), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
  add_overlay_actions (self);
  tw_shortcut_add_full (GTK_WIDGET (self), "Escape", gtk_callback_action_new (on_escape, NULL, NULL), NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), open_when_sized, NULL, NULL);
}
