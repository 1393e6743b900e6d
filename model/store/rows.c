#include "model/store/rows.h"

#include <string.h>

#include "model/project.h"
#include "model/snapshot-private.h"
#include "model/store/json.h"

/* A statement, and the next of its columns or parameters. */
typedef struct {
  sqlite3_stmt *statement;
  int at;
} Row;

/* SQL, and so untranslated */
static char *
column_names (const TwKindInfo *info)
{
  GString *names = g_string_new (info->owned ? "id, owner" : "id");

  TW_EACH_FIELD (field, info->fields)
    g_string_append_printf (names, "%s, [%s]", tw_field_has_size (field) ? ", width, height" : "", field->name);
  return g_string_free (names, FALSE);
}

/* Between this machine's byte order and the file's, either way. */
static void
swap_cells (const TwField *field, gpointer bytes, gsize length)
{
  TwId *cells = bytes;

  for (gsize i = 0; field->type == TW_FIELD_GRID && i < length / sizeof (TwId); i++)
    cells[i] = GUINT64_TO_LE (cells[i]);
}

static gboolean
wrong_value (const char *name, GError **error)
{
  return tw_fail (error, TW_ERROR_DAMAGED, "“%s” holds the wrong sort of value.", name);
}

static gboolean
read_id (Row *row, const char *name, TwId *id, GError **error)
{
  const int type = sqlite3_column_type (row->statement, row->at);

  *id = (TwId) sqlite3_column_int64 (row->statement, row->at++);
  return type == SQLITE_INTEGER || type == SQLITE_NULL || wrong_value (name, error);
}

static gboolean
read_int (Row *row, const char *name, int *number, GError **error)
{
  const int type = sqlite3_column_type (row->statement, row->at);
  const gint64 value = sqlite3_column_int64 (row->statement, row->at++);

  *number = (int) value;
  return (type == SQLITE_INTEGER && *number == value) || wrong_value (name, error);
}

static gboolean
read_text (Row *row, const TwField *field, gpointer record, GError **error)
{
  const char *text = (const char *) sqlite3_column_text (row->statement, row->at);
  const gsize length = (gsize) sqlite3_column_bytes (row->statement, row->at++);
  g_autoptr (cJSON) list = NULL;

  if (text == NULL || strlen (text) != length)
    return wrong_value (field->name, error);
  if (field->type == TW_FIELD_LIST) {
    list = tw_json_parse (text, length, error);
    return list != NULL && tw_json_read_field (list, field, record, error);
  }
  g_free (TW_FIELD_VALUE (char *, record, field));
  TW_FIELD_VALUE (char *, record, field) = g_strdup (text);
  return TRUE;
}

static gboolean
read_blob (Row *row, const TwField *field, gpointer record, GError **error)
{
  TwPoint size;
  gconstpointer blob;
  gpointer bytes;
  gsize length;

  if (tw_field_has_size (field) &&
      !(read_int (row, "width", &size.x, error) && read_int (row, "height", &size.y, error) &&
        tw_field_reset (field, record, size.x, size.y, error)))
    return FALSE;
  bytes = tw_field_bytes (field, record, &length);
  blob = sqlite3_column_blob (row->statement, row->at);
  if ((gsize) sqlite3_column_bytes (row->statement, row->at++) != length)
    return tw_fail (error, TW_ERROR_DAMAGED, "“%s” has the wrong length.", field->name);
  swap_cells (field, memcpy (bytes, blob, length), length);
  return TRUE;
}

static gboolean
read_field (Row *row, const TwField *field, gpointer record, GError **error)
{
  switch (field->type) {
  case TW_FIELD_INT:
  case TW_FIELD_BOOL:
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    return read_int (row, field->name, &TW_FIELD_VALUE (int, record, field), error);
  case TW_FIELD_REF:
    return read_id (row, field->name, &TW_FIELD_VALUE (TwId, record, field), error);
  case TW_FIELD_TEXT:
  case TW_FIELD_LIST:
    return read_text (row, field, record, error);
  case TW_FIELD_CHARS:
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    return read_blob (row, field, record, error);
  }
  g_return_val_if_reached (FALSE);
}

static gboolean
read_record (sqlite3_stmt *statement, TwKind kind, TwSnapshot *snapshot, gint64 *room, GError **error)
{
  const TwKindInfo *info = tw_kind_info (kind);
  g_autoptr (TwRecord) record = tw_record_new (kind, TW_ID_NONE, NULL);
  Row row = { statement, 0 };

  if (!read_id (&row, "id", &record->id, error) || (info->owned && !read_id (&row, "owner", &record->owner, error)))
    return tw_record_blame (record, error);
  TW_EACH_FIELD (field, info->fields) {
    if (!read_field (&row, field, record, error))
      return tw_record_blame (record, error);
  }
  if (!tw_record_validate (record, error))
    return FALSE;
  tw_snapshot_set (&snapshot, kind, record->id, record);
  *room -= (gint64) tw_record_weigh (record);
  return *room >= 0 || tw_fail (error, TW_ERROR_DAMAGED, "It claims to hold far more than a file of its size can.");
}

gboolean
tw_rows_read (TwDatabase *database, TwKind kind, TwSnapshot *snapshot, gint64 *room, GError **error)
{
  g_autofree char *columns = column_names (tw_kind_info (kind));
  g_autofree char *sql = g_strdup_printf ("SELECT %s FROM %s", columns, tw_kind_info (kind)->plural);
  g_autoptr (sqlite3_stmt) statement = tw_database_prepare (database, sql, error);
  g_autoptr (GError) fault = NULL;
  int result;

  if (statement == NULL)
    return FALSE;
  while ((result = sqlite3_step (statement)) == SQLITE_ROW) {
    if (!read_record (statement, kind, snapshot, room, &fault))
      return tw_database_damaged (database, fault->message, error);
  }
  tw_snapshot_list (snapshot, kind); /* sorts them, on this thread */
  return result == SQLITE_DONE || tw_database_fail (database, error);
}

static int
bind_id (Row *row, TwId id)
{
  if (id == TW_ID_NONE)
    return sqlite3_bind_null (row->statement, row->at++);
  return sqlite3_bind_int64 (row->statement, row->at++, (gint64) id);
}

static int
bind_blob (Row *row, const TwField *field, gconstpointer record)
{
  gsize length;
  gconstpointer bytes = tw_field_bytes (field, record, &length);
  gpointer blob = g_memdup2 (bytes, length);

  if (tw_field_has_size (field)) {
    sqlite3_bind_int (row->statement, row->at++, tw_field_size (field, record).x);
    sqlite3_bind_int (row->statement, row->at++, tw_field_size (field, record).y);
  }
  swap_cells (field, blob, length);
  return sqlite3_bind_blob64 (row->statement, row->at++, blob, length, g_free);
}

static int
bind_field (Row *row, const TwField *field, gconstpointer record)
{
  switch (field->type) {
  case TW_FIELD_INT:
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    return sqlite3_bind_int (row->statement, row->at++, TW_FIELD_VALUE (int, record, field));
  case TW_FIELD_BOOL:
    return sqlite3_bind_int (row->statement, row->at++, TW_FIELD_VALUE (gboolean, record, field) != FALSE);
  case TW_FIELD_REF:
    return bind_id (row, TW_FIELD_VALUE (TwId, record, field));
  case TW_FIELD_TEXT:
    return sqlite3_bind_text (row->statement, row->at++, TW_FIELD_VALUE (char *, record, field), -1, SQLITE_STATIC);
  case TW_FIELD_LIST:
    return sqlite3_bind_text (row->statement, row->at++, tw_json_write_field (field, record), -1, g_free);
  case TW_FIELD_CHARS:
  case TW_FIELD_GRID:
  case TW_FIELD_PICTURE:
    return bind_blob (row, field, record);
  }
  g_return_val_if_reached (SQLITE_MISUSE);
}

static char *
replace_sql (const TwKindInfo *info)
{
  g_autofree char *columns = column_names (info);
  GString *sql = g_string_new (NULL);

  g_string_printf (sql, "REPLACE INTO %s (%s) VALUES (?", info->plural, columns);
  for (const char *comma = columns; (comma = strchr (comma, ',')) != NULL; comma++)
    g_string_append (sql, ", ?");
  return g_string_free (g_string_append_c (sql, ')'), FALSE);
}

static gboolean
write_row (sqlite3_stmt *statement, const TwChange *change)
{
  const TwKindInfo *info = tw_kind_info (change->kind);
  const TwRecord *record = change->after;
  Row row = { statement, 1 };

  sqlite3_reset (statement);
  bind_id (&row, change->id);
  if (record != NULL) {
    if (info->owned)
      bind_id (&row, record->owner);
    TW_EACH_FIELD (field, info->fields) {
      if (bind_field (&row, field, record) != SQLITE_OK)
        return FALSE;
    }
  }
  return sqlite3_step (statement) == SQLITE_DONE;
}

/* Writes either the deletions of one kind or its other changes. */
static gboolean
write_table (TwDatabase *database, const GArray *changes, TwKind kind, gboolean deletions, GError **error)
{
  const TwKindInfo *info = tw_kind_info (kind);
  g_autoptr (sqlite3_stmt) statement = NULL;

  for (guint i = 0; i < changes->len; i++) {
    const TwChange *change = &g_array_index (changes, TwChange, i);

    if (change->kind != kind || (change->after == NULL) != deletions)
      continue;
    if (statement == NULL) {
      g_autofree char *sql =
          deletions ? g_strdup_printf ("DELETE FROM %s WHERE id = ?", info->plural) : replace_sql (info);

      statement = tw_database_prepare (database, sql, error);
      if (statement == NULL)
        return FALSE;
    }
    if (!write_row (statement, change))
      return tw_database_fail (database, error);
  }
  return TRUE;
}

gboolean
tw_rows_write (TwDatabase *database, const GArray *changes, GError **error)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!write_table (database, changes, kind, TRUE, error) || !write_table (database, changes, kind, FALSE, error))
      return FALSE;
  }
  return TRUE;
}
