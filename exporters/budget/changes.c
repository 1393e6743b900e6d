/* Keeps the last build's budget in the user's cache folder, as a GVariant: any bytes are safe to read as one. There is
 * a fixed number of slots, and each says whose it is. */
#include "exporters/budget/measure.h"
#include "exporters/link/link.h"
#include "exporters/pack/cache.h"

#define FOLDER "budgets-1"
#define SLOTS 4093
#define LARGEST_PART (1 << 20)
#define MEMORY "memory" /* beside the targets' names */

#define PART "(ssybi)" /* key, name, type, fixed, size */
#define SPACES "a{sa" PART "}"

char *
tw_budget_folder (void)
{
  return tw_cache_folder (FOLDER);
}

static char *
find_slot (const char *owner, const char *subject)
{
  g_autofree char *folder = tw_budget_folder ();

  return folder != NULL ? g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%u-%s", folder, g_str_hash (owner) % SLOTS, subject)
                        : NULL;
}

static void
write_space (gpointer data, gpointer spaces)
{
  const TwBudgetSpace *space = data;
  GVariantBuilder parts;

  g_variant_builder_init (&parts, G_VARIANT_TYPE ("a" PART));
  for (guint i = 0; i < space->parts->len; i++) {
    const TwBudgetPart *part = tw_budget_part (space, i);

    if (part->size > 0)
      g_variant_builder_add (&parts, PART, part->key, part->name, part->type, part->fixed, part->size);
  }
  g_variant_builder_add (spaces, "{sa" PART "}", space->key, &parts);
}

static void
remember (const TwBudget *budget, GPtrArray *spaces, const char *owner, const char *subject)
{
  g_autofree char *path = find_slot (owner, subject);
  g_autoptr (GVariant) all = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GVariantBuilder builder;

  if (path == NULL)
    return;
  g_variant_builder_init (&builder, G_VARIANT_TYPE (SPACES));
  g_ptr_array_foreach (spaces, write_space, &builder);
  all = g_variant_ref_sink (g_variant_new ("(^ayy" SPACES ")", owner, budget->target, &builder));
  bytes = g_variant_get_data_as_bytes (all);
  tw_cache_write (path, bytes);
}

void
tw_budget_remember (const TwBudget *budget, const char *project_path)
{
  g_autofree char *owner = g_canonicalize_filename (project_path, NULL);

  remember (budget, budget->areas, owner, MEMORY);
  remember (budget, budget->media, owner, tw_target_info (budget->target)->name);
}

static void
take_away (TwBudgetSpace *space, GVariant *earlier)
{
  TwBudgetPart old = { .start = space->size };
  const char *key, *name;
  GVariantIter parts;
  guint8 type;
  int size;

  g_variant_iter_init (&parts, earlier);
  while (g_variant_iter_next (&parts, "(&s&sybi)", &key, &name, &type, &old.fixed, &size)) {
    if (type >= TW_N_PART_TYPES || size <= 0 || size > LARGEST_PART)
      continue;
    if (tw_budget_find_part (space, key) == NULL) {
      old.key = g_strdup (key);
      old.name = g_strdup (name);
      old.type = type;
      g_array_append_val (space->parts, old);
    }
    tw_budget_find_part (space, key)->change -= size;
  }
}

static void
compare_space (gpointer data, gpointer spaces)
{
  TwBudgetSpace *space = data;
  g_autoptr (GVariant) earlier = g_variant_dict_lookup_value (spaces, space->key, NULL);

  space->compared = TRUE;
  for (guint i = 0; i < space->parts->len; i++)
    g_array_index (space->parts, TwBudgetPart, i).change = tw_budget_part (space, i)->size;
  if (earlier != NULL)
    take_away (space, earlier);
  for (guint i = 0; i < space->parts->len; i++) {
    if (tw_budget_part_counts (tw_budget_part (space, i)))
      space->change += tw_budget_part (space, i)->change;
  }
}

/* What only one of two targets needs is no change to the game. */
static void
overlook_sides (gpointer data, gpointer unused)
{
  TwBudgetSpace *space = data;
  TwBudgetPart *part = tw_budget_find_part (space, TW_SIDES_PIECE);
  TwBudgetPart *gap = tw_budget_find_part (space, "Free");

  if (part == NULL)
    return;
  space->change -= part->change;
  gap->change += part->change;
  part->change = 0;
  if (part->size == 0)
    g_array_remove_index (space->parts, (guint) (part - tw_budget_part (space, 0)));
}

static void
compare (const TwBudget *budget, GPtrArray *spaces, const char *owner, const char *subject)
{
  g_autofree char *path = find_slot (owner, subject);
  g_autoptr (GVariantDict) by_key = g_variant_dict_new (NULL);
  g_autoptr (GVariantIter) iter = NULL;
  g_autoptr (GVariant) all = NULL;
  const char *key, *written_for;
  GVariant *parts;
  guint8 target;
  char *bytes;
  gsize size;

  if (path == NULL || !g_file_get_contents (path, &bytes, &size, NULL))
    return;
  all = g_variant_new_from_data (G_VARIANT_TYPE ("(ayy" SPACES ")"), bytes, size, FALSE, g_free, bytes);
  if (!g_variant_is_normal_form (all))
    return;
  g_variant_get (all, "(^&ayy" SPACES ")", &written_for, &target, &iter);
  if (!g_str_equal (written_for, owner))
    return;
  while (g_variant_iter_loop (iter, "{&s@a" PART "}", &key, &parts))
    g_variant_dict_insert_value (by_key, key, parts);
  g_ptr_array_foreach (spaces, compare_space, by_key);
  if (target != budget->target)
    g_ptr_array_foreach (spaces, overlook_sides, NULL);
}

void
tw_budget_compare (TwBudget *budget, const char *project_path)
{
  g_autofree char *owner = g_canonicalize_filename (project_path, NULL);

  compare (budget, budget->areas, owner, MEMORY);
  compare (budget, budget->media, owner, tw_target_info (budget->target)->name);
}
