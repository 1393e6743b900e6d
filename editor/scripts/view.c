/* The text view, and how it indents. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/app/history-controls.h"
#include "editor/scripts/parts.h"
#include "model/script/forms/outline.h"

#define FEWEST_FRAMES 3
#define MOST_FRAMES 60

#define TW_TYPE_INDENTER (tw_indenter_get_type ())
G_DECLARE_FINAL_TYPE (TwIndenter, tw_indenter, TW, INDENTER, GObject)

struct _TwIndenter {
  GObject parent;
};

static void indenter_init (GtkSourceIndenterInterface *indenter);

G_DEFINE_FINAL_TYPE_WITH_CODE (TwIndenter, tw_indenter, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER, indenter_init))

static void
reindent (TwCodeBuffer *buffer, int line)
{
  g_autofree char *old = tw_code_buffer_dup_line (buffer, line);
  g_autofree char *text = NULL;
  g_autofree char *indentation = NULL;
  GtkTextIter start = tw_code_buffer_get_place (buffer, line, 1);
  GtkTextIter end = tw_code_buffer_get_place (buffer, line, 1 + (int) strspn (old, " \t"));

  g_object_get (buffer, "text", &text, NULL);
  indentation = tw_script_indentation (text, line);
  gtk_text_buffer_delete (GTK_TEXT_BUFFER (buffer), &start, &end);
  gtk_text_buffer_insert (GTK_TEXT_BUFFER (buffer), &start, indentation, -1);
}

/* A line that ends a block or a branch moves out as it is left. */
static void
indent (GtkSourceIndenter *indenter, GtkSourceView *view, GtkTextIter *cursor)
{
  TwCodeBuffer *buffer = tw_code_view_get_buffer (view);
  int line = gtk_text_iter_get_line (cursor) + 1;
  g_autofree char *left = tw_code_buffer_dup_line (buffer, line - 1);

  if (g_regex_match_simple ("^\\s*+(end|else|option)\\b", left, G_REGEX_CASELESS, 0))
    reindent (buffer, line - 1);
  reindent (buffer, line);
  *cursor = tw_code_buffer_get_cursor (buffer);
}

static void
indenter_init (GtkSourceIndenterInterface *indenter)
{
  indenter->indent = indent;
}

static void
tw_indenter_class_init (TwIndenterClass *class)
{
}

static void
tw_indenter_init (TwIndenter *self)
{
}

static gboolean
cursor_is_in_view (GtkTextView *view)
{
  GdkRectangle cursor, visible;

  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  gtk_text_view_get_visible_rect (view, &visible);
  return cursor.y >= visible.y && cursor.y + cursor.height <= visible.y + visible.height;
}

static gboolean
scroll_to_cursor (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkTextView *view = GTK_TEXT_VIEW (widget);
  int *frames = data;

  if (gtk_widget_get_height (widget) > 0)
    gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_insert (gtk_text_view_get_buffer (view)), 0.1, FALSE, 0, 0);
  return ++*frames < (cursor_is_in_view (view) ? FEWEST_FRAMES : MOST_FRAMES);
}

/* Asks in each frame until it is so: a view that has just been shown has no size, and each layout ends a scroll. */
static void
show_cursor (GtkSourceView *view)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (view), scroll_to_cursor, g_new0 (int, 1), g_free);
}

void
tw_code_view_keep_cursor (GtkSourceView *view)
{
  if (gtk_widget_is_focus (GTK_WIDGET (view)) && cursor_is_in_view (GTK_TEXT_VIEW (view)))
    show_cursor (view);
}

static void
suit_language (TwCodeBuffer *buffer, GtkSourceView *view)
{
  gboolean script = tw_code_buffer_has_script (buffer);
  g_autoptr (GtkSourceIndenter) indenter = script ? g_object_new (TW_TYPE_INDENTER, NULL) : NULL;

  g_object_set (view, "indenter", indenter, "indent-width", script ? 2 : 4, NULL);
}

void
tw_code_view_go_to (GtkSourceView *view, int line, int column)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (tw_code_view_get_buffer (view));
  GtkTextIter place = tw_code_buffer_get_place (TW_CODE_BUFFER (buffer), line, column);

  gtk_text_buffer_place_cursor (buffer, &place);
  show_cursor (view);
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

GtkSourceView *
tw_code_view_new (TwCodeBuffer *buffer)
{
  g_autoptr (GtkSourceCompletionProvider) completion = tw_code_completion_new ();
  /* Its name is untranslated. */
  GtkSourceView *view = g_object_new (
      GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "show-line-numbers", TRUE, "show-line-marks", TRUE,
      "highlight-current-line", TRUE, "auto-indent", TRUE, "insert-spaces-instead-of-tabs", TRUE, "smart-backspace",
      TRUE, "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE, "wrap-mode", GTK_WRAP_WORD_CHAR, "top-margin", 6,
      "bottom-margin", 24, "left-margin", 6, "right-margin", 6, "pixels-above-lines", 2, "name", "Code", NULL);

  tw_code_highlight (buffer);
  gtk_source_completion_add_provider (gtk_source_view_get_completion (view), completion);
  g_object_set (gtk_source_view_get_completion (view), "show-icons", FALSE, "page-size", 8, "select-on-show", TRUE,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Code"), -1);
  g_signal_connect_object (buffer, "opened", G_CALLBACK (suit_language), view, 0);
  g_signal_connect_object (buffer, "opened", G_CALLBACK (show_cursor), view, G_CONNECT_SWAPPED);
  suit_language (buffer, view);
  tw_history_claim_keys (GTK_WIDGET (view));
  return view;
}
