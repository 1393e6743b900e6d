/* Plays a score straight from its rows, by GoatTracker's manual and with the differences in docs/music.md. It shares
 * nothing with the build, so it can judge the 6502 player beyond the reference logs. */
#pragma once

#include "model/sound/song.h"

#define TW_SID_REGISTERS 25

/* The SID's registers after each frame, as in the logs. The first frame only starts the tune, from 0. */
GBytes *tw_test_play_score (const TwScore *score, int tune, int frames);
