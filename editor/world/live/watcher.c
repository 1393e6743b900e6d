#include "editor/world/live/watcher.h"

#include "editor/run/game-memory.h"
#include "editor/run/game-watch.h"
#include "editor/run/runner.h"

struct _TwWatcher {
  GObject parent;
  TwDocument *document;
  TwLiveLink *link;
  GCancellable *cancellable; /* of that link's jobs */
  TwGameState *state;
  guint viewers;
  guint timeout;
  gboolean looking;
  guint orders; /* not yet carried out, other than teleports */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwWatcher, tw_watcher, G_TYPE_OBJECT)

static void look (TwWatcher *self);

static void
look_again (gpointer self)
{
  TW_WATCHER (self)->timeout = 0;
  look (self);
}

static void
on_read (GObject *link, GAsyncResult *result, gpointer data)
{
  g_autoptr (TwWatcher) self = data;
  g_autoptr (TwGameState) state = tw_watch_read_finish (result, NULL);

  if (link != G_OBJECT (self->link))
    return;
  self->looking = FALSE;
  self->timeout = g_timeout_add_once (TW_WATCH_INTERVAL, look_again, self);
  if (state == NULL || self->orders > 0)
    return;
  g_clear_pointer (&self->state, tw_game_state_unref);
  self->state = g_steal_pointer (&state);
  g_signal_emit (self, changed_signal, 0);
}

static void
look (TwWatcher *self)
{
  if (self->link == NULL || self->viewers == 0 || self->looking || self->timeout != 0)
    return;
  self->looking = TRUE;
  tw_watch_read (self->link, self->cancellable, on_read, g_object_ref (self));
}

static gboolean
carry_out (TwLiveMachine *machine, gpointer data, GError **error)
{
  const TwGameMemory memory = tw_game_memory_of_monitor (machine->monitor);
  const TwStateMap *map = machine->build->state_map;
  const TwOrder *order = data;

  switch (order->kind) {
  case TW_ORDER_FLAG:
    return tw_game_set_flag (map, &memory, order->id, order->value, error);
  case TW_ORDER_ITEM:
    return tw_game_set_item (map, &memory, order->id, order->value, error);
  case TW_ORDER_WEAPON:
    return tw_game_set_weapon (map, &memory, order->id, error);
  case TW_ORDER_HEALTH:
    return tw_game_set_health (map, &memory, order->value, error);
  default:
    return tw_game_teleport (map, &memory, order->id, order->position, error);
  }
}

static void
on_carried_out (GObject *link, GAsyncResult *result, gpointer data)
{
  g_autoptr (TwWatcher) self = data;
  g_autoptr (GError) error = NULL;
  const TwOrder *order;

  if (link != G_OBJECT (self->link))
    return;
  if (!tw_live_link_finish (result, (gpointer *) &order, &error))
    tw_document_tell (self->document, "%s", error->message);
  self->orders -= order->kind != TW_ORDER_TELEPORT;
}

/* A game that is held in a script takes all but a teleport at once. */
void
tw_watcher_order (TwWatcher *self, TwOrder order)
{
  if (self->link == NULL)
    return;
  self->orders += order.kind != TW_ORDER_TELEPORT;
  tw_live_link_queue (self->link, order.kind == TW_ORDER_TELEPORT ? TW_LIVE_AT_TURN : TW_LIVE_AT_REST, carry_out,
                      g_memdup2 (&order, sizeof order), g_free, self->cancellable, on_carried_out, g_object_ref (self));
}

static void
drop_link (TwWatcher *self)
{
  if (self->link == NULL)
    return;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->link);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->state, tw_game_state_unref);
  self->looking = FALSE;
  self->orders = 0;
}

static void
on_link_changed (TwWatcher *self, TwRunner *runner)
{
  TwLiveLink *link = tw_runner_get_link (runner);

  if (link != NULL && tw_live_link_get_state (link) == TW_LIVE_CLOSED)
    link = NULL;
  if (link != self->link)
    drop_link (self);
  if (link != self->link) {
    self->link = g_object_ref (link);
    self->cancellable = g_cancellable_new ();
  }
  if (self->orders == 0 || tw_watcher_get_link_state (self) == TW_LIVE_STALLED)
    g_signal_emit (self, changed_signal, 0);
  look (self);
}

static void
on_map (TwWatcher *self)
{
  self->viewers++;
  look (self);
}

static void
on_unmap (TwWatcher *self)
{
  self->viewers--;
}

void
tw_watcher_show_in (TwWatcher *self, GtkWidget *widget, GCallback changed)
{
  g_signal_connect_object (widget, "map", G_CALLBACK (on_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (on_unmap), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "changed", changed, widget, G_CONNECT_SWAPPED);
}

const TwGameState *
tw_watcher_get_state (TwWatcher *self)
{
  return self->state;
}

TwLiveState
tw_watcher_get_link_state (TwWatcher *self)
{
  return self->link != NULL ? tw_live_link_get_state (self->link) : TW_LIVE_CLOSED;
}

/* Its jobs may keep it alive after its document. */
static void
retire (gpointer self)
{
  drop_link (self);
  g_object_unref (self);
}

TwWatcher *
tw_watcher_get (TwDocument *document)
{
  TwWatcher *self = g_object_get_data (G_OBJECT (document), "watcher");

  if (self == NULL) {
    self = g_object_new (TW_TYPE_WATCHER, NULL);
    self->document = document;
    g_object_set_data_full (G_OBJECT (document), "watcher", self, retire);
    g_signal_connect_object (tw_runner_for (document), "link-changed", G_CALLBACK (on_link_changed), self,
                             G_CONNECT_SWAPPED);
    on_link_changed (self, tw_runner_for (document));
  }
  return self;
}

static void
tw_watcher_class_init (TwWatcherClass *class)
{
  changed_signal = g_signal_new ("changed", TW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_watcher_init (TwWatcher *self)
{
}
