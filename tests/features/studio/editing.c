/* The studio's edits: automatic Cover, limbs, parts by hand, the library and the timeline. */
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/marks.h"
#include "model/sprites/studio/timeline.h"
#include "model/sprites/studio/transform.h"
#include "tests/features/studio/puppets.h"
#include "tests/support/support.h"

#define WHITE 1
#define RED 2
#define GREEN 5
#define YELLOW 7

/* The legs carry the torso at 24,30, and the torso carries the gun at 34,24 of the legs' canvas. */
typedef struct {
  TwProject *project;
  TwId legs, torso, gun;
} Robot;

static TwSnapshot *
peek (const Robot *robot)
{
  return tw_project_peek (robot->project);
}

static const TwFrame *
frame_of (const Robot *robot, TwId id)
{
  return tw_puppet_frame (robot->project, id);
}

static TwFrame *
copy_of (const Robot *robot, TwId id)
{
  return tw_record_copy (frame_of (robot, id));
}

static TwId
sprite_of (const Robot *robot, TwId frame)
{
  return frame_of (robot, frame)->base.owner;
}

static void
set_up (Robot *robot, gconstpointer data)
{
  robot->project = tw_project_new ();
  robot->legs = tw_puppet_add (robot->project, "Legs", (TwRect){ 18, 30, 12, 12 }, RED);
  robot->torso = tw_puppet_add (robot->project, "Torso", (TwRect){ 16, 30, 16, 12 }, GREEN);
  robot->gun = tw_puppet_add (robot->project, "Gun", (TwRect){ 24, 40, 8, 2 }, WHITE);
  tw_puppet_add_point (robot->project, robot->legs, (TwPoint){ 24, 30 });
  tw_puppet_add_point (robot->project, robot->torso, (TwPoint){ 34, 36 });
  tw_puppet_add_limb (robot->project, robot->legs, robot->torso);
  tw_puppet_add_limb (robot->project, robot->torso, robot->gun);
}

static void
tear_down (Robot *robot, gconstpointer data)
{
  g_object_unref (robot->project);
}

static void
assert_one_step_from (const Robot *robot, TwSnapshot *before)
{
  g_assert_cmpuint (tw_puppets_count_unshown (peek (robot)), ==, 0);
  g_assert_false (tw_snapshot_equal (before, peek (robot)));
  g_assert_true (tw_project_undo (robot->project, NULL));
  g_assert_true (tw_snapshot_equal (before, peek (robot)));
  g_assert_true (tw_project_redo (robot->project, NULL));
}

static void
assert_refused (gboolean done, GError **error, const char *words)
{
  g_assert_false (done);
  g_assert_nonnull (g_strrstr ((*error)->message, words));
  g_clear_error (error);
}

static void
test_limb_updates_carriers (Robot *robot, gconstpointer data)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (robot->project);

  g_assert_cmpint (tw_puppet_pixel (before, robot->legs, 34, 22), ==, WHITE);
  tw_puppet_paint (robot->project, robot->gun, (TwRect){ 24, 40, 8, 2 }, YELLOW);
  g_assert_cmpint (tw_puppet_pixel (peek (robot), robot->legs, 34, 22), ==, YELLOW);
  assert_one_step_from (robot, before);
}

static void
test_cycles (Robot *robot, gconstpointer data)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (robot->project);
  const TwId holders[] = { robot->gun, robot->torso, robot->legs };
  GError *error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (holders); i++) {
    TwFrame *gun = copy_of (robot, robot->gun);

    tw_frame_add_limb (before, gun, holders[i]);
    assert_refused (tw_sprites_put (robot->project, gun, &error), &error, "would hold itself");
  }
  g_assert_true (tw_snapshot_equal (before, peek (robot)));
  tw_puppet_add_limb (robot->project, robot->legs, robot->gun);
}

static gboolean
rename_point (Robot *robot, TwId id, guint index, const char *name, GError **error)
{
  TwFrame *frame = copy_of (robot, id);
  TwConnectPoint *point = &g_array_index (frame->connect_points, TwConnectPoint, index);

  g_free (point->name);
  point->name = g_strdup (name);
  return tw_sprites_put (robot->project, frame, error);
}

static void
test_points (Robot *robot, gconstpointer data)
{
  GError *error = NULL;
  TwFrame *legs;

  g_assert_true (rename_point (robot, robot->torso, 0, "hand", NULL));
  g_assert_cmpstr (g_array_index (frame_of (robot, robot->torso)->limbs, TwLimb, 0).point, ==, "hand");
  g_assert_cmpstr (g_array_index (frame_of (robot, robot->legs)->limbs, TwLimb, 0).point, ==, "point 1");
  tw_puppet_add_point (robot->project, robot->torso, (TwPoint){ 0, 0 });
  assert_refused (rename_point (robot, robot->torso, 1, "HAND", &error), &error, "already has");
  assert_refused (rename_point (robot, robot->torso, 1, "", &error), &error, "needs a name");

  legs = copy_of (robot, robot->legs);
  tw_mark_move (legs, (TwMark){ TW_MARK_POINT, 0 }, 2, -10);
  g_assert_true (tw_sprites_put (robot->project, legs, NULL));
  g_assert_cmpint (tw_puppet_pixel (peek (robot), robot->legs, 36, 12), ==, WHITE);
  g_assert_cmpuint (tw_puppets_count_unshown (peek (robot)), ==, 0);
}

static void
test_hotspot_leaves_limbs (Robot *robot, gconstpointer data)
{
  const TwId cart = tw_puppet_add (robot->project, "Cart", (TwRect){ 0, 0, 2, 2 }, RED);
  TwFrame *changed;

  tw_puppet_add_limb (robot->project, cart, robot->gun);
  changed = copy_of (robot, cart);
  tw_mark_move (changed, (TwMark){ TW_MARK_HOTSPOT, 0 }, -10, -10);
  g_assert_true (tw_sprites_put (robot->project, changed, NULL));
  g_assert_cmpint (tw_puppet_pixel (peek (robot), cart, 24, 40), ==, WHITE);
}

static guint
count_pinned_at (const TwFrame *frame, int y)
{
  guint count = 0;

  for (guint i = 0; i < frame->parts->len; i++)
    count += g_array_index (frame->parts, TwPart, i).pinned && g_array_index (frame->parts, TwPart, i).y == y;
  return count;
}

static void
test_parts_by_hand (Robot *robot, gconstpointer data)
{
  TwFrame *gun = copy_of (robot, robot->gun);

  g_assert_cmpuint (gun->parts->len, ==, 1);
  g_array_index (gun->parts, TwPart, 0).y = 41;
  g_assert_true (tw_sprites_put (robot->project, gun, NULL));
  g_assert_cmpuint (count_pinned_at (frame_of (robot, robot->gun), 41), ==, 1);
  g_assert_cmpuint (tw_puppets_count_unshown (peek (robot)), ==, 8);

  g_assert_true (tw_sprites_cover (robot->project, TW_KIND_FRAME, robot->gun, FALSE, NULL));
  g_assert_cmpuint (tw_puppets_count_unshown (peek (robot)), ==, 0);
  tw_puppet_paint (robot->project, robot->gun, (TwRect){ 0, 0, 4, 4 }, RED);
  g_assert_cmpuint (count_pinned_at (frame_of (robot, robot->gun), 41), ==, 1);
  g_assert_true (tw_sprites_cover (robot->project, TW_KIND_SPRITE, sprite_of (robot, robot->gun), TRUE, NULL));
  g_assert_cmpuint (count_pinned_at (frame_of (robot, robot->gun), 41), ==, 0);
  g_assert_cmpuint (tw_puppets_count_unshown (peek (robot)), ==, 0);
}

static void
test_shared_colours (Robot *robot, gconstpointer data)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (robot->project);
  TwGame *game = tw_record_copy (tw_snapshot_game (before));

  game->sprite_colours[0] = RED;
  game->sprite_colours[1] = GREEN;
  g_assert_true (tw_sprites_put (robot->project, game, NULL));
  assert_one_step_from (robot, before);
}

static void
assert_names (const Robot *robot, TwKind kind, TwId owner, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  TW_EACH (TwRecord, record, tw_sprites_list (peek (robot), kind, owner))
    g_string_append_printf (names, "%s;", record->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_names_and_order (Robot *robot, gconstpointer data)
{
  TwProject *project = robot->project;
  const TwId sprite = sprite_of (robot, robot->legs);
  const TwId empty = tw_frame_add_empty (project, robot->legs, NULL);
  GError *error = NULL;

  tw_sprites_duplicate (project, TW_KIND_FRAME, robot->legs, NULL);
  assert_names (robot, TW_KIND_FRAME, sprite, "Frame 1;Frame 3;Frame 2;");
  g_assert_cmpint (frame_of (robot, empty)->hotspot.x, ==, 24);
  g_assert_true (tw_sprites_rename (project, TW_KIND_FRAME, empty, " Kneel ", NULL));
  g_assert_true (tw_sprites_reorder (project, TW_KIND_FRAME, empty, 0, NULL));
  assert_names (robot, TW_KIND_FRAME, sprite, "Kneel;Frame 1;Frame 3;");
  g_assert_true (tw_sprites_reorder (project, TW_KIND_SPRITE, sprite, 9, NULL));
  assert_names (robot, TW_KIND_SPRITE, TW_ID_NONE, "Torso;Gun;Legs;");

  assert_refused (tw_sprites_rename (project, TW_KIND_SPRITE, sprite, "gun", &error), &error, "already named");
  assert_refused (tw_animation_add (project, empty, " ", &error) != TW_ID_NONE, &error, "An animation needs a name");
  assert_refused (tw_sprite_add (project, "Giant", (TwPoint){ 193, 1 }, &error) != TW_ID_NONE, &error, "192 × 126");
  assert_refused (tw_sprites_delete (project, TW_KIND_FRAME, robot->gun, &error), &error, "at least one frame");
}

static void
test_duplicate_sprite (Robot *robot, gconstpointer data)
{
  TwProject *project = robot->project;
  const TwId second = tw_frame_add_empty (project, robot->legs, NULL);

  tw_puppet_add_limb (project, second, robot->legs);
  tw_animation_add (project, second, "walk", NULL);

  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwId copy = tw_sprites_duplicate (project, TW_KIND_SPRITE, sprite_of (robot, robot->legs), NULL);

  assert_one_step_from (robot, before);
  assert_names (robot, TW_KIND_SPRITE, TW_ID_NONE, "Legs;Legs 2;Torso;Gun;");

  const TwFrame *const *frames = (const TwFrame *const *) tw_sprites_list (peek (robot), TW_KIND_FRAME, copy).items;
  const TwAnimation *walk = tw_sprites_list (peek (robot), TW_KIND_ANIMATION, copy).items[0];

  g_assert_cmpuint (g_array_index (frames[0]->limbs, TwLimb, 0).frame, ==, robot->torso);
  g_assert_cmpuint (g_array_index (frames[1]->limbs, TwLimb, 0).frame, ==, frames[0]->base.id);
  g_assert_cmpuint (g_array_index (walk->steps, TwAnimationStep, 0).frame, ==, frames[1]->base.id);
}

static void
test_uses_by_the_game (Robot *robot, gconstpointer data)
{
  static const char *const lines[] = { "The player loses its shot.", "The player loses its portrait.",
                                       "The guards get the default signs." };
  const TwId sprite = tw_sprite_add (robot->project, "Spare", (TwPoint){ 24, 21 }, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    TwGame *game = tw_record_copy (tw_snapshot_game (peek (robot)));
    g_autoptr (GPtrArray) uses = NULL;

    game->shot = i == 0 ? sprite : TW_ID_NONE;
    game->portrait = i == 1 ? sprite : TW_ID_NONE;
    game->stealth.signs = i == 2 ? sprite : TW_ID_NONE;
    g_assert_true (tw_sprites_put (robot->project, game, NULL));
    uses = tw_sprites_list_uses (peek (robot), tw_snapshot_get (peek (robot), TW_KIND_SPRITE, sprite));
    g_assert_cmpuint (uses->len, ==, 1);
    g_assert_cmpstr (uses->pdata[0], ==, lines[i]);
  }
}

static void
test_delete (Robot *robot, gconstpointer data)
{
  TwProject *project = robot->project;
  const TwId sprite = sprite_of (robot, robot->torso);
  const TwId spare = tw_frame_add_empty (project, robot->torso, NULL);
  const TwId animation = tw_animation_add (project, spare, "turn", NULL);
  TwGame *game = tw_record_copy (tw_snapshot_game (peek (robot)));

  game->player = sprite;
  g_assert_true (tw_sprites_put (project, game, NULL));

  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autoptr (GPtrArray) of_frame = tw_sprites_list_uses (before, frame_of (robot, spare));
  g_autoptr (GPtrArray) of_sprite = tw_sprites_list_uses (before, tw_snapshot_get (before, TW_KIND_SPRITE, sprite));

  g_assert_cmpuint (of_frame->len, ==, 1);
  g_assert_cmpstr (of_frame->pdata[0], ==, "The animation “turn” of “Torso” loses a step.");
  g_assert_cmpuint (of_sprite->len, ==, 2);
  g_assert_cmpstr (of_sprite->pdata[0], ==, "The game gets the default player.");
  g_assert_cmpstr (of_sprite->pdata[1], ==, "The frame “Frame 1” of “Legs” loses a limb.");

  g_assert_true (tw_sprites_delete (project, TW_KIND_FRAME, spare, NULL));
  g_assert_cmpuint (((const TwAnimation *) tw_snapshot_get (peek (robot), TW_KIND_ANIMATION, animation))->steps->len,
                    ==, 0);
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_true (tw_sprites_delete (project, TW_KIND_SPRITE, sprite, NULL));
  g_assert_cmpuint (frame_of (robot, robot->legs)->limbs->len, ==, 0);
  g_assert_cmpuint (frame_of (robot, robot->legs)->parts->len, ==, 1);
  g_assert_cmpuint (tw_snapshot_game (peek (robot))->player, ==, TW_ID_NONE);
  assert_one_step_from (robot, before);
}

static void
assert_plays (const Robot *robot, TwId id, TwRepeat repeat, const char *expected)
{
  TwAnimation animation = *(const TwAnimation *) tw_snapshot_get (peek (robot), TW_KIND_ANIMATION, id);
  char shown[13] = "";

  animation.repeat = repeat;
  for (int time = 0; time < 12; time++) {
    const TwId frame = g_array_index (animation.steps, TwAnimationStep, tw_animation_step_at (&animation, time)).frame;

    shown[time] = frame == robot->legs ? 'l' : frame == robot->torso ? 't' : 'g';
  }
  g_assert_cmpstr (shown, ==, expected);
}

static void
test_timeline (Robot *robot, gconstpointer data)
{
  TwProject *project = robot->project;
  const TwId id = tw_animation_add (project, robot->legs, "parade", NULL);
  GError *error = NULL;

  g_assert_true (tw_animation_set_durations (project, id, 2, NULL));
  g_assert_true (tw_animation_insert_step (project, id, 9, robot->gun, NULL));
  g_assert_true (tw_animation_insert_step (project, id, 1, robot->torso, NULL));
  assert_plays (robot, id, TW_REPEAT_LOOP, "llttggllttgg");
  assert_plays (robot, id, TW_REPEAT_ONCE, "llttgggggggg");
  assert_plays (robot, id, TW_REPEAT_PING_PONG, "llttggttlltt");
  g_assert_true (tw_animation_reverse (project, id, NULL));
  g_assert_true (tw_animation_move_step (project, id, 0, 1, NULL));
  assert_plays (robot, id, TW_REPEAT_LOOP, "ttggllttggll");
  g_assert_true (tw_animation_remove_step (project, id, 1, NULL));
  assert_plays (robot, id, TW_REPEAT_PING_PONG, "ttllttllttll");
  assert_refused (tw_animation_remove_step (project, id, 2, &error), &error, "no step 3");
  assert_refused (tw_animation_set_durations (project, id, 0, &error), &error, "from 1 to 255");
}

static void
edit_at_random (Robot *robot, GRand *dice)
{
  const TwList frames = tw_snapshot_list (peek (robot), TW_KIND_FRAME);
  const TwFrame *frame = frames.items[g_rand_int_range (dice, 0, (int) frames.length)];
  const TwRecord *other = frames.items[g_rand_int_range (dice, 0, (int) frames.length)];
  const TwPoint at = { g_rand_int_range (dice, 1, 48), g_rand_int_range (dice, 1, 42) };
  const int choice = g_rand_int_range (dice, 0, 8);
  const TwId id = frame->base.id;

  if (choice == 0) {
    tw_sprites_duplicate (robot->project, TW_KIND_FRAME, id, NULL);
  } else if (choice == 1) {
    tw_sprites_delete (robot->project, TW_KIND_FRAME, id, NULL);
  } else if (choice == 2) {
    tw_frame_flip (robot->project, id, at.x % 2, NULL);
  } else if (choice == 3) {
    tw_frames_resize (robot->project, TW_KIND_FRAME, id, (TwPoint){ at.x + 20, at.y + 20 }, (TwPoint){ 1, 2 }, NULL);
  } else if (choice == 4) {
    tw_mark_copy_to_all (robot->project, id, (TwMark){ at.x % 2 ? TW_MARK_HOTSPOT : TW_MARK_POINT, 0 }, NULL);
  } else if (choice == 5) {
    TwFrame *changed = tw_record_copy (frame);

    tw_frame_add_limb (peek (robot), changed, other->id);
    tw_sprites_put (robot->project, changed, NULL);
  } else {
    tw_puppet_paint (robot->project, id, (TwRect){ at.x, at.y, 6, 5 }, g_rand_int_range (dice, 0, 3));
  }
}

static void
test_random_edits (Robot *robot, gconstpointer data)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (4);

  for (int i = 0; i < 100; i++) {
    g_autoptr (TwSnapshot) before = tw_project_snapshot (robot->project);

    edit_at_random (robot, dice);
    if (!tw_snapshot_equal (before, peek (robot)))
      assert_one_step_from (robot, before);
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    void (*run) (Robot *robot, gconstpointer data);
  } cases[] = {
    { "/studio/limb-updates-carriers", test_limb_updates_carriers },
    { "/studio/cycles", test_cycles },
    { "/studio/points", test_points },
    { "/studio/hotspot-leaves-limbs", test_hotspot_leaves_limbs },
    { "/studio/parts-by-hand", test_parts_by_hand },
    { "/studio/shared-colours", test_shared_colours },
    { "/studio/names-and-order", test_names_and_order },
    { "/studio/duplicate-sprite", test_duplicate_sprite },
    { "/studio/delete", test_delete },
    { "/studio/uses-by-the-game", test_uses_by_the_game },
    { "/studio/timeline", test_timeline },
    { "/studio/random-edits", test_random_edits },
  };

  tw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Robot, NULL, set_up, cases[i].run, tear_down);
  return g_test_run ();
}
