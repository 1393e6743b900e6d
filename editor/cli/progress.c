#include "editor/cli/progress.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "editor/cli/arguments.h"
#include "exporters/activity.h"

#ifdef G_OS_UNIX
#include <sys/ioctl.h>
#endif

#define DELAY_MS 400
#define PERIOD (100 * G_TIME_SPAN_MILLISECOND)
#define BAR_WIDTH 20
#define USUAL_COLUMNS 80

static struct {
  GMutex mutex;
  const char *title; /* NULL while there is no progress to show */
  const char *step;  /* may be NULL */
  guint64 expected, done;
  gboolean open_ended; /* the step has found more work after it seemed done, so a bar would mislead */
  gint64 began, due;   /* `due` is when it may show */
  int shown;           /* its columns on the terminal */
  gboolean mid_line;   /* other text has yet to end its line */
} line;

/* 0 for a job in the background, which must not write over the shell's prompt. */
static int
count_columns (void)
{
#ifdef G_OS_UNIX
  const pid_t foreground = tcgetpgrp (STDERR_FILENO);
  struct winsize size = { 0 };

  if (foreground > 0 && foreground != getpgrp ())
    return 0;
  if (ioctl (STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return size.ws_col;
#endif
  return USUAL_COLUMNS;
}

/* Cuts the text to fewer columns than these, so that it never wraps, and gives its width. */
static int
fit (GString *text, int columns)
{
  int width = 0;

  for (const char *at = text->str; *at != '\0'; at = g_utf8_next_char (at)) {
    const int wider = width + (g_unichar_iswide (g_utf8_get_char (at)) ? 2 : 1);

    if (wider >= columns) {
      g_string_truncate (text, (gsize) (at - text->str));
      break;
    }
    width = wider;
  }
  return width;
}

static void
compose (GString *text, gint64 elapsed)
{
  g_string_printf (text, "%c %s", "|/-\\"[elapsed / PERIOD % 4], line.title);
  if (line.step != NULL)
    g_string_append_printf (text, ": %s", _ (line.step));
  if (line.done < line.expected && !line.open_ended) {
    g_string_append (text, " [");
    for (guint64 i = 0; i < BAR_WIDTH; i++)
      g_string_append_c (text, i < BAR_WIDTH * line.done / line.expected ? '#' : ' ');
    g_string_append_printf (text, "] %u%%", (guint) (100 * line.done / line.expected));
  }
  if (elapsed >= G_TIME_SPAN_SECOND) {
    g_string_append_c (text, ' ');
    /* Translators: seconds. */
    g_string_append_printf (text, _ ("%d s"), (int) (elapsed / G_TIME_SPAN_SECOND));
  }
}

/* It uses no escape codes, so any terminal will do. */
static void
draw (void)
{
  const gint64 now = g_get_monotonic_time ();
  g_autoptr (GString) text = g_string_new (NULL);
  int columns, width;

  if (line.title == NULL || line.mid_line || now < line.due || (columns = count_columns ()) == 0)
    return;
  compose (text, now - line.began);
  width = fit (text, columns);
  fprintf (stderr, "\r%s%*s", text->str, MAX (0, MIN (line.shown, columns - 1) - width), "");
  line.shown = width;
}

static void
wipe (void)
{
  if (line.shown > 0)
    fprintf (stderr, "\r%*s\r", line.shown, "");
  line.shown = 0;
}

/* A new step and its size show at once; the ticker shows the rest. */
static void
observe (const char *step, guint expected, guint done)
{
  g_mutex_lock (&line.mutex);
  if (step != NULL) {
    line.step = step;
    line.expected = line.done = 0;
    line.open_ended = FALSE;
  }
  line.open_ended |= expected > 0 && line.expected > 0 && line.done == line.expected;
  line.expected += expected;
  line.done += done;
  if (step != NULL || (expected > 0 && line.expected == expected))
    draw ();
  g_mutex_unlock (&line.mutex);
}

static gpointer
tick (gpointer data)
{
  for (gboolean going = TRUE; going;) {
    g_usleep (PERIOD);
    g_mutex_lock (&line.mutex);
    draw ();
    going = line.title != NULL;
    g_mutex_unlock (&line.mutex);
  }
  return NULL;
}

void
tw_cli_progress_begin (const char *title)
{
  const char *chosen = g_getenv ("TILEWRIGHT_PROGRESS_DELAY");
  int delay = DELAY_MS;

  if (!isatty (STDERR_FILENO))
    return;
  if (chosen != NULL)
    tw_cli_parse_number (chosen, &delay);
  line.title = title;
  line.began = g_get_monotonic_time ();
  line.due = line.began + delay * G_TIME_SPAN_MILLISECOND;
  draw ();
  tw_activity_observe (observe);
  g_thread_unref (g_thread_new ("progress", tick, NULL));
}

void
tw_cli_progress_end (void)
{
  g_mutex_lock (&line.mutex);
  wipe ();
  line.title = NULL;
  g_mutex_unlock (&line.mutex);
}

void
tw_cli_progress_suspend (void)
{
  g_mutex_lock (&line.mutex);
  wipe ();
}

void
tw_cli_progress_resume (gboolean line_has_ended)
{
  line.mid_line = !line_has_ended;
  g_mutex_unlock (&line.mutex);
}
