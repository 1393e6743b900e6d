#include <glib/gi18n.h>
#include <string.h>

#include "model/field.h"
#include "model/script/renames.h"
#include "model/snapshot-private.h"
#include "model/store/safety/journal.h"
#include "model/store/text-files.h"
#include "model/store/text-sources.h"
#include "model/store/text.h"

typedef struct {
  TwTextRecords read;
  TwSnapshot *incoming; /* the same records */
  GHashTable *sources;  /* record -> the GFile that it is from */
} Import;

static void
import_clear (Import *import)
{
  tw_text_records_clear (&import->read);
  tw_snapshot_unref (import->incoming);
  g_hash_table_unref (import->sources);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

static gboolean
add_record (Import *import, const TwRecord *record, GFile *file, GError **error)
{
  gconstpointer twin = tw_snapshot_get (import->incoming, record->kind, record->id);

  if (twin != NULL) {
    g_autofree char *other = g_file_get_parse_name (g_hash_table_lookup (import->sources, twin));

    tw_fail (error, TW_ERROR_DAMAGED, "the %s id %s is already used in “%s”. Remove one, or give it another id.",
             tw_kind_name (record->kind), tw_id_to_text (record->id).text, other);
    return tw_text_blame (file, error);
  }
  tw_snapshot_set (&import->incoming, record->kind, record->id, record);
  g_hash_table_insert (import->sources, (gpointer) record, g_object_ref (file));
  return TRUE;
}

static gboolean
read_source (Import *import, GFile *folder, const char *path, GHashTable *plain, GError **error)
{
  TwSource *source = import->read.records->pdata[import->read.records->len - 1];

  if (!tw_text_source_read (folder, path, plain, source, error))
    return FALSE;
  import->read.bytes += strlen (source->text);
  return tw_text_check_weight (import->read.bytes, error) || tw_text_blame (folder, error);
}

static gboolean
read_kind (Import *import, GFile *folder, TwKind kind, GError **error)
{
  g_autoptr (GPtrArray) paths = tw_text_list (folder, kind, error);
  g_autoptr (GHashTable) plain = paths != NULL ? tw_text_source_list (folder, kind, error) : NULL;

  for (guint i = 0; plain != NULL && i < paths->len; i++) {
    g_autoptr (GFile) file = g_file_resolve_relative_path (folder, paths->pdata[i]);

    if (!tw_text_read (file, kind, &import->read, error) ||
        (tw_text_source_extension (kind) != NULL && !read_source (import, folder, paths->pdata[i], plain, error)))
      return FALSE;
    for (guint next = g_hash_table_size (import->sources); next < import->read.records->len; next++) {
      if (!add_record (import, import->read.records->pdata[next], file, error))
        return FALSE;
    }
  }
  return plain != NULL && tw_text_source_check_all_read (folder, plain, error);
}

static gboolean
is_later_than (TwKind kind, int version)
{
  static const TwKind last_kinds[] = { [1] = TW_KIND_WAVE, TW_KIND_MODULE, TW_KIND_RECORDING, TW_KIND_EFFECT };

  return version > 0 && version < (int) G_N_ELEMENTS (last_kinds) && kind > last_kinds[version];
}

/* A folder that the version did not have may hold anything. */
static void
pass_over (GFile *folder, TwKind kind, int version, GPtrArray *notes)
{
  g_autoptr (GHashTable) plain = tw_text_source_list (folder, kind, NULL);
  g_autoptr (GPtrArray) paths = tw_text_source_extension (kind) == NULL ? tw_text_list (folder, kind, NULL) : NULL;

  if (notes != NULL && ((plain != NULL && g_hash_table_size (plain) > 0) || (paths != NULL && paths->len > 0)))
    g_ptr_array_add (notes, g_strdup_printf (_ ("The folder “%s” was not read, because the “version” in %s is %d."),
                                             tw_kind_info (kind)->plural, TW_TEXT_GAME_FILE, version));
}

static gboolean
read_folder (Import *import, GFile *folder, GPtrArray *notes, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (folder);

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (is_later_than (kind, import->read.version))
      pass_over (folder, kind, import->read.version, notes);
    else if (!read_kind (import, folder, kind, error))
      return FALSE;
    if (tw_snapshot_game (import->incoming) == NULL)
      return tw_fail (error, TW_ERROR_NOT_FOUND, "“%s” is not a project in text form: it has no %s.", name,
                      TW_TEXT_GAME_FILE);
  }
  return TRUE;
}

/* The project's records that the folder does not replace. */
static TwSnapshot *
records_that_stay (TwSnapshot *present, TwSnapshot *incoming)
{
  TwSnapshot *staying = tw_snapshot_new ();

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (present, kind)) {
      if (tw_snapshot_get (incoming, kind, record->id) == NULL)
        tw_snapshot_set (&staying, kind, record->id, record);
    }
  }
  return staying;
}

static gboolean
is_empty (TwSnapshot *snapshot)
{
  g_autoptr (TwSnapshot) nothing = tw_snapshot_new ();

  return tw_snapshot_equal (snapshot, nothing);
}

/* In the folder's order: records with an "order", then the others as they come in their files. */
static void
put_kind (TwProject *project, const Import *import, TwKind kind, gboolean after_others)
{
  TW_EACH (TwRecord, record, tw_snapshot_list (import->incoming, kind)) {
    TwRecord *copy = record->order != 0 ? tw_record_copy (record) : NULL;

    if (copy == NULL)
      continue;
    if (after_others)
      copy->order = 0;
    tw_project_restore (project, copy);
  }
  for (guint i = 0; i < import->read.records->len; i++) {
    const TwRecord *record = import->read.records->pdata[i];

    if (record->kind == kind && record->order == 0)
      tw_project_restore (project, tw_record_copy (record));
  }
}

static void
give_way (TwProject *project, const TwRecord *record, GPtrArray *notes)
{
  TwRecord *renamed = tw_record_copy (tw_snapshot_get (tw_project_peek (project), record->kind, record->id));

  g_free (renamed->name);
  renamed->name = tw_snapshot_unique_name (tw_project_peek (project), record->kind, record->name);
  if (notes != NULL)
    g_ptr_array_add (notes, g_strdup_printf (_ ("The name “%s” was taken, so the imported %s is called “%s”."),
                                             record->name, tw_kind_name (record->kind), renamed->name));
  tw_project_put (project, renamed);
}

static void
put_all (TwProject *project, const Import *import, GPtrArray *notes)
{
  g_autoptr (TwSnapshot) staying = records_that_stay (tw_project_peek (project), import->incoming);
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwGame *game = tw_snapshot_game (import->incoming);

  if (is_empty (staying))
    tw_project_restore (project, tw_record_copy (game));
  else if (notes != NULL && !tw_record_equal (game, tw_snapshot_game (tw_project_peek (project))))
    g_ptr_array_add (notes, g_strdup (_ ("The project has kept its own title, start, player and sprite colours.")));

  for (TwKind kind = TW_KIND_GAME + 1; kind < TW_N_KINDS; kind++) {
    put_kind (project, import, kind, tw_snapshot_list (staying, kind).length > 0);
    TW_EACH (TwRecord, record, tw_snapshot_list (import->incoming, kind)) {
      if (tw_kind_info (kind)->unique_names && tw_snapshot_find (staying, kind, record->name) != NULL)
        give_way (project, record, notes);
    }
  }
  tw_scripts_carry (project, staying, before);
  tw_scripts_carry (project, import->incoming, import->incoming);
}

gboolean
tw_text_import_with_notes (TwProject *project, GFile *folder, GPtrArray *notes, GError **error)
{
  g_auto (Import) import = {
    .incoming = tw_snapshot_new (),
    .sources = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref),
  };

  if (!tw_journal_finish (folder, error) || !read_folder (&import, folder, notes, error))
    return FALSE;
  tw_project_begin (project, _ ("Import"));
  put_all (project, &import, notes);
  return tw_project_commit (project, error);
}

gboolean
tw_text_import (TwProject *project, GFile *folder, GError **error)
{
  return tw_text_import_with_notes (project, folder, NULL, error);
}
