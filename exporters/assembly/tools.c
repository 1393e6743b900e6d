#include "exporters/assembly/tools.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#ifdef G_OS_UNIX
#include <sys/resource.h>
#endif

#define MESSAGES "messages"
#define MAX_MEMORY (256 * 1024 * 1024)
#define MAX_FILE_BYTES (16 * 1024 * 1024)

/* A module can rename the package that it asks for, so the programs may search only their own folders. */
static const char *const search_paths[] = { "CA65_INC", "LD65_CFG", "LD65_LIB", "LD65_OBJ" };

gboolean
tw_tools_open (TwTools *tools, GError **error)
{
  tools->milliseconds = TW_TOOL_MILLISECONDS;
  tools->folder = g_dir_make_tmp ("tilewright-XXXXXX", error);
  return tools->folder != NULL;
}

void
tw_tools_close (TwTools *tools)
{
  g_autofree char *folder = g_steal_pointer (&tools->folder);
  GDir *entries = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;

  if (entries == NULL)
    return;
  for (const char *name; (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_dir_close (entries);
  g_rmdir (folder);
}

gboolean
tw_tools_write (const TwTools *tools, const char *name, const char *text, GError **error)
{
  g_autofree char *path = g_build_filename (tools->folder, name, NULL);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

GBytes *
tw_tools_read (const TwTools *tools, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (tools->folder, name, NULL);

  return g_file_load_bytes (file, NULL, NULL, error);
}

#ifdef G_OS_UNIX
static void
set_limits (gpointer data)
{
  setrlimit (RLIMIT_AS, &(struct rlimit){ MAX_MEMORY, MAX_MEMORY });
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ MAX_FILE_BYTES, MAX_FILE_BYTES });
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}
#endif

static GSubprocess *
start (const TwTools *tools, const char *const *arguments, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autofree char *messages = g_build_filename (tools->folder, MESSAGES, NULL);

  g_remove (messages);
  for (gsize i = 0; i < G_N_ELEMENTS (search_paths); i++)
    g_subprocess_launcher_unsetenv (launcher, search_paths[i]);
  g_subprocess_launcher_set_cwd (launcher, tools->folder);
  g_subprocess_launcher_set_stderr_file_path (launcher, messages);
#ifdef G_OS_UNIX
  g_subprocess_launcher_set_child_setup (launcher, set_limits, NULL, NULL);
#endif
  return g_subprocess_launcher_spawnv (launcher, arguments, error);
}

static void
note_end (GObject *process, GAsyncResult *result, gpointer ended)
{
  *(gboolean *) ended = TRUE;
}

static gboolean
stop (gpointer process)
{
  g_subprocess_force_exit (process);
  return G_SOURCE_REMOVE;
}

/* FALSE if it had to be stopped. */
static gboolean
wait_within (GSubprocess *process, guint milliseconds)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GSource) timer = g_timeout_source_new (milliseconds);
  gboolean ended = FALSE, in_time;

  g_source_set_callback (timer, stop, process, NULL);
  g_source_attach (timer, context);
  g_main_context_push_thread_default (context);
  g_subprocess_wait_async (process, NULL, note_end, &ended);
  while (!ended)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);
  in_time = !g_source_is_destroyed (timer);
  g_source_destroy (timer);
  return in_time;
}

char *
tw_tools_run (const TwTools *tools, const char *const *arguments, gboolean *succeeded, GError **error)
{
  g_autoptr (GSubprocess) process = start (tools, arguments, error);
  g_autoptr (GBytes) messages = NULL;

  if (process == NULL)
    return NULL;
  if (!wait_within (process, tools->milliseconds)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, _ ("%s was stopped after %g seconds"), arguments[0],
                 tools->milliseconds / 1000.0);
    return NULL;
  }
  if (!g_subprocess_get_if_exited (process)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("%s ran out of room"), arguments[0]);
    return NULL;
  }
  *succeeded = g_subprocess_get_successful (process);
  messages = tw_tools_read (tools, MESSAGES, error);
  return messages != NULL ? g_utf8_make_valid (g_bytes_get_data (messages, NULL), -1) : NULL;
}
