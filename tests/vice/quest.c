/* The joystick run that wins the starter game on the 6502 core wins it in VICE too, on every medium: from the
 * title menu, and after a power cut, from its saved game. At each step of the story, the two machines hold the same
 * game. Pictures of those steps are left in the build folder. */
#include "tests/c64runtime/quest.h"

#include "importers/template.h"
#include "tests/support/support.h"
#include "tests/vice/game.h"
#include "tests/vice/menu.h"

#define EEPROM_BYTES 2048

typedef struct {
  const char *name;
  TwTarget target;
  const char *options;
  gboolean always; /* the others are played only in the long run */
} Medium;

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
assert_milestone (TwVice *vice, const TwMilestone *milestone)
{
  const C64Game *game = (const C64Game *) &milestone->memory[C64_HEAP_START];
  const int state = game->variables[0] | game->variables[1] << 8;
  g_autofree char *picture = g_strdup_printf (TW_BUILD_DIR "/quest-%s.png", milestone->name);

  assert_same (vice, milestone, tw_engine_address ("destination"), sizeof (C64Place));
  assert_same (vice, milestone, tw_engine_address ("player_x"), 4);
  assert_same (vice, milestone, tw_engine_address ("actor_x_low"), 4 * C64_ACTOR_SLOTS);
  assert_same (vice, milestone, tw_engine_address ("actor_health"), C64_ACTING_SLOTS);
  assert_same (vice, milestone, state, game->state_size[0] | game->state_size[1] << 8);
  assert_same (vice, milestone, C64_PANEL_START + 22 * 40, 80);
  tw_vice_save_png (vice, picture);
}

static TwVice *
start (GBytes *image, const Medium *medium, const char *item)
{
  g_autofree char *eeprom = tw_test_path ("eeprom"), *quoted = g_shell_quote (eeprom);
  g_autofree char *options = g_strconcat (medium->options, medium->target == TW_TARGET_GMOD2 ? quoted : "", NULL);
  TwVice *vice;

  if (!g_file_test (eeprom, G_FILE_TEST_EXISTS))
    g_assert_true (g_file_set_contents (eeprom, (char[EEPROM_BYTES]){ 0 }, EEPROM_BYTES, NULL));
  vice = tw_vice_start (image, medium->target, TW_VICE_PAL, options);
  tw_menu_await (vice);
  tw_menu_choose (vice, item);
  if (g_str_equal (item, "Continue"))
    tw_menu_choose (vice, "*Tower Stairs*");
  tw_vice_run_to (vice, tw_engine_address ("play"));
  return vice;
}

static void
test_medium (gconstpointer data)
{
  const Medium *medium = data;
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (starter), &(TwBuildOptions){ .target = medium->target });
  g_autoptr (TwVice) vice = start (build->image, medium, "New game");
  guint frame = 0, held = 0;

  for (guint i = 0; i < quest->milestones->len; i++) {
    const TwMilestone *milestone = &g_array_index (quest->milestones, TwMilestone, i);

    for (; frame < milestone->frame; frame++) {
      if (quest->joystick->data[frame] != held)
        tw_vice_set_joystick (vice, held = quest->joystick->data[frame]);
      tw_vice_run_to (vice, tw_engine_address ("play"));
    }
    assert_milestone (vice, milestone);
    if (g_str_equal (milestone->name, TW_QUEST_SAVED)) {
      g_autoptr (GBytes) saved = tw_vice_switch_off (vice);

      vice = start (saved, medium, "Continue");
    }
  }
  g_test_message ("%u frames", frame);
}

int
main (int argc, char **argv)
{
  static const Medium media[] = {
    { "/quest/true-1541", TW_TARGET_D64, TW_VICE_TRUE_DRIVE, TRUE },
    { "/quest/virtual-drive", TW_TARGET_D64, "", FALSE },
    { "/quest/d81", TW_TARGET_D81, "", FALSE },
    { "/quest/easyflash", TW_TARGET_EASYFLASH, "-easyflashcrtwrite", FALSE },
    { "/quest/gmod2", TW_TARGET_GMOD2, "-gmod2eepromrw -gmod2eepromimage ", FALSE },
  };
  int status;

  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  quest = tw_quest_play ();
  for (gsize i = 0; i < G_N_ELEMENTS (media); i++) {
    if (media[i].always || g_test_slow ())
      g_test_add_data_func (media[i].name, &media[i], test_medium);
  }
  status = g_test_run ();
  tw_quest_free (quest);
  return status;
}
