/* What the navigation tools, overlays and panels of one document share. None of it is in the project.
 *
 * Signals:
 *   changed ()   someone has set members, and called tw_navigation_state_changed
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_NAVIGATION_STATE (tw_navigation_state_get_type ())
G_DECLARE_FINAL_TYPE (TwNavigationState, tw_navigation_state, TW, NAVIGATION_STATE, GObject)

struct _TwNavigationState {
  GObject parent;
  TwDocument *document;

  TwJunctionKind kind; /* of the junctions that the tool adds */
  gboolean leftward;

  TwPlace route_from, route_to;
  gboolean route_has_end; /* until then, `route_to` follows the pointer */

  TwId last_spawn_point; /* new ones are like it */
  TwId dragged;          /* a spawn point or a wave */
  int dragged_point;

  gboolean previewing; /* the timeline is shown */
  gboolean timing;     /* one of its bars is being dragged, so the span must stay */
  gint64 playhead;     /* video frames */
  gint64 span;         /* video frames across the timeline */
};

/* It belongs to the document. */
TwNavigationState *tw_navigation_state (TwDocument *document);
void tw_navigation_state_changed (TwNavigationState *self);

/* The selected record if it is of this kind, or else NULL. */
gconstpointer tw_selected_of_kind (TwDocument *document, TwKind kind);

/* Selects a record, and shows its properties. `widget` is any of the world page's. */
void tw_select_and_inspect (TwDocument *document, GtkWidget *widget, TwKind kind, TwId id);

/* A flat button with a label, for a command. */
GtkWidget *tw_command_button_new (const char *label, const char *action);
