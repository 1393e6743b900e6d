#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/history-controls.h"
#include "editor/app/scroll.h"
#include "editor/app/widgets.h"
#include "editor/release/disks.h"
#include "exporters/media/media.h"

#define SYMBOL_COLUMNS 8
#define EDITOR_HEIGHT 84

const TwFormRow tw_disk_rows[] = {
  { .field = "disk_name",
    .title = N_ ("Disk Name"),
    .hint = N_ ("Up to 16 characters"),
    .none = N_ ("From the title") },
  { .field = "disk_id", .title = N_ ("Disk Id"), .hint = N_ ("Two characters"), .none = N_ ("Automatic") },
  { 0 },
};

typedef struct {
  TwDocument *document;
  GtkWidget *view, *fault, *listing;
  GtkTextBuffer *buffer;
  gboolean storing;
  gboolean stepped; /* the history has changed since this was cleared */
  gboolean in_run;  /* the latest undo step is typing that the next key may add to */
} Art;

static Art *
art_of (gpointer widget)
{
  return g_object_get_data (widget, "art");
}

static const TwGame *
game_of (const Art *self)
{
  return tw_snapshot_game (tw_document_peek (self->document));
}

static char *
dup_text (const Art *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
show_listing (const Art *self)
{
  const TwGame *game = game_of (self);
  g_autoptr (GPtrArray) problems = tw_problems_new ();
  g_autofree char *listing = NULL;
  TwDiskLabel label;

  tw_disk_label_read (&label, game, problems);
  listing = tw_media_list (&(TwMastering){ .title = game->base.name, .label = &label, .save_slots = game->save_slots });
  gtk_label_set_text (GTK_LABEL (self->listing), listing);
  gtk_widget_set_visible (self->fault, problems->len > 0);
  if (problems->len > 0)
    gtk_label_set_text (GTK_LABEL (self->fault), ((const TwProblem *) problems->pdata[0])->message);
}

static void
refresh (GtkWidget *widget)
{
  const Art *self = art_of (widget);
  g_autofree char *text = dup_text (self);

  if (!self->storing && !g_str_equal (text, game_of (self)->directory_art))
    gtk_text_buffer_set_text (self->buffer, game_of (self)->directory_art, -1);
  show_listing (self);
}

static void
on_changed (GtkWidget *widget, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_GAME))
    refresh (widget);
}

static void
on_history_changed (GtkWidget *widget)
{
  art_of (widget)->stepped = TRUE;
  art_of (widget)->in_run = FALSE;
}

static void
store (GtkWidget *widget)
{
  Art *self = art_of (widget);
  TwGame *changed = tw_record_copy (game_of (self));
  const gboolean continues = self->in_run;

  g_free (changed->directory_art);
  changed->directory_art = dup_text (self);
  self->stepped = FALSE;
  self->storing = TRUE;
  if (tw_document_put (self->document, _ ("Change Directory Art"), changed) && self->stepped)
    self->in_run = !continues || tw_project_join_steps (tw_document_get_project (self->document));
  self->storing = FALSE;
  refresh (widget);
}

static void
end_run (GtkWidget *widget)
{
  art_of (widget)->in_run = FALSE;
}

gboolean
tw_directory_art_shows (const TwReveal *reveal)
{
  return reveal->problem != NULL && g_str_has_prefix (reveal->problem, "disk-");
}

static void
on_reveal (GtkWidget *view, const TwReveal *reveal)
{
  if (tw_directory_art_shows (reveal))
    tw_widget_focus_when_shown (view);
}

static void
insert_symbol (GtkButton *button, Art *self)
{
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (self->buffer, gtk_button_get_label (button), -1);
  gtk_text_buffer_end_user_action (self->buffer);
}

/* It stays open, so that a row of them takes a click each. */
static void
create_symbols (GtkMenuButton *menu, gpointer self)
{
  g_autofree char *symbols = NULL;
  GtkWidget *grid;
  int count = 0;

  if (gtk_menu_button_get_popover (menu) != NULL)
    return;
  symbols = tw_petscii_graphics ();
  grid = gtk_grid_new ();
  for (const char *c = symbols; *c != '\0'; c = g_utf8_next_char (c), count++) {
    g_autofree char *symbol = g_utf8_substring (c, 0, 1);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", symbol, "css-classes",
                                      (const char *[]){ "flat", "monospace", NULL }, NULL);

    g_signal_connect (button, "clicked", G_CALLBACK (insert_symbol), self);
    gtk_grid_attach (GTK_GRID (grid), button, count % SYMBOL_COLUMNS, count / SYMBOL_COLUMNS, 1, 1);
  }
  gtk_menu_button_set_popover (menu, g_object_new (GTK_TYPE_POPOVER, "child", grid, "position", GTK_POS_LEFT, NULL));
  g_signal_connect_object (gtk_menu_button_get_popover (menu), "closed", G_CALLBACK (tw_widget_focus_when_shown),
                           ((Art *) self)->view, G_CONNECT_SWAPPED);
}

static GtkWidget *
header_new (Art *self)
{
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Symbols"), "has-frame", FALSE, NULL);

  tw_widget_describe (menu, _ ("Insert One of the C64's Symbols"), NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), create_symbols, self, NULL);
  return tw_row_new (NULL,
                     g_object_new (GTK_TYPE_LABEL, "label", _ ("Directory Art"), "xalign", 0.0, "hexpand", TRUE, NULL),
                     menu, NULL);
}

static GtkWidget *
editor_new (Art *self)
{
  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE, "left-margin", 6,
                             "top-margin", 4, "bottom-margin", 4, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view));
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  tw_widget_describe (self->view, _ ("Lines for the disk's listing, of 16 characters at most"), NULL);
  tw_history_claim_keys (self->view);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "has-frame", TRUE, "propagate-natural-height",
                       TRUE, "vscrollbar-policy", GTK_POLICY_NEVER, "height-request", EDITOR_HEIGHT, NULL);
}

GtkWidget *
tw_directory_art_new (TwDocument *document)
{
  Art *self = g_new0 (Art, 1);
  TwProject *project = tw_document_get_project (document);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkWidget *widget;

  self->document = document;
  self->fault = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, "css-classes",
                              (const char *[]){ "error", NULL }, NULL);
  self->listing = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                                (const char *[]){ "monospace", "disk-listing", NULL }, NULL);
  widget = tw_column_new ("directory-art", header_new (self), editor_new (self), self->fault, self->listing, NULL);
  g_object_set_data_full (G_OBJECT (widget), "art", self, g_free);
  refresh (widget);
  g_signal_connect_object (self->buffer, "end-user-action", G_CALLBACK (store), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (end_run), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "changed", G_CALLBACK (on_changed), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "history-changed", G_CALLBACK (on_history_changed), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self->view, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->view, focus);
  return widget;
}
