/* Turns a song into the C64's file: its data, and a player with only the parts that it uses. */
#pragma once

#include "exporters/compile/module.h"
#include "model/sound/song.h"

#define TW_MAX_COMPILED_SONG_BYTES 16384

typedef struct {
  TwModule *module; /* a Song of sound.def */
  int tune_count;
  guint player_bytes; /* of the module's */
  char *features;     /* the player's optional parts in words, with commas; may be empty. The cache does not keep it. */
} TwCompiledSong;

/* Fails if the song is damaged, or too much for the player. */
TwCompiledSong *tw_song_compile (const TwSong *song, gboolean filter_8580, GError **error);
void tw_compiled_song_free (TwCompiledSong *song);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCompiledSong, tw_compiled_song_free)
