/* What the Lab page is showing. Its sections share one, which emits "changed" when it comes on screen, and while it is
 * there whenever another recording or video standard is chosen, or the project or its deck changes. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"
#include "editor/lab/page/deck.h"

#define TW_TYPE_LAB (tw_lab_get_type ())
G_DECLARE_FINAL_TYPE (TwLab, tw_lab, TW, LAB, AdwBin)

/* It is the page's own widget. */
struct _TwLab {
  AdwBin parent;
  TwDocument *document;
  TwDeck *deck;
  TwId chosen; /* none only if the project has no recording */
  gboolean ntsc;
};

TwLab *tw_lab_new (TwDocument *document);
void tw_lab_choose (TwLab *self, TwId recording);

/* The chosen recording, or NULL. */
const TwRecording *tw_lab_get_recording (TwLab *self);

/* Calls `update (data)` at each change. `data` is freed with `owner`, by g_free. */
void tw_lab_follow (TwLab *self, GtkWidget *owner, gpointer data, GCallback update);

/* What the deck is doing, and how far it is; NULL while it is idle. */
char *tw_lab_describe_task (const TwLab *self);

/* "1:05", at the frame rate of PAL or NTSC. */
char *tw_lab_read_frames (const TwLab *self, guint frames);

/* The page's own parts. */
GtkWidget *tw_lab_library_new (TwLab *lab);
GtkWidget *tw_lab_playtest_new (TwLab *lab);
GtkWidget *tw_lab_reach_new (TwLab *lab);
GtkWidget *tw_lab_timeline_new (TwLab *lab);

/* The list of expectations. `forms` is given the box that edits the chosen one. */
GtkWidget *tw_lab_verdicts_new (TwLab *lab, GtkWidget **forms);
