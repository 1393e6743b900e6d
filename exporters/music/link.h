/* Puts music and sound in the game's file, where nothing moves. c64runtime/include/sound.inc describes the entries. */
#pragma once

#include "exporters/music/songs.h"

/* Fills in the record's entries, and appends the conductor and room for a song if the game has C64_FEATURE_SOUND. */
void tw_link_sound (const TwCompiledGame *game, GByteArray *file, C64Game *record);

/* A song's file, for the room in the game's. */
GBytes *tw_link_song (const TwGameSong *song, const GByteArray *game_file);

/* The code that was assembled from c64runtime/sound/NAME.s. */
TwModule *tw_sound_code (const char *name);

/* Appends a module to the game's file, and returns its address. */
int tw_append_module (GByteArray *file, const TwModule *module);

/* Makes an entry a JMP. */
void tw_put_jump (guint8 entry[3], int address);
