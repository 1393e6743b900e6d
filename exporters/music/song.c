#include "exporters/music/song.h"

#include <math.h>

#include "exporters/compile/compile.h"
#include "exporters/music/parts.h"
#include "model/error.h"

#define HIGHEST_NOTE 95 /* B-7 */
#define A_4 57
#define A_4_FREQUENCY (440.0 * (1 << 24) / 985000) /* GoatTracker's songs are tuned for this clock */
#define CUTOFF_STEPS 64

/* Only those from the lowest to the highest that the song plays. */
static void
put_pitches (const TwSongPlan *plan, TwTailor *tailor)
{
  guint8 words[2 * (TW_PITCHES + 1)];
  guint lowest = 0, end = TW_PITCHES;

  while (lowest < TW_PITCHES - 1 && !plan->pitches[lowest])
    lowest++;
  while (end > lowest + 1 && !plan->pitches[end - 1])
    end--;
  end += plan->note_steps != FALSE; /* which measure up to the next */
  for (gsize i = lowest; i < end; i++) {
    const double frequency = A_4_FREQUENCY * exp2 (((double) MIN (i, HIGHEST_NOTE) - A_4) / 12);

    tw_put_word (&words[2 * (i - lowest)], (int) MIN (lround (frequency), G_MAXUINT16));
  }
  tw_tailor_table (tailor, "pitch_bytes", &(guint8){ (guint8) (2 * MIN (end - lowest, TW_PITCHES)) }, 1, 0, TRUE);
  tw_tailor_table (tailor, "pitches", words, 2 * (end - lowest), 2 * lowest, TRUE);
}

static void
put_cutoffs (TwTailor *tailor)
{
  /* For each sixteenth cutoff of a 6581, the one that sounds like it on an 8580. docs/music.md has the method. */
  static const int alike[] = { 4, 4, 6, 13, 24, 46, 76, 104, 122, 152, 168, 200, 224, 243, 255, 255, 255 };
  guint8 cutoffs[CUTOFF_STEPS];

  for (int i = 0; i < CUTOFF_STEPS; i++)
    cutoffs[i] = (guint8) ((alike[i / 4] * (4 - i % 4) + alike[i / 4 + 1] * (i % 4) + 2) / 4);
  tw_tailor_table (tailor, "chip", NULL, 1, 0, TRUE);
  tw_tailor_table (tailor, "cutoffs_8580", cutoffs, CUTOFF_STEPS, 0, FALSE);
}

static TwCompiledSong *
compile (TwSongPlan *plan, gboolean filter_8580)
{
  g_autoptr (TwTailor) tailor = tw_tailor_new ("player");
  g_autoptr (GPtrArray) lists = NULL;
  TwCompiledSong *compiled = g_new0 (TwCompiledSong, 1);

  tw_survey_song (plan);
  tw_number_instruments (plan);
  tw_encode_song_tables (plan, tailor);
  tw_encode_instruments (plan, tailor);
  lists = tw_encode_patterns (plan, tailor);
  tw_put_song_steps (plan, tailor);
  put_pitches (plan, tailor);
  put_cutoffs (tailor);
  compiled->features = tw_choose_player_features (plan, filter_8580, tailor);
  compiled->module = tw_tailor_finish (tailor);
  compiled->player_bytes = tw_tailor_code_size (tailor);
  compiled->tune_count = plan->score->tune_count;
  tw_append_patterns (plan, lists, tailor, compiled->module);
  return compiled;
}

TwCompiledSong *
tw_song_compile (const TwSong *song, gboolean filter_8580, GError **error)
{
  g_autoptr (TwScore) score = tw_song_read (song, error);
  g_autofree TwSongPlan *plan = g_new0 (TwSongPlan, 1);
  g_autoptr (TwCompiledSong) compiled = NULL;

  if (score == NULL)
    return NULL;
  plan->score = score;
  compiled = compile (plan, filter_8580);
  if (compiled->module->bytes->len > TW_MAX_COMPILED_SONG_BYTES)
    tw_song_fail (plan, "it takes %u bytes, %u more than the limit of %d", compiled->module->bytes->len,
                  compiled->module->bytes->len - TW_MAX_COMPILED_SONG_BYTES, TW_MAX_COMPILED_SONG_BYTES);
  if (plan->fault == NULL)
    return g_steal_pointer (&compiled);
  tw_fail (error, TW_ERROR_INVALID, "The song \"%s\" cannot be played: %s.", song->base.name, plan->fault);
  g_free (plan->fault);
  return NULL;
}

void
tw_compiled_song_free (TwCompiledSong *song)
{
  tw_module_free (song->module);
  g_free (song->features);
  g_free (song);
}
