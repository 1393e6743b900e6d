/* Puts another build into the game that runs in VICE. From then on the link hands the game its files, in place of the
 * disk or cartridge, which still has the first build. */
#pragma once

#include "editor/run/live-link.h"

typedef enum {
  TW_LIVE_EDIT_SAME, /* the game has the same bytes */
  TW_LIVE_EDIT_PATCHED,
  TW_LIVE_EDIT_NEEDS_RESTART, /* and nothing was done */
  TW_LIVE_EDIT_RESTARTED,     /* the next job at a turn finds it done */
} TwLiveEditResult;

typedef struct {
  TwBuild *build; /* with no errors; a draft will do */
  gboolean may_restart;

  TwLiveEditResult result;
  const char *obstacle; /* why it cannot be patched; static */
} TwLiveEdit;

/* A TwLiveJob for TW_LIVE_AT_TURN, whose data is a TwLiveEdit. */
gboolean tw_live_edit (TwLiveMachine *machine, gpointer data, GError **error);

/* Hands a game that is starting its files up to its first turn, which spares it the medium's time. A game that opens
 * with its loading picture or title menu is left to load. */
void tw_live_hurry_start (TwLiveLink *link);
