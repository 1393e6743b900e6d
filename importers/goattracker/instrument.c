#include "importers/goattracker/instrument.h"

#include <glib/gi18n.h>

#include "importers/file.h"
#include "model/sound/effect.h"
#include "model/sound/song.h"

enum {
  MAX_FILE_BYTES = 4096,
  MAGIC_BYTES = 4,
  HEADER_BYTES = MAGIC_BYTES + 25,
  PLAYED_NOTE = 48, /* C4, for notes that are relative */
  HELD_FRAMES = 25, /* for an instrument that waits for its key to be let go */
};

/* A wave table's bytes, and the SID's */
enum {
  FIRST_WAVEFORM = 0x10,
  FIRST_INAUDIBLE = 0xe0,
  FIRST_LOWER_NOTE = 0x60,
  KEEP_NOTE = 0x80,
  SET_PULSE = 0x80,
  GATE = 0x01,
  SYNC_AND_RING = 0x06,
  TEST = 0x08,
};

typedef struct {
  TwImportJob *job;
  TwScoreInstrument instrument;
  TwScoreTable tables[TW_N_TABLES];
  gboolean vibrates;

  GArray *frames;
  TwSoundStep now;
  gboolean relative, loops, commands, modulates; /* what the wave table has been found to use */
} Reader;

static gboolean
refuse_damaged (const Reader *self, const char *fault, GError **error)
{
  return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is damaged: %s.", self->job->file_name, fault);
}

/* Version 2 has no speed table, and keeps its vibrato in the same two bytes. */
static gboolean
read_file (Reader *self, GBytes *file, GError **error)
{
  gsize size, at = HEADER_BYTES;
  const guint8 *data = g_bytes_get_data (file, &size);

  if (size < MAGIC_BYTES || memcmp (data, "GTI", 3) != 0)
    return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is not a GoatTracker instrument.", self->job->file_name);
  if (data[3] < '2' || data[3] > '5')
    return tw_fail (error, TW_ERROR_VERSION,
                    "\"%s\" is a GoatTracker instrument of version GTI%c, and only GTI2 to GTI5 can be imported. Load "
                    "it in GoatTracker 2 and save it again.",
                    self->job->file_name, g_ascii_isgraph (data[3]) ? data[3] : '?');
  for (int i = 0; i < (data[3] == '2' ? TW_TABLE_SPEED : TW_N_TABLES); i++) {
    TwScoreTable *table = &self->tables[i];

    if (at >= size || size - at - 1 < 2U * data[at])
      return refuse_damaged (self, _ ("it is cut off"), error);
    table->length = data[at++];
    memcpy (table->left + 1, data + at, (gsize) table->length);
    memcpy (table->right + 1, data + at + table->length, (gsize) table->length);
    at += 2U * (gsize) table->length;
  }
  memcpy (&self->instrument, data + MAGIC_BYTES, sizeof self->instrument);
  self->vibrates = self->instrument.rows[TW_TABLE_SPEED] != 0 && self->instrument.vibrato_delay != 0;
  return TRUE;
}

static void
hold (Reader *self, int frames)
{
  for (int i = 0; i < frames; i++)
    g_array_append_val (self->frames, self->now);
}

static void
set_control (Reader *self, int control)
{
  self->now.waveform = control & TEST ? 0 : (TwWaveform) (control >> 4);
  self->now.released = (control & GATE) == 0;
  self->modulates |= (control & SYNC_AND_RING) != 0;
}

static void
set_note (Reader *self, int right)
{
  const int relative = right < FIRST_LOWER_NOTE ? right : right - KEEP_NOTE;

  if (right != KEEP_NOTE)
    self->now.note = CLAMP (right > KEEP_NOTE ? right - KEEP_NOTE : PLAYED_NOTE + relative, 0, TW_SOUND_NOTES - 1);
  self->relative |= right < KEEP_NOTE;
}

static void
play_row (Reader *self, int left, int right)
{
  if (left >= TW_WAVE_ROW_COMMAND) {
    self->commands = TRUE;
  } else {
    if (left < FIRST_WAVEFORM)
      hold (self, left);
    else
      set_control (self, left < FIRST_INAUDIBLE ? left : left - FIRST_INAUDIBLE);
    set_note (self, right);
  }
  hold (self, 1);
}

/* A jump's row is that of the song which the instrument was saved from. */
static gboolean
play_wave_table (Reader *self, GError **error)
{
  const TwScoreTable *table = &self->tables[TW_TABLE_WAVE];
  gboolean played[G_N_ELEMENTS (table->left)] = { FALSE };

  for (int row = 1; row <= table->length;) {
    if (table->left[row] != TW_TABLE_JUMP) {
      self->loops |= played[row];
      if (self->loops && self->frames->len >= HELD_FRAMES)
        break;
      played[row] = TRUE;
      play_row (self, table->left[row], table->right[row]);
      row++;
    } else if (table->right[row] == 0) {
      break;
    } else {
      row = table->right[row] - self->instrument.rows[TW_TABLE_WAVE] + 1;
      if (row < 1 || row > table->length || table->left[row] == TW_TABLE_JUMP)
        return tw_fail (error, TW_ERROR_INVALID,
                        "The wave table of \"%s\" jumps to a row that the file has no step for. In GoatTracker, give "
                        "the instrument rows of its own, and save it again.",
                        self->job->file_name);
    }
  }
  return self->frames->len > 0 ||
         tw_fail (error, TW_ERROR_INVALID, "\"%s\" has no wave table, so it makes no sound.", self->job->file_name);
}

static void
settle_length (Reader *self)
{
  const gboolean held = self->relative && !self->now.released && self->frames->len < HELD_FRAMES;

  if (held)
    hold (self, HELD_FRAMES - (int) self->frames->len);
  if (self->frames->len > TW_MAX_SOUND_FRAMES) {
    tw_import_note (self->job, "The instrument lasts %u frames, and is cut to the %d that a sound can have.",
                    self->frames->len, TW_MAX_SOUND_FRAMES);
    g_array_set_size (self->frames, TW_MAX_SOUND_FRAMES);
  } else if (held || self->loops) {
    tw_import_note (self->job, "The instrument has no end of its own, so the sound ends after %u frames.",
                    self->frames->len);
  }
}

static void
note_losses (const Reader *self)
{
  const TwScoreTable *pulse = &self->tables[TW_TABLE_PULSE];
  const struct {
    gboolean used;
    const char *note;
  } losses[] = {
    { pulse->length > 2 || (pulse->length > 0 && pulse->left[1] < SET_PULSE),
      _ ("The sound does without the instrument's pulse modulation.") },
    { self->tables[TW_TABLE_FILTER].length > 0, _ ("The sound does without the instrument's filter.") },
    { self->vibrates, _ ("The sound does without the instrument's vibrato.") },
    { self->commands, _ ("The sound does without the instrument's wave table's commands.") },
    { self->modulates, _ ("The sound does without the instrument's ring modulation and synchronisation.") },
  };

  if (self->relative)
    tw_import_note (self->job, "The instrument has notes that are relative, and is played at C4.");
  for (gsize i = 0; i < G_N_ELEMENTS (losses); i++) {
    if (losses[i].used)
      tw_import_note (self->job, "%s", losses[i].note);
  }
}

static TwSound *
make_sound (const Reader *self)
{
  const TwScoreTable *pulse = &self->tables[TW_TABLE_PULSE];
  TwSound *sound = tw_import_new_subject (self->job, TW_KIND_SOUND);

  sound->attack = self->instrument.attack_decay >> 4;
  sound->decay = self->instrument.attack_decay & 0xf;
  sound->sustain = self->instrument.sustain_release >> 4;
  sound->release = self->instrument.sustain_release & 0xf;
  if (pulse->left[1] >= SET_PULSE && pulse->left[1] != TW_TABLE_JUMP)
    sound->pulse_width = (pulse->left[1] & 0xf) << 8 | pulse->right[1];
  tw_sound_set_frames (sound, self->frames);
  return sound;
}

gboolean
tw_goattracker_import_instrument (TwImportJob *job, GError **error)
{
  g_autoptr (GBytes) file = tw_file_read (job->file, MAX_FILE_BYTES, error);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (TwSoundStep));
  Reader self = { job, .frames = frames, .now = { PLAYED_NOTE, .frames = 1 } };

  if (file == NULL || !read_file (&self, file, error) || !play_wave_table (&self, error))
    return FALSE;
  settle_length (&self);
  note_losses (&self);
  tw_project_put (job->project, make_sound (&self));
  return TRUE;
}
