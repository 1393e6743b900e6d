/* Finds each reference that leads nowhere, as after a merge, by walking the tables of fields. */
#include "exporters/compile/steps.h"
#include "model/field.h"
#include "model/world/placed.h"

/* The first field of the holder, or of its lists' items, that refers to something that is gone. */
static const TwField *
find_dangling (TwSnapshot *snapshot, const TwField *fields, gconstpointer holder)
{
  TW_EACH_FIELD (field, fields) {
    const TwId id = field->type == TW_FIELD_REF ? TW_FIELD_VALUE (TwId, holder, field) : TW_ID_NONE;

    if (id != TW_ID_NONE && tw_snapshot_get (snapshot, field->target, id) == NULL)
      return field;
    for (guint i = 0; field->type == TW_FIELD_LIST && i < tw_field_length (field, holder); i++) {
      const TwField *inner = find_dangling (snapshot, field->items, tw_field_item (field, holder, i));

      if (inner != NULL)
        return inner;
    }
  }
  return NULL;
}

/* The steps that follow a reference say better what its loss means, and some make it an error. */
static gboolean
tells_of_a_gap (const TwProblem *problem)
{
  return g_str_has_prefix (problem->code, "missing-") || g_str_equal (problem->code, "door-leads-nowhere") ||
         g_str_equal (problem->code, "actor-without-sprite");
}

static void
report (TwSnapshot *snapshot, const TwRecord *record, const TwField *field, GPtrArray *problems)
{
  g_autofree char *name = tw_record_describe (record);
  TwProblem *problem = tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-reference", record,
                                        "The “%s” of the %s is gone: the project no longer has that %s.", field->name,
                                        name, tw_kind_name (field->target));

  tw_placed_locate (problem, record, tw_snapshot_get (snapshot, TW_KIND_AREA, record->owner));
}

void
tw_check_dangling (TwSnapshot *snapshot, GPtrArray *problems)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    if (tells_of_a_gap (problem))
      g_hash_table_add (told, (gpointer) tw_snapshot_get (snapshot, problem->kind, problem->id));
  }
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind)) {
      const TwField *field = find_dangling (snapshot, tw_kind_info (kind)->fields, record);

      if (field != NULL && !g_hash_table_contains (told, record))
        report (snapshot, record, field, problems);
    }
  }
}
