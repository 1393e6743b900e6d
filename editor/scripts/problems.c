/* Errors and warnings: an underline, a mark in the gutter, a tooltip and a line in the list. A script's come from
 * checking it at each pause; a module's, and what only a build can find, from the document's background check. */
#include <glib/gi18n.h>

#include "editor/canvas/draw.h"
#include "editor/scripts/links.h"
#include "editor/scripts/parts.h"

#define LIST_HEIGHT 84
#define DOT_SIDE 32

static const struct {
  const char *name, *icon;
  GdkRGBA colour;
} severities[] = {
  [TW_SEVERITY_ERROR] = { "error", "dialog-error-symbolic", { 0.93F, 0.2F, 0.23F, 1 } },
  [TW_SEVERITY_WARNING] = { "warning", "dialog-warning-symbolic", { 0.9F, 0.65F, 0.04F, 1 } },
};

typedef struct {
  GtkSourceView *view;
  TwCodeBuffer *buffer;
  GtkWidget *links;
  gboolean edited; /* since the background check last reported */
} Problems;

/* A span without a length is the word at its place, and one without a column is all of its line. */
static void
underline (TwCodeBuffer *buffer, TwSeverity severity, TwSpan span)
{
  GtkTextIter start = tw_code_buffer_get_place (buffer, span.line, span.column);
  GtkTextIter end =
      tw_code_buffer_get_place (buffer, span.line, span.column > 0 ? span.column + span.length : G_MAXINT);

  while (span.length == 0 && !gtk_text_iter_ends_line (&end) && !g_unichar_isspace (gtk_text_iter_get_char (&end)))
    gtk_text_iter_forward_char (&end);
  while (gtk_text_iter_compare (&start, &end) < 0 && g_unichar_isspace (gtk_text_iter_get_char (&start)))
    gtk_text_iter_forward_char (&start);
  if (gtk_text_iter_equal (&start, &end) && !gtk_text_iter_starts_line (&start))
    gtk_text_iter_backward_char (&start);
  gtk_text_buffer_apply_tag_by_name (GTK_TEXT_BUFFER (buffer), severities[severity].name, &start, &end);
}

static void
add (const Problems *self, TwSeverity severity, const char *message, TwSpan span)
{
  const TwRecord *source = &tw_code_buffer_get_source (self->buffer)->base;
  GtkTextIter place = tw_code_buffer_get_place (self->buffer, span.line, 1);
  g_autofree char *text = span.column > 0
                              ? g_strdup_printf (_ ("Line %d, column %d: %s"), span.line, span.column, message)
                          : span.line > 0 ? g_strdup_printf (_ ("Line %d: %s"), span.line, message)
                                          : g_strdup (message);
  GtkSourceMark *mark;

  tw_links_add (self->links, severities[severity].icon, severities[severity].name, text,
                (TwReveal){ source->kind, source->id, .line = span.line, .column = span.column });
  if (span.line == 0)
    return;
  mark =
      gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self->buffer), NULL, severities[severity].name, &place);
  g_object_set_data_full (G_OBJECT (mark), "message", g_utf8_make_valid (message, -1), g_free);
  underline (self->buffer, severity, span);
}

static gboolean
is_diagnosed (const TwScript *script, const TwProblem *problem)
{
  for (guint i = 0; script != NULL && i < script->diagnostics->len; i++) {
    const TwDiagnostic *diagnostic = &g_array_index (script->diagnostics, TwDiagnostic, i);

    if (diagnostic->span.line == problem->line && g_str_equal (diagnostic->code, problem->code))
      return TRUE;
  }
  return FALSE;
}

static void
add_reported (const Problems *self, const TwSource *source, const TwScript *script)
{
  const GPtrArray *problems = tw_document_get_problems (tw_code_buffer_get_document (self->buffer));

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (problem->id == source->base.id && !is_diagnosed (script, problem))
      add (self, problem->severity, problem->message, (TwSpan){ problem->line, problem->column, 0 });
  }
}

static void
clear (const Problems *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self->buffer), &start, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self->buffer), &start, &end, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (severities); i++)
    gtk_text_buffer_remove_tag_by_name (GTK_TEXT_BUFFER (self->buffer), severities[i].name, &start, &end);
}

static void
update (GtkWidget *panel)
{
  const Problems *self = g_object_get_data (G_OBJECT (panel), "problems");
  const TwSource *source = tw_code_buffer_get_source (self->buffer);
  const gboolean listed = gtk_widget_get_visible (self->links);
  const TwScript *script;

  /* An edited module keeps its marks, which have moved with the text, until there are new ones. */
  if (!gtk_widget_get_mapped (panel) || (self->edited && source != NULL && source->base.kind == TW_KIND_MODULE))
    return;
  clear (self);
  tw_links_begin (self->links);
  script = tw_code_buffer_get_script (self->buffer);
  for (guint i = 0; script != NULL && i < script->diagnostics->len; i++) {
    const TwDiagnostic *diagnostic = &g_array_index (script->diagnostics, TwDiagnostic, i);

    add (self, diagnostic->severity, diagnostic->message, diagnostic->span);
  }
  if (source != NULL && !self->edited)
    add_reported (self, source, script);
  tw_links_end (self->links);
  if (!listed && gtk_widget_get_visible (self->links))
    tw_code_view_keep_cursor (self->view);
}

static void
on_edited (GtkWidget *panel)
{
  ((Problems *) g_object_get_data (G_OBJECT (panel), "problems"))->edited = TRUE;
}

static void
on_fresh (GtkWidget *panel)
{
  ((Problems *) g_object_get_data (G_OBJECT (panel), "problems"))->edited = FALSE;
  update (panel);
}

static char *
describe_mark (GtkSourceMarkAttributes *attributes, GtkSourceMark *mark)
{
  return g_strdup (g_object_get_data (G_OBJECT (mark), "message"));
}

static gboolean
describe_underline (GtkTextView *view, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter place;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (by_keyboard || !gtk_text_view_get_iter_at_location (view, &place, x, y))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (severities); i++) {
    GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), severities[i].name);
    g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_line (
        GTK_SOURCE_BUFFER (buffer), gtk_text_iter_get_line (&place), severities[i].name);

    if (marks != NULL && gtk_text_iter_has_tag (&place, tag)) {
      gtk_tooltip_set_text (tooltip, g_object_get_data (marks->data, "message"));
      return TRUE;
    }
  }
  return FALSE;
}

/* The gutter would show a symbolic icon in grey. */
static GdkPixbuf *
dot_new (const GdkRGBA *colour)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, DOT_SIDE, DOT_SIDE);
  cairo_t *cr = cairo_create (surface);

  gdk_cairo_set_source_rgba (cr, colour);
  cairo_arc (cr, DOT_SIDE / 2.0, DOT_SIDE / 2.0, DOT_SIDE / 3.0, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_destroy (cr);
  return gdk_pixbuf_get_from_surface (surface, 0, 0, DOT_SIDE, DOT_SIDE);
}

static void
prepare_marks (GtkSourceView *view, TwSeverity severity)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
  g_autoptr (GdkPixbuf) dot = dot_new (&severities[severity].colour);
  GdkRGBA tint = severities[severity].colour;

  tint.alpha = 0.1F;
  gtk_source_mark_attributes_set_pixbuf (attributes, dot);
  gtk_source_mark_attributes_set_background (attributes, &tint);
  g_signal_connect (attributes, "query-tooltip-text", G_CALLBACK (describe_mark), NULL);
  gtk_source_view_set_mark_attributes (view, severities[severity].name, attributes, severity == TW_SEVERITY_ERROR);
  gtk_text_buffer_create_tag (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), severities[severity].name, "underline",
                              PANGO_UNDERLINE_ERROR, "underline-rgba", &severities[severity].colour, NULL);
}

GtkWidget *
tw_code_problems_new (GtkSourceView *view)
{
  TwCodeBuffer *buffer = tw_code_view_get_buffer (view);
  TwDocument *document = tw_code_buffer_get_document (buffer);
  Problems self = { view, buffer, tw_links_new (document, _ ("Errors and Warnings"), LIST_HEIGHT), FALSE };
  GtkWidget *panel = g_object_new (ADW_TYPE_BIN, "child", self.links, NULL);

  prepare_marks (view, TW_SEVERITY_WARNING);
  prepare_marks (view, TW_SEVERITY_ERROR);
  gtk_widget_add_css_class (self.links, "code-problems");
  gtk_widget_set_has_tooltip (GTK_WIDGET (view), TRUE);
  g_object_set_data_full (G_OBJECT (panel), "problems", g_memdup2 (&self, sizeof self), g_free);
  g_signal_connect (view, "query-tooltip", G_CALLBACK (describe_underline), NULL);
  g_signal_connect_after (panel, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_edited), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "settled", G_CALLBACK (update), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "opened", G_CALLBACK (on_fresh), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "problems-changed", G_CALLBACK (on_fresh), panel, G_CONNECT_SWAPPED);
  return panel;
}
