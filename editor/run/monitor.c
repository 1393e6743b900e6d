/* The wire protocol, as VICE's manual gives it. monitor-machine.c has the commands on top of it. */
#include "editor/run/monitor.h"

#include <gio/gnetworking.h>
#include <glib/gi18n.h>

#include "model/error.h"

enum {
  START_BYTE = 2,
  API_VERSION = 2,
  REQUEST_ID = 1, /* only one request is ever outstanding */
  ANSWER_HEADER_SIZE = 12,
  MAX_ANSWER_SIZE = 4 << 20,
  EVENT_CHECKPOINT = 0x11,
  EVENT_JAM = 0x61,
  EVENT_STOPPED = 0x62,
  EVENT_RESUMED = 0x63,
  CHECKPOINT_STOPS = 9, /* in that event */
  REGISTER_PC = 3,
};

#define QUIT_PATIENCE (10 * G_TIME_SPAN_SECOND)

struct TwMonitor {
  GSocket *socket;
  GCancellable *cancellable;
  gint64 patience;
  TwMonitorLateFunc on_late;
  gpointer late_data;
  GError *error;
  gboolean lost; /* so the error stays */
  int stopped_at;
  gboolean jammed;
  GQueue hits;
};

static GSocket *
socket_new (GError **error)
{
  return g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
}

guint16
tw_monitor_free_port (GError **error)
{
  g_autoptr (GSocket) socket = socket_new (error);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  if (socket != NULL && g_socket_bind (socket, any_port, FALSE, error))
    bound = g_socket_get_local_address (socket, error);
  return bound != NULL ? g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)) : 0;
}

/* A socket that tries a free port of its own host can be given that very port, and then connects to itself. */
static gboolean
is_own_peer (GSocket *socket, guint16 port)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (socket, NULL);

  return local == NULL || g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (local)) == port;
}

TwMonitor *
tw_monitor_connect (guint16 port, gint64 patience, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  const gint64 start = g_get_monotonic_time ();

  while (g_get_monotonic_time () - start < patience) {
    g_autoptr (GSocket) socket = socket_new (error);

    if (socket == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (g_socket_connect (socket, address, cancellable, NULL) && !is_own_peer (socket, port)) {
      TwMonitor *monitor = g_new0 (TwMonitor, 1);

      g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
      monitor->socket = g_steal_pointer (&socket);
      monitor->patience = patience;
      monitor->stopped_at = -1;
      g_set_object (&monitor->cancellable, cancellable);
      return monitor;
    }
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  }
  tw_fail (error, TW_ERROR_PROGRAM, "VICE's monitor does not listen on port %u. It needs VICE 3.5 or later.", port);
  return NULL;
}

void
tw_monitor_free (TwMonitor *monitor)
{
  g_object_unref (monitor->socket);
  g_clear_object (&monitor->cancellable);
  g_clear_error (&monitor->error);
  g_queue_clear (&monitor->hits);
  g_free (monitor);
}

void
tw_monitor_on_late (TwMonitor *monitor, gint64 patience, TwMonitorLateFunc func, gpointer data)
{
  monitor->patience = patience;
  monitor->on_late = func;
  monitor->late_data = data;
}

gboolean
tw_monitor_check (TwMonitor *monitor, GError **error)
{
  if (monitor->error == NULL)
    return TRUE;
  g_propagate_error (error, monitor->lost ? g_error_copy (monitor->error) : g_steal_pointer (&monitor->error));
  return FALSE;
}

gboolean
tw_monitor_is_lost (const TwMonitor *monitor)
{
  return monitor->lost;
}

static gboolean
lose (TwMonitor *monitor, const char *message)
{
  g_clear_error (&monitor->error);
  monitor->lost = TRUE;
  if (!g_cancellable_set_error_if_cancelled (monitor->cancellable, &monitor->error))
    tw_fail (&monitor->error, TW_ERROR_PROGRAM, "%s", message);
  return FALSE;
}

guint64
tw_monitor_number (const GByteArray *answer, gsize offset, guint size)
{
  guint64 number = 0;

  if (offset + size > answer->len)
    return 0;
  while (size-- > 0)
    number = number << 8 | answer->data[offset + size];
  return number;
}

static gboolean
await_socket (TwMonitor *monitor, GIOCondition condition)
{
  if (g_socket_condition_timed_wait (monitor->socket, condition, monitor->patience, monitor->cancellable, NULL))
    return TRUE;
  if (monitor->on_late != NULL && !g_cancellable_is_cancelled (monitor->cancellable)) {
    monitor->on_late (TRUE, monitor->late_data);
    if (g_socket_condition_wait (monitor->socket, condition, monitor->cancellable, NULL)) {
      monitor->on_late (FALSE, monitor->late_data);
      return TRUE;
    }
  }
  return lose (monitor, _ ("VICE has stopped answering."));
}

static gboolean
receive_bytes (TwMonitor *monitor, GByteArray *bytes, gsize size)
{
  g_byte_array_set_size (bytes, size);
  for (gsize done = 0; done < size;) {
    gssize count = 0;

#ifdef TCP_QUICKACK /* VICE may hold back the rest of a message until its start is acknowledged */
    g_socket_set_option (monitor->socket, IPPROTO_TCP, TCP_QUICKACK, 1, NULL);
#endif
    if (!await_socket (monitor, G_IO_IN))
      return FALSE;
    count = g_socket_receive (monitor->socket, (char *) bytes->data + done, size - done, monitor->cancellable, NULL);
    if (count <= 0)
      return lose (monitor, _ ("VICE has ended."));
    done += count;
  }
  return TRUE;
}

static void
note_event (TwMonitor *monitor, guint8 type, const GByteArray *body)
{
  if (type == EVENT_STOPPED)
    monitor->stopped_at = (int) tw_monitor_number (body, 0, 2);
  else if (type == EVENT_RESUMED)
    monitor->stopped_at = -1;
  else if (type == EVENT_JAM)
    monitor->jammed = TRUE;
  else if (type == EVENT_CHECKPOINT && tw_monitor_number (body, CHECKPOINT_STOPS, 1) != 0)
    g_queue_push_tail (&monitor->hits, GUINT_TO_POINTER (tw_monitor_number (body, 0, 4)));
}

/* Reads one message. Gives VICE's error code if it is an answer; -1 for an event or a failure. */
static int
receive_message (TwMonitor *monitor, GByteArray *body)
{
  g_autoptr (GByteArray) header = g_byte_array_new ();

  if (!receive_bytes (monitor, header, ANSWER_HEADER_SIZE))
    return -1;
  if (header->data[0] != START_BYTE || tw_monitor_number (header, 2, 4) > MAX_ANSWER_SIZE) {
    lose (monitor, _ ("What answers on VICE's port is not its binary monitor."));
    return -1;
  }
  if (!receive_bytes (monitor, body, tw_monitor_number (header, 2, 4)))
    return -1;
  if (tw_monitor_number (header, 8, 4) == REQUEST_ID)
    return header->data[7];
  note_event (monitor, header->data[6], body);
  return -1;
}

static void
append_number (GByteArray *bytes, guint32 number, guint size)
{
  guint32 little_endian = GUINT32_TO_LE (number);

  g_byte_array_append (bytes, (const guint8 *) &little_endian, size);
}

static gboolean
append_arguments (GByteArray *body, const char *format, va_list arguments, GError **error)
{
  for (; *format != '\0'; format++) {
    if (*format == 's') {
      const char *text = va_arg (arguments, const char *);

      if (strlen (text) > G_MAXUINT8)
        return tw_fail (error, TW_ERROR_TOO_LARGE, "VICE's monitor takes at most 255 bytes, and not \"%s\".", text);
      append_number (body, strlen (text), 1);
      g_byte_array_append (body, (const guint8 *) text, strlen (text));
    } else if (*format == 'd') {
      gsize size = va_arg (arguments, gsize);

      g_byte_array_append (body, va_arg (arguments, const guint8 *), size);
    } else {
      append_number (body, va_arg (arguments, guint), *format == 'b' ? 1 : *format == 'w' ? 2 : 4);
    }
  }
  return TRUE;
}

static void
send_request (TwMonitor *monitor, TwMonitorCommand command, const GByteArray *body)
{
  g_autoptr (GByteArray) request = g_byte_array_new ();

  append_number (request, START_BYTE, 1);
  append_number (request, API_VERSION, 1);
  append_number (request, body->len, 4);
  append_number (request, REQUEST_ID, 4);
  append_number (request, command, 1);
  g_byte_array_append (request, body->data, body->len);
  for (gsize done = 0; done < request->len && !monitor->lost && await_socket (monitor, G_IO_OUT);) {
    gssize count = g_socket_send (monitor->socket, (const char *) request->data + done, request->len - done,
                                  monitor->cancellable, NULL);

    if (count <= 0)
      lose (monitor, _ ("VICE has ended."));
    else
      done += count;
  }
}

/* Keeps stopped_at true where VICE sends no event, or sends it after the answer. */
static void
note_answer (TwMonitor *monitor, TwMonitorCommand command, const GByteArray *answer)
{
  if (command == TW_MONITOR_RESUME || command == TW_MONITOR_RESET || command == TW_MONITOR_AUTOSTART) {
    monitor->stopped_at = -1;
    monitor->jammed = FALSE;
    g_queue_clear (&monitor->hits);
  }
  for (gsize item = 2; command == TW_MONITOR_SET_REGISTERS && item < answer->len; item += 1 + answer->data[item])
    if (tw_monitor_number (answer, item + 1, 1) == REGISTER_PC)
      monitor->stopped_at = (int) tw_monitor_number (answer, item + 2, 2);
}

GByteArray *
tw_monitor_ask (TwMonitor *monitor, TwMonitorCommand command, const char *format, ...)
{
  GByteArray *body = g_byte_array_new ();
  va_list arguments;
  int code = -1;

  va_start (arguments, format);
  if (monitor->error == NULL && append_arguments (body, format, arguments, &monitor->error))
    send_request (monitor, command, body);
  va_end (arguments);
  while (monitor->error == NULL && code < 0)
    code = receive_message (monitor, body);
  if (code > 0)
    tw_fail (&monitor->error, TW_ERROR_PROGRAM, "VICE refused the command $%02x with the error $%02x.", command, code);
  if (code != 0)
    return g_byte_array_set_size (body, 0);
  note_answer (monitor, command, body);
  return body;
}

int
tw_monitor_wait (TwMonitor *monitor, gint64 timeout, GCancellable *wake)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  const gint64 start = g_get_monotonic_time ();

  while (monitor->error == NULL && monitor->stopped_at < 0) {
    const gint64 left = timeout < 0 ? -1 : MAX (0, timeout - (g_get_monotonic_time () - start));

    if (g_socket_condition_timed_wait (monitor->socket, G_IO_IN, left, wake != NULL ? wake : monitor->cancellable,
                                       NULL))
      receive_message (monitor, body);
    else if (g_cancellable_is_cancelled (monitor->cancellable))
      lose (monitor, "");
    else
      break;
  }
  return monitor->error == NULL ? monitor->stopped_at : -1;
}

void
tw_monitor_await_end (TwMonitor *monitor, GCancellable *wake)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();

  while (!monitor->lost && g_socket_condition_wait (monitor->socket, G_IO_IN, wake, NULL))
    receive_message (monitor, body);
}

void
tw_monitor_quit (TwMonitor *monitor)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();

  g_clear_object (&monitor->cancellable);
  tw_monitor_on_late (monitor, QUIT_PATIENCE, NULL, NULL);
  monitor->lost = FALSE;
  send_request (monitor, TW_MONITOR_QUIT, body);
  while (!monitor->lost)
    receive_bytes (monitor, body, ANSWER_HEADER_SIZE);
}

int
tw_monitor_stopped_at (const TwMonitor *monitor)
{
  return monitor->stopped_at;
}

gboolean
tw_monitor_is_jammed (const TwMonitor *monitor)
{
  return monitor->jammed;
}

guint32
tw_monitor_take_hit (TwMonitor *monitor)
{
  return GPOINTER_TO_UINT (g_queue_pop_head (&monitor->hits));
}
