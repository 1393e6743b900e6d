/* The commands, and the way from a file to its preview. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/exchange/exchange.h"
#include "editor/plugins/menu.h"
#include "editor/sprites/files/dialogs.h"
#include "importers/file.h"
#include "importers/sprites/files.h"
#include "importers/tiled/tiled.h"

static void
preview_sprites (TwWindow *window, GFile *file)
{
  TwDocument *document = tw_window_get_document (window);

  if (document != NULL)
    tw_import_dialog_show (GTK_WINDOW (window), document, file, TW_ID_NONE);
  else
    tw_import_preview_show (window, file, &(TwImportOptions){ .map.kind = TW_RAW_SPRITES });
}

static void
on_png_named (GtkWindow *dialog, const char *response, GFile *file)
{
  TwWindow *window = TW_WINDOW (gtk_window_get_transient_for (dialog));

  if (g_str_equal (response, "sprites"))
    preview_sprites (window, file);
  else if (g_str_equal (response, "level"))
    tw_import_preview_show (window, file, &(TwImportOptions){ .map.kind = TW_RAW_MAP });
  else if (g_str_equal (response, "picture"))
    tw_import_preview_show (window, file, &(TwImportOptions){ .picture = TRUE });
}

static void
ask_what_png_is (TwWindow *window, GFile *file)
{
  g_autofree char *name = tw_file_name (file);
  AdwMessageDialog *dialog = tw_dialog_tell (GTK_WINDOW (window), _ ("What Is This Picture?"), name);

  adw_message_dialog_add_responses (dialog, "picture", _ ("A Loading _Picture"), "sprites", _ ("A _Sprite Sheet"),
                                    "level", _ ("A Mock-up of a _Level"), NULL);
  g_object_set_data_full (G_OBJECT (dialog), "file", g_object_ref (file), g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_png_named), file);
}

void
tw_import_begin (TwWindow *window, GFile *file)
{
  const gboolean plain = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;

  if (tw_window_get_document (window) != NULL)
    tw_document_cancel_gesture (tw_window_get_document (window));
  if (plain && tw_plugin_menu_import (tw_window_get_document (window), file))
    return;
  if (plain && tw_file_has_extension (file, "png"))
    ask_what_png_is (window, file);
  else if (plain && tw_is_sprite_file (file) &&
           !(tw_file_has_extension (file, "json") && tw_tiled_recognise_json (file) != NULL))
    preview_sprites (window, file);
  else
    tw_import_preview_show (window, file, &(TwImportOptions){ 0 });
}

static gboolean
import_path (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  tw_import_begin (TW_WINDOW (window), file);
  return TRUE;
}

static void
ask_what_to_import (GtkWindow *window, GtkFileChooserAction action, const char *const *extensions)
{
  tw_dialog_choose_file (window, (TwFileRequest){ .title = _ ("Choose What to Import"),
                                                  .accept = _ ("_Import"),
                                                  .action = action,
                                                  .kind = _ ("Maps, sprites, pictures and sound"),
                                                  .extensions = extensions,
                                                  .chosen = import_path });
}

static void
import_file (gpointer window)
{
  g_auto (GStrv) extensions = tw_plugin_menu_import_extensions (tw_window_get_document (window));

  ask_what_to_import (window, GTK_FILE_CHOOSER_ACTION_OPEN, (const char *const *) extensions);
}

static void
import_folder (gpointer window)
{
  ask_what_to_import (window, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL);
}

static void export(gpointer window)
{
  if (tw_window_get_document (window) != NULL)
    tw_export_dialog_show (window, NULL);
}

static const TwCommand commands[] = {
  { "import", N_ ("Import"), "<Control>i", import_file },
  { "import-folder", N_ ("Import a Project in Text Form"), NULL, import_folder },
  { "export", N_ ("Export"), "<Control><Alt>x", export },
  { 0 },
};

void
tw_exchange_install (TwWindow *window)
{
  tw_commands_install (GTK_WIDGET (window), "exchange", commands, window);
  tw_drop_install (window);
}
