/* The files on each side, in blocks, or on a cartridge, in bytes. */
#include <glib/gi18n.h>

#include "exporters/budget/measure.h"

/* It is named after its largest unit, and known again by its first. */
static void
add_resource (TwBudgetSpace *space, const TwCompiledResource *resource, gsize size)
{
  const TwUnit *first = resource->units->pdata[0], *largest = first;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GString) key = g_string_new (first->source != NULL ? tw_id_to_text (first->source->id).text : first->name);
  TwBudgetPart *part;
  TwPartOf what;

  for (guint i = 0; i < resource->units->len; i++) {
    const TwUnit *unit = resource->units->pdata[i];
    const char *own = tw_part_name (tw_part_of_unit (unit));

    if (unit->module->bytes->len > largest->module->bytes->len)
      largest = unit;
    if (!g_ptr_array_find_with_equal_func (names, own, g_str_equal, NULL))
      g_ptr_array_add (names, (gpointer) own);
  }
  while (tw_budget_find_part (space, key->str) != NULL) /* a record's units may begin several files */
    g_string_append_c (key, '+');
  what = tw_part_of_unit (largest);
  what.key = key->str;
  tw_budget_add_part (space, what, size);
  if (names->len == 1)
    return;
  part = tw_budget_find_part (space, key->str);
  g_free (part->name);
  part->name = g_strdup_printf (_ ("%s + %u more"), tw_part_name (what), names->len - 1);
  g_ptr_array_add (names, NULL);
  part->holds = g_strdupv ((GStrv) names->pdata);
}

static GStrv
name_pieces (const GArray *pieces)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0, start = 0; i < pieces->len; i++) {
    const TwFilePiece *piece = &g_array_index (pieces, TwFilePiece, i);

    if (piece->end > start)
      g_strv_builder_add (names, _ (piece->name));
    start = piece->end;
  }
  return g_strv_builder_end (names);
}

static void
add_file (TwBudgetSpace *space, const TwCompiledGame *game, guint number, const TwBuildFile *file)
{
  const gsize size = space->kind == TW_SPACE_DISK ? file->blocks : file->packed_size;
  const TwRecord *record = tw_snapshot_get (game->snapshot, file->kind, file->id);

  if (number > C64_GAME_FILE && number <= C64_GAME_FILE + game->resources->len) {
    add_resource (space, game->resources->pdata[number - C64_GAME_FILE - 1], size);
  } else if (file->type == TW_PART_LEVEL) {
    const TwCompiledLevel *level = g_hash_table_lookup (game->by_id, &file->id);

    tw_budget_add_part (space, tw_part_of_level (level, level->areas->pdata[0]), size);
  } else {
    const char *name = file->title != NULL || record != NULL ? file->title : file->name;

    tw_budget_add_part (space, (TwPartOf){ .type = file->type, .name = name, .record = record }, size);
    if (file->pieces != NULL)
      tw_budget_find_part (space, name)->holds = name_pieces (file->pieces);
  }
}

static void
add_side (TwBudget *budget, const TwCompiledGame *game, const TwBuild *build, guint side)
{
  const TwTargetInfo *info = tw_target_info (budget->target);
  const TwMediaUsage *usage = &g_array_index (build->usage, TwMediaUsage, side);
  const gsize unit = tw_media_footprint (budget->target, 1);
  g_autofree char *key = g_strdup_printf ("%s %u", info->name, side + 1);
  g_autofree char *name = build->usage->len > 1 ? g_strdup_printf (_ ("%s, side %u"), _ (info->title), side + 1)
                                                : g_strdup (_ (info->title));
  TwBudgetSpace *space =
      tw_budget_add_space (budget->media, info->is_disk ? TW_SPACE_DISK : TW_SPACE_CARTRIDGE, key, name);

  space->bank_size = (int) info->bank_size;
  space->endless = usage->capacity == G_MAXUINT32;
  space->capacity = space->endless ? 0 : (int) (usage->capacity / unit);
  tw_budget_add_fixed (space, TW_PART_RESERVED, N_ ("Directory"), usage->directory / unit);
  tw_budget_add_fixed (space, TW_PART_ENGINE, side == 0 ? N_ ("Boot code and loader") : N_ ("Side marks"),
                       usage->boot / unit);
  for (guint i = 0; i < build->files->len; i++) {
    const TwBuildFile *file = &g_array_index (build->files, TwBuildFile, i);

    if (file->sides & 1U << side)
      add_file (space, game, i, file);
  }
  if (!space->endless)
    tw_budget_add_free (space);
  tw_budget_add_fixed (space, TW_PART_SAVES, N_ ("Saved games"), usage->saves / unit);
  tw_budget_close (space);
}

void
tw_budget_measure_media (TwBudget *budget, const TwCompiledGame *game, const TwBuild *build)
{
  for (guint side = 0; side < build->usage->len; side++)
    add_side (budget, game, build, side);
}
