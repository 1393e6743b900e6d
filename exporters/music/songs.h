/* The songs in a build: those that the title menu, an area or a script plays. */
#pragma once

#include "exporters/compile/compile.h"
#include "exporters/music/song.h"

typedef struct {
  const TwSong *source;
  TwCompiledSong *compiled; /* NULL after an error */
  GPtrArray *scripts;       /* the TwUnits that play it */
  guint8 file_number;
} TwGameSong;

void tw_game_song_free (TwGameSong *song);

/* Casts the songs of the title menu and the areas. */
void tw_begin_songs (TwCompiledGame *game, GPtrArray *problems);

/* Adds a song to the game, unless it is there. */
TwGameSong *tw_cast_song (TwCompiledGame *game, const TwSong *source, GPtrArray *problems);

/* What is wrong with a tune, from 1, as a sentence; or NULL. */
char *tw_check_tune (const TwGameSong *song, int tune);

/* These give what start_music takes, as a word. A song that was not cast leaves the music as it is. */
int tw_music_word (const TwCompiledGame *game, TwId song, int tune);
int tw_area_music_word (const TwCompiledGame *game, const TwArea *area);

/* Whether entering the area, or a script that runs there, can start the song. */
gboolean tw_area_plays (const TwCompiledArea *area, const TwGameSong *song);
