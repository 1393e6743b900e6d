#include "editor/sprites/files/actions.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/exchange/exchange.h"
#include "editor/sprites/files/dialogs.h"
#include "importers/sprites/files.h"

static TwId
parse_sprite (GVariant *parameter)
{
  gsize length;
  const char *text = g_variant_get_string (parameter, &length);
  TwId id = TW_ID_NONE;

  return tw_id_parse (text, length, &id) ? id : TW_ID_NONE;
}

/* NULL on the welcome page. */
static TwDocument *
get_idle_document (gpointer window)
{
  TwDocument *document = tw_window_get_document (window);

  if (document != NULL)
    tw_document_cancel_gesture (document);
  return document;
}

static gboolean
preview_path (GtkWindow *window, const char *path, gpointer sprite, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  TwDocument *document = get_idle_document (window);

  if (document != NULL)
    tw_import_dialog_show (window, document, file, parse_sprite (sprite));
  return TRUE;
}

static void
import_sprite (GSimpleAction *action, GVariant *sprite, gpointer window)
{
  if (get_idle_document (window) == NULL)
    return;
  tw_dialog_choose_file (window, (TwFileRequest){ .title = _ ("Import a Sprite"),
                                                  .accept = _ ("_Open"),
                                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                                  .kind = _ ("PNG, Aseprite, SpritePad and Spritemate files"),
                                                  .extensions = tw_sprite_file_extensions,
                                                  .chosen = preview_path,
                                                  .failure = _ ("Could Not Import"),
                                                  .data = g_variant_ref (sprite),
                                                  .free_data = (GDestroyNotify) g_variant_unref });
}

static void
export_sprite (GSimpleAction *action, GVariant *sprite, gpointer window)
{
  TwDocument *document = get_idle_document (window);

  if (document == NULL)
    return;

  gconstpointer named = tw_snapshot_get (tw_document_peek (document), TW_KIND_SPRITE, parse_sprite (sprite));
  gconstpointer first = tw_snapshot_list (tw_document_peek (document), TW_KIND_SPRITE).items[0];

  if (first != NULL)
    tw_export_dialog_show (window, named != NULL ? named : first);
  else
    tw_document_tell (document, "The project has no sprites to export");
}

static void
show_links (GSimpleAction *action, GVariant *unused, gpointer window)
{
  TwDocument *document = get_idle_document (window);

  if (document != NULL)
    tw_links_dialog_show (window, document);
}

void
tw_sprite_file_actions_install (TwWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "import-sprite", .activate = import_sprite, .parameter_type = "s" },
    { .name = "export-sprite", .activate = export_sprite, .parameter_type = "s" },
    { .name = "linked-sheets", .activate = show_links },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
