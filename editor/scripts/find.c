/* The bar that finds and replaces text in the open script or module. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/scripts/parts.h"

typedef struct {
  GtkSourceView *view;
  GtkSourceSearchContext *search;
  GtkWidget *bar, *wanted, *replacement, *tally;
} Find;

static GtkTextBuffer *
buffer_of (const Find *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view));
}

static void
show_tally (const Find *self)
{
  int count = gtk_source_search_context_get_occurrences_count (self->search);
  g_autofree char *text = NULL;
  GtkTextIter start, end;
  int position;

  gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, &end);
  position = gtk_source_search_context_get_occurrence_position (self->search, &start, &end);
  text = position > 0 ? g_strdup_printf (_ ("%d of %d"), position, count)
                      : g_strdup_printf (ngettext ("%d found", "%d found", count), count);
  gtk_label_set_text (GTK_LABEL (self->tally),
                      count >= 0 && *gtk_editable_get_text (GTK_EDITABLE (self->wanted)) != '\0' ? text : "");
}

static void
select_match (const Find *self, gboolean forward, gboolean past_selection)
{
  GtkTextIter from, to, start, end;

  gtk_text_buffer_get_selection_bounds (buffer_of (self), &from, &to);
  if ((forward ? gtk_source_search_context_forward
               : gtk_source_search_context_backward) (self->search, past_selection ? &to : &from, &start, &end, NULL)) {
    gtk_text_buffer_select_range (buffer_of (self), &start, &end);
    gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (self->view), gtk_text_buffer_get_insert (buffer_of (self)));
  }
  show_tally (self);
}

static void
find_next (gpointer self)
{
  select_match (self, TRUE, TRUE);
}

static void
find_previous (gpointer self)
{
  select_match (self, FALSE, FALSE);
}

static void
on_typed (const Find *self)
{
  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              gtk_editable_get_text (GTK_EDITABLE (self->wanted)));
  select_match (self, TRUE, FALSE);
}

static void
open_bar (gpointer data)
{
  const Find *self = data;
  GtkTextIter start, end;

  if (gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, &end) &&
      gtk_text_iter_get_line (&start) == gtk_text_iter_get_line (&end)) {
    g_autofree char *selected = gtk_text_iter_get_text (&start, &end);

    gtk_editable_set_text (GTK_EDITABLE (self->wanted), selected);
  }
  gtk_widget_show (self->bar);
  gtk_widget_grab_focus (self->wanted);
  gtk_editable_select_region (GTK_EDITABLE (self->wanted), 0, -1);
}

static void
close_bar (gpointer data)
{
  const Find *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_hide (self->bar);
}

static void
replace_all (gpointer data)
{
  const Find *self = data;
  GtkTextIter cursor = tw_code_buffer_get_cursor (tw_code_view_get_buffer (self->view));

  gtk_text_buffer_place_cursor (buffer_of (self), &cursor); /* which ends a run of typing */
  gtk_source_search_context_replace_all (self->search, gtk_editable_get_text (GTK_EDITABLE (self->replacement)), -1,
                                         NULL);
}

static const TwCommand commands[] = {
  { "open", N_ ("Find and Replace"), "<Control>f", open_bar },
  { "next", N_ ("Find the Next"), "<Control>g", find_next },
  { "previous", N_ ("Find the Previous"), "<Control><Shift>g", find_previous },
  { "replace-all", N_ ("Replace All"), NULL, replace_all },
  { "close", N_ ("Close the Find Bar"), NULL, close_bar },
  { 0 },
};

static void
free_find (gpointer data)
{
  Find *self = data;

  g_signal_handlers_disconnect_by_data (self->search, self);
  g_object_unref (self->search);
  g_free (self);
}

static GtkWidget *
button_new (const char *icon, const TwCommand *command)
{
  g_autofree char *action = g_strconcat ("find.", command->name, NULL);
  GtkWidget *button = tw_flat_button_new (icon, action);

  tw_widget_describe (button, _ (command->title), command->keys);
  return button;
}

GtkWidget *
tw_find_bar_new (GtkSourceView *view, GtkWidget *page)
{
  Find *self = g_new (Find, 1);

  self->view = view;
  self->search = gtk_source_search_context_new (GTK_SOURCE_BUFFER (buffer_of (self)), NULL);
  self->wanted = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Find"), NULL);
  self->replacement = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Replace with"), "enable-undo", FALSE, NULL);
  self->tally = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, NULL);
  self->bar =
      tw_row_new ("find-bar", self->wanted, button_new ("go-up-symbolic", &commands[2]),
                  button_new ("go-down-symbolic", &commands[1]), self->tally, self->replacement,
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Replace All"), "action-name", "find.replace-all", NULL),
                  button_new ("window-close-symbolic", &commands[4]), NULL);
  gtk_widget_hide (self->bar);
  gtk_source_search_settings_set_wrap_around (gtk_source_search_context_get_settings (self->search), TRUE);
  g_object_bind_property (self->bar, "visible", self->search, "highlight", G_BINDING_SYNC_CREATE);
  tw_widget_describe (self->wanted, _ ("Text to Find"), NULL);
  tw_widget_describe (self->replacement, _ ("Replace With"), NULL);
  g_signal_connect_swapped (self->wanted, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->wanted, "activate", G_CALLBACK (find_next), self);
  g_signal_connect_swapped (self->search, "notify::occurrences-count", G_CALLBACK (show_tally), self);
  tw_shortcut_claim (self->bar, "Escape", "find.close");
  tw_shortcut_claim (self->wanted, "<Control>g", "find.next");
  tw_shortcut_claim (self->wanted, "<Control><Shift>g", "find.previous");
  tw_commands_install (page, "find", commands, self);
  g_object_set_data_full (G_OBJECT (self->bar), "find", self, free_find);
  return self->bar;
}
