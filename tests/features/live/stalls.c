/* A VICE that hangs, ends or is not one. The test plays its part on a port of its own. */
#include "editor/run/live-link.h"
#include "model/error.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

enum {
  REQUEST_HEADER_SIZE = 11,
  COMMAND_AT = 10,
};

typedef struct {
  GSocketListener *listener;
  GSocket *peer;
  TwLiveLink *link;
  gboolean done;
  GError *error;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (TwTestWorld) world = tw_test_world_new (1);
  g_autoptr (TwBuild) build = tw_build_draft (tw_test_snapshot (world), &(TwBuildOptions){ 0 }, NULL);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  self->listener = g_socket_listener_new ();
  g_assert_true (g_socket_listener_add_address (self->listener, any_port, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP,
                                                NULL, &bound, NULL));
  self->link = tw_live_link_new (g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)), build);
  self->peer = g_socket_listener_accept_socket (self->listener, NULL, NULL, NULL);
}

static void
await_state (Fixture *self, TwLiveState state)
{
  while (tw_live_link_get_state (self->link) != state)
    g_main_context_iteration (NULL, TRUE);
}

/* Waits for the link's thread to end too. */
static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->peer);
  await_state (self, TW_LIVE_CLOSED);
  while (g_atomic_int_get (&G_OBJECT (self->link)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND);
  g_object_unref (self->link);
  g_object_unref (self->listener);
  g_clear_error (&self->error);
}

static gboolean
ping (TwLiveMachine *machine, gpointer data, GError **error)
{
  tw_monitor_tell (machine->monitor, TW_MONITOR_PING, "");
  return TRUE;
}

static void
on_done (GObject *link, GAsyncResult *result, gpointer data)
{
  Fixture *self = data;

  tw_live_link_finish (result, NULL, &self->error);
  self->done = TRUE;
}

static void
queue_ping (Fixture *self)
{
  self->done = FALSE;
  g_clear_error (&self->error);
  tw_live_link_queue (self->link, TW_LIVE_NOW, ping, NULL, NULL, NULL, on_done, self);
}

static void
await_job (Fixture *self)
{
  while (!self->done)
    g_main_context_iteration (NULL, TRUE);
}

/* Takes a command that has no body. */
static guint8
receive_command (Fixture *self)
{
  char request[REQUEST_HEADER_SIZE];

  g_assert_cmpint (g_socket_receive (self->peer, request, sizeof request, NULL, NULL), ==, sizeof request);
  return request[COMMAND_AT];
}

static void
answer (Fixture *self, guint8 command, guint8 code)
{
  const guint8 header[] = { 2, 2, 0, 0, 0, 0, command, code, 1, 0, 0, 0 };

  g_assert_cmpint (g_socket_send (self->peer, (const char *) header, sizeof header, NULL, NULL), ==, sizeof header);
}

static void
test_hangs_and_recovers (Fixture *self, gconstpointer data)
{
  queue_ping (self);
  await_state (self, TW_LIVE_STALLED);
  g_assert_false (self->done);
  answer (self, receive_command (self), 0);
  answer (self, receive_command (self), 0);
  await_job (self);
  g_assert_no_error (self->error);
  await_state (self, TW_LIVE_RUNNING);
}

static void
test_refuses (Fixture *self, gconstpointer data)
{
  queue_ping (self);
  answer (self, receive_command (self), 0);
  answer (self, receive_command (self), 0x83);
  await_job (self);
  g_assert_error (self->error, TW_ERROR, TW_ERROR_PROGRAM);
  queue_ping (self);
  answer (self, receive_command (self), 0);
  answer (self, receive_command (self), 0);
  await_job (self);
  g_assert_no_error (self->error);
}

static void
test_ends (Fixture *self, gconstpointer data)
{
  queue_ping (self);
  receive_command (self);
  g_socket_close (self->peer, NULL);
  await_job (self);
  g_assert_nonnull (self->error);
  await_state (self, TW_LIVE_CLOSED);
  queue_ping (self);
  await_job (self);
  g_assert_error (self->error, G_IO_ERROR, G_IO_ERROR_CLOSED);
}

static void
test_closed_while_it_hangs (Fixture *self, gconstpointer data)
{
  queue_ping (self);
  g_assert_cmphex (receive_command (self), ==, TW_MONITOR_PING);
  tw_live_link_close (self->link);
  await_job (self);
  g_assert_nonnull (self->error);
  g_assert_cmphex (receive_command (self), ==, TW_MONITOR_QUIT);
}

static void
test_another_program (Fixture *self, gconstpointer data)
{
  const char *greeting = "Hello, this is not VICE.\n";

  g_socket_send (self->peer, greeting, strlen (greeting), NULL, NULL);
  await_state (self, TW_LIVE_CLOSED);
  g_assert_cmphex (receive_command (self), ==, TW_MONITOR_PING);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/live/hangs-and-recovers", Fixture, NULL, set_up, test_hangs_and_recovers, tear_down);
  g_test_add ("/live/refuses", Fixture, NULL, set_up, test_refuses, tear_down);
  g_test_add ("/live/ends", Fixture, NULL, set_up, test_ends, tear_down);
  g_test_add ("/live/closed-while-it-hangs", Fixture, NULL, set_up, test_closed_while_it_hangs, tear_down);
  g_test_add ("/live/another-program", Fixture, NULL, set_up, test_another_program, tear_down);
  return g_test_run ();
}
