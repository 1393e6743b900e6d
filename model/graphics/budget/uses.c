#include "model/graphics/budget/uses.h"

#include <glib/gi18n.h>

#include "model/geometry.h"
#include "model/graphics/budget/ids.h"
#include "model/kind-count.h"

#define NAMES_IN_A_SENTENCE 3

static void
use_free (gpointer data)
{
  TwUse *use = data;

  tw_record_unref (use->user);
  g_array_unref (use->places);
  g_free (use);
}

static TwUse *
add_use (GPtrArray *uses, gconstpointer user)
{
  TwUse *use = g_new (TwUse, 1);

  *use = (TwUse){ tw_record_ref (user), g_array_new (FALSE, FALSE, sizeof (TwRect)) };
  g_ptr_array_add (uses, use);
  return use;
}

static void
add_place (GPtrArray *uses, gconstpointer user, TwRect place)
{
  TwUse *last = uses->len > 0 ? uses->pdata[uses->len - 1] : NULL;

  if (last == NULL || last->user != user)
    last = add_use (uses, user);
  g_array_append_val (last->places, place);
}

static void
add_cells (GPtrArray *uses, gconstpointer user, const TwGrid *grid, GHashTable *tiles)
{
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (tw_ids_contain (tiles, grid->cells[i]))
      add_place (uses, user, (TwRect){ i % grid->width, i / grid->width, 1, 1 });
  }
}

static void
add_terrains (GPtrArray *uses, TwSnapshot *snapshot, GHashTable *tiles)
{
  TW_EACH (TwTerrain, terrain, tw_snapshot_list (snapshot, TW_KIND_TERRAIN)) {
    for (guint i = 0; i < terrain->pieces->len; i++) {
      if (tw_ids_contain (tiles, g_array_index (terrain->pieces, TwTerrainPiece, i).tile)) {
        add_use (uses, terrain);
        break;
      }
    }
  }
}

static gboolean
frames_hold (const GArray *frames, GHashTable *shapes)
{
  for (guint i = 0; i < frames->len; i++) {
    if (tw_ids_contain (shapes, g_array_index (frames, TwShapeFrame, i).shape))
      return TRUE;
  }
  return FALSE;
}

static void
add_frame_users (GPtrArray *uses, TwSnapshot *snapshot, GHashTable *shapes)
{
  TW_EACH (TwCharAnimation, animation, tw_snapshot_list (snapshot, TW_KIND_CHAR_ANIMATION)) {
    if (tw_ids_contain (shapes, animation->shape) || frames_hold (animation->frames, shapes))
      add_use (uses, animation);
  }
  TW_EACH (TwObject, object, tw_snapshot_list (snapshot, TW_KIND_OBJECT)) {
    if (frames_hold (object->frames, shapes))
      add_use (uses, object);
  }
}

static GPtrArray *
find_uses_of_tiles (TwSnapshot *snapshot, GHashTable *tiles)
{
  g_autoptr (GHashTable) shapes = tw_ids_new ();
  GPtrArray *uses = g_ptr_array_new_with_free_func (use_free);

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    add_cells (uses, area, &area->grid, tiles);
  TW_EACH (TwShape, shape, tw_snapshot_list (snapshot, TW_KIND_SHAPE)) {
    guint before = uses->len;

    add_cells (uses, shape, &shape->grid, tiles);
    if (uses->len > before)
      tw_ids_add (shapes, shape->base.id);
  }
  add_terrains (uses, snapshot, tiles);
  add_frame_users (uses, snapshot, shapes);
  return uses;
}

GPtrArray *
tw_tile_find_uses (TwSnapshot *snapshot, TwId tile)
{
  g_autoptr (GHashTable) tiles = tw_ids_new ();

  tw_ids_add (tiles, tile);
  return find_uses_of_tiles (snapshot, tiles);
}

GPtrArray *
tw_char_find_uses (TwSnapshot *snapshot, TwId tileset, const TwChar *character)
{
  g_autoptr (GHashTable) tiles = tw_ids_new ();

  TW_EACH (TwTile, tile, tw_snapshot_children (snapshot, TW_KIND_TILE, tileset)) {
    for (gsize i = 0; i < G_N_ELEMENTS (tile->chars); i++) {
      if (memcmp (tile->chars[i].rows, character->rows, sizeof character->rows) == 0)
        tw_ids_add (tiles, tile->base.id);
    }
  }
  return find_uses_of_tiles (snapshot, tiles);
}

/* The tiles that no other shape holds, each leading to its first cell's index. */
static GHashTable *
own_tiles (TwSnapshot *snapshot, const TwShape *shape)
{
  g_autoptr (GHashTable) shared = tw_ids_new ();
  GHashTable *own = tw_ids_new ();

  TW_EACH (TwShape, other, tw_snapshot_children (snapshot, TW_KIND_SHAPE, shape->base.owner)) {
    if (other != shape)
      tw_ids_add_grid (shared, &other->grid);
  }
  for (int i = shape->grid.width * shape->grid.height - 1; i >= 0; i--) {
    if (!tw_ids_contain (shared, shape->grid.cells[i]))
      tw_ids_map (own, shape->grid.cells[i], (TwId) i);
  }
  return own;
}

typedef struct {
  const TwGrid *shape, *map;
  guint8 *claimed; /* for each cell of the map: it belongs to a place already */
} Search;

/* The map's cell under a cell of the shape, if that shows the shape's tile and is unclaimed; otherwise -1. */
static int
matching_cell (const Search *search, TwPoint at, int index)
{
  int x = at.x + index % search->shape->width;
  int y = at.y + index / search->shape->width;
  TwId tile = search->shape->cells[index];

  if (tile == TW_ID_NONE || tw_grid_get (search->map, x, y) != tile || search->claimed[y * search->map->width + x])
    return -1;
  return y * search->map->width + x;
}

static gboolean
stands_whole (const Search *search, TwPoint at)
{
  gboolean any = FALSE;

  for (int i = 0; i < search->shape->width * search->shape->height; i++) {
    if (search->shape->cells[i] == TW_ID_NONE)
      continue;
    if (matching_cell (search, at, i) < 0)
      return FALSE;
    any = TRUE;
  }
  return any;
}

static TwRect
claim (Search *search, TwPoint at)
{
  for (int i = 0; i < search->shape->width * search->shape->height; i++) {
    int cell = matching_cell (search, at, i);

    if (cell >= 0)
      search->claimed[cell] = TRUE;
  }
  return tw_rect_intersect ((TwRect){ at.x, at.y, search->shape->width, search->shape->height },
                            (TwRect){ 0, 0, search->map->width, search->map->height });
}

static int
reading_order (gconstpointer a, gconstpointer b)
{
  const TwRect *first = a, *second = b;

  return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static void
add_stamps (GPtrArray *uses, const TwArea *area, const TwGrid *shape, GHashTable *own)
{
  const TwGrid *map = &area->grid;
  g_autofree guint8 *claimed = g_malloc0 ((gsize) map->width * map->height);
  Search search = { shape, map, claimed };
  guint before = uses->len;

  for (int i = 0; i < map->width * map->height; i++) {
    TwPoint at = { i % map->width, i / map->width };

    if (stands_whole (&search, at))
      add_place (uses, area, claim (&search, at));
  }
  for (int i = 0; i < map->width * map->height; i++) {
    if (!claimed[i] && tw_ids_contain (own, map->cells[i])) {
      int index = (int) tw_ids_lookup (own, map->cells[i]);
      TwPoint at = { i % map->width - index % shape->width, i / map->width - index / shape->width };

      add_place (uses, area, claim (&search, at));
    }
  }
  if (uses->len > before)
    g_array_sort (((TwUse *) uses->pdata[before])->places, reading_order);
}

GPtrArray *
tw_shape_find_uses (TwSnapshot *snapshot, TwId shape_id)
{
  const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, shape_id);
  GPtrArray *uses = g_ptr_array_new_with_free_func (use_free);
  g_autoptr (GHashTable) shapes = tw_ids_new ();
  g_autoptr (GHashTable) own = NULL;

  if (shape == NULL)
    return uses;
  own = own_tiles (snapshot, shape);
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->tileset == shape->base.owner)
      add_stamps (uses, area, &shape->grid, own);
  }
  add_terrains (uses, snapshot, own);
  tw_ids_add (shapes, shape_id);
  add_frame_users (uses, snapshot, shapes);
  return uses;
}

/* “A”, “B” and “C”; or “A”, “B”, “C” and 2 more. Empty if they have no names. */
static GString *
list_names (TwUse *const *uses, guint count)
{
  GString *text = g_string_new (NULL);
  guint named = 0;

  for (guint i = 0; i < count && named < NAMES_IN_A_SENTENCE; i++) {
    const char *name = uses[i]->user->name;

    if (name[0] == '\0')
      continue;
    named++;
    /* Translators: the names of a list: the first, the last, and one between. */
    g_string_append_printf (text, named == 1 ? _ ("“%s”") : named == count ? _ (" and “%s”") : _ (", “%s”"), name);
  }
  if (named > 0 && named < count)
    g_string_append_printf (text, ngettext (" and %u more", " and %u more", count - named), count - named);
  return text;
}

/* "the area “Cave”" or, if they have no names, "2 objects". */
static char *
describe_users (TwUse *const *uses, guint count)
{
  g_autoptr (GString) names = list_names (uses, count);

  if (names->len == 0)
    return tw_kind_count (uses[0]->user->kind, count);
  switch (uses[0]->user->kind) {
  case TW_KIND_AREA:
    /* Translators: %s is a list of names. */
    return g_strdup_printf (ngettext ("the area %s", "the areas %s", count), names->str);
  case TW_KIND_SHAPE:
    return g_strdup_printf (ngettext ("the shape %s", "the shapes %s", count), names->str);
  case TW_KIND_TERRAIN:
    return g_strdup_printf (ngettext ("the terrain %s", "the terrains %s", count), names->str);
  case TW_KIND_CHAR_ANIMATION:
    return g_strdup_printf (ngettext ("the char animation %s", "the char animations %s", count), names->str);
  default:
    return g_strdup_printf (ngettext ("the object %s", "the objects %s", count), names->str);
  }
}

char *
tw_uses_describe (const GPtrArray *uses)
{
  TwUse *const *items = (TwUse *const *) uses->pdata;
  g_autoptr (GString) ways = g_string_new (NULL);

  if (uses->len == 0)
    return g_strdup (_ ("Nothing uses it."));
  for (guint start = 0, end = 0; start < uses->len; start = end) {
    const TwKind kind = items[start]->user->kind;
    g_autofree char *users = NULL;
    guint places = 0;

    while (end < uses->len && items[end]->user->kind == kind)
      places += items[end++]->places->len;
    users = describe_users (items + start, end - start);
    if (start > 0)
      g_string_append (ways, end == uses->len ? _ (", and ") : ", ");
    if (kind == TW_KIND_AREA)
      g_string_append_printf (ways, ngettext ("in %u place in %s", "in %u places in %s", places), places, users);
    else
      g_string_append_printf (ways, _ ("by %s"), users);
  }
  /* Translators: %s is such as "in 3 places in the area “Cave”, and by the terrain “Rock”". */
  return g_strdup_printf (_ ("It is used %s."), ways->str);
}
