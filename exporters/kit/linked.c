#include <glib/gi18n.h>

#include "exporters/kit/kit-private.h"
#include "exporters/link/address.h"
#include "exporters/link/pieces.h"

GBytes *
tw_kit_core (const TwCompiledGame *game)
{
  return g_bytes_new (&game->kit->memory[C64_ENGINE_START], game->kit->core_end - C64_ENGINE_START);
}

static void
append_up_to (const TwKit *kit, guint end, GByteArray *file, GArray *pieces, TwPartType type, const char *name)
{
  g_byte_array_append (file, &kit->memory[C64_HEAP_START + file->len], end - C64_HEAP_START - file->len);
  tw_name_piece (pieces, file, type, name);
}

void
tw_kit_append_code (const TwCompiledGame *game, GByteArray *file, GArray *pieces)
{
  const TwKit *kit = game->kit;

  append_up_to (kit, kit->part_ends[0], file, pieces, TW_PART_ENGINE,
                game->features & C64_FEATURE_ACTORS ? N_ ("Actors and fights") : N_ ("Settings"));
  append_up_to (kit, kit->part_ends[1], file, pieces, TW_PART_ENGINE, N_ ("Script machine and dialogue"));
  append_up_to (kit, kit->part_ends[2], file, pieces, TW_PART_SAVES, N_ ("Checkpoints"));
  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    if (kit->modules[i].home == TW_HOME_RESIDENT)
      append_up_to (kit, kit->modules[i].end, file, pieces, TW_PART_ENGINE, tw_kit_code.modules[i].title);
  }
}

guint
tw_kit_load (const TwCompiledGame *game, guint8 *memory)
{
  const TwKit *kit = game->kit;
  g_autoptr (GByteArray) state = g_byte_array_new ();

  tw_state_append (game->state, state);
  memcpy (&memory[C64_ENGINE_START], &kit->memory[C64_ENGINE_START], kit->end - C64_ENGINE_START);
  memset (&memory[tw_engine_address ("__ONCE_RUN__")], 0, tw_engine_address ("__ONCE_SIZE__"));
  memcpy (&memory[kit->end], state->data, state->len);
  return kit->end + state->len;
}

guint
tw_kit_start (const TwCompiledGame *game)
{
  return game->kit->start;
}

guint
tw_kit_end (const TwCompiledGame *game)
{
  return game->kit->end;
}

guint
tw_game_map_start (const TwCompiledGame *game)
{
  return game->kit->map_start;
}

guint
tw_kit_first_overlay (const TwCompiledGame *game)
{
  return game->kit->first_overlay;
}

GBytes *
tw_kit_get_overlay (const TwCompiledGame *game, guint index, const char **name)
{
  const TwKitModule *module = game->kit->overlays->pdata[index];

  *name = module->name;
  return g_bytes_new (module->bytes->data, module->bytes->len);
}

static guint16
find_export (const TwKit *kit, const TwKitExport *export)
{
  const TwKitTerm *term = &export->sum.terms[0];
  const TwKitModule *module = &kit->modules[export->module];

  if (module->home == TW_HOME_NONE || (term->kind == TW_TERM_PIECE && !kit->linked[term->index]))
    return 0;
  return (guint16) tw_kit_evaluate (kit, module, &export->sum);
}

guint16
tw_kit_find (const TwCompiledGame *game, const char *name)
{
  const TwKitExport *export = tw_kit_export (name);

  return export != NULL ? find_export (game->kit, export) : 0;
}

guint16
tw_game_address (const TwCompiledGame *game, const char *name)
{
  const guint16 address = tw_kit_find (game, name);

  return address != 0 ? address : tw_engine_address (name);
}

const char **
tw_kit_list_exports (const TwCompiledGame *game)
{
  const char **names = g_new0 (const char *, tw_kit_code.n_exports + 1), **next = names;

  for (guint i = 0; i < tw_kit_code.n_exports; i++) {
    const TwKitExport *export = &tw_kit_code.exports[i];

    if (game->kit->modules[export->module].home == TW_HOME_RESIDENT && find_export (game->kit, export) != 0)
      *next++ = export->name;
  }
  return names;
}

const char *
tw_kit_name_code (const TwCompiledGame *game, guint address, guint *offset)
{
  const TwKit *kit = game->kit;

  for (guint i = 0; i < tw_kit_code.n_pieces; i++) {
    const TwKitPiece *piece = &tw_kit_code.pieces[i];

    *offset = address - kit->addresses[i];
    if (kit->linked[i] && piece->section == TW_SECTION_CODE && kit->modules[piece->module].home == TW_HOME_RESIDENT &&
        *offset < piece->size)
      return tw_kit_code.modules[piece->module].title;
  }
  return NULL;
}

guint
tw_kit_module_size (const TwCompiledGame *game, const char *name)
{
  guint size = 0;

  for (const TwKitModule *part = tw_kit_module (game->kit, name);
       part < game->kit->modules + tw_kit_code.n_modules && g_str_equal (part->name, name); part++)
    size += part->size + part->kept_size;
  return size;
}

GHashTable *
tw_kit_list_sizes (const TwCompiledGame *game)
{
  GHashTable *sizes = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    const char *name = tw_kit_code.modules[i].name;

    if (game->kit->modules[i].home != TW_HOME_NONE)
      g_hash_table_insert (sizes, (gpointer) name, GUINT_TO_POINTER (tw_kit_module_size (game, name)));
  }
  return sizes;
}

gboolean
tw_kits_are_alike (const TwCompiledGame *a, const TwCompiledGame *b)
{
  const TwKit *old = a->kit, *new = b->kit;
  gboolean alike =
      old->end == new->end && old->map_start == new->map_start &&
      old->commands->len ==
          new->commands->len &&memcmp (old->linked, new->linked, tw_kit_code.n_pieces * sizeof *old->linked) == 0 &&
      memcmp (old->addresses, new->addresses, tw_kit_code.n_pieces * sizeof *old->addresses) == 0;

  for (guint i = 0; alike && i < tw_kit_code.n_modules; i++) {
    GHashTableIter tables;
    gpointer name, address;

    g_hash_table_iter_init (&tables, old->modules[i].tables);
    while (g_hash_table_iter_next (&tables, &name, &address))
      alike &= g_hash_table_lookup (new->modules[i].tables, name) == address;
  }
  for (guint i = 0; alike && i < old->commands->len; i++)
    alike = g_array_index (old->commands, TwKitCommand, i).routine ==
            g_array_index (new->commands, TwKitCommand, i).routine;
  return alike;
}
