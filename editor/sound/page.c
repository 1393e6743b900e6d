#include "editor/sound/page.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/form.h"
#include "editor/sound/desk.h"
#include "editor/sound/plot.h"
#include "editor/world/things/confirm.h"

#define SIDEBAR_WIDTH 316

typedef struct {
  TwDesk *desk;
  GActionMap *actions;
  GtkLabel *title;
  GtkWidget *work, *nothing; /* one of each pair shows */
  GtkWidget *effect, *song;
  GtkWidget *sound_form, *song_form;
} Page;

gboolean
tw_sound_page_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_SOUND || reveal->kind == TW_KIND_SONG;
}

void
tw_thumbnail_sound (TwSnapshot *snapshot, gconstpointer record, gconstpointer sound, cairo_t *cr, TwRect to)
{
  cairo_save (cr);
  cairo_translate (cr, to.x, to.y);
  tw_plot_thumbnail (sound, cr, to.width, to.height);
  cairo_restore (cr);
}

static void
on_reveal (TwDesk *desk, const TwReveal *reveal)
{
  if (tw_sound_page_shows (reveal))
    tw_desk_choose (desk, reveal->id);
}

static void
add (GSimpleAction *action, GVariant *preset, gpointer data)
{
  tw_desk_add (((Page *) data)->desk, _ ("New Sound"), tw_sound_new_from_preset (g_variant_get_int32 (preset)));
}

static void
duplicate (gpointer data)
{
  TwDesk *desk = ((Page *) data)->desk;
  TwRecord *copy = tw_record_copy (tw_desk_get (desk, TW_KIND_SOUND));

  copy->id = tw_id_new ();
  copy->order = 0;
  tw_desk_add (desk, _ ("Duplicate Sound"), copy);
}

static void
rename_chosen (gpointer data)
{
  const Page *self = data;

  tw_form_grab_focus (gtk_widget_get_visible (self->effect) ? self->sound_form : self->song_form);
}

static void
delete_chosen (gpointer data)
{
  TwDesk *desk = ((Page *) data)->desk;

  tw_document_cancel_gesture (desk->document);
  tw_thing_confirm_delete (GTK_WIDGET (desk), desk->document, tw_desk_get_chosen (desk));
}

static void
import (gpointer data)
{
  tw_desk_import (((Page *) data)->desk);
}

static const TwCommand commands[] = {
  { "import", N_ ("Import a Song or an Instrument"), "<Alt>i", import },
  { "duplicate", N_ ("Duplicate Sound"), "<Control>d", duplicate },
  { "rename", N_ ("Rename"), "F2", rename_chosen },
  { "delete", N_ ("Delete Song or Sound"), "Delete", delete_chosen },
  { 0 },
};

static void
update (Page *self)
{
  const TwRecord *chosen = tw_desk_get_chosen (self->desk);
  const gboolean is_sound = chosen != NULL && chosen->kind == TW_KIND_SOUND;

  gtk_label_set_text (self->title, chosen != NULL ? chosen->name : "");
  gtk_widget_set_visible (self->work, chosen != NULL);
  gtk_widget_set_visible (self->nothing, chosen == NULL);
  gtk_widget_set_visible (self->effect, is_sound);
  gtk_widget_set_visible (self->song, !is_sound);
  tw_form_set_record (self->sound_form, self->desk->chosen);
  tw_form_set_record (self->song_form, self->desk->chosen);
  tw_command_set_enabled (self->actions, "duplicate", is_sound);
  tw_command_set_enabled (self->actions, "rename", chosen != NULL);
  tw_command_set_enabled (self->actions, "delete", chosen != NULL);
}

static GtkWidget *
sidebar_new (Page *self)
{
  static const TwFormRow song_rows[] = { { "name", N_ ("Name"), .none = N_ ("Unnamed") }, { 0 } };
  GtkWidget *column;

  self->sound_form = tw_desk_effect_form_new (self->desk);
  self->song_form = tw_form_new (self->desk->document, TW_KIND_SONG, song_rows);
  column = tw_column_new ("sound-sidebar", self->sound_form, self->song_form, tw_desk_uses_new (self->desk), NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy", GTK_POLICY_NEVER, "hexpand",
                       FALSE, "width-request", SIDEBAR_WIDTH, NULL);
}

static GtkWidget *
work_new (Page *self)
{
  GtkWidget *middle;

  self->title = GTK_LABEL (tw_title_new ());
  self->effect = tw_desk_effect_new (self->desk);
  self->song = tw_desk_song_new (self->desk);
  middle =
      tw_column_new ("sound-work", tw_row_new (NULL, GTK_WIDGET (self->title), tw_desk_listen_new (self->desk), NULL),
                     self->effect, self->song, NULL);
  return tw_row_new (NULL, middle, tw_separator_new (), sidebar_new (self), NULL);
}

GtkWidget *
tw_sound_page_new (TwDocument *document)
{
  static const GActionEntry add_entry = { "add", add, .parameter_type = "i" };
  TwDesk *desk = tw_desk_new (document);
  Page *self = g_memdup2 (&(Page){ .desk = desk }, sizeof *self);

  self->work = work_new (self);
  self->nothing = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "tw-sound-symbolic", "title",
                                _ ("No Songs or Sounds"), "description",
                                _ ("Press New to start a sound effect from a preset, or import a GoatTracker 2 song or "
                                   "instrument."),
                                "hexpand", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (desk), tw_row_new (NULL, tw_desk_library_new (desk), tw_separator_new (), self->work,
                                                 self->nothing, NULL));
  self->actions = tw_commands_install (GTK_WIDGET (desk), "sound", commands, self);
  g_action_map_add_action_entries (self->actions, &add_entry, 1, self);
  tw_desk_follow (desk, GTK_WIDGET (desk), self, G_CALLBACK (update));
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), desk, G_CONNECT_SWAPPED);
  return GTK_WIDGET (desk);
}
