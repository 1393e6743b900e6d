/* Each area's placed actors and items. */
#include "exporters/compile/steps.h"

static void
compile_area (TwSnapshot *snapshot, TwCompiledArea *area, GHashTable *numbers, GPtrArray *problems)
{
  const TwArea *source = area->source;
  int count = 0;

  g_byte_array_set_size (area->actors, 2);
  TW_EACH (TwActor, actor, tw_snapshot_children (snapshot, TW_KIND_ACTOR, source->base.id)) {
    const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, actor->type);
    C64Actor record = {
      .column = { (guint8) actor->at.x },
      .row = { (guint8) actor->at.y },
      .flags = { (actor->faces_left ? C64_ACTOR_FACES_LEFT : 0) | (actor->hidden ? C64_ACTOR_HIDDEN : 0) |
                 (actor->global ? C64_ACTOR_GLOBAL : 0) | (actor->respawns ? C64_ACTOR_RESPAWNS : 0) },
    };

    if (type == NULL)
      continue; /* tw_check_references has said so */
    if (actor->at.x < 0 || actor->at.y < 0 || actor->at.x >= source->grid.width || actor->at.y > source->grid.height) {
      tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "misplaced-actor", actor,
                                          "A \"%s\" is outside its area, \"%s\", so the game leaves it out.",
                                          type->base.name, source->base.name),
                         source, actor->at);
      continue;
    }
    if (tw_shown_sprite (snapshot, type->sprite) == NULL)
      record.flags[0] |= C64_ACTOR_UNSEEN;
    tw_put_word (record.type, GPOINTER_TO_INT (g_hash_table_lookup (numbers, &actor->type)));
    tw_put_word (record.holds,
                 type->item ? actor->amount : GPOINTER_TO_INT (g_hash_table_lookup (numbers, &actor->weapon)));
    g_byte_array_append (area->actors, (const guint8 *) &record, sizeof record);
    count++;
  }
  tw_put_word (area->actors->data, count);
}

GHashTable *
tw_number_records (TwSnapshot *snapshot, TwKind kind)
{
  GHashTable *numbers = g_hash_table_new (g_int64_hash, g_int64_equal);

  TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind))
    g_hash_table_insert (numbers, (gpointer) &record->id, GUINT_TO_POINTER (g_hash_table_size (numbers) + 1));
  return numbers;
}

void
tw_compile_actors (TwCompiledGame *game, GPtrArray *problems)
{
  g_autoptr (GHashTable) numbers = tw_number_records (game->snapshot, TW_KIND_ACTOR_TYPE);

  for (guint i = 0; i < game->areas->len; i++)
    compile_area (game->snapshot, game->areas->pdata[i], numbers, problems);
}
