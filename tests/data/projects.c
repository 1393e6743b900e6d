/* The projects that are built in: they are whole, canonical, and fit to start from. */
#include "exporters/build.h"
#include "exporters/compile/sprite-roles.h"
#include "importers/template.h"
#include "model/sprites/compose.h"
#include "model/sprites/cover.h"
#include "model/sprites/multiplex.h"
#include "model/store/text.h"
#include "model/world/actors/traits.h"
#include "model/world/navigation/spawn.h"
#include "tests/support/support.h"

#define MAX_TILESET_CHARS 205 /* of 256, which leaves room for a designer's own */
#define PLATFORM_HEIGHT 2     /* tiles above the ground */
#define HEADROOM 2
#define CLEARING_WIDTH 6
#define BOSS_PARTS 13
#define PLAYER_PARTS 2 /* what the boss leaves of the hardware sprites on a line */

static TwSnapshot *
load (const char *name)
{
  g_autofree char *uri = g_strconcat ("resource:///org/tilewright/projects/", name, NULL);
  g_autoptr (GFile) folder = g_file_new_for_uri (uri);
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GError) error = NULL;

  tw_text_import (project, folder, &error);
  g_assert_no_error (error);
  return tw_project_snapshot (project);
}

/* This also fails for a file that projects.gresource.xml leaves out. */
static void
test_canonical (gconstpointer name)
{
  g_autoptr (TwSnapshot) snapshot = load (name);
  g_autofree char *source = g_build_filename (TW_SOURCE_DIR, "data", "projects", name, NULL);
  g_autofree char *exported = tw_test_path ("exported");
  g_autoptr (GError) error = NULL;
  g_auto (TwTestRun) diff = { 0 };

  tw_text_export (snapshot, exported, &error);
  g_assert_no_error (error);
  diff = tw_test_run ("diff", "-r", "-q", source, exported, NULL);
  g_assert_cmpint (diff.status, ==, 0);
}

static gboolean
is_shown (const TwFrame *frame, const TwGame *game, int x, int y)
{
  const int colour = frame->picture.pixels[y * frame->picture.width + x];
  const gboolean shared = colour == game->sprite_colours[0] || colour == game->sprite_colours[1];

  for (guint i = 0; i < frame->parts->len; i++) {
    const TwPart *part = &g_array_index (frame->parts, TwPart, i);

    if (x >= part->x && x < part->x + TW_PART_WIDTH && y >= part->y && y < part->y + TW_PART_HEIGHT &&
        (colour == part->colour || (shared && part->multicolour)))
      return TRUE;
  }
  return FALSE;
}

static void
check_frame (const TwFrame *frame, const TwGame *game)
{
  g_assert_cmpuint (frame->parts->len, ==, PLAYER_PARTS);
  for (int y = 0; y < frame->picture.height; y++) {
    for (int x = 0; x < frame->picture.width; x++) {
      if (frame->picture.pixels[y * frame->picture.width + x] == TW_TRANSPARENT)
        continue;
      g_assert_true (is_shown (frame, game, x, y));
      g_assert_cmpint (y, <, frame->hotspot.y);
      g_assert_cmpint (y, >=, frame->hotspot.y - HEADROOM * TW_TILE_SIZE);
    }
  }
}

static void
test_player (gconstpointer name)
{
  g_autoptr (TwSnapshot) snapshot = load (name);
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwList frames = tw_snapshot_children (snapshot, TW_KIND_FRAME, game->player);
  g_autoptr (GArray) roles = tw_sprite_list_roles (snapshot, tw_snapshot_get (snapshot, TW_KIND_SPRITE, game->player));

  g_assert_cmpuint (frames.length, >, 0);
  TW_EACH (TwFrame, frame, frames)
    check_frame (frame, game);
  for (guint i = C64_ANIMATION_STAND; i <= C64_ANIMATION_CLIMB; i++)
    g_assert_true (g_array_index (roles, TwSpriteRole, i).own);
}

static void
test_starter_has_no_problems (void)
{
  g_autoptr (TwSnapshot) snapshot = load ("starter");
  g_autoptr (GPtrArray) problems = tw_check (snapshot);

  for (guint i = 0; i < problems->len; i++)
    g_test_fail_printf ("%s", ((const TwProblem *) problems->pdata[i])->message);
}

static void
test_empty_lacks_only_areas (void)
{
  g_autoptr (TwProject) project = tw_template_load ("empty", NULL);
  g_autoptr (GPtrArray) problems = tw_check (tw_project_peek (project));

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpstr (((const TwProblem *) problems->pdata[0])->code, ==, "no-areas");
}

static TwCollision
collision_at (TwSnapshot *snapshot, const TwGrid *grid, int x, int y)
{
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, tw_grid_get (grid, x, y));

  return tile != NULL ? tile->collision : 0;
}

static void
test_starter_tilesets (void)
{
  g_autoptr (TwSnapshot) snapshot = load ("starter");
  const TwList tilesets = tw_snapshot_list (snapshot, TW_KIND_TILESET);

  g_assert_cmpuint (tilesets.length, ==, 2);
  TW_EACH (TwTileset, tileset, tilesets) {
    const TwShape *first = tw_snapshot_children (snapshot, TW_KIND_SHAPE, tileset->base.id).items[0];

    g_assert_cmpstr (first->base.name, ==, "Platform");
    g_assert_cmpint (first->grid.width * first->grid.height, ==, 1);
    g_assert_cmpint (collision_at (snapshot, &first->grid, 0, 0), ==, TW_COLLISION_GROUND);
    g_assert_cmpuint (tw_tileset_usage (snapshot, tileset).chars, <=, MAX_TILESET_CHARS);
  }
}

static void
test_starter_has_room_for_a_platform (void)
{
  g_autoptr (TwSnapshot) snapshot = load ("starter");
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, game->start_area);
  const int ground = game->start.y + 1;

  g_assert_nonnull (area);
  for (int x = game->start.x; x <= game->start.x + CLEARING_WIDTH; x++) {
    g_assert_cmpint (collision_at (snapshot, &area->grid, x, ground), ==, TW_COLLISION_GROUND | TW_COLLISION_WALL);
    for (int y = ground - PLATFORM_HEIGHT - HEADROOM; y < ground; y++)
      g_assert_cmpint (collision_at (snapshot, &area->grid, x, y), ==, 0);
  }
}

/* A bit for each kind of box that it has. */
static guint
check_shown_whole (TwSnapshot *snapshot, const TwFrame *frame, const char *point)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);
  const int *shared = tw_snapshot_game (snapshot)->sprite_colours;
  guint kinds = 0;

  g_assert_true (composed.whole);
  g_assert_cmpuint (tw_cut_parts (&composed.picture, frame->parts, shared, NULL, NULL), ==, 0);
  g_assert_true (point == NULL || tw_composed_frame_find_point (&composed, point) != NULL);
  for (guint i = 0; i < composed.boxes->len; i++)
    kinds |= 1U << g_array_index (composed.boxes, TwBox, i).kind;
  return kinds;
}

/* It leaves two hardware sprites on every line for the player. */
static void
check_boss_parts (const GArray *parts)
{
  int tops[BOSS_PARTS], line, overlays = 0, expanded = 0;

  g_assert_cmpuint (parts->len, ==, BOSS_PARTS);
  for (int i = 0; i < BOSS_PARTS; i++) {
    const TwPart *part = &g_array_index (parts, TwPart, i);

    tops[i] = part->y;
    overlays += !part->multicolour && !part->expanded;
    expanded += part->expanded;
  }
  g_assert_true (overlays == 1 && expanded == 1);
  g_assert_cmpuint (tw_multiplex_peak (tops, BOSS_PARTS, &line), <=, 5);
  g_assert_cmpuint (tw_multiplex_peak_load (tops, BOSS_PARTS, &line), <=, C64_HARDWARE_SPRITES - 2);
}

static void
test_starter_boss (void)
{
  g_autoptr (TwSnapshot) snapshot = load ("starter");
  const TwActorType *type = tw_snapshot_find (snapshot, TW_KIND_ACTOR_TYPE, "Furnace Warden");
  const TwArea *hall = tw_snapshot_find (snapshot, TW_KIND_AREA, "Furnace Hall");
  const TwActor *actor = tw_snapshot_children (snapshot, TW_KIND_ACTOR, hall->base.id).items[0];
  const TwList frames = tw_snapshot_children (snapshot, TW_KIND_FRAME, type->sprite);

  g_assert_cmpuint (actor->type, ==, type->base.id);
  g_assert_cmpuint (tw_newest_enemy_type (snapshot), ==, type->base.id); /* not the shot, which is newer */
  g_assert_true (collision_at (snapshot, &hall->grid, actor->at.x, actor->at.y) & TW_COLLISION_GROUND);
  g_assert_cmpuint (frames.length, >=, 6);
  TW_EACH (TwFrame, frame, frames) {
    TwFrame *covered = tw_record_copy (frame);

    g_assert_cmpuint (check_shown_whole (snapshot, frame, "muzzle"), ==,
                      1 << TW_BOX_BODY | 1 << TW_BOX_WEAK_POINT | 1 << TW_BOX_ATTACK);
    check_boss_parts (frame->parts);
    tw_frame_cover (snapshot, covered, 1);
    check_boss_parts (covered->parts);
    tw_record_unref (covered);
  }
}

static void
test_starter_shot (void)
{
  g_autoptr (TwSnapshot) snapshot = load ("starter");
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwList frames = tw_snapshot_children (snapshot, TW_KIND_FRAME, game->shot);

  g_assert_cmpuint (frames.length, >, 1);
  TW_EACH (TwFrame, frame, frames) {
    g_assert_cmpuint (frame->parts->len, ==, 1);
    g_assert_cmpuint (check_shown_whole (snapshot, frame, NULL), ==, 1 << TW_BOX_ATTACK);
  }
  TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, game->player))
    check_shown_whole (snapshot, frame, "muzzle");
}

/* It shows each built-in behaviour, and its lesser enemies are cheap to draw. */
static void
test_starter_cast (void)
{
  g_autoptr (TwSnapshot) snapshot = load ("starter");
  guint behaviours = 0;

  TW_EACH (TwActorType, type, tw_snapshot_list (snapshot, TW_KIND_ACTOR_TYPE)) {
    g_autoptr (GArray) roles =
        tw_sprite_list_roles (snapshot, tw_snapshot_get (snapshot, TW_KIND_SPRITE, type->sprite));

    behaviours |= 1U << tw_actor_type_behaviour (type);
    if (!tw_actor_type_fights (type) || type->boss)
      continue;
    g_assert_true (g_array_index (roles, TwSpriteRole, C64_ANIMATION_DIE).own);
    TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, type->sprite))
      g_assert_cmpuint (frame->parts->len, ==, 1);
  }
  g_assert_cmpuint (behaviours, ==, (1U << TW_BEHAVIOUR_SCRIPT) - 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/default-player/canonical", "default-player", test_canonical);
  g_test_add_data_func ("/default-player/player", "default-player", test_player);
  g_test_add_data_func ("/starter/canonical", "starter", test_canonical);
  g_test_add_data_func ("/starter/player", "starter", test_player);
  g_test_add_func ("/starter/no-problems", test_starter_has_no_problems);
  g_test_add_func ("/starter/tilesets", test_starter_tilesets);
  g_test_add_func ("/starter/room-for-a-platform", test_starter_has_room_for_a_platform);
  g_test_add_func ("/starter/boss", test_starter_boss);
  g_test_add_func ("/starter/shot", test_starter_shot);
  g_test_add_func ("/starter/cast", test_starter_cast);
  g_test_add_func ("/empty/lacks-only-areas", test_empty_lacks_only_areas);
  return g_test_run ();
}
