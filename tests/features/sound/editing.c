/* Changing sounds, and importing GoatTracker's instruments as sounds. */
#include "model/sound/effect.h"
#include "tests/importers/importing.h"

#define EXAMPLES "/usr/share/doc/goattracker/examples/"

/* A version 5 file, whose wave table was at row $10 of its song. TABLES are the three that follow that. */
#define HEADER                                                                                                         \
  "GTI5\x12\x34\x10\x00\x00\x00\x00\x02\x09"                                                                           \
  "Sixteen letters."
#define TABLES "\0\0\0"
#define SAVE(bytes) tw_test_save ("it.ins", g_bytes_new_static (bytes, sizeof (bytes) - 1))

/* Each step as its note, its control byte and its frames. */
static void
assert_steps (const TwSound *sound, const char *wanted)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sound->steps->len; i++) {
    const TwSoundStep *step = &g_array_index (sound->steps, TwSoundStep, i);
    g_autofree char *note = tw_note_name (step->note);

    g_string_append_printf (text, "%s%s %x%dx%d", i > 0 ? ", " : "", note, step->waveform, !step->released,
                            step->frames);
  }
  g_assert_cmpstr (text->str, ==, wanted);
}

static void
assert_frames (const GArray *frames, const char *wanted)
{
  g_autoptr (TwRecord) sound = tw_record_new (TW_KIND_SOUND, TW_ID_NONE, "");

  tw_sound_set_frames ((TwSound *) sound, frames);
  assert_steps ((TwSound *) sound, wanted);
}

static void
test_frames (void)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (TwSoundStep));

  tw_sound_frames_resize (frames, 2);
  g_array_append_vals (frames, &(TwSoundStep){ 94, TW_WAVE_NOISE, TRUE, 1 }, 1);
  tw_sound_frames_resize (frames, 4);
  assert_frames (frames, "C4 41x2, A#7 80x2");
  g_assert_true (tw_sound_frames_transpose (frames, 1));
  g_assert_false (tw_sound_frames_transpose (frames, 1));
  tw_sound_frames_stretch (frames, 6);
  assert_frames (frames, "C#4 41x3, B7 80x3");
  tw_sound_frames_reverse (frames);
  tw_sound_frames_stretch (frames, 2);
  assert_frames (frames, "B7 81x1, C#4 40x1");
}

static void
test_loudness (void)
{
  g_autoptr (TwRecord) record = tw_record_new (TW_KIND_SOUND, TW_ID_NONE, "");
  TwSound *sound = (TwSound *) record;
  double levels[40];

  sound->attack = 8; /* 100 ms */
  sound->sustain = 5;
  g_array_append_vals (sound->steps, &(TwSoundStep){ .frames = 20 }, 1);
  tw_sound_loudness (sound, levels, G_N_ELEMENTS (levels));
  g_assert_cmpfloat_with_epsilon (levels[1], 0.4, 0.01);
  g_assert_cmpfloat_with_epsilon (levels[4], 1, 0.01);
  g_assert_cmpfloat_with_epsilon (levels[19], 1 / 3.0, 0.01);
  g_assert_cmpfloat (levels[20], <, 0.25);
  g_assert_cmpfloat (levels[20 + tw_sound_tail (sound)], <, 0.01);
}

static void
test_examples (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwSound *sound;

  if (g_getenv ("CI") == NULL && !g_file_test (EXAMPLES, G_FILE_TEST_IS_DIR)) {
    g_test_skip (EXAMPLES " is absent");
    return;
  }
  tw_test_import_cleanly (project, EXAMPLES "sfx_arp1.ins");
  tw_test_import_cleanly (project, EXAMPLES "sfx_arp2.ins");
  tw_test_import_cleanly (project, EXAMPLES "sfx_expl.ins");
  tw_test_import_cleanly (project, EXAMPLES "sfx_gun.ins");
  tw_test_assert_names (project, TW_KIND_SOUND, "sfx_arp1, sfx_arp2, sfx_expl, sfx_gun");
  sound = tw_test_nth (project, TW_KIND_SOUND, 1);
  assert_steps (sound, "A#2 41x3, D3 41x2, D3 40x1, F3 40x3, A#2 40x3, D3 40x3, F3 40x3, A#2 40x3, D3 40x3, F3 40x3, "
                       "A#2 40x3, D3 40x3, F3 40x3");
  g_assert_true (sound->sustain == 8 && sound->release == 9 && sound->pulse_width == 0x400);
  g_assert_cmpint (tw_sound_length (tw_test_nth (project, TW_KIND_SOUND, 3)), ==, 27);
}

static void
assert_import (const char *steps, const char *notes)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *made = tw_test_import (project, "it.ins", "Mine");
  const TwSound *sound = tw_snapshot_find (tw_project_peek (project), TW_KIND_SOUND, "Mine");

  assert_steps (sound, steps);
  g_assert_true (sound->attack == 1 && sound->decay == 2 && sound->sustain == 3 && sound->release == 4);
  g_assert_true (g_pattern_match_simple (notes, made));
}

static void
test_wave_table (void)
{
  /* A delay, a kept note, a silent waveform, the test bit */
  SAVE (HEADER "\x06"
               "\x81\x02\x20\xe1\x49\xff"
               "\xb0\xb1\x80\x81\xdf\x00" TABLES);
  assert_import ("C4 81x3, C#4 81x1, C#4 20x1, C#0 01x1, B7 01x1", "");

  SAVE (HEADER "\x03"
               "\x41\x11\xff"
               "\x0c\x7f\x00" TABLES);
  assert_import ("C5 41x1, B3 11x24", "*ends after 25 frames*played at C4*");

  SAVE (HEADER "\x04"
               "\x81\x0f\x20\xff"
               "\xb0\xb2\xb4\x11" TABLES);
  assert_import ("C4 81x16, D4 81x1, E4 20x16, D4 20x1", "*ends after 34 frames*");

  SAVE (HEADER "\x02"
               "\x15\xf6"
               "\xb0\x2a"
               "\x03\x88\x10\xff\x00\x10\x00"
               "\x01\x90\xf1"
               "\0");
  assert_import ("C4 11x2", "*pulse modulation*filter*commands*ring modulation*");

  SAVE (HEADER "\x11"
               "\x21\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f\x0f"
               "\xb0\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80" TABLES);
  assert_import ("C4 21x250", "*lasts 257 frames, and is cut to the 250*");
}

static void
test_refusals (void)
{
  static const char whole[] = HEADER "\x02\x21\xff\xb0\x00" TABLES;

  for (gsize size = 0; size < sizeof whole - 1; size++) {
    tw_test_save ("it.ins", g_bytes_new_static (whole, size));
    tw_test_import_fails ("it.ins", TW_ERROR_DAMAGED, size < 4 ? "not a GoatTracker instrument" : "cut off");
  }
  SAVE ("GTI6");
  tw_test_import_fails ("it.ins", TW_ERROR_VERSION, "version GTI6");
  SAVE (HEADER "\0" TABLES);
  tw_test_import_fails ("it.ins", TW_ERROR_INVALID, "no wave table");
  SAVE (HEADER "\x02\x21\xff\xb0\x03" TABLES);
  tw_test_import_fails ("it.ins", TW_ERROR_INVALID, "jumps to a row");
  SAVE (HEADER "\x02\x21\xff\xb0\x11" TABLES);
  tw_test_import_fails ("it.ins", TW_ERROR_INVALID, "jumps to a row");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sound/frames", test_frames);
  g_test_add_func ("/sound/loudness", test_loudness);
  g_test_add_func ("/sound/instruments/examples", test_examples);
  g_test_add_func ("/sound/instruments/wave-table", test_wave_table);
  g_test_add_func ("/sound/instruments/refusals", test_refusals);
  return g_test_run ();
}
