/* The joystick run that wins the starter game on the 6502 core wins it in VICE too, on every target. At each step of
 * the story, the two machines hold the same game. Pictures of those steps are left in the build folder. */
#include "tests/c64runtime/quest.h"

#include "importers/template.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"

#define FIRST_STEPS 1 /* for the other targets, unless the tests are to be long */

static TwQuest *quest;

static void
assert_same (TwVice *vice, const TwMilestone *milestone, int address, gsize size)
{
  g_autofree guint8 *bytes = g_malloc (size);

  tw_vice_read (vice, TW_VICE_RAM, (guint16) address, bytes, size);
  for (gsize i = 0; i < size; i++) {
    if (bytes[i] != milestone->memory[address + i])
      g_error ("At \"%s\", VICE has %d at $%04x, and the core %d.", milestone->name, bytes[i], address + (int) i,
               milestone->memory[address + i]);
  }
}

static void
assert_milestone (TwVice *vice, const TwMilestone *milestone, TwTarget target)
{
  const C64Game *game = (const C64Game *) &milestone->memory[C64_HEAP_START];
  const int state = game->variables[0] | game->variables[1] << 8;
  g_autofree char *picture = g_strdup_printf (TW_BUILD_DIR "/quest-%s.png", milestone->name);

  assert_same (vice, milestone, tw_engine_address ("destination"), sizeof (C64Place));
  assert_same (vice, milestone, tw_engine_address ("player_x"), 4);
  assert_same (vice, milestone, tw_engine_address ("actor_x_low"), 4 * C64_ACTOR_SLOTS);
  assert_same (vice, milestone, tw_engine_address ("actor_health"), C64_ACTING_SLOTS);
  assert_same (vice, milestone, state, (game->sizes_low[0] | game->sizes_low[1] << 8) - state);
  assert_same (vice, milestone, C64_PANEL_START + 22 * 40, 80);
  if (target == TW_TARGET_EASYFLASH)
    tw_vice_save_png (vice, picture);
}

static void
test_target (gconstpointer data)
{
  const TwTarget target = GPOINTER_TO_INT (data);
  g_autoptr (TwVice) vice =
      tw_game_start (quest->machine->snapshot, &(TwBuildOptions){ .target = target, .skip_front = TRUE }, TW_VICE_PAL);
  const guint count = g_test_slow () || target == TW_TARGET_EASYFLASH ? quest->milestones->len : FIRST_STEPS;
  guint frame = 0, held = 0;

  tw_vice_run_to (vice, tw_engine_address ("play"));
  for (guint i = 0; i < count; i++) {
    const TwMilestone *milestone = &g_array_index (quest->milestones, TwMilestone, i);

    for (; frame < milestone->frame; frame++) {
      if (quest->joystick->data[frame] != held)
        tw_vice_set_joystick (vice, held = quest->joystick->data[frame]);
      tw_vice_run_to (vice, tw_engine_address ("play"));
    }
    assert_milestone (vice, milestone, target);
  }
  g_test_message ("%u frames, of which %d more were shown twice", frame,
                  tw_vice_peek (vice, tw_engine_address ("frames_missed")));
}

int
main (int argc, char **argv)
{
  g_autoptr (TwProject) project = NULL;
  int status;

  tw_test_init (&argc, &argv);
  project = tw_template_load ("starter", NULL);
  quest = tw_quest_play (tw_project_peek (project));
  g_test_add_data_func ("/quest/d64", GINT_TO_POINTER (TW_TARGET_D64), test_target);
  if (g_test_slow ()) {
    g_test_add_data_func ("/quest/d81", GINT_TO_POINTER (TW_TARGET_D81), test_target);
    g_test_add_data_func ("/quest/files", GINT_TO_POINTER (TW_TARGET_FILES), test_target);
  }
  g_test_add_data_func ("/quest/easyflash", GINT_TO_POINTER (TW_TARGET_EASYFLASH), test_target);
  g_test_add_data_func ("/quest/gmod2", GINT_TO_POINTER (TW_TARGET_GMOD2), test_target);
  status = g_test_run ();
  tw_quest_free (quest);
  return status;
}
