/* Songs for tests: GoatTracker's examples, and made-up ones. */
#pragma once

#include "model/project.h"
#include "model/sound/song.h"

#define TW_TEST_EXAMPLE_SONGS "/usr/share/doc/goattracker/examples"
#define TW_TEST_PATTERNS 6
#define TW_TEST_ROWS 128
#define TW_TEST_ORDERS 8

/* A score that may be changed, with room for what it points to. */
typedef struct {
  TwScore score;
  TwScoreRow rows[TW_TEST_PATTERNS][TW_TEST_ROWS];
  guint8 orders[2][TW_SONG_VOICES][TW_TEST_ORDERS];
} TwTestScore;

/* The path of a song in Debian's goattracker package. If it is absent, marks the test as skipped and returns NULL; in
 * CI that is a failure. */
char *tw_test_example_song (const char *name);

/* Two tunes. In each, every voice strikes one filtered note every four rows: A-4 in the first and A-5 in the second,
 * from patterns 0 and 1. Free with g_free. */
TwTestScore *tw_test_plain_score (void);

/* Noise that uses a random few of the features. Each voice starts with a plain note. */
TwTestScore *tw_test_random_score (guint32 seed);

/* As a .sng file, and as a record that is in no project. */
GBytes *tw_test_song_file (const TwScore *score);
TwSong *tw_test_song_new (const char *name, GBytes *file);
TwSong *tw_test_song_from_score (const char *name, const TwTestScore *score);
