/* The ways from area to area: doors and side doors as placed, then the open stretches of edges that touch. */
#include <glib/gi18n.h>

#include "exporters/compile/steps.h"
#include "exporters/kit/vehicles.h"
#include "exporters/script/scripts.h"

/* Crossing a side moves the player from one area's margin to just inside the other's. */
#define SIDE_STEP (2 * C64_EDGE_MARGIN + 2 * C64_PIXEL)

static void
add_link (TwCompiledArea *from, C64Link link, TwRect tiles, TwCompiledArea *to, C64Place place)
{
  tw_put_bounds (link.bounds, tiles);
  memcpy (link.place, &place, sizeof place);
  g_array_append_val (from->links, link);
  g_ptr_array_add (from->neighbours, to);
}

/* The middle of the object's bottom, or higher if the object reaches into the floor. */
static C64Place
arrival_at (TwSnapshot *snapshot, const TwCompiledArea *area, TwRect bounds)
{
  const TwGrid *grid = &area->source->grid;
  int x = CLAMP (bounds.x * 2 + bounds.width, 1, grid->width * 2 - 1); /* half tiles */
  int y = CLAMP (bounds.y + bounds.height, 0, grid->height);

  while (y > MAX (bounds.y + 1, 0) && tw_is_solid (snapshot, area->source, x / 2, y - 1))
    y--;
  return tw_place_at (area, x * TW_TILE_UNITS / 2, y * TW_TILE_UNITS);
}

static void
link_door (TwCompiledGame *game, TwCompiledArea *area, const TwObject *door, GPtrArray *problems)
{
  const TwObject *target = tw_snapshot_get (game->snapshot, TW_KIND_OBJECT, door->target);
  TwCompiledArea *to = target != NULL ? g_hash_table_lookup (game->by_id, &target->base.owner) : NULL;
  const TwGrid *grid = &area->source->grid;
  TwRect tiles = door->bounds;
  gboolean inside =
      tiles.x < grid->width && tiles.y < grid->height && tiles.x + tiles.width > 0 && tiles.y + tiles.height > 0;
  gboolean scripted = tw_find_script (game, door->on_use) != NULL;
  int kind = door->activation == TW_ACTIVATION_TOUCH ? C64_LINK_TOUCH : C64_LINK_DOOR;

  if (door->kind == TW_OBJECT_SIDE_DOOR) {
    kind = tiles.x <= 0 ? C64_LINK_LEFT : C64_LINK_RIGHT;
    inside &= tiles.x <= 0 || tiles.x + tiles.width >= grid->width;
    tiles.x = 0;
    tiles.width = C64_MAX_AREA_SIDE;
  }
  if (!inside)
    tw_problem_locate (
        tw_problems_add (problems, TW_SEVERITY_WARNING, "misplaced-door", door,
                         door->kind == TW_OBJECT_SIDE_DOOR
                             ? N_ ("A door in \"%s\" can never be used: it is a side door, but at neither side.")
                             : N_ ("A door in \"%s\" can never be used: it is outside the area."),
                         area->source->base.name),
        area->source, (TwPoint){ door->bounds.x, door->bounds.y });
  else if (to != NULL || scripted) /* a dead end's place is never used */
    add_link (area,
              (C64Link){ .kind = { (guint8) kind },
                         .object = { (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (game->objects, door)) } },
              tiles, to != NULL ? to : area,
              to != NULL ? arrival_at (game->snapshot, to, target->bounds) : tw_place_at (area, 0, 0));
}

/* Whether the player fits through an area's edge at a place along it, counted in the world's tiles. */
static gboolean
is_open (TwSnapshot *snapshot, const TwArea *area, int edge, int along)
{
  int x = edge == C64_LINK_LEFT ? 0 : area->grid.width - 1;
  int y = along - area->at.y;

  if (edge == C64_LINK_UP || edge == C64_LINK_DOWN)
    return !tw_is_solid (snapshot, area, along - area->at.x, edge == C64_LINK_UP ? 0 : area->grid.height - 1);
  return !tw_is_solid (snapshot, area, x, y) &&
         !(tw_player_is_side_on (snapshot) && tw_is_solid (snapshot, area, x, y - 1));
}

static int
opposite (int edge)
{
  G_STATIC_ASSERT (C64_LINK_RIGHT == C64_LINK_LEFT + 1 && C64_LINK_UP == C64_LINK_LEFT + 2 &&
                   C64_LINK_DOWN == C64_LINK_LEFT + 3);
  return C64_LINK_LEFT + ((edge - C64_LINK_LEFT) ^ 1);
}

/* Links a stretch of an edge, from `first` up to `end` in the world's tiles. */
static void
link_stretch (TwCompiledArea *from, TwCompiledArea *to, int edge, int first, int end)
{
  TwPoint origin = from->source->at;
  int x = (origin.x - to->source->at.x) * TW_TILE_UNITS;
  int y = (origin.y - to->source->at.y) * TW_TILE_UNITS;
  TwRect tiles = { 0, first - origin.y, C64_MAX_AREA_SIDE, end - first };

  if (edge == C64_LINK_LEFT) {
    x = to->map.width * TW_TILE_UNITS - SIDE_STEP;
  } else if (edge == C64_LINK_RIGHT) {
    x = SIDE_STEP - from->map.width * TW_TILE_UNITS;
  } else if (edge == C64_LINK_UP) {
    y = to->map.height * TW_TILE_UNITS;
    tiles = (TwRect){ first - origin.x, 0, end - first, 1 };
  } else {
    y = -from->map.height * TW_TILE_UNITS;
    tiles = (TwRect){ first - origin.x, from->map.height, end - first, 2 };
  }
  add_link (from, (C64Link){ .kind = { (guint8) edge }, .relative = { TRUE } }, tiles, to, tw_place_at (to, x, y));
}

static void
link_edge (TwSnapshot *snapshot, TwCompiledArea *from, TwCompiledArea *to, int edge)
{
  const TwArea *a = from->source;
  const TwArea *b = to->source;
  gboolean side = edge == C64_LINK_LEFT || edge == C64_LINK_RIGHT;
  int first = side ? MAX (a->at.y, b->at.y) : MAX (a->at.x, b->at.x);
  int end = side ? MIN (a->at.y + a->grid.height, b->at.y + b->grid.height)
                 : MIN (a->at.x + a->grid.width, b->at.x + b->grid.width);

  for (int along = first; along <= end; along++) {
    if (along < end && is_open (snapshot, a, edge, along) && is_open (snapshot, b, opposite (edge), along))
      continue;
    if (along > first)
      link_stretch (from, to, edge, first, along);
    first = along + 1;
  }
}

/* Links each area to those that start where it ends, on one axis. */
static void
link_touching (TwCompiledGame *game, int edge)
{
  g_autoptr (GHashTable) starts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < game->areas->len; i++) {
    TwCompiledArea *area = game->areas->pdata[i];
    gpointer start = GINT_TO_POINTER (edge == C64_LINK_RIGHT ? area->source->at.x : area->source->at.y);

    if (!g_hash_table_contains (starts, start))
      g_hash_table_insert (starts, start, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (starts, start), area);
  }
  for (guint i = 0; i < game->areas->len; i++) {
    TwCompiledArea *area = game->areas->pdata[i];
    const TwArea *source = area->source;
    int end = edge == C64_LINK_RIGHT ? source->at.x + source->grid.width : source->at.y + source->grid.height;
    const GPtrArray *following = g_hash_table_lookup (starts, GINT_TO_POINTER (end));

    for (guint j = 0; following != NULL && j < following->len; j++) {
      link_edge (game->snapshot, area, following->pdata[j], edge);
      link_edge (game->snapshot, following->pdata[j], area, opposite (edge));
    }
  }
}

static void
check_reachable (const TwCompiledGame *game, const TwCompiledArea *start, GPtrArray *problems)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  g_ptr_array_add (waiting, (gpointer) start);
  for (guint i = 0; i < waiting->len; i++) {
    TwCompiledArea *area = waiting->pdata[i];

    if (g_hash_table_add (reached, area)) {
      g_ptr_array_extend (waiting, area->neighbours, NULL, NULL);
      tw_scripts_list_moves (game, area, waiting);
    }
  }
  for (guint i = 0; i < game->areas->len; i++) {
    const TwCompiledArea *area = game->areas->pdata[i];

    if (!g_hash_table_contains (reached, area))
      tw_problems_add (problems, TW_SEVERITY_WARNING, "unreachable-area", area->source,
                       "No door, open edge or script leads from the start to \"%s\".", area->source->base.name);
  }
}

void
tw_compile_links (TwCompiledGame *game, const TwCompiledArea *start, GPtrArray *problems)
{
  for (guint i = 0; i < game->areas->len; i++) {
    TwCompiledArea *area = game->areas->pdata[i];

    TW_EACH (TwObject, object, tw_snapshot_children (game->snapshot, TW_KIND_OBJECT, area->source->base.id)) {
      if (object->kind == TW_OBJECT_DOOR || object->kind == TW_OBJECT_SIDE_DOOR)
        link_door (game, area, object, problems);
    }
  }
  link_touching (game, C64_LINK_RIGHT);
  link_touching (game, C64_LINK_DOWN);
  if (start != NULL)
    check_reachable (game, start, problems);
}
