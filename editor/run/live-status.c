#include "editor/run/live-status.h"

#include <glib/gi18n.h>

#include "editor/run/follower.h"
#include "editor/run/runner.h"

#define SLOW_MILLISECONDS 1000

struct _TwLiveStatus {
  GObject parent;
  TwDocument *document;
  gboolean on;
  TwLiveLink *link;
  TwFollower *follower;
  guint timer;   /* runs from the start of the follower's work */
  gboolean slow; /* it has run out */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwLiveStatus, tw_live_status, G_TYPE_OBJECT)

static gboolean
on_slow (gpointer data)
{
  TwLiveStatus *self = data;

  self->timer = 0;
  self->slow = TRUE;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
on_progress (TwLiveStatus *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->slow = FALSE;
  if (self->follower != NULL && tw_follower_get_state (self->follower) == TW_FOLLOWER_BUSY)
    self->timer = g_timeout_add (SLOW_MILLISECONDS, on_slow, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_link (TwLiveStatus *self)
{
  TwLiveLink *link = tw_runner_get_link (tw_runner_for (self->document));

  if (g_set_object (&self->link, link) || !self->on)
    g_clear_object (&self->follower);
  if (link != NULL && self->on && self->follower == NULL) {
    self->follower = tw_follower_new (tw_document_get_project (self->document), link);
    g_signal_connect_object (self->follower, "changed", G_CALLBACK (on_progress), self, G_CONNECT_SWAPPED);
  }
  on_progress (self);
}

static void
on_switched (TwLiveStatus *self, GVariant *value, GSimpleAction *action)
{
  g_simple_action_set_state (action, value);
  self->on = g_variant_get_boolean (value);
  follow_link (self);
}

const char *
tw_live_status_get_text (TwLiveStatus *self)
{
  const TwLiveState state = self->link != NULL ? tw_live_link_get_state (self->link) : TW_LIVE_CLOSED;

  if (state == TW_LIVE_STALLED)
    return _ ("VICE does not answer. Edits follow when it goes on.");
  if (state == TW_LIVE_CLOSED || self->follower == NULL)
    return NULL;
  return self->slow ? _ ("Edits follow when play goes on.") : tw_follower_get_note (self->follower);
}

TwLiveStatus *
tw_live_status_new (TwDocument *document, GActionMap *actions)
{
  TwLiveStatus *self = g_object_new (TW_TYPE_LIVE_STATUS, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful ("live", NULL, g_variant_new_boolean (TRUE));

  self->document = document;
  self->on = TRUE;
  g_action_map_add_action (actions, G_ACTION (action));
  g_signal_connect_object (action, "change-state", G_CALLBACK (on_switched), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_runner_for (document), "link-changed", G_CALLBACK (follow_link), self, G_CONNECT_SWAPPED);
  return self;
}

static void
finalize (GObject *object)
{
  TwLiveStatus *self = TW_LIVE_STATUS (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->follower);
  g_clear_object (&self->link);
  G_OBJECT_CLASS (tw_live_status_parent_class)->finalize (object);
}

static void
tw_live_status_class_init (TwLiveStatusClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal =
      g_signal_new ("changed", TW_TYPE_LIVE_STATUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_live_status_init (TwLiveStatus *self)
{
}
