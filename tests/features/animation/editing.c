/* Making char animations, and what they show after any edit of their tileset. */
#include "model/graphics/animate.h"
#include "model/graphics/budget/unused.h"
#include "model/graphics/drawing/cells.h"
#include "model/graphics/drawing/shape-canvas.h"
#include "model/graphics/drawing/shapes.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define N_SHAPES 5

static int
roll (TwTestWorld *world, guint count)
{
  return g_rand_int_range (world->rand, 0, (int) count);
}

static TwId
add_tile (TwTestWorld *world)
{
  TwChar chars[4];

  for (int corner = 0; corner < 4; corner++)
    chars[corner] = tw_test_char (roll (world, 30), corner < 3 ? 13 : 2);
  return tw_test_add_tile (world, chars, TW_COLLISION_WATER, TW_SLOPE_FLAT);
}

/* Shapes of 2x1 tiles, all painted in one area. */
static TwTestWorld *
world_new (guint32 seed)
{
  TwTestWorld *world = tw_test_world_new (seed);
  TwId tiles[2 * N_SHAPES];

  for (int i = 0; i < N_SHAPES; i++) {
    TwShape *shape = tw_record_new (TW_KIND_SHAPE, world->tileset, i == 0 ? "Water" : "");

    tw_grid_reset (&shape->grid, 2, 1);
    for (int x = 0; x < 2; x++)
      shape->grid.cells[x] = tiles[2 * i + x] = add_tile (world);
    tw_test_put (world->project, shape);
  }
  tw_test_add_random_area (world, TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT, tiles, G_N_ELEMENTS (tiles));
  return world;
}

static TwList
all (TwTestWorld *world, TwKind kind)
{
  return tw_snapshot_list (tw_test_snapshot (world), kind);
}

static TwId
id_at (TwTestWorld *world, TwKind kind, int index)
{
  return ((const TwRecord *) all (world, kind).items[index])->id;
}

static const TwCharAnimation *
the_animation (TwTestWorld *world)
{
  return all (world, TW_KIND_CHAR_ANIMATION).items[0];
}

static TwTile
shown (TwTestWorld *world, int step, int x)
{
  TwTile tile = { 0 };

  tw_char_animation_show (tw_test_snapshot (world), the_animation (world), step, (TwPoint){ x, 0 }, tile.chars);
  return tile;
}

static void
test_frames (void)
{
  g_autoptr (TwTestWorld) world = world_new (1);
  TwProject *project = world->project;
  TwId water = id_at (world, TW_KIND_SHAPE, 0);
  TwId id = tw_shape_animate (project, water, TW_MOTION_FRAMES, NULL);
  g_autoptr (TwSnapshot) plain = tw_project_snapshot (project);
  TwId second = tw_char_animation_add_frame (project, id, 0, water, NULL);
  TwId third = tw_char_animation_add_frame (project, id, 1, second, NULL);
  const TwShape *frame = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, third);
  TwTile *tile = tw_test_edit (project, TW_KIND_TILE, frame->grid.cells[1]);
  int step;

  g_assert_cmpstr (frame->base.name, ==, "Water 3");
  g_assert_true (tw_shape_find_animation (tw_test_snapshot (world), frame, &step) == the_animation (world));
  g_assert_cmpint (step, ==, 2);
  tile->chars[0].rows[0] = 0x42;
  tw_test_put (project, tile);
  for (step = 0; step < 6; step++)
    g_assert_cmphex (shown (world, step, 1).chars[0].rows[0], ==, step % 3 == 2 ? 0x42 : 0x1b);

  g_assert_true (tw_char_animation_move_step (project, id, 2, 1, NULL));
  g_assert_cmphex (shown (world, 1, 1).chars[0].rows[0], ==, 0x42);
  g_assert_true (tw_char_animation_remove_step (project, id, 1, NULL));
  g_assert_true (tw_char_animation_remove_step (project, id, 1, NULL));
  g_assert_true (tw_snapshot_equal (plain, tw_test_snapshot (world)));
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_nonnull (tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, second));
}

static void
test_painted_frame_is_kept (void)
{
  g_autoptr (TwTestWorld) world = world_new (1);
  TwId id = tw_shape_animate (world->project, id_at (world, TW_KIND_SHAPE, 0), TW_MOTION_FRAMES, NULL);
  TwId frame = tw_char_animation_add_frame (world->project, id, 0, id_at (world, TW_KIND_SHAPE, 1), NULL);
  const TwShape *shape = tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, frame);

  tw_test_add_random_area (world, TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT, shape->grid.cells, 1);
  g_assert_true (tw_char_animation_remove_step (world->project, id, 1, NULL));
  g_assert_nonnull (tw_snapshot_get (tw_test_snapshot (world), TW_KIND_SHAPE, frame));
}

static void
test_colours (void)
{
  g_autoptr (TwTestWorld) world = world_new (1);
  TwId id = tw_shape_animate (world->project, id_at (world, TW_KIND_SHAPE, 0), TW_MOTION_COLOURS, NULL);
  TwArea *area = tw_record_copy (all (world, TW_KIND_AREA).items[0]);

  g_assert_cmpint (shown (world, 0, 0).chars[0].colour, ==, 13);
  g_assert_true (tw_char_animation_set_colour (world->project, id, 1, 7, NULL));
  g_assert_cmpint (shown (world, 1, 0).chars[0].colour, ==, 7 | TW_MULTICOLOUR);
  g_assert_cmpint (shown (world, 1, 0).chars[3].colour, ==, 7);
  g_assert_false (tw_char_animation_add_colour (world->project, id, 1, 8, NULL));

  area->hires = TRUE;
  tw_test_put (world->project, area);
  g_assert_true (tw_char_animation_add_colour (world->project, id, 1, 8, NULL));
  g_assert_cmpint (shown (world, 1, 0).chars[0].colour, ==, 7);
  g_assert_cmpint (shown (world, 2, 0).chars[3].colour, ==, 8);
}

static void
test_scrolling (void)
{
  g_autoptr (TwTestWorld) world = world_new (1);
  TwId id = tw_shape_animate (world->project, id_at (world, TW_KIND_SHAPE, 0), TW_MOTION_LEFT, NULL);
  TwTile left = shown (world, 0, 0), right = shown (world, 0, 1);

  /* Multicolour art moves two pixels a step, so four steps are one char. */
  g_assert_cmpint (tw_char_animation_length (tw_test_snapshot (world), the_animation (world)), ==, 16);
  g_assert_cmphex (shown (world, 4, 0).chars[1].rows[1], ==, right.chars[0].rows[1]);
  g_assert_cmphex (shown (world, 4, 1).chars[1].rows[1], ==, left.chars[0].rows[1]);
  g_assert_true (tw_char_animation_set_motion (world->project, id, TW_MOTION_RIGHT, NULL));
  g_assert_cmphex (shown (world, 4, 0).chars[0].rows[1], ==, right.chars[1].rows[1]);
  g_assert_true (tw_char_animation_set_motion (world->project, id, TW_MOTION_UP, NULL));
  g_assert_cmphex (shown (world, 1, 0).chars[0].rows[0], ==, left.chars[0].rows[1]);
  g_assert_true (tw_char_animation_set_motion (world->project, id, TW_MOTION_DOWN, NULL));
  g_assert_cmphex (shown (world, 1, 0).chars[0].rows[0], ==, left.chars[2].rows[7]);
}

static void
test_refusals (void)
{
  g_autoptr (TwTestWorld) world = world_new (1);
  TwProject *project = world->project;
  TwId water = id_at (world, TW_KIND_SHAPE, 0);
  TwId id = tw_shape_animate (project, water, TW_MOTION_FRAMES, NULL);
  g_autoptr (TwSnapshot) before = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 1; i < TW_MAX_LISTED_STEPS; i++)
    g_assert_true (tw_char_animation_add_frame (project, id, 0, water, NULL) != TW_ID_NONE);
  before = tw_project_snapshot (project);
  g_assert_true (tw_char_animation_add_frame (project, id, 0, water, &error) == TW_ID_NONE);
  g_assert_error (error, TW_ERROR, TW_ERROR_TOO_LARGE);
  g_assert_true (tw_shape_animate (project, water, TW_MOTION_UP, NULL) == TW_ID_NONE);
  g_assert_true (tw_shape_animate (project, id, TW_MOTION_UP, NULL) == TW_ID_NONE);
  g_assert_false (tw_char_animation_set_motion (project, id, TW_MOTION_COLOURS + 1, NULL));
  g_assert_false (tw_char_animation_move_step (project, id, 1, 0, NULL));
  g_assert_false (tw_char_animation_remove_step (project, id, 0, NULL));
  g_assert_false (tw_char_animation_remove_step (project, id, TW_MAX_LISTED_STEPS, NULL));
  g_assert_false (tw_char_animation_set_colour (project, id, 0, 1, NULL));
  g_assert_false (tw_char_animation_delete (project, water, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_test_snapshot (world)));
}

/* Returns the id of what it redrew, resized or deleted. Moving a record in its list changes no art. */
static TwId
edit_art (TwTestWorld *world)
{
  TwKind kind = roll (world, 2) == 0 ? TW_KIND_TILE : TW_KIND_SHAPE;
  TwId id = id_at (world, kind, roll (world, all (world, kind).length));
  TwRecord *record = tw_test_edit (world->project, kind, id);
  int choice = roll (world, 5);
  TwId fresh = add_tile (world);

  if (choice == 0 && all (world, kind).length > 2) {
    tw_record_unref (record);
    tw_project_begin (world->project, "Delete");
    tw_project_delete (world->project, kind, id);
    g_assert_true (tw_project_commit (world->project, NULL));
    return id;
  }
  if (choice <= 2) {
    record->order = 1 + roll (world, 100);
  } else if (kind == TW_KIND_TILE) {
    ((TwTile *) record)->chars[roll (world, 4)] = tw_test_char (choice, 5);
  } else {
    TwGrid *grid = &((TwShape *) record)->grid;
    TwId kept = grid->cells[0];

    tw_grid_reset (grid, 1 + roll (world, 3), 1 + roll (world, 2));
    grid->cells[roll (world, grid->width * grid->height)] = fresh;
    grid->cells[roll (world, grid->width * grid->height)] = kept;
  }
  tw_test_put (world->project, record);
  return choice == 1 || choice == 2 ? TW_ID_NONE : id;
}

static gboolean
depends_on (TwSnapshot *snapshot, const TwCharAnimation *animation, TwId id)
{
  for (guint step = 0; step <= animation->frames->len && id != TW_ID_NONE; step++) {
    const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, tw_char_animation_frame (animation, (int) step));

    for (int i = 0; shape != NULL && i < shape->grid.width * shape->grid.height; i++) {
      if (shape->base.id == id || shape->grid.cells[i] == id)
        return TRUE;
    }
  }
  return FALSE;
}

/* The chars of every cell at every step. */
static GBytes *
film (TwSnapshot *snapshot, const TwCharAnimation *animation)
{
  const TwShape *shape = tw_snapshot_get (snapshot, TW_KIND_SHAPE, animation->shape);
  GByteArray *bytes = g_byte_array_new ();

  for (int i = 0; shape != NULL && i < shape->grid.width * shape->grid.height; i++) {
    if (tw_snapshot_get (snapshot, TW_KIND_TILE, shape->grid.cells[i]) == NULL)
      continue;
    for (int step = 0; step < tw_char_animation_length (snapshot, animation); step++) {
      TwChar chars[4];

      tw_char_animation_show (snapshot, animation, step, (TwPoint){ i % shape->grid.width, i / shape->grid.width },
                              chars);
      g_byte_array_append (bytes, (const guint8 *) chars, sizeof chars);
    }
  }
  return g_byte_array_free_to_bytes (bytes);
}

static gboolean
lacks_a_shape (TwSnapshot *snapshot, const TwCharAnimation *animation)
{
  for (guint step = 0; step <= animation->frames->len; step++) {
    if (tw_snapshot_get (snapshot, TW_KIND_SHAPE, tw_char_animation_frame (animation, (int) step)) == NULL)
      return TRUE;
  }
  return FALSE;
}

/* Only a tile that was deleted from under the map may stop the build, and each gap in an animation is reported. */
static void
assert_builds_or_says_where (TwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) problems = tw_check (snapshot);
  int gaps = 0;

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    g_assert_nonnull (tw_snapshot_get (snapshot, problem->kind, problem->id));
    if (problem->severity == TW_SEVERITY_ERROR) {
      g_assert_cmpstr (problem->code, ==, "missing-tile");
      g_assert_true (problem->area != TW_ID_NONE);
    }
    gaps += problem->kind == TW_KIND_CHAR_ANIMATION;
  }
  TW_EACH (TwCharAnimation, animation, tw_snapshot_list (snapshot, TW_KIND_CHAR_ANIMATION))
    gaps -= lacks_a_shape (snapshot, animation);
  g_assert_cmpint (gaps, ==, 0);
}

static void
test_survives_edits (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 12 : 5); seed++) {
    g_autoptr (TwTestWorld) world = world_new (seed);

    for (int i = 0; i < 3; i++) {
      TwMotion motion = i == 0 ? TW_MOTION_FRAMES : roll (world, TW_MOTION_COLOURS + 1);
      TwId id = tw_shape_animate (world->project, id_at (world, TW_KIND_SHAPE, i), motion, NULL);

      for (int frame = 0; frame < 2 && motion == TW_MOTION_FRAMES; frame++)
        tw_char_animation_add_frame (world->project, id, frame, id_at (world, TW_KIND_SHAPE, 3 + frame), NULL);
    }
    for (int edit = 0; edit < 25; edit++) {
      g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
      TwId changed = edit_art (world);

      g_assert_cmpuint (all (world, TW_KIND_CHAR_ANIMATION).length, ==, 3);
      TW_EACH (TwCharAnimation, animation, all (world, TW_KIND_CHAR_ANIMATION)) {
        g_autoptr (GBytes) old = film (before, animation);
        g_autoptr (GBytes) now = film (tw_test_snapshot (world), animation);

        g_assert_true (depends_on (before, animation, changed) || g_bytes_equal (old, now));
      }
      assert_builds_or_says_where (tw_test_snapshot (world));
    }
  }
}

typedef enum {
  REORDER,
  RENAME,
  DUPLICATE,
  UNSHARE,
  PAINT_COLLISION,
  REMOVE_UNUSED,
  DRAW, /* from here on, the shape's picture changes */
  FLIP,
  RESIZE,
  MAKE_HOLE,
  DELETE,
  N_COMMANDS,
} Command;

static gboolean
draw_line (TwTestWorld *world, TwId shape)
{
  TwSnapshot *snapshot = tw_test_snapshot (world);
  g_autoptr (TwCanvas) canvas =
      tw_shape_canvas_new (snapshot, tw_snapshot_get (snapshot, TW_KIND_SHAPE, shape), (TwShapeCanvasOptions){ 0 });

  tw_canvas_line (canvas, (TwPoint){ 0, roll (world, 16) }, (TwPoint){ 31, 8 }, tw_char_pen (roll (world, 8)));
  return tw_shape_canvas_store (canvas, world->project, NULL);
}

static gboolean
run_command (TwTestWorld *world, Command command, TwId shape)
{
  const TwPoint cell = { roll (world, 2), 0 };
  TwProject *project = world->project;
  g_autoptr (GPtrArray) unused = NULL;

  switch (command) {
  case REORDER:
    return tw_shape_reorder (project, shape, (guint) roll (world, N_SHAPES), NULL);
  case RENAME:
    return tw_shape_rename (project, shape, "Lava", NULL);
  case DUPLICATE:
    return tw_shape_duplicate (project, shape, NULL) != TW_ID_NONE;
  case UNSHARE:
    return tw_shape_unshare (project, shape, NULL, 0, NULL);
  case PAINT_COLLISION:
    return tw_shape_paint_collision (project, shape, &cell, 1, (TwCollisionPen){ TW_COLLISION_PEN_NONE }, NULL);
  case REMOVE_UNUSED:
    unused = tw_tileset_find_unused (tw_test_snapshot (world), world->tileset);
    return tw_remove_unused (project, unused, NULL);
  case DRAW:
    return draw_line (world, shape);
  case FLIP:
    return tw_shape_flip (project, shape, roll (world, 2), FALSE, NULL);
  case RESIZE:
    return tw_shape_resize (project, shape, 1 + roll (world, 3), 1 + roll (world, 2), NULL);
  case MAKE_HOLE:
    return tw_shape_make_holes (project, shape, &cell, 1, NULL);
  default:
    return tw_shape_delete (project, shape, NULL);
  }
}

/* Unlike the edits above, the Tilesets page's own never leave a gap. */
static void
test_survives_commands (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 12 : 5); seed++) {
    g_autoptr (TwTestWorld) world = world_new (seed);
    TwId water = id_at (world, TW_KIND_SHAPE, 0);
    TwId id = tw_shape_animate (world->project, water, TW_MOTION_FRAMES, NULL);

    for (int frame = 0; frame < 2; frame++)
      tw_char_animation_add_frame (world->project, id, frame, id_at (world, TW_KIND_SHAPE, 3 + frame), NULL);
    tw_char_animation_set_motion (world->project, id, seed % (TW_MOTION_COLOURS + 1), NULL);
    for (int edit = 0; edit < 30; edit++) {
      g_autoptr (TwSnapshot) before = tw_project_snapshot (world->project);
      const TwCharAnimation *animation = the_animation (world);
      TwId shape = id_at (world, TW_KIND_SHAPE, roll (world, all (world, TW_KIND_SHAPE).length));
      g_autoptr (GBytes) old = film (before, animation);
      g_autoptr (GBytes) now = NULL;
      g_autoptr (GPtrArray) problems = NULL;
      Command command = roll (world, shape == water ? DELETE : N_COMMANDS);

      g_assert_true (run_command (world, command, shape));
      g_assert_cmpuint (all (world, TW_KIND_CHAR_ANIMATION).length, ==, 1);
      g_assert_false (lacks_a_shape (tw_test_snapshot (world), the_animation (world)));
      now = film (tw_test_snapshot (world), the_animation (world));
      g_assert_true ((command >= DRAW && depends_on (before, animation, shape)) || g_bytes_equal (old, now));
      problems = tw_check (tw_test_snapshot (world));
      g_assert_cmpuint (tw_problems_count (problems, TW_SEVERITY_ERROR), ==, 0);
    }
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/animation/frames", test_frames);
  g_test_add_func ("/animation/painted-frame-is-kept", test_painted_frame_is_kept);
  g_test_add_func ("/animation/colours", test_colours);
  g_test_add_func ("/animation/scrolling", test_scrolling);
  g_test_add_func ("/animation/refusals", test_refusals);
  g_test_add_func ("/animation/survives-edits", test_survives_edits);
  g_test_add_func ("/animation/survives-commands", test_survives_commands);
  return g_test_run ();
}
