#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "editor/world/figure.h"
#include "editor/world/live/parts.h"

#define FIGURE_REACH 128 /* pixels of the world by which a sprite may stand off its hotspot */
#define TAG_REACH 100    /* and of the widget, for its tag */
#define GRIP_WIDTH 16    /* of the player, in pixels of the world */
#define GRIP_HEIGHT 32
#define LEAST_GRIP 12 /* pixels of the widget */

static const GdkRGBA player_colour = { 0.8F, 0, 0.6F, 1 };
static const GdkRGBA actor_colour = { 0.4F, 0.2F, 0.8F, 1 };
static const GdkRGBA refusal_colour = { 0.8F, 0.1F, 0.1F, 1 };

struct _TwLiveLayer {
  GtkWidget parent;
  TwDocument *document;
  TwPixelView *canvas;
  TwGameState *state; /* what it shows; may be NULL */
  TwLiveGhost ghost;
};

G_DEFINE_FINAL_TYPE (TwLiveLayer, tw_live_layer, GTK_TYPE_WIDGET)

static const TwArea *
shown_area (TwLiveLayer *self)
{
  return self->state != NULL ? tw_snapshot_get (tw_document_peek (self->document), TW_KIND_AREA, self->state->area)
                             : NULL;
}

static TwPoint
in_world (const TwArea *area, TwPoint position)
{
  return (TwPoint){ area->at.x * TW_TILE_SIZE + position.x / TW_POSITION_PIXEL,
                    area->at.y * TW_TILE_SIZE + position.y / TW_POSITION_PIXEL };
}

static TwRect
camera_pixels (const TwArea *area, const TwGameState *state)
{
  return (TwRect){ area->at.x * TW_TILE_SIZE + state->camera.x, area->at.y * TW_TILE_SIZE + state->camera.y,
                   C64_VIEW_WIDTH, MIN (C64_VIEW_HEIGHT, MAX (area->grid.height, C64_MIN_AREA_HEIGHT) * TW_TILE_SIZE) };
}

/* `name` may be NULL. */
static void
draw_figure (const TwScene *scene, const TwFigure *figure, const char *name)
{
  const TwRect covered = tw_figure_draw (scene, figure);

  tw_draw_outline (scene->cr, tw_rect_grow (covered, 1), 1, figure->colour);
  if (name != NULL)
    tw_draw_tag (
        scene->cr, scene->layout,
        (TwTag){ name, { covered.x + covered.width / 2, covered.y - 3 }, 0.5, 1, 2 * TAG_REACH, figure->colour });
}

static void
draw_actor (const TwScene *scene, const TwArea *area, const TwLiveActor *actor)
{
  const TwActorType *type = tw_snapshot_get (scene->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
  const TwId sprite = type != NULL ? type->sprite : tw_snapshot_game (scene->snapshot)->shot;
  g_autofree char *health = type != NULL && actor->health > 0 && scene->viewport->zoom >= TW_DETAILED_ZOOM
                                ? g_strdup_printf ("%d/%d", actor->health, type->health)
                                : NULL;

  draw_figure (scene, &(TwFigure){ sprite, in_world (area, actor->position), actor->faces_left, 1, &actor_colour },
               health);
}

static void
draw_game (const TwScene *scene, const TwArea *area, const TwGameState *state, const TwLiveGhost *ghost)
{
  TwFigure player = { tw_snapshot_game (scene->snapshot)->player, in_world (area, state->position), state->faces_left,
                      ghost->shown ? 0.4 : 1, &player_colour };

  tw_draw_outline (scene->cr, tw_viewport_place (scene->viewport, camera_pixels (area, state)), 2, &player_colour);
  for (guint i = state->actors->len; i-- > 0;)
    draw_actor (scene, area, &g_array_index (state->actors, TwLiveActor, i));
  draw_figure (scene, &player, ghost->shown ? NULL : _ ("Player"));
  if (!ghost->shown)
    return;
  player.feet = ghost->feet;
  player.opacity = 0.85;
  player.colour = ghost->fits ? &player_colour : &refusal_colour;
  draw_figure (scene, &player, ghost->fits ? _ ("Teleport here") : _ ("No room"));
}

static void
take_in (graphene_rect_t *bounds, const TwViewport *viewport, TwRect pixels)
{
  const TwRect to = tw_rect_grow (tw_viewport_place (viewport, tw_rect_grow (pixels, FIGURE_REACH)), TAG_REACH);
  const graphene_rect_t more = GRAPHENE_RECT_INIT (to.x, to.y, to.width, to.height);

  if (bounds->size.width == 0)
    *bounds = more;
  else
    graphene_rect_union (bounds, &more, bounds);
}

static TwRect
point_rect (TwPoint point)
{
  return (TwRect){ point.x, point.y, 1, 1 };
}

static void
snapshot_game (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TwLiveLayer *self = TW_LIVE_LAYER (widget);
  const TwViewport *viewport = tw_pixel_view_get_viewport (self->canvas);
  const TwArea *area = shown_area (self);
  graphene_rect_t bounds = { 0 };

  if (area == NULL)
    return;
  take_in (&bounds, viewport, camera_pixels (area, self->state));
  for (guint i = 0; i < self->state->actors->len; i++)
    take_in (&bounds, viewport,
             point_rect (in_world (area, g_array_index (self->state->actors, TwLiveActor, i).position)));
  if (self->ghost.shown)
    take_in (&bounds, viewport, point_rect (self->ghost.feet));
  if (graphene_rect_intersection (&bounds, &GRAPHENE_RECT_INIT (0, 0, viewport->width, viewport->height), &bounds)) {
    g_autoptr (PangoLayout) layout = tw_tag_layout_new (widget);
    const TwScene scene = { gtk_snapshot_append_cairo (snapshot, &bounds), viewport, layout, self->document,
                            tw_document_peek (self->document) };

    draw_game (&scene, area, self->state, &self->ghost);
    cairo_destroy (scene.cr);
  }
}

static gboolean
same_actor (const TwLiveActor *a, const TwLiveActor *b)
{
  return a->type == b->type && tw_point_equal (a->position, b->position) && a->faces_left == b->faces_left &&
         a->health == b->health;
}

static gboolean
looks_the_same (const TwGameState *a, const TwGameState *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->area != b->area || !tw_point_equal (a->position, b->position) || !tw_point_equal (a->camera, b->camera) ||
      a->faces_left != b->faces_left || a->actors->len != b->actors->len)
    return FALSE;
  for (guint i = 0; i < a->actors->len; i++) {
    if (!same_actor (&g_array_index (a->actors, TwLiveActor, i), &g_array_index (b->actors, TwLiveActor, i)))
      return FALSE;
  }
  return TRUE;
}

static void
on_state (TwLiveLayer *self, TwWatcher *watcher)
{
  const TwGameState *state = tw_watcher_get_state (watcher);

  if (looks_the_same (state, self->state))
    return;
  g_clear_pointer (&self->state, tw_game_state_unref);
  self->state = state != NULL ? tw_game_state_ref (state) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw (TwLiveLayer *self)
{
  if (self->state != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_live_layer_set_ghost (TwLiveLayer *self, TwLiveGhost ghost)
{
  self->ghost = ghost;
  redraw (self);
}

gboolean
tw_live_layer_find_player (TwLiveLayer *self, TwPoint *feet)
{
  const TwArea *area = shown_area (self);

  if (area != NULL)
    *feet = in_world (area, self->state->position);
  return area != NULL;
}

gboolean
tw_live_layer_hits_player (TwLiveLayer *self, TwPoint pixel)
{
  const int least = (int) (LEAST_GRIP / tw_pixel_view_get_viewport (self->canvas)->zoom);
  TwPoint feet;

  return gtk_widget_get_visible (GTK_WIDGET (self)) && tw_live_layer_find_player (self, &feet) &&
         2 * ABS (pixel.x - feet.x) <= MAX (GRIP_WIDTH, least) &&
         2 * ABS (pixel.y - (feet.y - GRIP_HEIGHT / 2)) < MAX (GRIP_HEIGHT, least);
}

TwLiveLayer *
tw_live_layer_new (TwDocument *document, TwPixelView *canvas)
{
  TwLiveLayer *self = g_object_new (TW_TYPE_LIVE_LAYER, "can-target", FALSE, "can-focus", FALSE, NULL);

  self->document = document;
  self->canvas = canvas;
  tw_watcher_show_in (tw_watcher_get (document), GTK_WIDGET (self), G_CALLBACK (on_state));
  g_signal_connect_object (canvas, "notify", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (redraw), self, G_CONNECT_SWAPPED);
  return self;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&TW_LIVE_LAYER (object)->state, tw_game_state_unref);
  G_OBJECT_CLASS (tw_live_layer_parent_class)->finalize (object);
}

static void
tw_live_layer_class_init (TwLiveLayerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  GTK_WIDGET_CLASS (class)->snapshot = snapshot_game;
}

static void
tw_live_layer_init (TwLiveLayer *self)
{
}
