#include "tests/model/sample.h"

#include <glib/gstdio.h>
#include <string.h>

#include "model/store/text.h"

static void scramble (const TwField *fields, gpointer holder, TwSnapshot *snapshot, GRand *dice);

void
tw_sample_assert_holds (const char *text, const char *words)
{
  if (strstr (text, words) == NULL)
    g_error ("expected <%s> in <%s>", words, text);
}

void
tw_sample_commit (TwProject *project)
{
  g_autoptr (GError) error = NULL;

  tw_project_commit (project, &error);
  g_assert_no_error (error);
}

TwId
tw_sample_put (TwProject *project, gpointer record)
{
  TwId id;

  tw_project_begin (project, "Put");
  id = tw_project_put (project, record);
  tw_sample_commit (project);
  return id;
}

TwId
tw_sample_add (TwProject *project, TwKind kind, TwId owner, const char *name)
{
  return tw_sample_put (project, tw_record_new (kind, owner, name));
}

gconstpointer
tw_sample_get (TwProject *project, TwKind kind, TwId id)
{
  return tw_snapshot_get (tw_project_peek (project), kind, id);
}

gpointer
tw_sample_copy (TwProject *project, TwKind kind, TwId id)
{
  return tw_record_copy (tw_sample_get (project, kind, id));
}

guint
tw_sample_count (TwProject *project, TwKind kind)
{
  return tw_snapshot_list (tw_project_peek (project), kind).length;
}

static int
roll (GRand *dice, guint sides)
{
  return g_rand_int_range (dice, 0, (int) sides);
}

static TwId
any_id (TwSnapshot *snapshot, TwKind kind, GRand *dice)
{
  const TwList list = tw_snapshot_list (snapshot, kind);

  return list.length > 0 ? ((const TwRecord *) list.items[roll (dice, list.length)])->id : TW_ID_NONE;
}

static void
scramble_art (const TwField *field, gpointer holder, TwSnapshot *snapshot, GRand *dice)
{
  gsize length;
  guint8 *bytes;

  if (tw_field_has_size (field)) {
    const int width = 1 + roll (dice, 12);

    tw_field_reset (field, holder, width, 1 + roll (dice, 12), NULL);
  }
  bytes = tw_field_bytes (field, holder, &length);
  if (field->type == TW_FIELD_GRID) {
    TwId *cells = TW_FIELD_VALUE (TwGrid, holder, field).cells;

    for (gsize i = 1; i < length / sizeof (TwId); i++)
      cells[i] = g_rand_boolean (dice) ? cells[i - 1] : any_id (snapshot, TW_KIND_TILE, dice);
  } else if (field->type == TW_FIELD_PICTURE) {
    for (gsize i = 0; i < length; i++)
      bytes[i] = roll (dice, TW_TRANSPARENT + 1);
  } else {
    for (gsize i = 0; i < length; i++)
      bytes[i] = roll (dice, i % sizeof (TwChar) == offsetof (TwChar, colour) ? 16 : 256);
  }
}

static void
scramble_field (const TwField *field, gpointer holder, TwSnapshot *snapshot, GRand *dice)
{
  static const char *const texts[] = {
    "", "Höhle", "ガ", "Cave", "cave", "a/b", "..", "\"'; DROP TABLE areas; --", "a\\u0000\n\t\x01", "<<<<<<< %s", "12",
  };
  const guint names = field->names != NULL ? g_strv_length ((char **) field->names) : 0;
  const int numbers[] = { field->min, field->max, field->initial, g_rand_int_range (dice, field->min, field->max + 1) };

  switch (field->type) {
  case TW_FIELD_INT:
    TW_FIELD_VALUE (int, holder, field) = numbers[roll (dice, G_N_ELEMENTS (numbers))];
    break;
  case TW_FIELD_BOOL:
    TW_FIELD_VALUE (gboolean, holder, field) = roll (dice, 3);
    break;
  case TW_FIELD_ENUM:
  case TW_FIELD_FLAGS:
    TW_FIELD_VALUE (int, holder, field) = roll (dice, field->type == TW_FIELD_ENUM ? names : 1U << names);
    break;
  case TW_FIELD_REF:
    TW_FIELD_VALUE (TwId, holder, field) = any_id (snapshot, field->target, dice);
    break;
  case TW_FIELD_TEXT:
    g_free (TW_FIELD_VALUE (char *, holder, field));
    TW_FIELD_VALUE (char *, holder, field) = g_strdup (
        g_str_equal (field->name, "offset_widths") ? "1/2/3/4:2/5/9/15" : texts[roll (dice, G_N_ELEMENTS (texts))]);
    break;
  case TW_FIELD_LIST:
    for (int i = roll (dice, 3); i > 0; i--)
      scramble (field->items, tw_field_append (field, holder), snapshot, dice);
    break;
  default:
    scramble_art (field, holder, snapshot, dice);
  }
}

static void
scramble (const TwField *fields, gpointer holder, TwSnapshot *snapshot, GRand *dice)
{
  TW_EACH_FIELD (field, fields) {
    if (roll (dice, 3) > 0)
      scramble_field (field, holder, snapshot, dice);
  }
}

/* Changes the record with this id, or adds one if there is none. */
static void
put_scrambled (TwProject *project, TwKind kind, TwId id, GRand *dice)
{
  const TwKindInfo *info = tw_kind_info (kind);
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (TwRecord) record = id != TW_ID_NONE ? tw_sample_copy (project, kind, id) : tw_record_new (kind, 0, "");

  if (id == TW_ID_NONE && kind != TW_KIND_GAME)
    record->id = ((TwId) g_rand_int (dice) << 18) + 2;
  record->owner = info->owned ? any_id (snapshot, info->owner, dice) : TW_ID_NONE;
  if (info->owned && record->owner == TW_ID_NONE)
    return;
  scramble (info->fields, record, snapshot, dice);
  if (info->unique_names) {
    g_autofree char *name = tw_snapshot_unique_name (snapshot, kind, *record->name != '\0' ? record->name : "Area");

    tw_record_set_name (record, name);
  }
  tw_project_put (project, g_steal_pointer (&record));
}

void
tw_sample_change (TwProject *project, GRand *dice)
{
  const TwKind kind = roll (dice, TW_N_KINDS);
  const TwId id = any_id (tw_project_peek (project), kind, dice);
  const int choice = roll (dice, 5);

  if (choice == 0 && kind != TW_KIND_GAME)
    tw_project_delete (project, kind, id);
  else
    put_scrambled (project, kind, choice < 3 ? id : TW_ID_NONE, dice);
}

TwProject *
tw_sample_project (guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  TwProject *project = tw_project_new ();

  tw_project_begin (project, "Fill");
  for (int i = 0; i < 6 * TW_N_KINDS; i++)
    put_scrambled (project, i % TW_N_KINDS, TW_ID_NONE, dice);
  tw_sample_commit (project);
  tw_project_clear_history (project);
  return project;
}

void
tw_sample_save (TwProject *project, const char *path)
{
  g_autoptr (GError) error = NULL;

  tw_project_save_as (project, path, &error);
  g_assert_no_error (error);
}

TwProject *
tw_sample_open (const char *path)
{
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_project_open (path, &error);

  g_assert_no_error (error);
  return project;
}

void
tw_sample_export (TwProject *project, const char *folder)
{
  g_autoptr (GError) error = NULL;

  tw_text_export (tw_project_peek (project), folder, &error);
  g_assert_no_error (error);
}

gboolean
tw_sample_import (TwProject *project, const char *folder, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  return tw_text_import (project, file, error);
}

TwProject *
tw_sample_load_text (const char *folder)
{
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_project_new ();

  tw_sample_import (project, folder, &error);
  g_assert_no_error (error);
  return project;
}

gboolean
tw_sample_equal (TwProject *a, TwProject *b)
{
  return tw_snapshot_equal (tw_project_peek (a), tw_project_peek (b));
}

char *
tw_sample_read (const char *path)
{
  gsize length;

  return g_bytes_unref_to_data (tw_test_read (path), &length);
}

void
tw_sample_write (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  tw_sample_replace (path, bytes);
}

void
tw_sample_replace (const char *path, GBytes *contents)
{
  g_remove (path);
  tw_test_write (path, contents);
}

void
tw_sample_assert_on_disk (TwProject *project)
{
  g_autoptr (TwProject) reopened = tw_sample_open (tw_project_get_path (project));

  g_assert_true (tw_sample_equal (project, reopened));
}

int
tw_sample_git (const char *folder, const char *command, const char *first, const char *second)
{
  /* Run from a git hook, the three variables would point at the developer's own repository. */
  g_auto (TwTestRun) run =
      tw_test_run ("env", "-u", "GIT_DIR", "-u", "GIT_INDEX_FILE", "-u", "GIT_WORK_TREE", "git", "-C", folder, "-c",
                   "user.name=Test", "-c", "user.email=test@example.com", command, first, second, NULL);

  return run.status;
}
