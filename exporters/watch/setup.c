#include "exporters/watch/setup.h"

#include <glib/gi18n.h>

#include "exporters/watch/map-private.h"

#define WORD 2
#define LDA_IMMEDIATE 0xa9
#define LDY_IMMEDIATE 0xa0
#define NOP 0xea

static void
warn (const TwStateMap *map, const TwSetup *setup, TwKind kind, TwId id, gboolean as_weapon, GPtrArray *problems)
{
  const TwRecord *record = tw_snapshot_get (map->snapshot, kind, id);

  if (record != NULL)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "setup-left-out", setup,
                     as_weapon ? N_ ("Nothing in the game arms the player with \"%s\", so set-up \"%s\" leaves it out.")
                               : N_ ("Nothing in the game uses \"%s\", so set-up \"%s\" leaves it out."),
                     record->name, setup->base.name);
  else if (id != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "setup-left-out", setup,
                     kind == TW_KIND_FLAG ? N_ ("Set-up \"%s\" names a flag that the project no longer has.")
                                          : N_ ("Set-up \"%s\" names an item that the project no longer has."),
                     setup->base.name);
}

/* Game::weapon stays as it is, since `disarm` goes back to that. */
static void
arm_player (GByteArray *file, int weapon)
{
  const guint8 code[] = { LDA_IMMEDIATE, (guint8) weapon, NOP, LDY_IMMEDIATE, (guint8) (weapon >> 8), NOP };

  memcpy (&file->data[tw_engine_address ("load_first_weapon") - C64_HEAP_START], code, sizeof code);
}

static void
apply (const TwStateMap *map, const TwSetup *setup, GByteArray *file, GPtrArray *problems)
{
  C64Game *record = (C64Game *) file->data;
  guint8 *variables = &file->data[tw_get_word (record->variables) - C64_HEAP_START];
  const TwMappedType *weapon = tw_state_map_find_weapon (map, setup->weapon);

  record->continues[0] = 0; /* a saved game would replace it */
  for (guint i = 0; i < setup->flags->len; i++) {
    const TwId flag = g_array_index (setup->flags, TwSetFlag, i).flag;
    const TwStateEntry *entry = tw_state_map_find (map, TW_KIND_FLAG, flag);

    if (entry != NULL)
      tw_put_bit (variables + map->bits_offset, entry->number, TRUE);
    else
      warn (map, setup, TW_KIND_FLAG, flag, FALSE, problems);
  }
  for (guint i = 0; i < setup->items->len; i++) {
    const TwHeldItem *held = &g_array_index (setup->items, TwHeldItem, i);
    const TwStateEntry *entry = tw_state_map_find (map, TW_KIND_ACTOR_TYPE, held->item);
    guint8 *word = entry != NULL ? &variables[WORD * entry->number] : NULL;

    if (word != NULL)
      tw_put_word (word, MIN (tw_get_word (word) + held->count, G_MAXINT16));
    else
      warn (map, setup, TW_KIND_ACTOR_TYPE, held->item, FALSE, problems);
  }
  if (weapon != NULL)
    arm_player (file, weapon->number);
  else
    warn (map, setup, TW_KIND_ACTOR_TYPE, setup->weapon, TRUE, problems);
}

void
tw_link_setup (const TwCompiledGame *game, TwId id, GByteArray *file, GPtrArray *problems)
{
  const TwSetup *setup = tw_snapshot_get (game->snapshot, TW_KIND_SETUP, id);

  if (setup != NULL) {
    g_autoptr (TwStateMap) map = tw_state_map_new (game);

    apply (map, setup, file, problems);
  } else if (id != TW_ID_NONE) {
    tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-setup", NULL,
                     "The game starts with a set-up that the project no longer has.");
  }
}
