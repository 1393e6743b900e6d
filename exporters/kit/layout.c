/* Gives each linked piece and table its address. Resident modules fill the engine's corners; the rest of them
 * follows the engine's parts, and the state follows them. */
#include "exporters/kit/kit-private.h"

#define WORD 2

/* What a resident module has in one stretch of memory: its code, its variables, or a table. */
typedef struct {
  guint module;
  TwKitSection section;
  const char *table;
  guint size;
  guint address; /* 0 until it has one */
} Block;

/* Returns the address after the module's pieces of that section. */
static guint
place_section (TwKit *kit, guint module, TwKitSection section, guint address)
{
  for (guint i = 0; i < tw_kit_code.n_pieces; i++) {
    const TwKitPiece *piece = &tw_kit_code.pieces[i];

    if (piece->module == module && piece->section == section) {
      kit->addresses[i] = address;
      address += kit->linked[i] ? piece->size : 0;
    }
  }
  return address;
}

static gboolean
has_table (const TwKit *kit, const TwKitModule *module, const char *name)
{
  for (guint i = 0; module->home == TW_HOME_RESIDENT && i < tw_kit_code.n_modules; i++) {
    if (kit->modules[i].home == TW_HOME_RESIDENT && g_hash_table_contains (kit->modules[i].tables, name))
      return TRUE;
  }
  return g_hash_table_contains (module->tables, name);
}

static void
place_tables (TwKit *kit, TwKitModule *module, const TwKitSum *sum)
{
  for (const TwKitTerm *term = sum->terms; term < sum->terms + TW_KIT_TERMS; term++) {
    GBytes *table = term->kind == TW_TERM_SETTING ? g_hash_table_lookup (kit->tables, term->name) : NULL;

    if (table != NULL && !has_table (kit, module, term->name)) {
      g_hash_table_insert (module->tables, (gpointer) term->name, GUINT_TO_POINTER (module->end));
      module->end += (guint) g_bytes_get_size (table);
    }
  }
}

void
tw_kit_place_module (TwKit *kit, guint index)
{
  TwKitModule *module = &kit->modules[index];

  module->end =
      place_section (kit, index, TW_SECTION_VARIABLES, place_section (kit, index, TW_SECTION_CODE, module->start));
  for (guint i = 0; i < tw_kit_code.n_pieces; i++) {
    const TwKitPiece *piece = &tw_kit_code.pieces[i];

    for (guint j = 0; piece->module == index && kit->linked[i] && j < piece->n_operands; j++)
      place_tables (kit, module, &piece->operands[j].sum);
  }
  module->size = module->end - module->start;
}

/* Returns the address after it. */
static guint
place_block (TwKit *kit, const Block *block, guint address)
{
  if (block->table != NULL) {
    g_hash_table_insert (kit->modules[block->module].tables, (gpointer) block->table, GUINT_TO_POINTER (address));
    return address + (guint) g_bytes_get_size (g_hash_table_lookup (kit->tables, block->table));
  }
  address = place_section (kit, block->module, block->section, address);
  return block->section == TW_SECTION_CODE ? tw_kit_place_hooks (kit, block->module, address) : address;
}

static void
add_block (TwKit *kit, GArray *blocks, Block block)
{
  block.size = place_block (kit, &block, 0);
  kit->modules[block.module].size += block.size;
  g_array_append_val (blocks, block);
}

static GArray *
list_blocks (TwKit *kit)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));

  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    g_autoptr (GList) tables = NULL;

    if (kit->modules[i].home != TW_HOME_RESIDENT)
      continue;
    tw_kit_place_module (kit, i); /* which finds its tables */
    kit->modules[i].size = 0;
    add_block (kit, blocks, (Block){ i, .section = TW_SECTION_CODE });
    add_block (kit, blocks, (Block){ i, .section = TW_SECTION_VARIABLES });
    tables = g_list_sort (g_hash_table_get_keys (kit->modules[i].tables), (GCompareFunc) strcmp);
    for (const GList *table = tables; table != NULL; table = table->next)
      add_block (kit, blocks, (Block){ i, .table = table->data });
  }
  return blocks;
}

/* Puts in the corner the blocks that fill the most of it, and among equal choices the largest. */
static void
fill_corner (TwKit *kit, const TwKitCorner *corner, GPtrArray *largest_first)
{
  g_autofree Block **last = g_new0 (Block *, corner->size + 1); /* of those that make up each size */
  guint filled = corner->size;

  for (guint i = 0; i < largest_first->len; i++) {
    Block *block = largest_first->pdata[i];

    if (block->address != 0 || block->size == 0 ||
        (kit->modules[block->module].near && corner->start < C64_COMMAND_BASE))
      continue;
    for (guint size = corner->size; size >= block->size; size--) {
      if (last[size] == NULL && (size == block->size || last[size - block->size] != NULL))
        last[size] = block;
    }
  }
  while (filled > 0 && last[filled] == NULL)
    filled--;
  if (filled > 0 && corner->start < C64_HEAP_START)
    kit->core_end = MAX (kit->core_end, corner->start + filled);
  for (; filled > 0; filled -= last[filled]->size)
    last[filled]->address = corner->start + filled - last[filled]->size;
}

static int
compare_blocks (gconstpointer a, gconstpointer b)
{
  return (int) (*(Block *const *) b)->size - (int) (*(Block *const *) a)->size;
}

static int
compare_corners (gconstpointer a, gconstpointer b)
{
  return (int) ((const TwKitCorner *) a)->size - (int) ((const TwKitCorner *) b)->size;
}

/* Small corners come first, as only small blocks fit them. */
static void
place_residents (TwCompiledGame *game)
{
  TwKit *kit = game->kit;
  g_autoptr (GArray) corners = tw_kit_find_corners (game);
  g_autoptr (GArray) blocks = list_blocks (kit);
  g_autoptr (GPtrArray) largest_first = g_ptr_array_new ();

  for (guint i = 0; i < blocks->len; i++)
    g_ptr_array_add (largest_first, &g_array_index (blocks, Block, i));
  g_ptr_array_sort (largest_first, compare_blocks);
  g_array_sort (corners, compare_corners);
  for (guint i = 0; i < corners->len; i++)
    fill_corner (kit, &g_array_index (corners, TwKitCorner, i), largest_first);

  kit->end = kit->start;
  for (guint i = 0; i < blocks->len; i++) {
    const Block *block = &g_array_index (blocks, Block, i);

    if (block->address != 0)
      place_block (kit, block, block->address);
    else
      kit->end = place_block (kit, block, kit->end);
    kit->modules[block->module].end = kit->end;
  }
}

/* As globals that no script can name. A restart carries those over by their names, which therefore hold the size. */
static void
place_kept (TwCompiledGame *game, guint index)
{
  TwKitModule *module = &game->kit->modules[index];

  module->kept_size = place_section (game->kit, index, TW_SECTION_KEPT, 0);
  for (guint at = 0; at < module->kept_size; at += WORD) {
    g_autofree char *name = g_strdup_printf ("kit %s %u/%u", module->name, at, module->kept_size);
    const int variable = tw_state_global (game->state, name);

    if (at == 0)
      module->first_kept = variable;
  }
  place_section (game->kit, index, TW_SECTION_KEPT, game->kit->end + WORD * (guint) module->first_kept);
}

static void
check_residents (const TwCompiledGame *game, GPtrArray *problems)
{
  const TwKit *kit = game->kit;
  const guint size = kit->end - kit->start + tw_state_size (game->state), room = C64_MAP_START - kit->start;

  if (size > room)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "kit-too-large", tw_snapshot_game (game->snapshot),
                     "The kit's code, with the game's state, takes %u bytes, %u more than the %u that there are.", size,
                     size - room, room);
}

void
tw_kit_lay_out (TwCompiledGame *game, GPtrArray *problems)
{
  TwKit *kit = game->kit;

  place_residents (game);
  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    TwKitModule *module = &kit->modules[i];

    if (module->home == TW_HOME_OVERLAY) {
      tw_kit_place_module (kit, i);
      if (module->size > module->room)
        tw_problems_add (problems, TW_SEVERITY_ERROR, "kit-too-large", tw_snapshot_game (game->snapshot),
                         "The kit's \"%s\" takes %u bytes, %u more than the %u that there are.", module->name,
                         module->size, module->size - module->room, module->room);
    }
  }
  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    if (kit->modules[i].home != TW_HOME_NONE)
      place_kept (game, i);
  }
  check_residents (game, problems);
}
