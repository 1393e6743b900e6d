/* A small world for the window's tests, and a way to read what the editor has written.
 *
 * The game starts in "Yard <b>&", 24x14 empty tiles over a floor of bricks. "Cave" touches its right edge, and has
 * another tileset. The Yard's shapes are "Brick", "Grass" and the 2x2 "Block"; the Cave's is "Rock".
 */
#pragma once

#include "model/project.h"

#define TW_FIXTURE_YARD "Yard <b>&"

typedef struct {
  TwProject *project; /* the test's own hold on the file */
  char *path;
  const TwArea *yard, *cave; /* as at first */
  const TwTile *brick, *grass, *block[4], *rock;
  TwSnapshot *original;
} TwFixture;

TwFixture tw_fixture_new (void);

/* The starter game instead, which sets only `project`, `path` and `original`. */
TwFixture tw_fixture_new_starter (void);

void tw_fixture_clear (TwFixture *fixture);

/* What the file holds now. */
TwSnapshot *tw_fixture_read (TwFixture *fixture);
guint tw_fixture_count (TwFixture *fixture, TwKind kind);
gconstpointer tw_fixture_nth (TwFixture *fixture, TwKind kind, guint index);
gconstpointer tw_fixture_find (TwFixture *fixture, TwKind kind, const char *name); /* or NULL */
gboolean tw_fixture_holds (TwFixture *fixture, const TwArea *area, int x, int y, const TwTile *tile);

/* How many of the area's cells in the file differ from what they were at first. */
int tw_fixture_count_changes (TwFixture *fixture, const TwArea *area);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwFixture, tw_fixture_clear)
