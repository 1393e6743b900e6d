#include "editor/exchange/trial.h"

#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "exporters/build.h"
#include "model/field.h"
#include "model/kind-count.h"
#include "model/world/areas/split.h"

static void
cost_clear (gpointer cost)
{
  g_free (((TwCost *) cost)->text);
  g_free (cost);
}

TwTrial *
tw_trial_new (GFile *file, TwSnapshot *before)
{
  TwTrial trial = { .file = g_object_ref (file),
                    .strings = g_string_chunk_new (256),
                    .before = tw_snapshot_ref (before),
                    .changed = g_ptr_array_new (),
                    .clashes = g_array_new (FALSE, FALSE, sizeof (TwClash)),
                    .notes = g_ptr_array_new_with_free_func (g_free),
                    .costs = g_ptr_array_new_with_free_func (cost_clear) };

  return g_memdup2 (&trial, sizeof trial);
}

static gboolean
is_changed (const TwTrial *trial, const TwRecord *record)
{
  return !tw_record_equal (record, tw_snapshot_get (trial->before, record->kind, record->id));
}

static gboolean
split_large_areas (TwTrial *trial, TwProject *project)
{
  g_autoptr (TwSnapshot) whole = tw_project_snapshot (project);

  TW_EACH (TwArea, area, tw_snapshot_list (whole, TW_KIND_AREA)) {
    if (!tw_area_is_too_large (area) || !is_changed (trial, &area->base))
      continue;
    trial->too_large++;
    if (trial->split && !tw_area_split (project, area->base.id, trial->notes, &trial->error))
      return FALSE;
  }
  return TRUE;
}

static void
add_to_list (GString *list, guint count, TwKind kind)
{
  g_autofree char *counted = tw_kind_count (kind, count);

  if (count > 0)
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", counted);
}

static char *
summarise (const char *adds, const char *changes)
{
  if (*adds == '\0' && *changes == '\0')
    return g_strdup (_ ("The project has all of this already"));
  /* Translators: each %s is a list, such as "1 area, 12 shapes". */
  if (*adds == '\0' || *changes == '\0')
    return *adds != '\0' ? g_strdup_printf (_ ("Adds %s"), adds) : g_strdup_printf (_ ("Changes %s"), changes);
  return g_strdup_printf (_ ("Adds %s. Changes %s"), adds, changes);
}

/* Tiles and the game's own settings would only lengthen the list. */
static void
list_changes (TwTrial *trial)
{
  g_autoptr (GString) adds = g_string_new (NULL), changes = g_string_new (NULL);

  for (TwKind kind = TW_KIND_GAME + 1; kind < TW_N_KINDS; kind++) {
    guint counts[2] = { 0 };

    TW_EACH (TwRecord, record, tw_snapshot_list (trial->after, kind)) {
      if (is_changed (trial, record)) {
        g_ptr_array_add (trial->changed, (gpointer) record);
        counts[tw_snapshot_get (trial->before, kind, record->id) != NULL]++;
      }
    }
    add_to_list (adds, kind != TW_KIND_TILE ? counts[0] : 0, kind);
    add_to_list (changes, counts[1], kind);
  }
  trial->summary = summarise (adds->str, changes->str);
}

static void
add_cost (TwTrial *trial, gboolean over, char *text)
{
  g_ptr_array_add (trial->costs, g_memdup2 (&(TwCost){ text, over }, sizeof (TwCost)));
}

static gboolean
touches (const TwTrial *trial, TwId tileset)
{
  for (guint i = 0; i < trial->changed->len; i++) {
    const TwRecord *record = trial->changed->pdata[i];

    if (record->id == tileset || record->owner == tileset ||
        (record->kind == TW_KIND_AREA && ((const TwArea *) record)->tileset == tileset))
      return TRUE;
  }
  return FALSE;
}

/* A tileset that no area shows costs nothing yet, so this gives what an area of all its tiles would. */
static TwTilesetUsage
measure (TwSnapshot *snapshot, const TwTileset *tileset)
{
  const TwList tiles = tw_snapshot_children (snapshot, TW_KIND_TILE, tileset->base.id);
  g_autoptr (TwProject) scratch = NULL;
  TwArea *all;

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA))
    if (area->tileset == tileset->base.id)
      return tw_tileset_usage (snapshot, tileset);
  scratch = tw_project_new_scratch (snapshot);
  all = tw_record_new (TW_KIND_AREA, TW_ID_NONE, "");
  all->tileset = tileset->base.id;
  tw_grid_reset (&all->grid, MIN ((int) tiles.length + 1, TW_MAX_AREA_SIDE), (int) tiles.length / TW_MAX_AREA_SIDE + 1);
  for (int i = 0; tiles.length > 0 && i < all->grid.width * all->grid.height; i++)
    all->grid.cells[i] = ((const TwRecord *) tiles.items[i % tiles.length])->id;
  tw_project_begin (scratch, "Measure"); /* untranslated */
  tw_project_restore (scratch, all);

  const TwTilesetUsage usage = tw_tileset_usage (tw_project_peek (scratch), tileset);

  tw_project_abort (scratch);
  return usage;
}

static void
count_costs (TwTrial *trial)
{
  TW_EACH (TwTileset, tileset, tw_snapshot_list (trial->after, TW_KIND_TILESET)) {
    if (!touches (trial, tileset->base.id))
      continue;

    const TwTilesetUsage usage = measure (trial->after, tileset);
    const gboolean over = usage.chars > C64_MAX_CHARS || usage.tiles > C64_MAX_TILES;

    add_cost (trial, over,
              g_strdup_printf (over ? _ ("“%s” takes %u of %d chars and %u of %d tiles. It arrives whole; the Tilesets "
                                         "page helps to bring it down.")
                                    : _ ("“%s” takes %u of %d chars and %u of %d tiles."),
                               tileset->base.name, usage.chars, C64_MAX_CHARS, usage.tiles, C64_MAX_TILES));
  }
  if (trial->too_large > 0 && !trial->split) {
    g_autofree char *areas = tw_kind_count (TW_KIND_AREA, trial->too_large);

    add_cost (trial, TRUE,
              g_strdup_printf (_ ("Too large for the engine: %s. Split now, or later from the problems."), areas));
  }
}

void
tw_trial_run (TwTrial *trial)
{
  g_autoptr (TwProject) project = tw_project_new_scratch (trial->before);

  trial->options.notes = trial->notes;
  trial->options.clashes = trial->clashes;
  if (!tw_import (project, trial->file, &trial->options, &trial->error) || !split_large_areas (trial, project))
    return;
  trial->after = tw_project_snapshot (project);
  list_changes (trial);
  count_costs (trial);
}

gconstpointer
tw_trial_first (const TwTrial *trial, TwKind kind)
{
  for (guint i = 0; i < trial->changed->len; i++)
    if (((const TwRecord *) trial->changed->pdata[i])->kind == kind)
      return trial->changed->pdata[i];
  return NULL;
}

void
tw_trial_free (TwTrial *trial)
{
  g_object_unref (trial->file);
  g_string_chunk_free (trial->strings);
  tw_snapshot_unref (trial->before);
  g_clear_pointer (&trial->after, tw_snapshot_unref);
  g_clear_error (&trial->error);
  g_ptr_array_unref (trial->changed);
  g_array_unref (trial->clashes);
  g_ptr_array_unref (trial->notes);
  g_ptr_array_unref (trial->costs);
  g_free (trial->summary);
  g_free (trial);
}
