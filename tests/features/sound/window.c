/* The Sound page, in the real window, and what the VICE that it starts gives its SID. */
#include <stdio.h>

#include "model/sound/effect.h"
#include "model/world/things/objects.h"
#include "tests/gui/driver.h"
#include "tests/gui/fixture.h"
#include "tests/gui/verdict.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/harness/vice.h"

#define EXAMPLES "/usr/share/doc/goattracker/examples/"
#define ZAP "Zap \"<b>&"
#define VOICE_3_CONTROL 18
#define VOICE_1_CONTROL 4

static const TwSound *
zap (TwFixture *fixture)
{
  return tw_fixture_find (fixture, TW_KIND_SOUND, ZAP);
}

static TwSoundStep
frame_of (TwFixture *fixture, guint index)
{
  g_autoptr (GArray) frames = tw_sound_get_frames (zap (fixture));

  return g_array_index (frames, TwSoundStep, MIN (index, frames->len - 1));
}

/* How often VICE's dump has the value written to the register, or any with its gate open for a negative one. */
static int
count_writes (const char *dump, int reg, int value)
{
  g_autofree char *text = NULL;
  int count = 0;

  if (!g_file_get_contents (dump, &text, NULL, NULL))
    return 0;
  for (char *line = text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1) {
    char *rest = strchr (line, ' '); /* past the cycles */

    if (strtol (rest, &rest, 10) == reg) {
      const long written = strtol (rest, NULL, 10);

      count += value >= 0 ? written == value : written % 2 == 1;
    }
  }
  return count;
}

static void
make_and_draw (TwGui *gui, TwFixture *fixture)
{
  TwRect graph;

  tw_gui_wait_for (gui, "No Songs or Sounds");
  tw_gui_click (gui, "New Sound");
  tw_gui_click (gui, "Shot");
  graph = tw_gui_wait_for (gui, "sound-graph");
  tw_gui_press (gui, "F2");
  tw_gui_enter (gui, ZAP);
  TW_GUI_WAIT (gui, zap (fixture) != NULL);

  tw_gui_drag (gui, 1, (TwPoint){ graph.x + 4, graph.y + 4 },
               (TwPoint){ graph.x + graph.width - 4, graph.y + graph.height - 4 });
  TW_GUI_WAIT (gui, tw_sound_length (zap (fixture)) == 30);
  g_assert_cmpint (frame_of (fixture, 0).note, ==, TW_SOUND_NOTES - 1);
  g_assert_cmpint (frame_of (fixture, 29).note, ==, 0);
  tw_gui_press (gui, "ctrl+z");
  TW_GUI_WAIT (gui, tw_sound_length (zap (fixture)) == 10);

  tw_gui_click_at (gui, 1, (TwPoint){ graph.x + 82, graph.y + graph.height - 126 }); /* the sawtooth's lane */
  TW_GUI_WAIT (gui, frame_of (fixture, 0).waveform == TW_WAVE_SAWTOOTH);
  tw_gui_press (gui, "Right shift+Down t");
  TW_GUI_WAIT (gui, frame_of (fixture, 1).waveform == TW_WAVE_TRIANGLE);
  g_assert_cmpint (frame_of (fixture, 1).note, ==, 79 - TW_OCTAVE);
  tw_gui_click (gui, "Make Slower*");
  tw_gui_click (gui, "Raise by*");
  TW_GUI_WAIT (gui, frame_of (fixture, 0).note == 89);
  g_assert_cmpint (tw_sound_length (zap (fixture)), ==, 13);
  tw_gui_photograph (gui, "sound-effect.png");
}

static void
hear_sound (TwGui *gui, const char *dump)
{
  tw_gui_press (gui, "Return");
  TW_GUI_WAIT (gui, count_writes (dump, VOICE_3_CONTROL, 0x40) > 0);
  TW_GUI_WAIT (gui, !tw_gui_number (gui, "Stop Playing*", "sensitive"));
  g_assert_cmpint (count_writes (dump, VOICE_3_CONTROL, 0x21), ==, 1);
  g_assert_cmpint (count_writes (dump, VOICE_3_CONTROL, 0x11), ==, 1);
  g_assert_false (tw_gui_shows (gui, "Could Not Play"));
}

static void
give_to_player (TwGui *gui, TwFixture *fixture)
{
  tw_gui_press (gui, "alt+4");
  tw_gui_wait_for (gui, "Jumping");
  tw_gui_click (gui, "No sound");
  tw_gui_click (gui, ZAP);
  TW_GUI_WAIT (gui, tw_snapshot_game (tw_fixture_read (fixture))->jump_sound != TW_ID_NONE);
  tw_gui_photograph (gui, "sound-rows.png");
  tw_gui_press (gui, "alt+6");
  tw_gui_click (gui, "The player");
  tw_gui_wait_for (gui, "Jumping");
  tw_gui_press (gui, "alt+6");
}

static void
add_lever (TwFixture *fixture)
{
  TwObject *lever = tw_object_new (TW_OBJECT_SWITCH);

  lever->base.owner = fixture->yard->base.id;
  lever->bounds = (TwRect){ 8, 8, 1, 1 };
  tw_record_set_name (lever, "Lever");
  tw_test_put (fixture->project, lever);
}

static void
give_to_lever (TwGui *gui, TwFixture *fixture)
{
  tw_gui_press (gui, "alt+1 v");
  tw_gui_click_cell (gui, fixture->yard, 8, 8);
  tw_gui_click (gui, "Properties");
  tw_gui_click (gui, "No sound");
  tw_gui_click (gui, ZAP);
  TW_GUI_WAIT (gui, ((const TwObject *) tw_fixture_find (fixture, TW_KIND_OBJECT, "Lever"))->sound != TW_ID_NONE);
  tw_gui_photograph (gui, "sound-object.png");
  tw_gui_press (gui, "alt+6");
  tw_gui_wait_for (gui, "*: Lever");
}

static void
import (TwGui *gui, const char *path)
{
  tw_gui_click (gui, "Import a Song*");
  tw_gui_choose_file (gui, "Choose a Song or an Instrument", path);
}

static void
import_and_hear_song (TwGui *gui, TwFixture *fixture, const char *dump)
{
  import (gui, EXAMPLES "sfx_gun.ins");
  tw_gui_wait_for (gui, "frames: 0.54 s*");
  import (gui, EXAMPLES "dojo.sng");
  tw_gui_wait_for (gui, "* bytes, of which its player takes *");
  tw_gui_click (gui, "Play through VICE*");
  TW_GUI_WAIT (gui, count_writes (dump, VOICE_1_CONTROL, -1) > 0);
  tw_gui_photograph (gui, "sound-song.png");
  tw_gui_click (gui, "Replace the Song*");
  tw_gui_choose_file (gui, "Choose the New File", EXAMPLES "consultant.sng");
  tw_gui_wait_for (gui, "*Consultant*");
  g_assert_cmpuint (tw_fixture_count (fixture, TW_KIND_SONG), ==, 1);

  tw_gui_click (gui, ZAP);
  TW_GUI_WAIT (gui, !tw_gui_number (gui, "Stop Playing*", "sensitive"));
  g_assert_cmpint (remove (dump), ==, 0);
  tw_gui_click (gui, "Play over*");
  TW_GUI_WAIT (gui, count_writes (dump, VOICE_3_CONTROL + 2, 0xb5) > 1);
  g_assert_cmpint (count_writes (dump, VOICE_1_CONTROL, -1), >, 0);
}

static void
delete_used (TwGui *gui, TwFixture *fixture)
{
  tw_gui_press (gui, "ctrl+d");
  TW_GUI_WAIT (gui, tw_fixture_count (fixture, TW_KIND_SOUND) == 3);
  tw_gui_click (gui, ZAP);
  tw_gui_click (gui, "Delete Song or Sound*");
  tw_gui_click (gui, "Delete Anyway");
  TW_GUI_WAIT (gui, zap (fixture) == NULL);
  g_assert_cmpint (tw_snapshot_game (tw_fixture_read (fixture))->jump_sound, ==, TW_ID_NONE);
}

static void
test_page (void)
{
  g_auto (TwFixture) fixture = tw_fixture_new ();
  g_autofree char *dump = tw_test_path ("sid.txt");
  g_autofree char *quoted = g_shell_quote (dump);
  g_autofree char *options = g_strconcat ("TILEWRIGHT_VICE_OPTIONS=-sounddev dump -soundarg ", quoted, NULL);
  g_autoptr (TwGui) gui = NULL;

  add_lever (&fixture);
  gui = tw_gui_start (fixture.path, (const char *[]){ "GTK_A11Y=test", options, NULL });
  tw_gui_press (gui, "alt+6");
  make_and_draw (gui, &fixture);
  hear_sound (gui, dump);
  give_to_player (gui, &fixture);
  give_to_lever (gui, &fixture);
  if (g_getenv ("CI") == NULL && !g_file_test (EXAMPLES, G_FILE_TEST_IS_DIR)) {
    g_test_skip (EXAMPLES " is absent");
    return;
  }
  import_and_hear_song (gui, &fixture, dump);
  delete_used (gui, &fixture);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  tw_vice_choose (TW_VICE_QUICK);
  g_test_add_func ("/sound/page", test_page);
  return g_test_run ();
}
