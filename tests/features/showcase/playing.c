/* The showcase template: that it checks clean, and that its recording plays to the ending. */
#include "editor/lab/replay.h"
#include "exporters/reach/machine.h"
#include "importers/template.h"
#include "model/playtest/joystick.h"
#include "tests/editor/cli/cli.h"
#include "tests/support/support.h"
#include "tests/vice/harness/vice.h"

#define RECORDING "To the ending"
#define SCREEN_TILES (19 * 11)

static void
test_check (void)
{
  g_autoptr (cJSON) json = NULL;
  const cJSON *assumption;

  tw_test_cli (0, "new p.twp --template showcase", NULL);
  json = tw_test_cli_json (0, "check p.twp --json", NULL);
  tw_test_assert_json (json, "problems", "[]");
  cJSON_ArrayForEach (assumption, cJSON_GetObjectItem (json, "assumptions"))
      g_assert_cmpstr (cJSON_GetStringValue (cJSON_GetObjectItem (assumption, "code")), !=, "no-ending");
}

static void
test_size (void)
{
  g_autoptr (TwProject) project = tw_template_load ("showcase", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  int tiles = 0, enemies = 0, bosses = 0;

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    tiles += area->grid.width * area->grid.height;
  TW_EACH (TwActorType, type, tw_snapshot_list (snapshot, TW_KIND_ACTOR_TYPE)) {
    bosses += type->boss;
    enemies += type->health > 0 && !type->boss;
  }
  g_assert_cmpint (tiles, >=, 40 * SCREEN_TILES);
  g_assert_cmpint (enemies, >=, 6);
  g_assert_cmpint (bosses, ==, 2);
}

/* If this fails after a change to the engine, record again as docs/showcase.md says. */
static void
test_on_the_core (void)
{
  g_autoptr (TwProject) project = tw_template_load ("showcase", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  const TwRecording *recording = tw_snapshot_find (snapshot, TW_KIND_RECORDING, RECORDING);
  g_autoptr (GByteArray) joystick = tw_joystick_read (recording->joystick, NULL);
  g_autoptr (TwBuild) build = tw_replay_build (snapshot, recording, TW_TARGET_EASYFLASH, NULL);
  g_autoptr (TwMachine) machine = tw_machine_start (snapshot, &build->options, NULL);
  const TwGameMemory memory = tw_game_memory_of_cpu (machine->cpu);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  g_autoptr (TwGameState) state = NULL;

  for (guint i = 0; i < joystick->len; i++) {
    g_assert_true (tw_machine_turn (machine, joystick->data[i], NULL));
    g_hash_table_add (visited, (gpointer) tw_machine_area (machine));
  }
  state = tw_game_state_read (build->state_map, &memory, NULL);
  g_assert_cmpuint (g_hash_table_size (visited), ==, tw_snapshot_list (snapshot, TW_KIND_AREA).length);
  g_assert_true (tw_game_state_has_flag (state, tw_snapshot_game (snapshot)->ending));
}

/* The way there needs a talk with Oda, which opens a letter and then her shop. */
static void
test_way_past_screens (void)
{
  g_autofree char *name = NULL;

  tw_test_cli (0, "new p.twp --template showcase", NULL);
  name = tw_test_cli_output (0, "reach p.twp --to 'Sorrel Quay:52,8'", NULL);
  g_assert_cmpstr (name, ==, "To Sorrel Quay 52,8\n");
}

static void
test_in_vice (gconstpointer options)
{
  g_autofree char *line = g_strconcat ("playtest p.twp '" RECORDING "' --json ", options, NULL);
  g_autoptr (cJSON) json = NULL;
  int frames, lost;

  tw_test_cli (0, "new p.twp --template showcase", NULL);
  json = tw_test_cli_json (0, line, NULL);
  tw_test_assert_json (json, "passed", "true");
  frames = cJSON_GetObjectItem (json, "frames")->valueint;
  lost = cJSON_GetArraySize (cJSON_GetObjectItem (json, "lost_frames"));
  g_test_message ("%d of %d frames lost", lost, frames);
  g_assert_cmpint (lost, <, strstr (options, "--ntsc") != NULL ? frames / 100 : 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/showcase/check", test_check);
  g_test_add_func ("/showcase/size", test_size);
  g_test_add_func ("/showcase/on-the-core", test_on_the_core);
  if (g_test_slow ()) {
    g_test_add_func ("/showcase/way-past-screens", test_way_past_screens);
    g_test_add_data_func ("/showcase/in-vice/d64", "--target d64", test_in_vice);
    g_test_add_data_func ("/showcase/in-vice/easyflash", "--target easyflash", test_in_vice);
    g_test_add_data_func ("/showcase/in-vice/gmod2", "--target gmod2", test_in_vice);
    g_test_add_data_func ("/showcase/in-vice/ntsc", "--ntsc", test_in_vice);
  }
  return g_test_run ();
}
