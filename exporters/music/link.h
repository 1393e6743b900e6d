/* Puts music and sound in the game's file, where nothing moves. c64runtime/include/sound.inc describes the entries. */
#pragma once

#include "exporters/music/songs.h"

/* Fills in the record's entries, and appends the conductor and room for a song if the game has C64_FEATURE_SOUND. */
void tw_link_sound (const TwCompiledGame *game, GByteArray *file, C64Game *record);

/* A song's file, for the room in the game's. */
GBytes *tw_link_song (const TwGameSong *song, const GByteArray *game_file);
