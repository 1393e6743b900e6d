#include "tests/gui/driver.h"

#include <sys/socket.h>

#include "model/graphics/palette.h"
#include "model/graphics/render.h"
#include "tests/gui/probe.h"
#include "tests/gui/screen.h"
#include "tests/support/support.h"

#define SCREEN_WIDTH 1366
#define SCREEN_HEIGHT 768
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define HOVER_POLLS 50
#define POLL_INTERVAL (15 * G_TIME_SPAN_MILLISECOND)
#define LINK_HANDLE 20 /* pixels to the right of the object */

struct TwGui {
  TwScreen *screen;
  GSubprocess *editor;
  GIOChannel *probe;
  guint64 last_window; /* that was given input */
  int scale;
};

void
tw_gui_save_png (TwGui *gui, const char *path)
{
  tw_screen_save_png (gui->screen, path);
}

guint32
tw_gui_pixel (TwGui *gui, TwPoint at)
{
  return tw_screen_pixel (gui->screen, at);
}

void
tw_gui_keep_waiting (TwGui *gui, gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE) {
    g_autofree char *program = g_path_get_basename (g_get_prgname ());
    g_autofree char *path = g_strdup_printf (TW_BUILD_DIR "/%s-failure.png", program);

    tw_gui_save_png (gui, path);
    g_error ("Waited in vain for %s; see %s", what, path);
  }
  g_usleep (POLL_INTERVAL);
}

/* The probe's answer; empty for "no". */
static char *
ask (TwGui *gui, const char *verb, const char *subject)
{
  g_autofree char *request = g_strconcat (verb, " ", subject, "\n", NULL);
  char *answer = NULL;

  g_io_channel_write_chars (gui->probe, request, -1, NULL, NULL);
  g_io_channel_flush (gui->probe, NULL);
  if (g_io_channel_read_line (gui->probe, &answer, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    g_error ("The editor has ended, when asked: %s", request);
  return g_strchomp (answer);
}

/* Waits for an answer that is not empty and that comes twice running, as layout may still be settling. */
static char *
insist (TwGui *gui, const char *verb, const char *subject)
{
  g_autofree char *last = NULL;

  for (gint64 since = g_get_monotonic_time ();; tw_gui_keep_waiting (gui, since, subject)) {
    char *answer = ask (gui, verb, subject);

    if (answer[0] != '\0' && g_strcmp0 (answer, last) == 0)
      return answer;
    g_free (last);
    last = answer;
  }
}

gboolean
tw_gui_shows (TwGui *gui, const char *pattern)
{
  g_autofree char *answer = ask (gui, "find", pattern);

  return answer[0] != '\0';
}

static TwRect
wait_for_rect (TwGui *gui, const char *verb, const char *subject)
{
  g_autofree char *answer = insist (gui, verb, subject);
  char *rest = answer;
  int numbers[4];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = (int) g_ascii_strtoll (rest, &rest, 10);
  return (TwRect){ numbers[0], numbers[1], numbers[2], numbers[3] };
}

TwRect
tw_gui_wait_for (TwGui *gui, const char *pattern)
{
  return wait_for_rect (gui, "find", pattern);
}

TwPoint
tw_gui_middle (TwGui *gui, const char *pattern)
{
  TwRect rect = tw_gui_wait_for (gui, pattern);

  return (TwPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

char *
tw_gui_audit (TwGui *gui)
{
  return insist (gui, "audit", "the window");
}

char *
tw_gui_list_aims (TwGui *gui)
{
  g_free (insist (gui, "window", "to aim at"));
  return ask (gui, "aims", "now");
}

gboolean
tw_gui_click_switch (TwGui *gui, int n)
{
  g_autofree char *number = g_strdup_printf ("%d", n);
  g_autofree char *answer = ask (gui, "switch", number);
  TwRect rect;

  if (answer[0] == '\0')
    return FALSE;
  rect = wait_for_rect (gui, "switch", number);
  tw_gui_click_at (gui, 1, (TwPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 });
  return TRUE;
}

double
tw_gui_number (TwGui *gui, const char *pattern, const char *property)
{
  g_autofree char *subject = g_strconcat (property, " ", pattern, NULL);
  g_autofree char *answer = insist (gui, "number", subject);

  return g_ascii_strtod (answer, NULL);
}

static gboolean
run_xdotool (TwGui *gui, const char *window, const char *steps)
{
  g_autoptr (GSubprocessLauncher) launcher = tw_screen_launcher (gui->screen);
  /* There is no window manager to give the focus. */
  g_autofree char *command = g_strdup_printf ("xdotool windowfocus %s %s", window, steps);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;

  if (g_shell_parse_argv (command, NULL, &words, &error))
    process = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, &error);
  g_assert_no_error (error);
  return g_subprocess_wait_check (process, NULL, NULL);
}

void
tw_gui_do (TwGui *gui, const char *format, ...)
{
  g_autofree char *window = insist (gui, "window", "to type in"), *steps = NULL;
  va_list arguments;

  va_start (arguments, format);
  steps = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A dialog may close just before it is given the focus. */
  while (!run_xdotool (gui, window, steps)) {
    g_autofree char *gone = window;

    window = insist (gui, "window", "to type in");
    g_assert_cmpstr (window, !=, gone);
  }
  gui->last_window = g_ascii_strtoull (window, NULL, 10);
}

void
tw_gui_press (TwGui *gui, const char *keys)
{
  tw_gui_do (gui, "key %s", keys);
}

void
tw_gui_enter (TwGui *gui, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  tw_gui_do (gui, "type --delay 0 %s", quoted);
  tw_gui_press (gui, "Return");
}

void
tw_gui_fill_in (TwGui *gui, const char *heading, const char *text)
{
  tw_gui_wait_for (gui, heading);
  tw_gui_wait_for (gui, "Cancel");
  tw_gui_enter (gui, text);
  tw_gui_wait_for (gui, "Main Menu*");
}

void
tw_gui_move (TwGui *gui, TwPoint to)
{
  tw_gui_do (gui, "mousemove %d %d", to.x, to.y);
}

void
tw_gui_click_at (TwGui *gui, int button, TwPoint at)
{
  tw_gui_drag (gui, button, at, at);
}

/* A new dialog can lose a click, or lay itself out again. Once it has noticed the pointer, it is ready. */
static void
approach (TwGui *gui, TwPoint place)
{
  g_autofree char *window = insist (gui, "window", "to click in");

  if (g_ascii_strtoull (window, NULL, 10) == gui->last_window)
    return;
  tw_gui_move (gui, place);
  for (int i = 0; i < HOVER_POLLS; i++) {
    g_autofree char *answer = ask (gui, "hover", "now");

    if (answer[0] != '\0')
      return;
    g_usleep (POLL_INTERVAL);
  }
}

void
tw_gui_click (TwGui *gui, const char *pattern)
{
  approach (gui, tw_gui_middle (gui, pattern));
  tw_gui_click_at (gui, 1, tw_gui_middle (gui, pattern));
}

void
tw_gui_drag (TwGui *gui, int button, TwPoint from, TwPoint to)
{
  tw_gui_do (gui, "mousemove %d %d mousedown %d mousemove %d %d mouseup %d", from.x, from.y, button, to.x, to.y,
             button);
}

void
tw_gui_choose_file (TwGui *gui, const char *title, const char *path)
{
  g_autofree char *quoted = g_shell_quote (path);

  tw_gui_wait_for (gui, title);
  if (!tw_gui_shows (gui, "GtkFileChooserEntry"))
    tw_gui_press (gui, "ctrl+l");
  tw_gui_wait_for (gui, "GtkFileChooserEntry");
  tw_gui_do (gui, "key ctrl+a type --delay 0 %s", quoted);
  tw_gui_wait_for (gui, path);

  /* The chooser ignores Return until it has read the folder. */
  for (gint64 since = g_get_monotonic_time (); tw_gui_shows (gui, title); tw_gui_keep_waiting (gui, since, title)) {
    tw_gui_press (gui, "Return");
    for (int i = 0; i < 100 && tw_gui_shows (gui, title); i++)
      tw_gui_keep_waiting (gui, since, title);
  }
}

TwGuiView
tw_gui_view (TwGui *gui, const char *name)
{
  TwGuiView view = { .bounds = tw_gui_wait_for (gui, name), .zoom = tw_gui_number (gui, name, "zoom") * gui->scale };

  view.origin.x = view.bounds.x - (int) tw_gui_number (gui, name, "left") * gui->scale;
  view.origin.y = view.bounds.y - (int) tw_gui_number (gui, name, "top") * gui->scale;
  return view;
}

static gboolean
is_centred (double zoom, int origin, int start, int size, int room)
{
  return ABS (2 * origin + (2 * start + size) * zoom - room) < 3;
}

TwGuiView
tw_gui_await_fit (TwGui *gui, const char *name, TwRect content)
{
  TwGuiView view;

  TW_GUI_WAIT (
      gui, (view = tw_gui_view (gui, name),
            is_centred (view.zoom, view.origin.x - view.bounds.x, content.x, content.width, view.bounds.width) &&
                is_centred (view.zoom, view.origin.y - view.bounds.y, content.y, content.height, view.bounds.height)));
  return view;
}

TwPoint
tw_gui_view_point (const TwGuiView *view, int x, int y)
{
  return (TwPoint){ view->origin.x + (int) ((x + 0.5) * view->zoom), view->origin.y + (int) ((y + 0.5) * view->zoom) };
}

static TwPoint
cell_pixel (const TwGuiView *view, const TwArea *area, TwPoint cell, int x, int y)
{
  TwPoint at =
      tw_gui_view_point (view, (area->at.x + cell.x) * TW_TILE_SIZE + x, (area->at.y + cell.y) * TW_TILE_SIZE + y);

  g_assert_cmpint (at.x, >=, view->bounds.x);
  g_assert_cmpint (at.y, >=, view->bounds.y);
  g_assert_cmpint (at.x, <, view->bounds.x + view->bounds.width);
  g_assert_cmpint (at.y, <, view->bounds.y + view->bounds.height);
  return at;
}

TwPoint
tw_gui_cell (TwGui *gui, const TwArea *area, int x, int y)
{
  TwGuiView view = tw_gui_view (gui, "world");

  return cell_pixel (&view, area, (TwPoint){ x, y }, TW_TILE_SIZE / 2, TW_TILE_SIZE / 2);
}

void
tw_gui_click_cell (TwGui *gui, const TwArea *area, int x, int y)
{
  tw_gui_click_at (gui, 1, tw_gui_cell (gui, area, x, y));
}

void
tw_gui_drag_cells (TwGui *gui, const TwArea *area, TwPoint from, TwPoint to)
{
  tw_gui_drag (gui, 1, tw_gui_cell (gui, area, from.x, from.y), tw_gui_cell (gui, area, to.x, to.y));
}

void
tw_gui_drag_link (TwGui *gui, const TwArea *area, TwRect bounds, TwPoint to)
{
  TwGuiView view = tw_gui_view (gui, "world");
  TwPoint side =
      cell_pixel (&view, area, (TwPoint){ bounds.x + bounds.width, bounds.y }, 0, bounds.height * TW_TILE_SIZE / 2);

  tw_gui_drag (gui, 1, (TwPoint){ side.x + LINK_HANDLE, side.y }, to);
}

gboolean
tw_gui_shows_tile (TwGui *gui, const TwArea *area, int x, int y, const TwTile *tile)
{
  TwGuiView view = tw_gui_view (gui, "world");
  guint8 colours[TW_TILE_SIZE * TW_TILE_SIZE];

  tw_render_tile (tile, area, colours, TW_TILE_SIZE);
  for (int i = 0; i < TW_TILE_SIZE * TW_TILE_SIZE; i++) {
    TwPoint at = cell_pixel (&view, area, (TwPoint){ x, y }, i % TW_TILE_SIZE, i / TW_TILE_SIZE);

    if (tw_gui_pixel (gui, at) != tw_palette_default ()->rgb[colours[i]])
      return FALSE;
  }
  return TRUE;
}

static void
turn_animations_off (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "gtk-4.0", NULL);
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n", -1, NULL));
}

void
tw_gui_accept_import (TwGui *gui)
{
  TW_GUI_WAIT (gui, tw_gui_number (gui, "Add This to the Project", "sensitive") == 1);
  tw_gui_click (gui, "Add This to the Project");
  TW_GUI_WAIT (gui, !tw_gui_shows (gui, "Preview of the Import"));
}

void
tw_gui_drop_files (TwGui *gui, const char *const *paths, TwPoint to, const char *outcome)
{
  g_autoptr (GSubprocessLauncher) launcher = tw_screen_launcher (gui->screen);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;
  g_autoptr (GSubprocess) source = NULL;
  g_autoptr (GDataInputStream) lines = NULL;

  g_strv_builder_add (words, TW_BUILD_DIR "/tests/gui/file-source");
  g_strv_builder_addv (words, (const char **) paths);
  command = g_strv_builder_end (words);
  g_subprocess_launcher_set_flags (launcher, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_subprocess_launcher_setenv (launcher, "GSK_RENDERER", "cairo", TRUE);
  source = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, NULL);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (source));
  g_free (g_data_input_stream_read_line (lines, NULL, NULL, NULL));

  /* The two programs need time to agree on a drop, so one that comes too early is tried again. */
  for (int tries = 1; !tw_gui_shows (gui, outcome); tries++) {
    g_assert_cmpint (tries, <=, 6);
    tw_gui_do (gui,
               "mousemove 20 20 mousedown 1 sleep 0.2 mousemove 50 50 sleep 0.%d mousemove %d %d sleep 0.%d "
               "mousemove %d %d sleep 0.%d mouseup 1",
               tries + 1, to.x - 5, to.y, tries + 1, to.x, to.y, tries + 1);
    for (int i = 0; i < 60 * tries && !tw_gui_shows (gui, outcome); i++)
      g_usleep (50000);
  }
  g_subprocess_force_exit (source);
  g_subprocess_wait (source, NULL, NULL);
}

static GSubprocessLauncher *
editor_launcher (TwGui *gui, const char *const *environment)
{
  GSubprocessLauncher *launcher = tw_screen_launcher (gui->screen);
  int sockets[2];

  g_assert_cmpint (socketpair (AF_UNIX, SOCK_STREAM, 0, sockets), ==, 0);
  gui->probe = g_io_channel_unix_new (sockets[0]);
  g_io_channel_set_close_on_unref (gui->probe, TRUE);
  g_subprocess_launcher_take_fd (launcher, sockets[1], TW_PROBE_FD);

  /* LD_PRELOAD cannot hold a path with a space in it. */
  g_subprocess_launcher_setenv (launcher, "LD_LIBRARY_PATH", TW_BUILD_DIR "/tests/gui", TRUE);
  g_subprocess_launcher_setenv (launcher, "LD_PRELOAD", "libprobe.so", TRUE);
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-criticals", TRUE);
  g_subprocess_launcher_setenv (launcher, "GSK_RENDERER", "cairo", TRUE);
  for (; environment != NULL && *environment != NULL; environment++) {
    g_auto (GStrv) pair = g_strsplit (*environment, "=", 2);

    g_subprocess_launcher_setenv (launcher, pair[0], pair[1], TRUE);
  }
  return launcher;
}

TwGui *
tw_gui_start (const char *project, const char *const *environment)
{
  const char *scale = g_environ_getenv ((char **) environment, "GDK_SCALE");
  g_autoptr (GSubprocessLauncher) launcher = NULL;
  g_autoptr (GError) error = NULL;
  TwGui *gui = g_new0 (TwGui, 1);

  turn_animations_off ();
  gui->scale = scale != NULL ? (int) g_ascii_strtoll (scale, NULL, 10) : 1;
  gui->screen = tw_screen_start (SCREEN_WIDTH * gui->scale, SCREEN_HEIGHT * gui->scale);
  launcher = editor_launcher (gui, environment);
  gui->editor = g_subprocess_launcher_spawn (launcher, &error, TW_BUILD_DIR "/tilewright", project, NULL);
  g_assert_no_error (error);
  g_subprocess_launcher_close (launcher);
  tw_gui_move (gui, (TwPoint){ 0, 0 });
  return gui;
}

int
tw_gui_get_pid (TwGui *gui)
{
  return (int) g_ascii_strtoll (g_subprocess_get_identifier (gui->editor), NULL, 10);
}

static void
gui_free (TwGui *gui)
{
  g_object_unref (gui->editor);
  g_io_channel_unref (gui->probe);
  tw_screen_stop (gui->screen);
  g_free (gui);
}

void
tw_gui_kill (TwGui *gui)
{
  g_subprocess_force_exit (gui->editor);
  g_subprocess_wait (gui->editor, NULL, NULL);
  gui_free (gui);
}

static void
await_good_end (TwGui *gui)
{
  g_autoptr (GError) error = NULL;

  TW_GUI_WAIT (gui, g_subprocess_get_identifier (gui->editor) == NULL);
  g_subprocess_wait_check (gui->editor, NULL, &error);
  g_assert_no_error (error);
  gui_free (gui);
}

void
tw_gui_quit (TwGui *gui)
{
  tw_gui_press (gui, "ctrl+q");
  await_good_end (gui);
}

void
tw_gui_terminate (TwGui *gui)
{
  g_subprocess_send_signal (gui->editor, SIGTERM);
  await_good_end (gui);
}
