#include "editor/scripts/page.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/scripts/debugging.h"
#include "editor/scripts/parts.h"

gboolean
tw_scripts_page_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_SCRIPT || reveal->kind == TW_KIND_MODULE;
}

static void
on_reveal (GtkSourceView *view, const TwReveal *reveal, TwDocument *document)
{
  const TwSource *source = tw_snapshot_get (tw_document_peek (document), reveal->kind, reveal->id);

  if (!tw_scripts_page_shows (reveal) || source == NULL)
    return;
  tw_code_buffer_open (tw_code_view_get_buffer (view), source);
  if (reveal->line > 0)
    tw_code_view_go_to (view, reveal->line, reveal->column);
  gtk_widget_grab_focus (GTK_WIDGET (view));
}

static gboolean
take_focus (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_mapped (view))
    gtk_widget_grab_focus (view);
  return G_SOURCE_REMOVE;
}

/* The stack gives the focus to a page's first control after it has mapped the page. */
static void
focus_soon (GtkWidget *view)
{
  if (tw_code_buffer_get_source (tw_code_view_get_buffer (GTK_SOURCE_VIEW (view))) != NULL)
    gtk_widget_add_tick_callback (view, take_focus, NULL, NULL);
}

static void
show_name (TwCodeBuffer *buffer, GtkLabel *heading)
{
  const TwSource *source = tw_code_buffer_get_source (buffer);

  gtk_label_set_text (heading, source != NULL ? source->base.name : "");
}

static void
show_cursor (TwCodeBuffer *buffer, GtkLabel *label)
{
  GtkTextIter cursor = tw_code_buffer_get_cursor (buffer);
  g_autofree char *text = g_strdup_printf (_ ("Ln %d, Col %d"), gtk_text_iter_get_line (&cursor) + 1,
                                           gtk_text_iter_get_line_offset (&cursor) + 1);

  gtk_label_set_text (label, text);
}

static void
show_with_source (TwCodeBuffer *buffer, GtkWidget *widget)
{
  gtk_widget_set_visible (widget, tw_code_buffer_get_source (buffer) != NULL);
}

static void
show_with_script (TwCodeBuffer *buffer, GtkWidget *widget)
{
  gtk_widget_set_visible (widget, tw_code_buffer_has_script (buffer));
}

static void
show_without_source (TwCodeBuffer *buffer, GtkWidget *widget)
{
  gtk_widget_set_visible (widget, tw_code_buffer_get_source (buffer) == NULL);
}

static GtkWidget *
following (TwCodeBuffer *buffer, const char *signal, GCallback update, GtkWidget *widget)
{
  g_signal_connect_object (buffer, signal, update, widget, 0);
  ((void (*) (TwCodeBuffer *, gpointer)) update) (buffer, widget);
  return widget;
}

static GtkWidget *
empty_new (void)
{
  GtkWidget *create =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Create a Script…"), "action-name", "source.new", "halign",
                    GTK_ALIGN_CENTER, "css-classes", (const char *[]){ "pill", "suggested-action", NULL }, NULL);

  return g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "tw-scripts-symbolic", "title", _ ("No Scripts Yet"), "description",
      _ ("Scripts tell the story: characters talk, keys open doors and bosses appear. Type the commands "
         "or fill in their forms, then choose the script in the properties of an object, an actor or an "
         "area."),
      "child", create, "hexpand", TRUE, NULL);
}

static GtkWidget *
heading_new (TwCodeBuffer *buffer)
{
  GtkWidget *cursor = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", "numeric", NULL },
                                    "margin-end", 12, NULL);

  return tw_row_new ("panel-heading", following (buffer, "settled", G_CALLBACK (show_name), tw_heading_new ("")),
                     following (buffer, "cursor-moved", G_CALLBACK (show_cursor), cursor),
                     following (buffer, "opened", G_CALLBACK (show_with_script),
                                tw_flat_button_new ("tw-breakpoint-symbolic", "debug.toggle")),
                     tw_flat_button_new ("edit-find-symbolic", "find.open"),
                     tw_flat_button_new ("document-edit-symbolic", "source.rename"),
                     tw_flat_button_new ("edit-copy-symbolic", "source.duplicate"),
                     tw_flat_button_new ("user-trash-symbolic", "source.delete"), NULL);
}

static GtkWidget *
editor_new (TwCodeBuffer *buffer, GtkSourceView *view)
{
  GtkWidget *editor = tw_row_new (NULL, NULL);
  GtkWidget *middle = tw_column_new (NULL, heading_new (buffer), NULL);
  GtkWidget *strip, *palette;

  gtk_box_append (GTK_BOX (editor), middle);
  strip = tw_column_new (NULL, tw_separator_new (), tw_command_strip_new (view), NULL);
  palette = tw_row_new (NULL, tw_separator_new (), tw_command_palette_new (view), NULL);
  gtk_box_append (GTK_BOX (middle), tw_find_bar_new (view, editor));
  gtk_box_append (GTK_BOX (middle), tw_separator_new ());
  gtk_box_append (GTK_BOX (middle),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hexpand", TRUE, "vexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (middle), tw_code_problems_new (view));
  gtk_box_append (GTK_BOX (middle), tw_debug_panel_new (view));
  gtk_box_append (GTK_BOX (middle), following (buffer, "opened", G_CALLBACK (show_with_script), strip));
  gtk_box_append (GTK_BOX (editor), following (buffer, "opened", G_CALLBACK (show_with_script), palette));
  return following (buffer, "opened", G_CALLBACK (show_with_source), editor);
}

GtkWidget *
tw_scripts_page_new (TwDocument *document)
{
  g_autoptr (TwCodeBuffer) buffer = NULL;
  GtkSourceView *view;
  GtkWidget *page;

  gtk_source_init ();
  buffer = tw_code_buffer_new (document);
  view = tw_code_view_new (buffer);
  page = tw_row_new (NULL, tw_source_library_new (buffer), tw_separator_new (), editor_new (buffer, view),
                     following (buffer, "opened", G_CALLBACK (show_without_source), empty_new ()), NULL);
  tw_source_commands_install (page, buffer);
  tw_debug_gutter_install (view);
  tw_debug_commands_install (page, view);
  g_signal_connect_object (page, "map", G_CALLBACK (focus_soon), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), view, G_CONNECT_SWAPPED);
  return page;
}
