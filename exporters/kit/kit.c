/* What a game asks of the kit, and the order in which that is linked. */
#include "exporters/compile/units.h"
#include "exporters/kit/kit-private.h"

TwKit *
tw_kit_new (void)
{
  TwKit *kit = g_new0 (TwKit, 1);

  kit->modules = g_new0 (TwKitModule, tw_kit_code.n_modules);
  for (guint i = 0; i < tw_kit_code.n_modules; i++)
    kit->modules[i] =
        (TwKitModule){ tw_kit_code.modules[i].name, .tables = g_hash_table_new (g_str_hash, g_str_equal) };
  kit->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  kit->tables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  kit->commands = g_array_new (FALSE, FALSE, sizeof (TwKitCommand));
  kit->overlays = g_ptr_array_new ();
  kit->linked = g_new0 (gboolean, tw_kit_code.n_pieces);
  kit->addresses = g_new0 (guint, tw_kit_code.n_pieces);
  kit->chains = g_new0 (TwKitChain, tw_kit_code.n_hooks);
  return kit;
}

void
tw_kit_free (TwKit *kit)
{
  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    g_hash_table_unref (kit->modules[i].tables);
    g_clear_pointer (&kit->modules[i].bytes, g_byte_array_unref);
  }
  g_free (kit->modules);
  g_hash_table_unref (kit->settings);
  g_hash_table_unref (kit->tables);
  g_array_unref (kit->commands);
  g_ptr_array_unref (kit->overlays);
  g_clear_pointer (&kit->packed_maps, g_ptr_array_unref);
  g_free (kit->linked);
  g_free (kit->addresses);
  g_free (kit->chains);
  g_free (kit->memory);
  g_free (kit);
}

TwKitModule *
tw_kit_module (const TwKit *kit, const char *name)
{
  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    if (g_str_equal (kit->modules[i].name, name))
      return &kit->modules[i];
  }
  g_error ("The kit has no module \"%s\".", name);
}

const TwKitExport *
tw_kit_export (const char *name)
{
  for (guint i = 0; i < tw_kit_code.n_exports; i++) {
    if (g_str_equal (tw_kit_code.exports[i].name, name))
      return &tw_kit_code.exports[i];
  }
  return NULL;
}

static TwKitModule *
ask_for (TwCompiledGame *game, const char *name, TwKitHome home)
{
  TwKitModule *module = tw_kit_module (game->kit, name);

  g_assert (module->home == TW_HOME_NONE || module->home == home);
  module->asked = TRUE;
  module->home = home;
  return module;
}

void
tw_kit_use (TwCompiledGame *game, const char *module)
{
  ask_for (game, module, TW_HOME_RESIDENT);
}

gboolean
tw_kit_is_used (const TwCompiledGame *game, const char *module)
{
  return tw_kit_module (game->kit, module)->asked;
}

void
tw_kit_add_overlay (TwCompiledGame *game, const char *name, guint address, guint room)
{
  TwKitModule *module = ask_for (game, name, TW_HOME_OVERLAY);

  module->start = address;
  module->room = room;
  if (!g_ptr_array_find (game->kit->overlays, module, NULL))
    g_ptr_array_add (game->kit->overlays, module);
}

guint8
tw_kit_overlay_file (const TwCompiledGame *game, const char *name)
{
  guint index = 0;

  g_ptr_array_find (game->kit->overlays, tw_kit_module (game->kit, name), &index);
  return (guint8) (game->kit->first_overlay + index);
}

guint
tw_kit_overlay_spare (TwCompiledGame *game, const char *name)
{
  TwKitModule *module = tw_kit_module (game->kit, name);
  const guint index = (guint) (module - game->kit->modules);

  tw_kit_select_pieces (game->kit, index);
  tw_kit_place_module (game->kit, index);
  g_hash_table_remove_all (module->tables);
  return module->room - MIN (module->end - module->start, module->room);
}

TwUnit *
tw_kit_unit (TwCompiledGame *game, const char *name)
{
  TwKitModule *module = ask_for (game, name, TW_HOME_UNIT);
  const guint index = (guint) (module - game->kit->modules);

  if (module->unit == NULL) {
    tw_kit_select_pieces (game->kit, index);
    tw_kit_place_module (game->kit, index);
    module->unit = tw_unit_add (game, g_intern_string (module->name), module->name);
    module->unit->module = tw_module_new ();
    tw_module_add (module->unit->module, NULL, module->end);
  }
  return module->unit;
}

void
tw_kit_set (TwCompiledGame *game, const char *setting, int value)
{
  g_hash_table_insert (game->kit->settings, g_strdup (setting), GINT_TO_POINTER (value));
}

void
tw_kit_table (TwCompiledGame *game, const char *name, gconstpointer bytes, gsize size)
{
  g_hash_table_insert (game->kit->tables, g_strdup (name), g_bytes_new (bytes, size));
}

guint
tw_kit_count_overlays (const TwCompiledGame *game)
{
  return game->kit->overlays->len;
}

guint
tw_kit_number_overlays (TwCompiledGame *game, guint first)
{
  const GPtrArray *overlays = game->kit->overlays;

  game->kit->first_overlay = first;
  for (guint i = 0; i < overlays->len; i++) {
    g_autofree char *setting =
        g_strdelimit (g_strconcat (((TwKitModule *) overlays->pdata[i])->name, "_file", NULL), "-", '_');

    tw_kit_set (game, setting, (guint8) (first + i));
  }
  return first + overlays->len;
}

void
tw_begin_kit (TwCompiledGame *game, GPtrArray *problems)
{
#define MECHANIC(name) tw_begin_##name (game, problems);
#include "exporters/kit/mechanics.def"
#undef MECHANIC
}

void
tw_finish_kit (TwCompiledGame *game, GPtrArray *problems)
{
#define MECHANIC(name) tw_finish_##name (game, problems);
#include "exporters/kit/mechanics.def"
#undef MECHANIC
  tw_kit_link (game, problems);
}

void
tw_kit_link (TwCompiledGame *game, GPtrArray *problems)
{
  if (tw_problems_count (problems, TW_SEVERITY_ERROR) > 0)
    return;
  tw_kit_tabulate_commands (game);
  tw_kit_load_engine (game);
  tw_kit_select (game->kit);
  tw_kit_lay_out (game, problems);
  if (tw_problems_count (problems, TW_SEVERITY_ERROR) > 0)
    return;
  tw_kit_tabulate_commands (game);
  tw_kit_chain_hooks (game->kit);
  tw_kit_fill (game);
  tw_kit_put_hooks (game->kit);
  tw_kit_put_opcodes (game);
}
