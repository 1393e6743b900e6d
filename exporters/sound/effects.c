#include "exporters/sound/effects.h"

#include "exporters/bytes.h"
#include "exporters/link/code.h"
#include "model/sound/effect.h"

#define WORD 2
#define GATE 0x01

/* A voice's registers */
enum {
  PULSE_LOW = 2,
  PULSE_HIGH,
  CONTROL,
  ATTACK_DECAY,
  SUSTAIN_RELEASE,
};

static guint8
number_of (const TwCompiledGame *game, TwId id)
{
  guint index;

  return g_ptr_array_find (game->sounds, tw_snapshot_get (game->snapshot, TW_KIND_SOUND, id), &index)
             ? (guint8) (index + 1)
             : 0;
}

guint8
tw_cast_sound (TwCompiledGame *game, TwId id)
{
  gconstpointer sound = tw_snapshot_get (game->snapshot, TW_KIND_SOUND, id);

  if (sound == NULL)
    return 0;
  if (!g_ptr_array_find (game->sounds, sound, NULL))
    g_ptr_array_add (game->sounds, (gpointer) sound);
  game->features |= C64_FEATURE_SOUND;
  return number_of (game, id);
}

void
tw_finish_sounds (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);

  tw_cast_sound (game, settings->jump_sound);
  tw_cast_sound (game, settings->hurt_sound);
  for (guint i = 0; i < game->sounds->len; i++) {
    const TwSound *sound = game->sounds->pdata[i];
    const int length = tw_sound_length (sound);

    if (length > TW_MAX_SOUND_FRAMES)
      tw_problems_add (problems, TW_SEVERITY_ERROR, "sound-too-long", sound,
                       "Sound \"%s\" lasts %d frames, %d more than the limit of %d.", sound->base.name, length,
                       length - TW_MAX_SOUND_FRAMES, TW_MAX_SOUND_FRAMES);
  }
  if (game->sounds->len > C64_MAX_EFFECTS)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-sounds", game->sounds->pdata[C64_MAX_EFFECTS],
                     "The game plays %u different sounds, %u more than the limit of %d. Let some things share one.",
                     game->sounds->len, game->sounds->len - C64_MAX_EFFECTS, C64_MAX_EFFECTS);
}

static void
put_write (GByteArray *bytes, int reg, int value)
{
  tw_append_u8 (bytes, C64_EFFECT_WRITE + reg);
  tw_append_u8 (bytes, value);
}

static int
control_of (const TwSoundStep *step)
{
  return (int) step->waveform << 4 | (step->released ? 0 : GATE);
}

static void
put_wait (GByteArray *bytes, int frames)
{
  for (; frames > 0; frames -= C64_EFFECT_WRITE - 1)
    tw_append_u8 (bytes, MIN (frames, C64_EFFECT_WRITE - 1));
}

/* The release rate comes after the gate, or its slower count could hold the attack up. */
static void
put_step (GByteArray *bytes, const TwSound *sound, const TwSoundStep *step, const TwSoundStep *before)
{
  const gboolean new_note = before == NULL || step->note != before->note;

  if (before == NULL || control_of (step) != control_of (before))
    put_write (bytes, CONTROL, control_of (step));
  if (before == NULL)
    put_write (bytes, SUSTAIN_RELEASE, sound->sustain << 4 | sound->release);
  if (new_note)
    tw_append_u8 (bytes, C64_EFFECT_NOTE + step->note % TW_OCTAVE * C64_EFFECT_SEMITONE + step->note / TW_OCTAVE);
  put_wait (bytes, step->frames - new_note);
}

GByteArray *
tw_sound_compile (const TwSound *sound)
{
  GByteArray *bytes = g_byte_array_new ();
  const TwSoundStep *last = NULL;

  tw_append_u8 (bytes, sound->priority * C64_EFFECT_PRIORITY + sound->voice - 1);
  put_write (bytes, ATTACK_DECAY, sound->attack << 4 | sound->decay);
  if (tw_sound_uses_pulse (sound)) {
    put_write (bytes, PULSE_LOW, sound->pulse_width & 0xff);
    put_write (bytes, PULSE_HIGH, sound->pulse_width >> 8);
  }
  for (guint i = 0; i < sound->steps->len; i++) {
    const TwSoundStep *step = &g_array_index (sound->steps, TwSoundStep, i);

    put_step (bytes, sound, step, last);
    last = step;
  }
  if (last != NULL && !last->released)
    put_write (bytes, CONTROL, control_of (last) & ~GATE);
  tw_append_u8 (bytes, C64_EFFECT_END);
  return bytes;
}

void
tw_link_effects (const TwCompiledGame *game, GByteArray *file, C64Game *record)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  g_autoptr (TwModule) code = NULL;
  guint table;
  int address;

  if (game->sounds->len == 0)
    return;
  code = tw_engine_module ("effects");
  table = tw_module_add (code, NULL, game->sounds->len * WORD);
  for (guint i = 0; i < game->sounds->len; i++) {
    g_autoptr (GByteArray) bytes = tw_sound_compile (game->sounds->pdata[i]);

    tw_module_point (code, table + i * WORD, tw_module_add (code, bytes->data, bytes->len));
  }
  address = tw_append_module (file, code);
  tw_put_jump (record->play_effects, address + (int) offsetof (C64Effects, play_effects));
  tw_put_jump (record->start_sound, address + (int) offsetof (C64Effects, start_sound));
  record->jump_sound[0] = number_of (game, settings->jump_sound);
  record->hazard_sound[0] = number_of (game, settings->hurt_sound);
}
