/* Writes the engine, and then each linked piece with its operands worked out, where they belong. */
#include <gio/gio.h>

#include "exporters/compile/units.h"
#include "exporters/kit/kit-private.h"
#include "exporters/link/address.h"
#include "model/cpu/cpu.h"

/* Returns the address after it. */
static guint
load_part (TwKit *kit, const char *name, guint address)
{
  g_autofree char *path = g_strconcat ("/org/tilewright/engine/", name, NULL);
  g_autoptr (GBytes) part = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  memcpy (&kit->memory[address], g_bytes_get_data (part, NULL), g_bytes_get_size (part));
  return address + (guint) g_bytes_get_size (part);
}

void
tw_kit_load_engine (TwCompiledGame *game)
{
  static const struct {
    int feature;
    const char *name;
  } parts[] = { { C64_FEATURE_ACTORS, "engine-actors" },
                { C64_FEATURE_SCRIPTS, "engine-scripts" },
                { C64_FEATURE_SAVES, "engine-saves" } };
  TwKit *kit = game->kit;

  kit->memory = g_malloc0 (TW_CPU_MEMORY_SIZE);
  kit->core_end = load_part (kit, "engine", C64_ENGINE_START);
  kit->map_start = C64_SPRITE_CACHE - MAX (tw_pack_options (game).pages, kit->map_pages) * TW_PAGE;
  kit->memory[tw_engine_address ("map_page")] = (guint8) (kit->map_start >> 8);
  kit->start = C64_HEAP_START + (game->features & C64_FEATURE_ACTORS ? 0 : sizeof (C64Game));
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (game->features & parts[i].feature)
      kit->start = load_part (kit, parts[i].name, kit->start);
    kit->part_ends[i] = kit->start;
  }
}

static int
find_setting (const TwKit *kit, const TwKitModule *module, const char *name)
{
  gpointer value;

  if (g_hash_table_lookup_extended (module->tables, name, NULL, &value))
    return GPOINTER_TO_INT (value);
  for (guint i = 0; i < tw_kit_code.n_modules; i++) {
    if (kit->modules[i].home == TW_HOME_RESIDENT &&
        g_hash_table_lookup_extended (kit->modules[i].tables, name, NULL, &value))
      return GPOINTER_TO_INT (value);
  }
  if (!g_hash_table_lookup_extended (kit->settings, name, NULL, &value))
    g_error ("The kit's module \"%s\" needs \"%s\", which the build has not given.", module->name, name);
  return GPOINTER_TO_INT (value);
}

int
tw_kit_evaluate (const TwKit *kit, const TwKitModule *module, const TwKitSum *sum)
{
  int value = sum->constant;

  for (const TwKitTerm *term = sum->terms; term < sum->terms + TW_KIT_TERMS; term++) {
    if (term->kind == TW_TERM_PIECE && !kit->linked[term->index])
      g_error ("Linked code names a label that `with %s` cuts from the kit's module \"%s\".",
               tw_kit_code.pieces[term->index].conditions[0],
               kit->modules[tw_kit_code.pieces[term->index].module].name);
    if (term->kind == TW_TERM_PIECE)
      value += term->factor * (int) kit->addresses[term->index];
    else if (term->kind == TW_TERM_ONWARD)
      value += term->factor * (int) kit->chains[term->index].onward;
    else if (term->kind == TW_TERM_SETTING)
      value += term->factor * find_setting (kit, module, term->name);
  }
  return value;
}

/* Whether the sum changes as the unit moves. */
static gboolean
moves (const TwKit *kit, const TwKitModule *module, const TwKitSum *sum)
{
  int factor = 0;

  for (const TwKitTerm *term = sum->terms; term < sum->terms + TW_KIT_TERMS; term++) {
    const TwKitPiece *piece = term->kind == TW_TERM_PIECE ? &tw_kit_code.pieces[term->index] : NULL;

    if (piece != NULL ? &kit->modules[piece->module] == module && piece->section != TW_SECTION_KEPT
                      : term->kind == TW_TERM_SETTING && g_hash_table_contains (module->tables, term->name))
      factor += term->factor;
  }
  return factor != 0;
}

static void
put_operand (const TwKitModule *module, const TwKitOperand *operand, int value, guint8 *place)
{
  if (operand->form == TW_FORM_BYTE && (value < G_MININT8 || value > G_MAXUINT8))
    g_critical ("An operand of the kit's module \"%s\" with \"%s\" is %d, which is no byte.", module->name,
                operand->sum.terms[0].name != NULL ? operand->sum.terms[0].name : "a label", value);
  if (operand->form == TW_FORM_WORD)
    tw_put_word (place, value);
  else
    *place = (guint8) (operand->form == TW_FORM_HIGH ? value >> 8 : value);
}

/* `unit` is the module that `bytes` lie in, if they move with it. */
static void
write_piece (const TwKit *kit, const TwKitPiece *piece, guint8 *bytes, TwModule *unit)
{
  const TwKitModule *module = &kit->modules[piece->module];

  memcpy (bytes, piece->bytes, piece->size);
  for (const TwKitOperand *operand = piece->operands; operand != NULL && operand < piece->operands + piece->n_operands;
       operand++) {
    const int value = tw_kit_evaluate (kit, module, &operand->sum);
    const guint at = unit != NULL ? (guint) (bytes - unit->bytes->data) + operand->at : 0;

    if (unit == NULL || !moves (kit, module, &operand->sum))
      put_operand (module, operand, value, &bytes[operand->at]);
    else if (operand->form == TW_FORM_WORD)
      tw_module_point (unit, at, (guint16) value);
    else
      tw_module_point_byte (unit, at, (guint16) value, operand->form == TW_FORM_HIGH);
  }
}

/* `bytes` is where the address `origin` lies. */
static void
write_section (const TwKit *kit, const TwKitModule *module, TwKitSection section, guint8 *bytes, guint origin)
{
  for (guint i = 0; i < tw_kit_code.n_pieces; i++) {
    const TwKitPiece *piece = &tw_kit_code.pieces[i];

    if (&kit->modules[piece->module] == module && piece->section == section && kit->linked[i] && piece->size > 0)
      write_piece (kit, piece, bytes + (kit->addresses[i] - origin),
                   module->unit != NULL && section != TW_SECTION_KEPT ? module->unit->module : NULL);
  }
}

static void
write_module (const TwKit *kit, const TwKitModule *module, guint8 *bytes)
{
  GHashTableIter tables;
  gpointer name, address;

  write_section (kit, module, TW_SECTION_CODE, bytes, module->start);
  write_section (kit, module, TW_SECTION_VARIABLES, bytes, module->start);
  g_hash_table_iter_init (&tables, module->tables);
  while (g_hash_table_iter_next (&tables, &name, &address)) {
    gsize size;
    gconstpointer table = g_bytes_get_data (g_hash_table_lookup (kit->tables, name), &size);

    g_assert (module->home == TW_HOME_RESIDENT || GPOINTER_TO_UINT (address) + size <= module->end);
    if (size > 0)
      memcpy (bytes + (GPOINTER_TO_UINT (address) - module->start), table, size);
  }
}

static void
write_kept (TwCompiledGame *game, const TwKitModule *module)
{
  g_autofree guint8 *bytes = g_malloc0 (module->kept_size);

  write_section (game->kit, module, TW_SECTION_KEPT, bytes, game->kit->end + 2 * (guint) module->first_kept);
  tw_state_preset (game->state, module->first_kept, bytes, module->kept_size);
}

void
tw_kit_fill (TwCompiledGame *game)
{
  TwKit *kit = game->kit;

  for (TwKitModule *module = kit->modules; module < kit->modules + tw_kit_code.n_modules; module++) {
    if (module->home == TW_HOME_RESIDENT) {
      write_module (kit, module, &kit->memory[module->start]);
    } else if (module->home == TW_HOME_OVERLAY) {
      module->bytes = g_byte_array_new_take (g_malloc0 (module->end - module->start), module->end - module->start);
      write_module (kit, module, module->bytes->data);
    } else if (module->home == TW_HOME_UNIT && module->unit->resource != NULL) {
      write_module (kit, module, module->unit->module->bytes->data);
      tw_fill_resource (module->unit->resource);
    }
    if (module->kept_size > 0)
      write_kept (game, module);
  }
  for (guint i = 0; i < tw_kit_code.n_pieces; i++) {
    const TwKitPiece *piece = &tw_kit_code.pieces[i];

    if (piece->section == TW_SECTION_PATCH && kit->linked[i] && piece->size > 0 &&
        tw_kit_has_site (kit, &piece->patched))
      write_piece (kit, piece, &kit->memory[tw_kit_evaluate (kit, &kit->modules[piece->module], &piece->patched)],
                   NULL);
  }
}
