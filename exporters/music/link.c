#include "exporters/music/link.h"

#include <gio/gio.h>

#include "exporters/link/code.h"
#include "exporters/music/tailor.h"
#include "model/cpu/instructions.h"

static void
link_conductor (const TwCompiledGame *game, GByteArray *file, C64Game *record)
{
  const TwGameSong *first = game->songs->len > 0 ? game->songs->pdata[0] : NULL;
  const guint8 file_past_song = first != NULL ? first->file_number - C64_MUSIC_FIRST_SONG : 0;
  g_autoptr (TwTailor) tailor = tw_tailor_new ("frame");
  g_autoptr (TwModule) code = NULL;
  int address;

  tw_tailor_choose (tailor, "songs", first != NULL);
  tw_tailor_choose (tailor, "filter_8580", tw_snapshot_game (game->snapshot)->filter_8580);
  tw_tailor_constants (tailor, "file_past_song", &file_past_song, 1, 0);
  tw_tailor_table (tailor, "song", NULL, game->song_room, 0, TRUE);
  code = tw_tailor_finish (tailor);
  address = tw_append_module (file, code);
  tw_put_word (record->song, address + (int) tw_tailor_find (tailor, "song"));
  tw_put_jump (record->play_sound, address + (int) offsetof (C64Conductor, play_sound));
  if (first != NULL)
    tw_put_jump (record->start_music, address + (int) offsetof (C64Conductor, start_music));
}

void
tw_link_sound (const TwCompiledGame *game, GByteArray *file, C64Game *record)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);

  record->play_sound[0] = record->play_effects[0] = record->start_sound[0] = record->start_music[0] = TW_OPCODE_RTS;
  if ((game->features & C64_FEATURE_SOUND) == 0)
    return;
  for (int i = 0; i < C64_VOICES; i++)
    record->voice_offsets[i] = (guint8) (i * C64_VOICE_REGISTERS);
  record->song_voices[0] = G_MAXUINT8;
  tw_put_word (record->title_music, tw_music_word (game, settings->title_music, settings->title_tune));
  link_conductor (game, file, record);
}

GBytes *
tw_link_song (const TwGameSong *song, const GByteArray *game_file)
{
  const C64Game *record = (const C64Game *) game_file->data;

  return tw_module_place (song->compiled->module, record->song[0] | (guint) record->song[1] << 8);
}
