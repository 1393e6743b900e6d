/* What the Sound page is showing. Its parts share one, which emits "changed" when another record is chosen, and when
 * the project changes while the page is on screen. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "model/sound/effect.h"

#define TW_TYPE_DESK (tw_desk_get_type ())
G_DECLARE_FINAL_TYPE (TwDesk, tw_desk, TW, DESK, AdwBin)

/* It is the page's own widget. */
struct _TwDesk {
  AdwBin parent;
  TwDocument *document;
  TwId chosen; /* a song or a sound; none only if the project has neither */
  int tune;    /* of a chosen song, from 1 */
};

TwDesk *tw_desk_new (TwDocument *document);
void tw_desk_choose (TwDesk *self, TwId id);

/* The chosen record, or NULL. */
gconstpointer tw_desk_get_chosen (TwDesk *self);

/* The same, if it is of that kind. */
gconstpointer tw_desk_get (TwDesk *self, TwKind kind);

/* Adds a sound under a name that is free and chooses it, and takes the reference to it. */
void tw_desk_add (TwDesk *self, const char *label, gpointer sound);

/* Gives the chosen sound these frames. */
void tw_desk_put_frames (TwDesk *self, const char *label, const GArray *frames);

/* Calls `update (data)` at each change. `data` is freed with `owner`. */
void tw_desk_follow (TwDesk *self, GtkWidget *owner, gpointer data, GCallback update);

/* The page's parts. */
GtkWidget *tw_desk_library_new (TwDesk *desk);
GtkWidget *tw_desk_graph_new (TwDesk *desk);
GtkWidget *tw_desk_effect_new (TwDesk *desk);
GtkWidget *tw_desk_effect_form_new (TwDesk *desk);
GtkWidget *tw_desk_song_new (TwDesk *desk);
GtkWidget *tw_desk_listen_new (TwDesk *desk);
GtkWidget *tw_desk_uses_new (TwDesk *desk);

/* These ask for a file. */
void tw_desk_import (TwDesk *desk);
void tw_desk_replace_song (TwDesk *desk);

/* "0.24 s" */
char *tw_desk_read_frames (int frames);
