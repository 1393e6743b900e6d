/* Importing songs and instruments. */
#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/sound/desk.h"
#include "importers/file.h"
#include "importers/import.h"

static gboolean
import (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  TwDesk *desk = data;
  TwProject *project = tw_document_get_project (desk->document);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = tw_file_name (file);
  const TwKind kind = tw_file_has_extension (file, "sng") ? TW_KIND_SONG : TW_KIND_SOUND;
  TwList list;

  if (g_file_test (path, G_FILE_TEST_IS_DIR) || (kind == TW_KIND_SOUND && !tw_file_has_extension (file, "ins")))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is neither a GoatTracker song (.sng) nor an instrument (.ins).",
                    name);
  if (!tw_import (project, file, &(TwImportOptions){ .notes = notes }, error))
    return FALSE;
  list = tw_snapshot_list (tw_project_peek (project), kind);
  tw_desk_choose (desk, ((const TwRecord *) list.items[list.length - 1])->id);
  tw_dialog_tell_notes (window, _ ("Imported with Changes"), notes);
  return TRUE;
}

/* It is imported into a project of its own, so that it is checked as any other. */
static gboolean
replace (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  TwDesk *desk = data;
  g_autoptr (TwProject) scratch = tw_project_new ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = tw_file_name (file);
  const TwSong *old = tw_desk_get (desk, TW_KIND_SONG), *imported;
  TwSong *changed;

  if (old == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The song to replace is gone.");
  if (g_file_test (path, G_FILE_TEST_IS_DIR) || !tw_file_has_extension (file, "sng"))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is not a GoatTracker song (.sng).", name);
  if (!tw_import (scratch, file, NULL, error))
    return FALSE;
  imported = tw_snapshot_list (tw_project_peek (scratch), TW_KIND_SONG).items[0];
  changed = tw_record_copy (old);
  g_free (changed->data);
  changed->data = g_strdup (imported->data);
  tw_document_put (desk->document, _ ("Replace Song"), changed);
  return TRUE;
}

static void
ask (TwDesk *desk, TwFileRequest request)
{
  request.action = GTK_FILE_CHOOSER_ACTION_OPEN;
  request.failure = _ ("Could Not Import");
  request.data = g_object_ref (desk);
  request.free_data = g_object_unref;
  tw_document_cancel_gesture (desk->document);
  tw_dialog_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (desk))), request);
}

void
tw_desk_import (TwDesk *desk)
{
  ask (desk, (TwFileRequest){ _ ("Choose a Song or an Instrument"), _ ("_Import"),
                              .kind = _ ("GoatTracker songs and instruments"),
                              .extensions = (const char *[]){ "sng", "ins", NULL }, .chosen = import });
}

void
tw_desk_replace_song (TwDesk *desk)
{
  ask (desk, (TwFileRequest){ _ ("Choose the New File"), _ ("_Replace"), .kind = _ ("GoatTracker songs"),
                              .extensions = (const char *[]){ "sng", NULL }, .chosen = replace });
}
