#include "editor/run/quit.h"

#ifdef G_OS_UNIX
#include <unistd.h>
#endif

#define MAX_SOCKET_PATH 100
#define PATIENCE (10 * G_TIME_SPAN_SECOND)
#define QUIT "quit\n"

static char *
socket_path (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "monitor", NULL);

  return G_DIR_SEPARATOR == '/' && strlen (path) <= MAX_SOCKET_PATH ? g_steal_pointer (&path) : NULL;
}

void
tw_quit_add_options (GStrvBuilder *command, const char *folder)
{
  g_autofree char *path = socket_path (folder);
  g_autofree char *address = g_strconcat ("|", path, NULL);

  if (path != NULL)
    g_strv_builder_add_many (command, "-remotemonitor", "-remotemonitoraddress", address, NULL);
}

#ifdef G_OS_UNIX
static void
leave_group (gpointer unused)
{
  setpgid (0, 0);
}
#endif

void
tw_quit_shield (GSubprocessLauncher *launcher)
{
#ifdef G_OS_UNIX
  g_subprocess_launcher_set_child_setup (launcher, leave_group, NULL, NULL);
#endif
}

void
tw_quit_ask (GSubprocess *vice, const char *folder)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  g_autofree char *path = socket_path (folder);
  g_autoptr (GSocketAddress) address = path != NULL ? g_unix_socket_address_new (path) : NULL;
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);

  if (address == NULL || socket == NULL || !g_socket_connect (socket, address, NULL, NULL) ||
      g_socket_send (socket, QUIT, strlen (QUIT), NULL, NULL) < 0)
    return;
  while (g_subprocess_get_identifier (vice) != NULL && g_get_monotonic_time () < deadline)
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
}
