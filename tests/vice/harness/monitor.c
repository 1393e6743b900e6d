#include "tests/vice/harness/monitor.h"

#include <gio/gnetworking.h>

enum {
  START_BYTE = 2,
  API_VERSION = 2,
  REQUEST_ID = 1, /* only one request is ever outstanding */
  ANSWER_HEADER_SIZE = 12,
  EVENT_STOPPED = 0x62,
};

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

typedef struct {
  guint8 type, error;
  gboolean is_answer; /* or else an event */
  GByteArray *body;
} Message;

GSocket *
tw_monitor_connect (guint16 port)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  while (g_get_monotonic_time () < deadline) {
    g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

    if (g_socket_connect (socket, address, NULL, NULL)) {
      g_assert_true (g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL));
      g_socket_set_timeout (socket, PATIENCE / G_TIME_SPAN_SECOND);
      return g_steal_pointer (&socket);
    }
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  }
  g_error ("No VICE listens on port %u", port);
}

guint64
tw_monitor_number (const GByteArray *answer, gsize offset, guint size)
{
  guint64 number = 0;

  g_assert_cmpuint (offset + size, <=, answer->len);
  while (size-- > 0)
    number = number << 8 | answer->data[offset + size];
  return number;
}

static void
append_number (GByteArray *bytes, guint32 number, guint size)
{
  guint32 little_endian = GUINT32_TO_LE (number);

  g_byte_array_append (bytes, (const guint8 *) &little_endian, size);
}

static GByteArray *
receive_bytes (GSocket *socket, gsize size)
{
  GByteArray *bytes = g_byte_array_set_size (g_byte_array_new (), size);

  for (gsize done = 0; done < size;) {
    g_autoptr (GError) error = NULL;
    gssize count = 0;

#ifdef TCP_QUICKACK /* VICE may hold back the rest of a message until its start is acknowledged */
    g_socket_set_option (socket, IPPROTO_TCP, TCP_QUICKACK, 1, NULL);
#endif
    count = g_socket_receive (socket, (char *) bytes->data + done, size - done, NULL, &error);
    if (count <= 0)
      g_error ("VICE stopped answering: %s", error != NULL ? error->message : "it has ended");
    done += count;
  }
  return bytes;
}

static Message
receive_message (GSocket *socket)
{
  g_autoptr (GByteArray) header = receive_bytes (socket, ANSWER_HEADER_SIZE);
  Message message = {
    .type = header->data[6],
    .error = header->data[7],
    .is_answer = tw_monitor_number (header, 8, 4) == REQUEST_ID,
    .body = receive_bytes (socket, tw_monitor_number (header, 2, 4)),
  };

  g_assert_cmpuint (header->data[0], ==, START_BYTE);
  return message;
}

static void
append_arguments (GByteArray *body, const char *format, va_list arguments)
{
  for (; *format != '\0'; format++) {
    if (*format == 's') {
      const char *text = va_arg (arguments, const char *);

      g_assert_cmpuint (strlen (text), <=, G_MAXUINT8);
      append_number (body, strlen (text), 1);
      g_byte_array_append (body, (const guint8 *) text, strlen (text));
    } else if (*format == 'd') {
      gsize size = va_arg (arguments, gsize);

      g_byte_array_append (body, va_arg (arguments, const guint8 *), size);
    } else {
      append_number (body, va_arg (arguments, guint), *format == 'b' ? 1 : *format == 'w' ? 2 : 4);
    }
  }
}

static void
send_request (GSocket *socket, MonitorCommand command, const GByteArray *body)
{
  g_autoptr (GByteArray) request = g_byte_array_new ();

  append_number (request, START_BYTE, 1);
  append_number (request, API_VERSION, 1);
  append_number (request, body->len, 4);
  append_number (request, REQUEST_ID, 4);
  append_number (request, command, 1);
  g_byte_array_append (request, body->data, body->len);
  for (gsize done = 0; done < request->len;) {
    gssize count = g_socket_send (socket, (const char *) request->data + done, request->len - done, NULL, NULL);

    g_assert_cmpint (count, >, 0);
    done += count;
  }
}

GByteArray *
tw_monitor_ask (GSocket *socket, MonitorCommand command, const char *format, ...)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  va_list arguments;

  va_start (arguments, format);
  append_arguments (body, format, arguments);
  va_end (arguments);
  send_request (socket, command, body);

  for (;;) {
    Message message = receive_message (socket);

    if (message.is_answer && message.error != 0)
      g_error ("VICE refused the command $%02x with the error $%02x", command, message.error);
    if (message.is_answer)
      return message.body;
    g_byte_array_unref (message.body);
  }
}

int
tw_monitor_wait (GSocket *socket)
{
  while (g_socket_condition_timed_wait (socket, G_IO_IN, PATIENCE, NULL, NULL)) {
    Message message = receive_message (socket);
    g_autoptr (GByteArray) body = message.body;

    if (message.type == EVENT_STOPPED)
      return (int) tw_monitor_number (body, 0, 2);
  }
  return -1;
}
