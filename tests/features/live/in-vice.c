/* Live edits of the starter game in the real VICE. */
#include "c64runtime/include/layout.h"
#include "editor/run/follower.h"
#include "editor/run/game-memory.h"
#include "exporters/link/address.h"
#include "importers/template.h"
#include "tests/bench/big-world.h"
#include "tests/features/live/edits.h"
#include "tests/features/live/rig.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/harness/vice.h"

#define SEEDS_IF_SLOW 5

static TwId
id_of (TwProject *project, TwKind kind, const char *name)
{
  return ((const TwRecord *) tw_snapshot_find (tw_project_peek (project), kind, name))->id;
}

static TwLiveEditResult
edit_at_random (TwLiveRig *rig, TwProject *project, TwTestEdit kind, GRand *rand)
{
  g_autoptr (TwBuild) running = tw_live_link_dup_build (rig->link);
  g_autoptr (TwBuild) build = tw_test_edit_at_random (project, running, kind, rand);

  return tw_live_rig_edit (rig, build);
}

static TwLiveEditResult
send_project (TwLiveRig *rig, TwProject *project)
{
  g_autoptr (TwBuild) running = tw_live_link_dup_build (rig->link);
  g_autoptr (TwBuild) build = tw_build_draft (tw_project_peek (project), &running->options, running);

  g_assert_cmpuint (tw_problems_count (build->problems, TW_SEVERITY_ERROR), ==, 0);
  return tw_live_rig_edit (rig, build);
}

static void
assert_same_state (const TwGameState *a, const TwGameState *b)
{
  g_assert_cmpuint (a->area, ==, b->area);
  g_assert_cmpint (a->position.x, ==, b->position.x);
  g_assert_cmpint (a->position.y, ==, b->position.y);
  g_assert_cmpint (a->faces_left, ==, b->faces_left);
  g_assert_cmpint (a->health, ==, b->health);
  g_assert_cmpuint (a->weapon, ==, b->weapon);
  g_assert_cmpuint (a->flags->len, ==, b->flags->len);
  for (guint i = 0; i < a->flags->len; i++)
    g_assert_true (tw_game_state_has_flag (b, g_array_index (a->flags, TwSetFlag, i).flag));
  g_assert_cmpuint (a->items->len, ==, b->items->len);
  for (guint i = 0; i < a->items->len; i++)
    g_assert_cmpint (tw_game_state_count_item (b, g_array_index (a->items, TwHeldItem, i).item), ==,
                     g_array_index (a->items, TwHeldItem, i).count);
}

/* Every pixel of the screen, sprites and all. */
static void
assert_same_game (TwLiveRig *live, TwLiveRig *fresh)
{
  g_autoptr (TwGameState) a = tw_live_rig_state (live), b = tw_live_rig_state (fresh);
  g_autoptr (GBytes) picture = tw_live_rig_picture (live), expected = tw_live_rig_picture (fresh);

  assert_same_state (a, b);
  g_assert_true (g_bytes_equal (a->bits, b->bits));
  g_assert_cmpuint (a->actors->len, ==, b->actors->len);
  for (guint i = 0; i < a->actors->len; i++) {
    const TwLiveActor *one = &g_array_index (a->actors, TwLiveActor, i),
                      *other = &g_array_index (b->actors, TwLiveActor, i);

    g_assert_cmpint (one->position.x, ==, other->position.x);
    g_assert_cmpint (one->position.y, ==, other->position.y);
    g_assert_cmpint (one->health, ==, other->health);
  }
  g_assert_cmpuint (g_bytes_get_size (picture), >, C64_VIEW_WIDTH * C64_VIEW_HEIGHT);
  g_assert_true (g_bytes_equal (picture, expected));
}

/* The edits that need a restart come first, so that what is compared has also been patched. */
static void
test_random_edits (void)
{
  const guint legs = 3, turns = 30;

  for (guint seed = 0; seed < (g_test_slow () ? SEEDS_IF_SLOW : 1); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
    const TwBuildOptions options = tw_test_start_in (tw_project_peek (project), seed, TW_TARGET_EASYFLASH);
    g_autoptr (TwLiveRig) live = tw_live_rig_start (tw_project_peek (project), &options);
    g_autoptr (TwLiveRig) fresh = NULL;
    g_autofree guint8 *joystick = tw_test_random_joystick (rand, legs * turns);
    guint patched = 0;

    g_test_message ("Seed %u", seed);
    for (TwTestEdit kind = TW_N_PATCHABLE_EDITS; kind < TW_N_EDITS; kind++)
      g_assert_cmpint (edit_at_random (live, project, kind, rand), ==, TW_LIVE_EDIT_RESTARTED);
    for (int i = 0; i < 2 * TW_N_PATCHABLE_EDITS; i++)
      patched += edit_at_random (live, project, i % TW_N_PATCHABLE_EDITS, rand) == TW_LIVE_EDIT_PATCHED;
    g_assert_cmpuint (patched, >=, TW_N_PATCHABLE_EDITS);
    fresh = tw_live_rig_start (tw_project_peek (project), &options);
    for (guint leg = 0; leg < legs; leg++) {
      tw_live_rig_play (live, &joystick[leg * turns], turns);
      tw_live_rig_play (fresh, &joystick[leg * turns], turns);
      assert_same_game (live, fresh);
    }
  }
}

/* Art changes while the view scrolls and the actors move. A fresh build is played with the same joystick. */
static void
test_edits_in_play (void)
{
  const guint legs = 2 * TW_N_COSMETIC_EDITS, turns = 9;

  for (guint seed = 1; seed <= (g_test_slow () ? SEEDS_IF_SLOW : 1); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
    const TwBuildOptions options = tw_test_start_in (tw_project_peek (project), seed, TW_TARGET_GMOD2);
    g_autoptr (TwLiveRig) live = tw_live_rig_start (tw_project_peek (project), &options);
    g_autoptr (TwLiveRig) fresh = NULL;
    g_autofree guint8 *joystick = tw_test_random_joystick (rand, legs * turns);

    g_test_message ("Seed %u", seed);
    for (guint leg = 0; leg < legs; leg++) {
      g_assert_cmpint (edit_at_random (live, project, leg % TW_N_COSMETIC_EDITS, rand), <=, TW_LIVE_EDIT_PATCHED);
      tw_live_rig_play (live, &joystick[leg * turns], turns);
    }
    fresh = tw_live_rig_start (tw_project_peek (project), &options);
    tw_live_rig_play (fresh, joystick, legs * turns);
    assert_same_game (live, fresh);
  }
}

typedef struct {
  TwProject *project;
  const char *area;
  TwPoint tile;
} Trip;

static gboolean
teleport (TwLiveMachine *machine, gpointer data, GError **error)
{
  const Trip *trip = data;
  const TwGameMemory memory = tw_game_memory_of_monitor (machine->monitor);

  return tw_game_teleport (machine->build->state_map, &memory, id_of (trip->project, TW_KIND_AREA, trip->area),
                           (TwPoint){ trip->tile.x * TW_POSITION_TILE, trip->tile.y * TW_POSITION_TILE }, error);
}

static gboolean
equip (TwLiveMachine *machine, gpointer project, GError **error)
{
  const TwGameMemory memory = tw_game_memory_of_monitor (machine->monitor);
  const TwStateMap *map = machine->build->state_map;

  return tw_game_set_flag (map, &memory, id_of (project, TW_KIND_FLAG, "Met the keeper"), TRUE, error) &&
         tw_game_set_item (map, &memory, id_of (project, TW_KIND_ACTOR_TYPE, "Brass key"), 3, error) &&
         tw_game_set_weapon (map, &memory, id_of (project, TW_KIND_ACTOR_TYPE, "Star wand"), error) &&
         tw_game_set_health (map, &memory, 7, error);
}

static gboolean
read_checkpoint (TwLiveMachine *machine, gpointer checkpoint, GError **error)
{
  tw_monitor_read (machine->monitor, TW_MEMORY_RAM, tw_engine_address ("checkpoint"), checkpoint,
                   sizeof (C64Checkpoint));
  return TRUE;
}

static gboolean
read_background (TwLiveMachine *machine, gpointer colour, GError **error)
{
  *(int *) colour = tw_monitor_peek (machine->monitor, tw_engine_address ("area") + offsetof (C64Area, colours));
  return TRUE;
}

static void
set_background (TwProject *project, const char *name, int colour)
{
  TwArea *area = tw_test_edit (project, TW_KIND_AREA, id_of (project, TW_KIND_AREA, name));

  area->colours[0] = colour;
  tw_test_put (project, area);
}

/* Whether what Run keeps of the saved games has the area's name. */
static gboolean
is_saved_in (const char *area)
{
  g_autofree char *folder = tw_test_path ("saves"), *codes = g_strdup (area);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (char *code = codes; *code != '\0'; code++)
    *code -= C64_FONT_FIRST;
  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (tw_test_read (path));

    for (gsize at = 0; at + strlen (area) <= bytes->len; at++)
      if (memcmp (&bytes->data[at], codes, strlen (area)) == 0)
        return TRUE;
  }
  return FALSE;
}

/* The edit numbers the state anew. The medium's files are out of date from then on. */
static void
test_restart (gconstpointer target)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwLiveRig) rig =
      tw_live_rig_start (tw_project_peek (project), &(TwBuildOptions){ GPOINTER_TO_INT (target), .skip_front = TRUE });
  const TwRecord *actor =
      tw_snapshot_children (tw_project_peek (project), TW_KIND_ACTOR, id_of (project, TW_KIND_AREA, "Old Ruins"))
          .items[2];
  g_autoptr (TwGameState) before = NULL, after = NULL;
  C64Checkpoint checkpoint, kept;
  int colour = 0;

  tw_live_rig_run (rig, TW_LIVE_AT_TURN, teleport, &(Trip){ project, "Crystal Caverns", { 4, 5 } });
  tw_live_rig_play (rig, NULL, 2);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, teleport, &(Trip){ project, "Forest Edge", { 12, 6 } });
  tw_live_rig_play (rig, (guint8[]){ C64_JOY_LEFT, C64_JOY_LEFT, C64_JOY_LEFT, C64_JOY_LEFT, C64_JOY_LEFT, 0 }, 6);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, equip, project);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_checkpoint, &checkpoint);
  before = tw_live_rig_state (rig);
  g_assert_true (before->faces_left);
  g_assert_cmpuint (before->flags->len, ==, 1);
  g_assert_cmpuint (checkpoint.place[0], !=, 0);

  tw_test_delete (project, TW_KIND_ACTOR, actor->id);
  set_background (project, "The Great Lantern", 5);
  g_assert_cmpint (send_project (rig, project), ==, TW_LIVE_EDIT_RESTARTED);
  after = tw_live_rig_state (rig);
  g_assert_true (after->map != before->map);
  assert_same_state (before, after);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_checkpoint, &kept);
  g_assert_cmpmem (&kept.place[1], sizeof kept - 1, &checkpoint.place[1], sizeof checkpoint - 1);

  /* It is a checkpoint, so the game saves. */
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, teleport, &(Trip){ project, "Tower Stairs", { 4, 5 } });
  tw_live_rig_play (rig, NULL, 2);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_checkpoint, &kept);
  g_assert_cmpuint (kept.place[1], !=, checkpoint.place[1]);

  tw_live_rig_run (rig, TW_LIVE_AT_TURN, teleport, &(Trip){ project, "The Great Lantern", { 4, 5 } });
  tw_live_rig_play (rig, NULL, 2);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_background, &colour);
  g_assert_cmpint (colour, ==, 5);

  g_clear_pointer (&rig, tw_live_rig_free);
  g_assert_true (is_saved_in ("Tower Stairs"));
}

static void
test_several_sides (void)
{
  g_autoptr (TwProject) project = tw_big_world_new (TW_BIG_WORLD_SEED);
  g_autoptr (TwLiveRig) rig =
      tw_live_rig_start (tw_project_peek (project), &(TwBuildOptions){ TW_TARGET_D64, .skip_front = TRUE });
  g_autoptr (TwGameState) state = tw_live_rig_state (rig);
  const char *here = ((const TwRecord *) tw_snapshot_get (rig->build->snapshot, TW_KIND_AREA, state->area))->name;
  const char *last = NULL;
  int colour = 0;

  g_assert_cmpuint (rig->build->sides->len, >, 1);
  TW_EACH (TwRecord, area, tw_snapshot_list (rig->build->snapshot, TW_KIND_AREA))
    last = area->name;
  set_background (project, last, 13);
  g_assert_cmpint (send_project (rig, project), ==, TW_LIVE_EDIT_RESTARTED);
  set_background (project, here, 10);
  g_assert_cmpint (send_project (rig, project), ==, TW_LIVE_EDIT_PATCHED);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, teleport, &(Trip){ project, last, { 4, 5 } });
  tw_live_rig_play (rig, NULL, 1);
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_background, &colour);
  g_assert_cmpint (colour, ==, 13);
}

static gboolean
let_go (TwLiveMachine *machine, gpointer unused, GError **error)
{
  tw_live_hold (machine, FALSE);
  return TRUE;
}

static const char *
await_follower (TwFollower *follower, TwFollowerState expected)
{
  while (tw_follower_get_state (follower) == TW_FOLLOWER_BUSY)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (tw_follower_get_state (follower), ==, expected);
  return tw_follower_get_note (follower);
}

static void
test_follower (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  const TwBuildOptions options = { TW_TARGET_EASYFLASH, id_of (project, TW_KIND_AREA, "The Great Lantern"),
                                   .start = { 4, 5 } };
  g_autoptr (TwLiveRig) rig = tw_live_rig_start (tw_project_peek (project), &options);
  g_autoptr (TwFollower) follower = NULL;
  g_autoptr (TwGameState) state = NULL;
  TwGame *game;
  int colour = 0;

  set_background (project, "The Great Lantern", 2);
  follower = tw_follower_new (project, rig->link);
  for (int i = 3; i <= 9; i++)
    set_background (project, "The Great Lantern", i);
  g_assert_cmpstr (await_follower (follower, TW_FOLLOWER_CURRENT), ==, "Edits are live.");
  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_background, &colour);
  g_assert_cmpint (colour, ==, 9);

  tw_test_edit_script (project, "Keeper", "heal player", "hael player");
  g_assert_true (g_str_has_prefix (await_follower (follower, TW_FOLLOWER_BEHIND), "The game keeps its last version."));
  g_assert_true (tw_project_undo (project, NULL));
  await_follower (follower, TW_FOLLOWER_CURRENT);

  game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
  game->save_slots++;
  tw_test_put (project, game);
  g_assert_cmpstr (await_follower (follower, TW_FOLLOWER_BEHIND), ==, "More save slots need a new Run.");
  g_assert_true (tw_project_undo (project, NULL));

  /* With the player's area goes the place where Run began. */
  tw_test_edit_script (project, "Ending", "", "stop\n");
  tw_test_delete (project, TW_KIND_AREA, options.start_area);
  g_assert_true (g_str_has_prefix (await_follower (follower, TW_FOLLOWER_CURRENT), "Restarted"));
  tw_live_rig_run (rig, TW_LIVE_NOW, let_go, NULL);
  state = tw_live_rig_state (rig);
  g_assert_cmpuint (state->area, ==, id_of (project, TW_KIND_AREA, "Forest Edge"));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/live/random-edits", test_random_edits);
  g_test_add_func ("/live/edits-in-play", test_edits_in_play);
  g_test_add_func ("/live/follower", test_follower);
  if (g_test_slow ())
    g_test_add_func ("/live/several-sides", test_several_sides);
  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    g_autofree char *path = g_strconcat ("/live/restart/", tw_target_info (target)->name, NULL);

    if (target == TW_TARGET_EASYFLASH || g_test_slow ())
      g_test_add_data_func (path, GINT_TO_POINTER (target), test_restart);
  }
  return g_test_run ();
}
