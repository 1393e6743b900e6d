#include "tests/features/release/ballast.h"

#include "model/script/source.h"
#include "tests/support/worlds.h"

void
tw_test_set_ballast (TwProject *project, TwId module, int size)
{
  TwSource *source = tw_test_edit (project, TW_KIND_MODULE, module);

  g_free (source->text);
  source->text = g_strdup_printf ("update:\n    rts\n    .res %d\n", size - 1);
  tw_test_put (project, source);
}

TwId
tw_test_add_ballast (TwProject *project, const char *name, int size)
{
  const TwGame *game = tw_snapshot_game (tw_project_peek (project));
  TwActorType *type = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, game->start_area, "");
  TwId module;

  actor->at = game->start;
  type->sprite = game->player;
  type->behaviour = TW_BEHAVIOUR_ASSEMBLY;
  type->module = module = tw_test_put (project, tw_record_new (TW_KIND_MODULE, TW_ID_NONE, name));
  actor->type = tw_test_put (project, type);
  tw_test_put (project, actor);
  tw_test_set_ballast (project, module, size);
  return module;
}
