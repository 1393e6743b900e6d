#include "exporters/compile/units.h"

TwUnit *
tw_unit_find (const TwCompiledGame *game, gconstpointer key)
{
  return g_hash_table_lookup (game->unit_keys, key);
}

TwUnit *
tw_unit_add (TwCompiledGame *game, gconstpointer key, const char *name)
{
  TwUnit *unit = g_new0 (TwUnit, 1);

  unit->name = name;
  unit->areas = g_ptr_array_new ();
  unit->needs = g_ptr_array_new ();
  unit->references = g_array_new (FALSE, FALSE, sizeof (TwUnitReference));
  g_ptr_array_add (game->units, unit);
  if (key != NULL)
    g_hash_table_insert (game->unit_keys, (gpointer) key, unit);
  return unit;
}

void
tw_unit_free (TwUnit *unit)
{
  g_clear_pointer (&unit->module, tw_module_free);
  g_ptr_array_unref (unit->areas);
  g_ptr_array_unref (unit->needs);
  g_array_unref (unit->references);
  g_free (unit);
}

static void
add_need (GPtrArray *needs, TwUnit *needed)
{
  if (needed != NULL)
    g_ptr_array_add (needs, needed);
}

void
tw_unit_need (TwUnit *unit, TwUnit *needed)
{
  add_need (unit->needs, needed);
}

void
tw_area_need (TwCompiledArea *area, TwUnit *needed)
{
  add_need (area->units, needed);
}

void
tw_game_need (TwCompiledGame *game, TwUnit *needed)
{
  add_need (game->everywhere, needed);
}

void
tw_unit_refer (TwUnit *unit, guint at, TwUnit *needed)
{
  tw_unit_need (unit, needed);
  if (needed != NULL)
    g_array_append_val (unit->references, ((TwUnitReference){ at, needed }));
}

/* Areas come one after another, so a unit's last tells whether this one has it. */
static void
take_new (TwCompiledArea *area, const GPtrArray *units)
{
  for (guint i = 0; i < units->len; i++) {
    TwUnit *unit = units->pdata[i];

    if (unit->areas->len == 0 || unit->areas->pdata[unit->areas->len - 1] != area) {
      g_ptr_array_add (unit->areas, area);
      g_ptr_array_add (area->units, unit);
    }
  }
}

void
tw_spread_needs (TwCompiledGame *game)
{
  for (guint i = 0; i < game->areas->len; i++) {
    TwCompiledArea *area = game->areas->pdata[i];
    g_autoptr (GPtrArray) own = area->units;

    area->units = g_ptr_array_new ();
    take_new (area, game->everywhere);
    take_new (area, own);
    for (guint j = 0; j < area->units->len; j++)
      take_new (area, ((TwUnit *) area->units->pdata[j])->needs);
  }
}

void
tw_put_far (guint8 far[sizeof (C64Far)], const TwUnit *unit)
{
  const gboolean placed = unit != NULL && unit->resource != NULL;

  far[offsetof (C64Far, file)] = placed ? unit->resource->file_number : 0;
  tw_put_word (&far[offsetof (C64Far, offset)], placed ? (int) unit->offset : 0);
}
