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

void
tw_test_overfill_eeprom (TwProject *project)
{
  TwSource *script = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, "Hoard");
  TwGame *game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < 150; i++)
    g_string_append_printf (text, "global g%d\ng%d = 1\n", i, i);
  g_free (script->text);
  script->text = g_string_free (text, FALSE);
  game->on_start = tw_test_put (project, script);
  game->save_slots = 4;
  tw_test_put (project, game);
}
