#include "editor/world/areas/outline.h"

#include "model/world/areas/level.h"
#include "model/world/areas/search.h"
#include "model/world/placed.h"

#define LARGE_WORLD 24 /* areas */

G_DEFINE_FINAL_TYPE (TwOutlineRow, tw_outline_row, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  g_free (TW_OUTLINE_ROW (object)->title);
  g_free (TW_OUTLINE_ROW (object)->place);
  G_OBJECT_CLASS (tw_outline_row_parent_class)->finalize (object);
}

static void
tw_outline_row_class_init (TwOutlineRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_outline_row_init (TwOutlineRow *self)
{
}

void
tw_outline_init (TwOutline *outline, TwSnapshot *snapshot)
{
  *outline = (TwOutline){ g_list_store_new (TW_TYPE_OUTLINE_ROW),
                          g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL), g_strdup ("") };
  TW_EACH (TwRecord, level, tw_snapshot_list (snapshot, TW_KIND_LEVEL))
    tw_outline_set_open (outline, level->id, tw_snapshot_list (snapshot, TW_KIND_AREA).length < LARGE_WORLD);
}

void
tw_outline_clear (TwOutline *outline)
{
  g_object_unref (outline->rows);
  g_hash_table_unref (outline->closed);
  g_free (outline->query);
}

gboolean
tw_outline_set_open (TwOutline *outline, TwId level, gboolean open)
{
  return open ? g_hash_table_remove (outline->closed, &level)
              : g_hash_table_add (outline->closed, g_memdup2 (&level, sizeof level));
}

static gboolean
is_listed_alike (const TwArea *a, const TwArea *b)
{
  return a != NULL && b != NULL && a->level == b->level && a->base.order == b->base.order &&
         g_str_equal (a->base.name, b->base.name);
}

gboolean
tw_outline_is_affected (const TwOutline *outline, const TwChanges *changes)
{
  for (const TwChange *change = changes->items; change < changes->items + changes->length; change++) {
    if (change->kind == TW_KIND_LEVEL ||
        (change->kind == TW_KIND_AREA && !is_listed_alike (change->before, change->after)) ||
        (*outline->query != '\0' && (tw_kind_is_placed (change->kind) || change->kind == TW_KIND_ACTOR_TYPE)))
      return TRUE;
  }
  return FALSE;
}

static TwOutlineRow *
add_row (GPtrArray *rows, TwSnapshot *snapshot, const TwRecord *record, const TwRecord *place)
{
  TwOutlineRow *row = g_object_new (TW_TYPE_OUTLINE_ROW, NULL);

  row->kind = record->kind;
  row->id = record->id;
  row->title = tw_world_label (snapshot, record);
  row->place = g_strdup (place != NULL ? place->name : "");
  g_ptr_array_add (rows, row);
  return row;
}

static void
add_tree (GPtrArray *rows, const TwOutline *outline, TwSnapshot *snapshot)
{
  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (tw_snapshot_get (snapshot, TW_KIND_LEVEL, area->level) == NULL)
      add_row (rows, snapshot, &area->base, NULL);
  }
  TW_EACH (TwRecord, level, tw_snapshot_list (snapshot, TW_KIND_LEVEL)) {
    TwOutlineRow *row = add_row (rows, snapshot, level, NULL);
    g_autoptr (GPtrArray) areas = tw_level_areas (snapshot, level->id);

    row->branch = TRUE;
    row->open = !g_hash_table_contains (outline->closed, &level->id);
    for (guint i = 0; row->open && i < areas->len; i++)
      add_row (rows, snapshot, areas->pdata[i], NULL);
  }
}

static void
add_finds (GPtrArray *rows, const TwOutline *outline, TwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) found = tw_world_search (snapshot, outline->query);

  for (guint i = 0; i < found->len; i++) {
    const TwRecord *record = found->pdata[i];

    add_row (rows, snapshot, record,
             record->kind == TW_KIND_AREA ? tw_snapshot_get (snapshot, TW_KIND_LEVEL, ((const TwArea *) record)->level)
                                          : tw_snapshot_get (snapshot, TW_KIND_AREA, record->owner));
  }
}

static gboolean
is_shown_at (const TwOutline *outline, guint position, const TwOutlineRow *row)
{
  g_autoptr (TwOutlineRow) old = g_list_model_get_item (G_LIST_MODEL (outline->rows), position);

  return old->id == row->id && old->branch == row->branch && old->open == row->open &&
         g_str_equal (old->title, row->title) && g_str_equal (old->place, row->place);
}

void
tw_outline_update (TwOutline *outline, TwSnapshot *snapshot)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (outline->rows));
  guint first = 0, end;

  (*outline->query != '\0' ? add_finds : add_tree) (rows, outline, snapshot);
  while (first < MIN (old_end, rows->len) && is_shown_at (outline, first, rows->pdata[first]))
    first++;
  for (end = rows->len; MIN (old_end, end) > first && is_shown_at (outline, old_end - 1, rows->pdata[end - 1]); end--)
    old_end--;
  g_list_store_splice (outline->rows, first, old_end - first, end > first ? &rows->pdata[first] : NULL, end - first);
}

guint
tw_outline_find (const TwOutline *outline, TwId id)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (outline->rows)); i++) {
    g_autoptr (TwOutlineRow) row = g_list_model_get_item (G_LIST_MODEL (outline->rows), i);

    if (row->id == id)
      return i;
  }
  return G_MAXUINT;
}
