/* A recording's text, and what needs no VICE: the starter's recording on the 6502 core, and where the tape can be. */
#include "model/playtest/joystick.h"

#include "editor/lab/tape.h"
#include "exporters/watch/state.h"
#include "importers/template.h"
#include "model/error.h"
#include "tests/c64runtime/quest.h"
#include "tests/support/support.h"

static void
assert_rewritten (const char *text, const char *wanted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GByteArray) frames = tw_joystick_read (text, &error);
  g_autofree char *written = NULL;

  g_assert_no_error (error);
  written = tw_joystick_write (frames);
  g_assert_cmpstr (written, ==, wanted);
}

static void
test_reading (void)
{
  static const guint8 wanted[] = { 1, 2, 4, 8, 8, 0, 0, 0, 16, 9 };
  g_autoptr (GByteArray) frames = tw_joystick_read ("U D L R2 -3 F RU", NULL);

  g_assert_cmpmem (frames->data, frames->len, wanted, sizeof wanted);
  assert_rewritten ("", "");
  assert_rewritten (" \r\n\t", "");
  assert_rewritten ("r2\r\n\tR03 fu1 - -\r\n", "R5 UF -2");
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (GByteArray) frames = g_byte_array_new ();
  g_autoptr (GByteArray) again = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  for (guint8 held = 0; frames->len < 20000;) {
    if (g_rand_int_range (random, 0, 10) == 0)
      held = g_rand_int_range (random, 0, 32);
    g_byte_array_append (frames, &held, 1);
  }
  text = tw_joystick_write (frames);
  again = tw_joystick_read (text, NULL);
  g_assert_cmpmem (again->data, again->len, frames->data, frames->len);
  lines = g_strsplit (text, "\n", -1);
  for (GStrv line = lines; *line != NULL; line++)
    g_assert_cmpuint (strlen (*line), <, 120);
}

static void
test_bad_text (void)
{
  static const char *const runs[] = {
    "X", "12", "R0", "R-1", "R2L", "-R", "--", "R2.5", "é", "R864000", "R99999999999999999999999",
  };
  g_autoptr (GByteArray) longest = tw_joystick_read ("R864000", NULL);

  g_assert_cmpuint (longest->len, ==, TW_MAX_RECORDING_FRAMES);
  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
    g_autofree char *text = g_strconcat ("R\r\n\n", runs[i], NULL);
    g_autoptr (GError) error = NULL;

    g_assert_null (tw_joystick_read (text, &error));
    g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
    g_assert_nonnull (strstr (error->message, "ine 3 "));
  }
}

/* A read of the port that the tape does not replace would see a hand that the recording did not. */
static void
test_port_reads (void)
{
  static const char *const folders[] = {
    "actors", "behaviours", "game", "kernel", "script", "sound", "story", "video"
  };
  guint reads = 0, labelled = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *folder = g_build_filename (TW_SOURCE_DIR, "c64runtime", folders[i], NULL);
    g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name (entries)) != NULL;) {
      g_autofree char *path = g_build_filename (folder, name, NULL), *text = NULL;
      g_auto (GStrv) lines = g_file_get_contents (path, &text, NULL, NULL) ? g_strsplit (text, "\n", -1) : NULL;

      for (guint line = 1; lines != NULL && lines[line] != NULL; line++) {
        reads += strstr (lines[line], "CIA1_PORT_") != NULL;
        labelled += strstr (lines[line], "CIA1_PORT_") != NULL && g_str_has_prefix (lines[line - 1], "::port_");
      }
    }
  }
  g_assert_cmpuint (reads, ==, 4);
  g_assert_cmpuint (labelled, ==, reads);
}

static void
test_starter (void)
{
  enum {
    INTERRUPTS_STACK = 48
  }; /* bytes to spare for them, as the core runs none */
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (starter);
  const TwRecording *recording = tw_snapshot_find (snapshot, TW_KIND_RECORDING, "To the ending");
  const TwRecord *lit = tw_snapshot_find (snapshot, TW_KIND_FLAG, "Lantern lit");
  g_autoptr (GByteArray) joystick = tw_joystick_read (recording->joystick, NULL);
  g_autoptr (TwBuild) build = tw_build (snapshot, &(TwBuildOptions){ .skip_front = TRUE });
  g_autoptr (TwMachine) machine = tw_machine_new (snapshot, TW_ID_NONE, (TwPoint){ 0 });
  const TwGameMemory memory = tw_game_memory_of_cpu (machine->cpu);
  const gsize room = TW_TAPE_END + INTERRUPTS_STACK - TW_TAPE_START;
  g_autofree guint8 *before = g_memdup2 (&machine->cpu->memory[TW_TAPE_START], room);
  g_autoptr (TwGameState) state = NULL;

  for (guint i = 0; i < joystick->len; i++)
    tw_machine_frame (machine, joystick->data[i]);
  state = tw_game_state_read (build->state_map, &memory, NULL);
  g_assert_true (tw_game_state_has_flag (state, lit->id));
  g_assert_cmpmem (&machine->cpu->memory[TW_TAPE_START], room, before, room);
}

/* After a change to the starter game or to movement, this prints the joystick that its recording needs. */
static void
test_starter_follows_quest (void)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  const TwRecording *recording = tw_snapshot_find (tw_project_peek (starter), TW_KIND_RECORDING, "To the ending");
  g_autoptr (TwQuest) quest = tw_quest_play_through ();
  g_autofree char *joystick = tw_joystick_write (quest->joystick);

  g_assert_cmpstr (recording->joystick, ==, joystick);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/joystick/reading", test_reading);
  g_test_add_func ("/joystick/round-trip", test_round_trip);
  g_test_add_func ("/joystick/bad-text", test_bad_text);
  g_test_add_func ("/joystick/port-reads", test_port_reads);
  g_test_add_func ("/joystick/starter", test_starter);
  if (g_test_slow ())
    g_test_add_func ("/joystick/starter-follows-quest", test_starter_follows_quest);
  return g_test_run ();
}
