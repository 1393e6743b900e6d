#include "exporters/assembly/units.h"

#include <glib/gi18n.h>
#include <string.h>

#include "exporters/assembly/assemble.h"
#include "exporters/compile/cast.h"
#include "exporters/compile/sprite.h"
#include "model/script/module-text.h"
#include "model/script/names.h"
#include "model/script/tokens.h"

typedef struct {
  TwCompiledGame *game;
  TwUnit *unit;           /* NULL if the module is only checked */
  const TwSprite *sprite; /* likewise */
} Naming;

static char *
number_animation (const Naming *self, const char *name, int *number)
{
  if (self->sprite == NULL)
    return NULL;
  *number = tw_sprite_find_animation (self->game->snapshot, self->sprite, name);
  if (*number < 0)
    return g_strdup_printf (_ ("The sprite “%s” has no animation named “%s”."), self->sprite->base.name, name);
  return NULL;
}

static char *
number_record (const Naming *self, TwKind kind, const char *name, int *number)
{
  TwCompiledGame *game = self->game;
  gconstpointer record = tw_script_find_record (game->snapshot, kind, name);
  const TwRecord *namesake = record == NULL ? tw_snapshot_find (game->snapshot, kind, name) : NULL;

  if (namesake != NULL) {
    g_autofree char *quoted = tw_script_quote_record (game->snapshot, namesake);

    return g_strdup_printf (_ ("More than one %s has this name. Add an id, as in %s."), tw_kind_name (kind), quoted);
  }
  if (record == NULL)
    return g_strdup_printf (_ ("The project has no %s named “%s”."), tw_kind_name (kind), name);
  if (kind == TW_KIND_ACTOR_TYPE && tw_shown_sprite (game->snapshot, ((const TwActorType *) record)->sprite) == NULL)
    return g_strdup_printf (_ ("“%s” has no sprite yet, so it cannot be created."), name);
  if (self->unit != NULL)
    *number = kind == TW_KIND_FLAG ? tw_state_bit (game->state, record)
                                   : tw_unit_cast (self->unit, tw_cast_type (game, record));
  return NULL;
}

static char *
find_number (TwKind kind, const char *quoted, int *number, gpointer data)
{
  g_autofree char *inside = g_strndup (quoted + 1, strlen (quoted) - 2);
  g_autofree char *name = tw_script_unescape (inside);

  return kind == TW_KIND_ANIMATION ? number_animation (data, name, number) : number_record (data, kind, name, number);
}

/* A module or a type may be cast more than once. */
static void
add_new (GPtrArray *problems, const GPtrArray *found)
{
  for (guint i = 0; i < found->len; i++) {
    if (!g_ptr_array_find_with_equal_func (problems, found->pdata[i], tw_problem_equal, NULL))
      g_ptr_array_add (problems, tw_problem_ref (found->pdata[i]));
  }
}

static gboolean
names_animations (const TwSource *source)
{
  g_autoptr (GArray) pieces = tw_module_text_pieces (source->text);

  for (guint i = 0; i < pieces->len; i++) {
    const TwModulePiece *piece = &g_array_index (pieces, TwModulePiece, i);

    if (piece->name_end != 0 && piece->kind == TW_KIND_ANIMATION)
      return TRUE;
  }
  return FALSE;
}

/* Sprites number their animations differently, so a module that names any has a unit for each sprite. */
static TwUnit *
find_unit (TwCompiledGame *game, const TwSource *source, const TwSprite *sprite, GPtrArray *problems)
{
  g_autofree char *pair =
      g_strconcat (tw_id_to_text (source->base.id).text, tw_id_to_text (sprite->base.id).text, NULL);
  gconstpointer key = names_animations (source) ? (gconstpointer) g_intern_string (pair) : source;
  TwUnit *unit = tw_unit_find (game, key);

  if (unit == NULL) {
    Naming naming = { game, tw_unit_add (game, key, source->base.name), sprite };

    unit = naming.unit;
    unit->source = &source->base;
    g_hash_table_insert (game->unit_keys, (gpointer) source, unit);
    unit->module =
        tw_assemble (source, &(TwAssemblyOptions){ find_number, &naming, game->no_cache }, &unit->draws, problems);
    if (unit->module == NULL)
      unit->module = tw_module_new ();
  }
  return unit;
}

TwUnit *
tw_cast_module (TwCompiledGame *game, const TwCompiledType *type, GPtrArray *problems)
{
  const TwSource *source = tw_snapshot_get (game->snapshot, TW_KIND_MODULE, type->source->module);
  g_autoptr (GPtrArray) found = tw_problems_new ();
  TwUnit *unit = source != NULL ? find_unit (game, source, type->sprite->sprite, found) : NULL;

  if (source == NULL)
    tw_problems_add (found, TW_SEVERITY_WARNING, "missing-module", type->source,
                     "\"%s\" has the behaviour Assembly but no module, so it does nothing.", type->source->base.name);
  add_new (problems, found);
  return unit;
}

void
tw_check_other_modules (TwCompiledGame *game, GPtrArray *problems)
{
  const TwAssemblyOptions options = { find_number, &(Naming){ .game = game }, game->no_cache };
  const guint first = problems->len;
  gboolean draws;

  TW_EACH (TwSource, source, tw_snapshot_list (game->snapshot, TW_KIND_MODULE)) {
    TwModule *module = tw_unit_find (game, source) == NULL ? tw_assemble (source, &options, &draws, problems) : NULL;

    g_clear_pointer (&module, tw_module_free);
  }
  for (guint i = first; i < problems->len; i++)
    ((TwProblem *) problems->pdata[i])->severity = TW_SEVERITY_WARNING;
}
