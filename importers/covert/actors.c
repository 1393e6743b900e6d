/* Actors and items, and a type for each that is named or used. */
#include <glib/gi18n.h>

#include "importers/covert/world.h"

static const TwCovertActor *
source_actor (const TwCovertWorld *world, guint index)
{
  return &g_array_index (world->map->actors, TwCovertActor, index);
}

/* Type 0 is no type. */
static int
weapon_type (const TwCovertActor *source)
{
  return source->weapon != 0 ? TW_COVERT_FIRST_ITEM + source->weapon : 0;
}

static TwId
add_type (TwCovertWorld *world, int number)
{
  gboolean item = number >= TW_COVERT_FIRST_ITEM;
  g_autofree char *numbered = g_strdup_printf (item ? _ ("item %d") : _ ("actor %d"), number % TW_COVERT_FIRST_ITEM);
  const char *name = world->type_names[number] != NULL ? world->type_names[number] : numbered;
  TwActorType *type = tw_import_new_record (world->job, TW_KIND_ACTOR_TYPE, name);

  type->item = item;
  return tw_project_put (world->job->project, type);
}

static void
add_types (TwCovertWorld *world, TwId types[TW_COVERT_N_TYPES])
{
  gboolean used[TW_COVERT_N_TYPES] = { FALSE };

  for (guint i = 0; i < world->map->actors->len; i++) {
    used[source_actor (world, i)->type] = TRUE;
    used[weapon_type (source_actor (world, i))] = TRUE;
  }
  for (int number = 1; number < TW_COVERT_N_TYPES; number++) {
    if (used[number] || world->type_names[number] != NULL)
      types[number] = add_type (world, number);
  }
}

static void
add_actor (TwCovertWorld *world, const TwCovertActor *source, const TwId types[TW_COVERT_N_TYPES])
{
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, world->areas[source->place.zone]->base.id, "");

  actor->type = types[source->type];
  actor->at = source->place.at;
  actor->faces_left = source->faces_left;
  actor->weapon = types[weapon_type (source)];
  actor->amount = source->amount;
  actor->hidden = source->hidden;
  actor->global = source->global;
  actor->respawns = source->respawns;
  tw_covert_note_unknown_flags (world, tw_kind_name (TW_KIND_ACTOR), source->place, source->unknown_flags);
  tw_project_put (world->job->project, actor);
}

void
tw_covert_add_actors (TwCovertWorld *world)
{
  TwId types[TW_COVERT_N_TYPES] = { TW_ID_NONE };

  add_types (world, types);
  for (guint i = 0; i < world->map->actors->len; i++) {
    const TwCovertActor *source = source_actor (world, i);

    if (source->type == 0)
      tw_covert_note (world, tw_kind_name (TW_KIND_ACTOR), source->place, "has no type and was left out");
    else if (tw_covert_check_place (world, tw_kind_name (TW_KIND_ACTOR), source->place))
      add_actor (world, source, types);
  }
}
