/* A tour of the full game in VICE. It goes through the doors from each area to the next, and turns the disk when the
 * game asks. The player is put before each door rather than walked there. With TILEWRIGHT_PICTURES set to a
 * folder, it saves a picture of each area. */
#include "exporters/compile/compile.h"
#include "model/geometry.h"
#include "model/graphics/char-animation.h"
#include "model/graphics/render.h"
#include "tests/bench/big-world.h"
#include "tests/support/support.h"
#include "tests/vice/menu.h"
#include "tests/vice/sides.h"

#define SHORT_LEGS 20 /* the last has a checkpoint and a boss */
#define SLOW_LEGS 5   /* for what loads through the Kernal */
#define STEADY_FRAMES 8
#define MAX_FRAMES 400
#define REQUEST "Insert side "

typedef struct {
  TwTarget target;
  TwViceModel model;
  const char *drive; /* VICE's options */
  guint legs, leg;   /* it takes one of so many equal stretches of the areas, from 0 */
} Route;

typedef struct {
  const TwBuild *build;
  TwVice *vice;
  TwGameFrame frame;
  guint turns;
} Tour;

static void
hold (Tour *tour, guint joystick, int frames)
{
  tw_vice_set_joystick (tour->vice, joystick);
  for (int i = 0; i < frames; i++)
    tour->frame = tw_game_step (tour->vice);
}

static void
turn_disk_if_asked (Tour *tour)
{
  g_autofree char *complaint = tw_sides_read_panel (tour->vice, 0);
  g_autofree char *request = tw_sides_read_panel (tour->vice, 1);

  if (!g_str_has_prefix (request, REQUEST))
    return;
  g_assert_cmpstr (complaint, ==, "");
  tw_sides_insert (tour->vice, (guint) g_ascii_strtoull (request + strlen (REQUEST), NULL, 10));
  hold (tour, TW_JOYSTICK_FIRE, 3);
  hold (tour, 0, 1);
  tour->turns++;
}

/* Until the view has shown for a while: a checkpoint hides it again, to save. */
static void
settle (Tour *tour)
{
  for (int i = 0, shown = 0; shown < STEADY_FRAMES; i++) {
    g_assert_cmpint (i, <, MAX_FRAMES);
    hold (tour, 0, 1);
    shown = tour->frame.visible ? shown + 1 : 0;
    if (!tour->frame.visible)
      turn_disk_if_asked (tour);
  }
}

/* Whether VICE shows these pixels from a point of the area on, as far as the view has them. */
static gboolean
shows_row (const Tour *tour, const TwVicePicture *shown, TwPoint at, const guint8 *pixels)
{
  for (int i = 0; i < TW_CHAR_SIZE; i++) {
    const TwPoint point = { at.x + i - tour->frame.camera.x, at.y - tour->frame.camera.y };

    if (tw_rect_contains ((TwRect){ 0, 0, C64_VIEW_WIDTH, C64_VIEW_HEIGHT }, point) &&
        !tw_game_is_under_sprite (&tour->frame, point.x, point.y) &&
        tw_vice_pixel (shown, C64_VIEW_LEFT + point.x, C64_VIEW_TOP + point.y) != pixels[i])
      return FALSE;
  }
  return TRUE;
}

/* Brings an animated tile of the picture to the step that VICE shows. A step can change while the beam is in a char,
 * so each row of pixels has its own. What is no step at all stays different. */
static void
follow_animation (const Tour *tour, const TwVicePicture *shown, const TwArea *area, TwPoint cell,
                  const TwAnimatedTile *animated, TwPicture *picture)
{
  TwSnapshot *snapshot = tour->build->snapshot;

  for (int step = 0; step < tw_char_animation_length (snapshot, animated->animation); step++) {
    guint8 pixels[TW_TILE_SIZE * TW_TILE_SIZE];
    TwTile tile = { 0 };

    tw_char_animation_show (snapshot, animated->animation, step, animated->cell, tile.chars);
    tw_render_tile (&tile, area, pixels, TW_TILE_SIZE);
    for (int i = 0; i < TW_TILE_SIZE * TW_TILE_SIZE; i += TW_CHAR_SIZE) {
      const TwPoint at = { cell.x * TW_TILE_SIZE + i % TW_TILE_SIZE, cell.y * TW_TILE_SIZE + i / TW_TILE_SIZE };

      if (shows_row (tour, shown, at, &pixels[i]))
        memcpy (&picture->pixels[at.y * picture->width + at.x], &pixels[i], TW_CHAR_SIZE);
    }
  }
}

static void
check_view (const Tour *tour, const TwArea *area)
{
  g_autoptr (GHashTable) animated_tiles = tw_tileset_animated_tiles (tour->build->snapshot, area->tileset);
  g_autoptr (TwVicePicture) shown = tw_vice_picture (tour->vice);
  g_auto (TwPicture) picture = { 0 };

  tw_render_area (tour->build->snapshot, area, &picture);
  for (int i = 0; i < area->grid.width * area->grid.height; i++) {
    const TwAnimatedTile *animated = g_hash_table_lookup (animated_tiles, &area->grid.cells[i]);

    if (animated != NULL)
      follow_animation (tour, shown, area, (TwPoint){ i % area->grid.width, i / area->grid.width }, animated, &picture);
  }
  tw_game_assert_view (tour->vice, &tour->frame, &picture);
}

/* The view has only one screen of it. Its rows lie in interleaved pairs. */
static void
check_map (const Tour *tour, const TwEngineMap *map)
{
  const guint8 page = tw_vice_peek (tour->vice, tw_engine_address ("map_page"));
  g_autofree guint8 *found = g_malloc (tw_engine_map_size (map));

  tw_vice_read (tour->vice, TW_VICE_RAM, (guint16) (page << 8), found, tw_engine_map_size (map));
  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x <= map->width; x++)
      g_assert_cmpint (found[(y / 2 * (map->width + 1) + x) * 2 + y % 2], ==, tw_engine_map_get (map, x, y));
  }
}

static void
arrive (Tour *tour, const TwArea *area)
{
  const TwCompiledArea *compiled = g_hash_table_lookup (tour->build->compiled->by_id, &area->base.id);

  settle (tour);
  g_assert_cmpint (tour->frame.level_file, ==, compiled->level->file_number);
  g_assert_cmpint (tour->frame.area_index, ==, compiled->index);
  check_view (tour, area);
  check_map (tour, &compiled->map);
}

static const TwObject *
find_way_out (TwSnapshot *snapshot, const TwArea *area, const TwArea *next)
{
  TW_EACH (TwObject, door, tw_snapshot_children (snapshot, TW_KIND_OBJECT, area->base.id)) {
    const TwRecord *target = tw_snapshot_get (snapshot, TW_KIND_OBJECT, door->target);

    if (door->kind == TW_OBJECT_DOOR && target->owner == next->base.id)
      return door;
  }
  g_error ("\"%s\" has no door to \"%s\"", area->base.name, next->base.name);
}

static void
put_word (TwVice *vice, const char *label, int value)
{
  guint8 word[2];

  tw_put_word (word, value);
  tw_vice_write (vice, TW_VICE_RAM, tw_engine_address (label), word, sizeof word);
}

/* Stops as the game begins to enter the next area. */
static void
go_through (Tour *tour, const TwObject *door)
{
  const guint16 step = tw_engine_address ("step_player"), entering = tw_engine_address ("enter_place");
  const int tile = TW_TILE_SIZE * C64_PIXEL;

  tw_vice_run_to (tour->vice, step);
  tw_vice_poke (tour->vice, tw_engine_address ("actor_health"),
                (guint8) tw_snapshot_game (tour->build->snapshot)->health);
  put_word (tour->vice, "player_x", door->bounds.x * tile + door->bounds.width * tile / 2);
  put_word (tour->vice, "player_y", (door->bounds.y + door->bounds.height) * tile);
  tw_vice_set_joystick (tour->vice, TW_JOYSTICK_UP);
  for (int i = 0; tw_vice_run_to_either (tour->vice, step, entering) != entering; i++)
    g_assert_cmpint (i, <, STEADY_FRAMES);
  tw_vice_set_joystick (tour->vice, 0);
}

/* Makes the door that is being taken lead to another area. */
static void
divert (Tour *tour, const TwArea *area)
{
  const TwCompiledArea *compiled = g_hash_table_lookup (tour->build->compiled->by_id, &area->base.id);
  C64Place place = tour->build->compiled->start; /* every area has a floor there */

  place.level[0] = compiled->level->file_number;
  place.area[0] = compiled->index;
  tw_vice_write (tour->vice, TW_VICE_RAM, tw_engine_address ("destination"), &place, sizeof place);
}

static void
switch_on (Tour *tour, const Route *route)
{
  const GPtrArray *sides = tour->build->sides;
  g_autofree char *disks = sides->len > 1 ? tw_sides_options (sides->len) : g_strdup ("");
  g_autofree char *options = g_strjoin (" ", disks, route->drive, NULL);

  for (guint i = 0; sides->len > 1 && i < sides->len; i++)
    tw_sides_write (i + 1, sides->pdata[i]);
  tour->vice = tw_vice_start (tour->build->image, route->target, route->model, options);
  g_assert_true (tw_menu_comes (tour->vice));
  tw_menu_choose (tour->vice, "New game");
}

/* The save holds the state of the whole game. */
static void
continue_from_save (Tour *tour)
{
  const TwArea *last = NULL;

  TW_EACH (TwArea, area, tw_snapshot_list (tour->build->snapshot, TW_KIND_AREA))
    last = area->checkpoint ? area : last;
  g_assert_nonnull (last);
  tw_vice_reset (tour->vice);
  tw_menu_await (tour->vice);
  tw_menu_choose (tour->vice, "Continue");
  arrive (tour, last);
}

static void
keep_picture (const Tour *tour, guint number)
{
  g_autofree char *path = g_strdup_printf ("%s/%s-%03u.png", g_getenv ("TILEWRIGHT_PICTURES"),
                                           tw_target_info (tour->build->options.target)->name, number);

  tw_vice_save_png (tour->vice, path);
}

static void
visit (Tour *tour, const TwArea *area, guint number)
{
  tw_vice_run_to (tour->vice, tw_engine_address ("hide_view"));
  arrive (tour, area);
  if (g_getenv ("TILEWRIGHT_PICTURES") != NULL)
    keep_picture (tour, number);
}

static void
test_tour (gconstpointer data)
{
  const Route *route = data;
  g_autoptr (TwProject) project = tw_full_game_new (TW_BIG_WORLD_SEED, 1);
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (TwBuild) build = tw_build (snapshot, &(TwBuildOptions){ .target = route->target });
  const TwList areas = tw_snapshot_list (snapshot, TW_KIND_AREA);
  const guint first = areas.length * route->leg / route->legs, last = areas.length * (route->leg + 1) / route->legs;
  Tour tour = { .build = build };

  g_assert_nonnull (build->image);
  switch_on (&tour, route);
  arrive (&tour, areas.items[0]);
  if (first > 0) {
    go_through (&tour, find_way_out (snapshot, areas.items[0], areas.items[1]));
    divert (&tour, areas.items[first]);
    visit (&tour, areas.items[first], first);
  }
  for (guint i = first + 1; i <= last; i++) {
    const TwArea *next = areas.items[i % areas.length];

    go_through (&tour, find_way_out (snapshot, areas.items[i - 1], next));
    visit (&tour, next, i % areas.length);
  }
  g_test_message ("%u doors, with %u turns of the disk", last - first, tour.turns);
  g_assert_cmpuint (tour.turns + 1, >=, build->sides->len);
  if (!tw_target_info (route->target)->is_disk)
    continue_from_save (&tour);
  tw_vice_quit (tour.vice);
}

static void
add_legs (TwTarget target, TwViceModel model, const char *drive, guint legs)
{
  static Route routes[TW_N_TARGETS][SLOW_LEGS];

  for (guint leg = 0; leg < legs; leg++) {
    g_autofree char *path = g_strdup_printf ("/tour/%s/leg-%u-of-%u", tw_target_info (target)->name, leg + 1, legs);

    routes[target][leg] = (Route){ target, model, drive, legs, leg };
    g_test_add_data_func (path, &routes[target][leg], test_tour);
  }
}

int
main (int argc, char **argv)
{
  static const Route last_areas = { TW_TARGET_EASYFLASH, TW_VICE_PAL, NULL, SHORT_LEGS, SHORT_LEGS - 1 };

  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/tour/last-areas", &last_areas, test_tour);
  if (g_test_slow ()) {
    G_STATIC_ASSERT (TW_N_TARGETS == 5);
    add_legs (TW_TARGET_EASYFLASH, TW_VICE_PAL, NULL, 1);
    add_legs (TW_TARGET_GMOD2, TW_VICE_NTSC, NULL, 1);
    add_legs (TW_TARGET_D64, TW_VICE_PAL, TW_VICE_TRUE_DRIVE, 1);
    add_legs (TW_TARGET_D81, TW_VICE_PAL, NULL, SLOW_LEGS);
    add_legs (TW_TARGET_FILES, TW_VICE_NTSC, NULL, SLOW_LEGS);
  }
  return g_test_run ();
}
