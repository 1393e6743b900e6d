/* The list: the songs, then the sounds. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/picture-list.h"
#include "editor/sound/desk.h"
#include "editor/sound/plot.h"

#define WIDTH 252

static TwList
list_of (const TwDesk *desk, TwKind kind)
{
  return tw_snapshot_list (tw_document_peek (desk->document), kind);
}

static const TwRecord *
record_at (const TwDesk *desk, guint position)
{
  const TwList songs = list_of (desk, TW_KIND_SONG);

  return position < songs.length ? songs.items[position] : list_of (desk, TW_KIND_SOUND).items[position - songs.length];
}

static guint
count (gpointer desk)
{
  return list_of (desk, TW_KIND_SONG).length + list_of (desk, TW_KIND_SOUND).length;
}

static guint
chosen (gpointer desk)
{
  for (guint i = 0; i < count (desk); i++) {
    if (record_at (desk, i)->id == ((TwDesk *) desk)->chosen)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer desk, guint position)
{
  return g_strdup (record_at (desk, position)->name);
}

static char *
detail (gpointer desk, guint position)
{
  gconstpointer record = record_at (desk, position);

  return position < list_of (desk, TW_KIND_SONG).length ? g_strdup (_ ("Song"))
                                                        : tw_desk_read_frames (tw_sound_length (record));
}

static void
draw (gpointer desk, guint position, cairo_t *cr, int width, int height)
{
  const TwRecord *record = record_at (desk, position);

  if (record->kind == TW_KIND_SOUND)
    tw_plot_thumbnail ((const TwSound *) record, cr, width, height);
  else
    tw_plot_notes (cr, width, height);
}

static void
choose (gpointer desk, guint position)
{
  tw_desk_choose (desk, record_at (desk, position)->id);
}

static GtkWidget *
presets_new (void)
{
  GMenu *menu = g_menu_new ();

  for (int preset = 0; tw_sound_preset_title (preset) != NULL; preset++) {
    g_autofree char *action = g_strdup_printf ("sound.add(%d)", preset);

    g_menu_append (menu, tw_sound_preset_title (preset), action);
  }
  return tw_flat_menu_new (menu, _ ("New"), _ ("New Sound"));
}

GtkWidget *
tw_desk_library_new (TwDesk *desk)
{
  static const TwPictureSource source = {
    N_ ("Songs and Sounds"),    GTK_ORIENTATION_VERTICAL, 44, 30, count, chosen, name, draw, choose,
    .activate = "sound.rename", .detail = detail,
  };
  TwPictureList *list = tw_picture_list_new (&source, desk);
  GtkWidget *import = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Import…"), "action-name", "sound.import", "has-frame",
                                    FALSE, "focus-on-click", FALSE, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  GtkWidget *library = tw_column_new (NULL,
                                      tw_row_new ("status-line", presets_new (), import,
                                                  tw_flat_button_new ("edit-copy-symbolic", "sound.duplicate"),
                                                  tw_flat_button_new ("user-trash-symbolic", "sound.delete"), NULL),
                                      list, NULL);

  tw_shortcut_claim (GTK_WIDGET (list), "Return", "listen.play");
  gtk_widget_set_vexpand (GTK_WIDGET (list), TRUE);
  g_object_set (library, "hexpand", FALSE, "width-request", WIDTH, NULL);
  g_signal_connect_object (desk, "changed", G_CALLBACK (tw_picture_list_update), list, G_CONNECT_SWAPPED);
  return library;
}
