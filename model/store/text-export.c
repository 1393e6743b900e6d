/* An export first works out all that it will write and remove, so that a refusal leaves the folder as it was. */
#include <string.h>

#include "model/store/json.h"
#include "model/store/safety/journal.h"
#include "model/store/text-files.h"
#include "model/store/text-sources.h"
#include "model/store/text.h"

#define MAX_SLUG_LENGTH 40

typedef struct {
  GFile *folder;
  GHashTable *texts; /* path within the folder -> what must be written there */
  GPtrArray *stale;  /* the paths to remove */
  GHashTable *plain; /* borrowed: the plain files of the kind in hand that no record has claimed */
  gboolean has_game; /* the folder holds a text form already */
} Plan;

static void
plan_clear (Plan *plan)
{
  g_object_unref (plan->folder);
  g_hash_table_unref (plan->texts);
  g_ptr_array_unref (plan->stale);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

/* The same on every system: g_str_to_ascii's tables are GLib's own. */
static char *
path_of (const TwRecord *record)
{
  g_autofree char *ascii = g_str_to_ascii (record->name, "C");
  g_autoptr (GString) slug = g_string_new (NULL);

  if (record->kind == TW_KIND_GAME)
    return g_strdup (TW_TEXT_GAME_FILE);
  for (const char *at = ascii; *at != '\0' && slug->len < MAX_SLUG_LENGTH; at++) {
    if (!g_ascii_isalnum (*at))
      continue;
    g_string_append_c (slug, g_ascii_tolower (*at));
    if (!g_ascii_isalnum (at[1]) || slug->len == MAX_SLUG_LENGTH)
      g_string_append_c (slug, '-');
  }
  return g_strconcat (tw_kind_info (record->kind)->plural, "/", slug->str, tw_id_to_text (record->id).text,
                      TW_TEXT_EXTENSION, NULL);
}

static gboolean
plan_texts (Plan *plan, TwSnapshot *snapshot, GError **error)
{
  gsize weight = 0;

  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind)) {
      char *path, *text;

      weight += tw_record_weigh (record);
      if (!tw_text_check_weight (weight, error))
        return tw_text_blame (plan->folder, error);
      if (tw_kind_info (kind)->owned)
        continue;
      text = tw_json_write_file (snapshot, record);
      path = path_of (record);
      if (tw_text_source_is_plain (record))
        g_hash_table_insert (plan->texts, tw_text_source_path (path, kind),
                             g_strdup (((const TwSource *) record)->text));
      g_hash_table_insert (plan->texts, path, text);
      if (!tw_text_check_length (strlen (text), error))
        return tw_record_blame (record, error);
    }
  }
  return TRUE;
}

static gboolean
holds (GFile *file, const char *text)
{
  g_autoptr (GBytes) present = tw_text_load (file, NULL);
  g_autoptr (GBytes) wanted = g_bytes_new_static (text, strlen (text));

  return present != NULL && g_bytes_equal (present, wanted);
}

static gboolean
ends_with_id (const char *path)
{
  const gsize stem = strlen (path) - strlen (TW_TEXT_EXTENSION);
  TwId id;

  return stem > TW_ID_LENGTH && strchr ("-/", path[stem - TW_ID_LENGTH - 1]) != NULL &&
         tw_id_parse (path + stem - TW_ID_LENGTH, TW_ID_LENGTH, &id);
}

static gboolean
refuse (const GError *fault, GError **error)
{
  return tw_fail (error, fault->code == TW_ERROR_VERSION ? TW_ERROR_VERSION : TW_ERROR_INVALID,
                  "Nothing was exported, because a file is in the way. %s", fault->message);
}

/* The plain file beside a record's file goes the same way, if it can be read. */
static gboolean
plan_source (Plan *plan, const char *json_path, TwKind kind, GError **error)
{
  g_autofree char *usual = tw_text_source_extension (kind) != NULL ? tw_text_source_path (json_path, kind) : NULL;
  const char *path = usual != NULL ? g_hash_table_lookup (plan->plain, usual) : NULL;

  if (path == NULL)
    return TRUE;

  g_autoptr (GFile) file = g_file_resolve_relative_path (plan->folder, path);
  g_autoptr (GError) fault = NULL;
  g_autofree char *present = tw_text_source_load (file, &fault);
  const char *text = g_hash_table_lookup (plan->texts, path);

  if (present == NULL)
    return refuse (fault, error);
  if (text == NULL)
    g_ptr_array_add (plan->stale, g_strdup (path));
  else if (holds (file, text))
    g_hash_table_remove (plan->texts, path);
  return g_hash_table_remove (plan->plain, usual);
}

/* A plain file with no record beside it is somebody's own work. */
static gboolean
spare_strays (Plan *plan, GError **error)
{
  GHashTableIter strays;
  gpointer usual, path;

  for (g_hash_table_iter_init (&strays, plan->plain); g_hash_table_iter_next (&strays, &usual, &path);) {
    g_autoptr (GFile) file = g_file_resolve_relative_path (plan->folder, path);
    const char *text = g_hash_table_lookup (plan->texts, usual);

    if (text != NULL && !holds (file, text)) {
      tw_fail (error, TW_ERROR_INVALID, "it is in the way, and has no JSON file beside it. Nothing was exported.");
      return tw_text_blame (file, error);
    }
  }
  return TRUE;
}

/* Only a file that can be read as a record is ever replaced or removed. */
static gboolean
plan_file (Plan *plan, const char *path, TwKind kind, GError **error)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (plan->folder, path);
  const char *text = g_hash_table_lookup (plan->texts, path);
  g_auto (TwTextRecords) read = { 0 };
  g_autoptr (GError) fault = NULL;

  if (text != NULL && holds (file, text)) {
    g_hash_table_remove (plan->texts, path);
  } else if (!tw_text_check_no_link (file, error)) {
    return tw_text_blame (file, error);
  } else if (!tw_text_read (file, kind, &read, &fault)) {
    return (text == NULL && !ends_with_id (path)) || refuse (fault, error);
  } else if (kind != TW_KIND_GAME && !plan->has_game) {
    tw_fail (error, TW_ERROR_INVALID, "it is in the way, and the folder has no %s. Nothing was exported.",
             TW_TEXT_GAME_FILE);
    return tw_text_blame (file, error);
  } else if (text == NULL) {
    g_ptr_array_add (plan->stale, g_strdup (path));
  }
  return plan_source (plan, path, kind, error);
}

/* The folder of each file that would change. */
static gboolean
check_folders (Plan *plan, GError **error)
{
  g_autoptr (GList) paths = g_hash_table_get_keys (plan->texts);

  for (guint i = 0; i < plan->stale->len; i++)
    paths = g_list_prepend (paths, plan->stale->pdata[i]);
  for (GList *path = paths; path != NULL; path = path->next) {
    g_autoptr (GFile) file = g_file_resolve_relative_path (plan->folder, path->data), parent = g_file_get_parent (file);

    if (!g_file_equal (parent, plan->folder) && !tw_text_check_no_link (parent, error))
      return tw_text_blame (parent, error);
  }
  return TRUE;
}

static gboolean
plan_files (Plan *plan, GError **error)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    g_autoptr (GPtrArray) paths = tw_text_list (plan->folder, kind, error);
    g_autoptr (GHashTable) plain = paths != NULL ? tw_text_source_list (plan->folder, kind, error) : NULL;

    if (plain == NULL)
      return FALSE;
    plan->plain = plain;
    if (kind == TW_KIND_GAME)
      plan->has_game = paths->len > 0;
    for (guint i = 0; i < paths->len; i++) {
      if (!plan_file (plan, paths->pdata[i], kind, error))
        return FALSE;
    }
    if (!spare_strays (plan, error))
      return FALSE;
  }
  return check_folders (plan, error);
}

gboolean
tw_text_export (TwSnapshot *snapshot, const char *folder, GError **error)
{
  g_auto (Plan) plan = {
    .folder = g_file_new_for_path (folder),
    .texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .stale = g_ptr_array_new_with_free_func (g_free),
  };

  return plan_texts (&plan, snapshot, error) && tw_journal_finish (plan.folder, error) && plan_files (&plan, error) &&
         tw_journal_carry_out (plan.folder, plan.stale, plan.texts, error);
}
