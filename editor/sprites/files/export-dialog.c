/* Asks what to export and in which format, then where. */
#include "editor/app/dialogs.h"
#include "editor/app/window.h"
#include "editor/form/chooser.h"
#include "editor/sprites/files/dialogs.h"
#include "editor/tiles/budget/parts.h"
#include "editor/world/areas/question.h"
#include "exporters/sprites/export.h"

#define ALL_FRAMES "All frames"

typedef struct {
  TwSnapshot *snapshot;
  const TwSprite *sprite;
  const TwAnimation *animation; /* NULL: all frames */
  const TwSpriteFormat *format;
  TwChooser *sprites, *animations, *formats;
} Choice;

static void
choice_clear (gpointer choice)
{
  tw_snapshot_unref (((Choice *) choice)->snapshot);
}

static void
choice_release (gpointer choice)
{
  g_rc_box_release_full (choice, choice_clear);
}

static void
show_record (TwChooser *chooser, gconstpointer record)
{
  g_autofree char *title = record != NULL ? tw_record_title (record) : g_strdup (ALL_FRAMES);

  tw_chooser_show (chooser, title, record != NULL ? ((const TwRecord *) record)->id : TW_ID_NONE);
}

static void
add_records (TwChooser *chooser, TwList records)
{
  TW_EACH (TwRecord, record, records) {
    g_autofree char *title = tw_record_title (record);

    tw_chooser_add (chooser, title, record->id);
  }
}

static void
fill_sprites (Choice *choice)
{
  add_records (choice->sprites, tw_snapshot_list (choice->snapshot, TW_KIND_SPRITE));
}

static void
fill_animations (Choice *choice)
{
  tw_chooser_add (choice->animations, ALL_FRAMES, TW_ID_NONE);
  add_records (choice->animations, tw_snapshot_children (choice->snapshot, TW_KIND_ANIMATION, choice->sprite->base.id));
}

static void
fill_formats (Choice *choice)
{
  for (guint i = 0; tw_sprite_formats[i].name != NULL; i++)
    tw_chooser_add (choice->formats, tw_sprite_formats[i].title, i);
}

static void
choose_animation (Choice *choice, guint64 id)
{
  choice->animation = tw_snapshot_get (choice->snapshot, TW_KIND_ANIMATION, id);
  show_record (choice->animations, choice->animation);
}

static void
choose_sprite (Choice *choice, guint64 id)
{
  choice->sprite = tw_snapshot_get (choice->snapshot, TW_KIND_SPRITE, id);
  if (choice->sprite == NULL)
    choice->sprite = tw_snapshot_list (choice->snapshot, TW_KIND_SPRITE).items[0];
  show_record (choice->sprites, choice->sprite);
  choose_animation (choice, TW_ID_NONE);
}

static void
choose_format (Choice *choice, guint64 index)
{
  choice->format = &tw_sprite_formats[index];
  tw_chooser_show (choice->formats, choice->format->title, index);
}

static TwChooser *
add_chooser (GtkWidget *grid, int row, const char *title, Choice *choice, GCallback fill, GCallback chosen)
{
  GtkWidget *chooser = tw_chooser_new (title);

  gtk_widget_set_hexpand (chooser, TRUE);
  g_signal_connect_swapped (chooser, "fill", fill, choice);
  g_signal_connect_swapped (chooser, "chosen", chosen, choice);
  tw_question_add_row (GTK_GRID (grid), row, title, chooser);
  return TW_CHOOSER (chooser);
}

static gboolean
write_file (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  const Choice *choice = data;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf ("Exported “%s”", name);
  g_auto (TwReel) reel = { 0 };

  if (!tw_reel_init (&reel, choice->snapshot, choice->sprite, choice->animation, error) ||
      !tw_reel_write (&reel, choice->format, path, error))
    return FALSE;
  tw_window_tell (TW_WINDOW (window), text);
  tw_dialog_tell_notes (window, "Exported, with Notes", reel.notes);
  return TRUE;
}

static void
ask_where (GtkWindow *dialog, const char *response, Choice *choice)
{
  g_autofree char *name =
      g_strjoin (" ", choice->sprite->base.name, choice->animation != NULL ? choice->animation->base.name : NULL, NULL);

  tw_dialog_choose_file (gtk_window_get_transient_for (dialog),
                         (TwFileRequest){ .title = "Save the Exported Sprite",
                                          .accept = "_Export",
                                          .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                          .kind = choice->format->title,
                                          .extensions = (const char *const[]){ choice->format->extension, NULL },
                                          .name = g_strdelimit (name, "/\\:", '-'),
                                          .chosen = write_file,
                                          .failure = "Could Not Export the Sprite",
                                          .data = g_rc_box_acquire (choice),
                                          .free_data = choice_release });
}

void
tw_export_dialog_show (GtkWindow *parent, TwDocument *document, TwId sprite)
{
  AdwMessageDialog *dialog;
  GtkWidget *grid;
  Choice *choice;

  if (tw_snapshot_list (tw_document_peek (document), TW_KIND_SPRITE).length == 0) {
    tw_document_tell (document, "The project has no sprites to export");
    return;
  }
  choice = g_rc_box_new0 (Choice);
  choice->snapshot = tw_project_snapshot (tw_document_get_project (document));
  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  choice->sprites = add_chooser (grid, 0, "Sprite", choice, G_CALLBACK (fill_sprites), G_CALLBACK (choose_sprite));
  choice->animations =
      add_chooser (grid, 1, "Animation", choice, G_CALLBACK (fill_animations), G_CALLBACK (choose_animation));
  choice->formats = add_chooser (grid, 2, "Format", choice, G_CALLBACK (fill_formats), G_CALLBACK (choose_format));
  choose_sprite (choice, sprite);
  choose_format (choice, 0);

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, "Export a Sprite", NULL));
  adw_message_dialog_set_extra_child (dialog, grid);
  adw_message_dialog_add_responses (dialog, "close", "_Cancel", "export", "_Export…", NULL);
  adw_message_dialog_set_response_appearance (dialog, "export", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "export");
  g_object_set_data_full (G_OBJECT (dialog), "choice", choice, choice_release);
  g_signal_connect (dialog, "response::export", G_CALLBACK (ask_where), choice);
  gtk_window_present (GTK_WINDOW (dialog));
}
