/* Which parts of c64runtime/sound/player.s a song needs. */
#include <glib/gi18n.h>

#include "exporters/music/parts.h"

#define BIT(command) (1u << TW_MUSIC_##command)
#define SLIDES (BIT (SLIDE_UP) | BIT (SLIDE_DOWN))
#define EFFECTS (SLIDES | BIT (SLIDE_TO_NOTE) | BIT (VIBRATO))

typedef struct {
  const char *name;
  guint chosen;      /* unless 0 */
  const char *words; /* NULL if a musician would not name it */
} Feature;

static char *
choose (TwTailor *tailor, const Feature *features, gsize count)
{
  GString *words = g_string_new (NULL);

  for (gsize i = 0; i < count; i++) {
    tw_tailor_choose (tailor, features[i].name, features[i].chosen != 0);
    if (features[i].chosen != 0 && features[i].words != NULL)
      g_string_append_printf (words, "%s%s", words->len > 0 ? ", " : "", _ (features[i].words));
  }
  return g_string_free (words, FALSE);
}

char *
tw_choose_player_features (const TwSongPlan *plan, gboolean filter_8580, TwTailor *tailor)
{
  const guint commands = plan->row_commands | plan->wave_commands;
  const gboolean vibrato = (commands & BIT (VIBRATO)) || plan->instrument_vibrato;
  const gboolean filter = plan->tables[TW_TABLE_FILTER].count > 0 || (commands & (BIT (FILTER_CONTROL) | BIT (CUTOFF)));
  const gboolean rivals = (commands & SLIDES) || (vibrato && (commands & BIT (SLIDE_TO_NOTE)));
  const Feature features[] = {
    { "voice_2", plan->voice_count >= 2, NULL },
    { "voice_3", plan->voice_count >= 3, NULL },
    { "transposes", plan->transposes, N_ ("transposing") },
    { "repeats", plan->repeats, N_ ("repeats") },
    { "keys", plan->keys, N_ ("key off and on") },
    { "gate_timers", plan->gate_timers, N_ ("different gate timers") },
    { "soft_restarts", plan->soft_restarts, N_ ("legato or no hard restart") },
    { "first_gates", plan->first_gates, NULL },
    { "wave_holds", plan->wave_holds, NULL },
    { "raised_waves", plan->wave_holds && plan->silent_waves, NULL },
    { "wave_waits", plan->wave_waits, N_ ("wave table delays") },
    { "wave_commands", plan->wave_commands, N_ ("wave table commands") },
    { "pulse", plan->tables[TW_TABLE_PULSE].count, N_ ("pulse width") },
    { "fine_pulse", plan->fine_pulse, NULL },
    { "pulse_sweeps", plan->pulse_sweeps, N_ ("pulse modulation") },
    { "filter", filter, N_ ("filter") },
    { "filter_table", plan->tables[TW_TABLE_FILTER].count, NULL },
    { "filter_sweeps", plan->filter_sweeps, N_ ("filter modulation") },
    { "filter_8580", filter && filter_8580, N_ ("8580 compensation") },
    { "instrument_filters", plan->instrument_filters, NULL },
    { "effects", (commands & EFFECTS) || vibrato, NULL },
    { "row_effects", plan->row_commands & EFFECTS, NULL },
    { "effect_choice", (plan->row_commands & EFFECTS) && (rivals || plan->instrument_vibrato), NULL },
    { "rival_effects", rivals, NULL },
    { "moving_pitch", (commands & SLIDES) || vibrato || plan->glides, NULL },
    { "slides", commands & SLIDES, N_ ("slides") },
    { "slides_to_note", commands & BIT (SLIDE_TO_NOTE), N_ ("ties") },
    { "row_slides_to_note", plan->row_commands & BIT (SLIDE_TO_NOTE), NULL },
    { "glides", plan->glides, N_ ("slides to a note") },
    { "vibrato", vibrato, N_ ("vibrato") },
    { "instrument_vibrato", plan->instrument_vibrato, NULL },
    { "note_steps", plan->note_steps, N_ ("note-independent speeds") },
    { "commands", plan->row_commands, NULL },
    { "any_commands", commands, NULL },
    { "command_attack_decay", commands & BIT (ATTACK_DECAY), NULL },
    { "command_sustain_release", commands & BIT (SUSTAIN_RELEASE), NULL },
    { "command_waveform", commands & BIT (WAVEFORM), NULL },
    { "command_wave_table", commands & BIT (WAVE_TABLE), NULL },
    { "command_pulse_table", commands & BIT (PULSE_TABLE), NULL },
    { "command_filter_table", commands & BIT (FILTER_TABLE), NULL },
    { "command_filter_control", commands & BIT (FILTER_CONTROL), NULL },
    { "command_cutoff", commands & BIT (CUTOFF), NULL },
    { "command_volume", commands & BIT (VOLUME), N_ ("volume") },
    { "command_funk_tempo", commands & BIT (FUNK_TEMPO), NULL },
    { "command_tempo", commands & BIT (TEMPO), N_ ("tempo changes") },
    { "funk_tempo", plan->funk_tempo, N_ ("funk tempo") },
    { "voice_tempos", plan->voice_tempos, NULL },
  };

  return choose (tailor, features, G_N_ELEMENTS (features));
}
