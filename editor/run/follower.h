/* Keeps a running game up to date with its project: builds after each edit, off the main thread, and puts the build
 * into the game. Edits that come meanwhile are taken together. It uses no GTK.
 *
 * Signals:
 *   changed ()      the state or the note is another
 */
#pragma once

#include "editor/run/live-link.h"
#include "model/project.h"

#define TW_TYPE_FOLLOWER (tw_follower_get_type ())
G_DECLARE_FINAL_TYPE (TwFollower, tw_follower, TW, FOLLOWER, GObject)

typedef enum {
  TW_FOLLOWER_CURRENT, /* the game has every edit */
  TW_FOLLOWER_BUSY,    /* or waits for the game's next turn */
  TW_FOLLOWER_BEHIND,  /* the game cannot take the project as it is */
} TwFollowerState;

/* It starts with the edits that have been made since the link's build. Freeing it ends its work. */
TwFollower *tw_follower_new (TwProject *project, TwLiveLink *link);

TwFollowerState tw_follower_get_state (TwFollower *self);

/* A sentence on what became of the last edit that changed the game; NULL before the first. */
const char *tw_follower_get_note (TwFollower *self);
