#include "tests/features/assembly/scene.h"

#include <string.h>

#include "model/script/library.h"
#include "model/script/source.h"

static void
add_solid_frame (const TwScene *scene, int colour)
{
  TwFrame *frame =
      tw_test_scribble_frame (scene->world, scene->sprite, &(TwPart){ .colour = colour }, 1, (TwPoint){ 0 });

  memset (frame->picture.pixels, colour, (gsize) TW_PART_WIDTH * TW_PART_HEIGHT);
  tw_test_put (scene->world->project, frame);
}

TwScene
tw_scene_new (const char *text)
{
  static const char *const rows[] = { "###################", NULL };
  TwScene scene = { .world = tw_test_world_new (0) };
  TwActorType *type;

  scene.area = tw_test_add_drawn_area (scene.world, "Hall", (TwPoint){ 0 }, rows);
  scene.sprite = tw_test_add_sprite (scene.world, "Wisp");
  add_solid_frame (&scene, 2);
  tw_test_animate (scene.world, scene.sprite, "stand", TW_REPEAT_LOOP, 4);
  add_solid_frame (&scene, 3);
  add_solid_frame (&scene, 7);
  tw_test_animate (scene.world, scene.sprite, "glow", TW_REPEAT_LOOP, 4);
  scene.module = tw_source_add (scene.world->project, TW_KIND_MODULE, "Drift", text, NULL);
  scene.type = tw_test_add_type (scene.world, scene.sprite);
  type = tw_test_edit (scene.world->project, TW_KIND_ACTOR_TYPE, scene.type);
  type->behaviour = TW_BEHAVIOUR_ASSEMBLY;
  type->module = scene.module;
  type->damage = 1;
  type->health = 2;
  tw_test_put (scene.world->project, type);
  tw_test_place (scene.world, scene.area, scene.type, TW_SCENE_PLACE);
  return scene;
}

void
tw_scene_clear (TwScene *scene)
{
  tw_test_world_free (scene->world);
}

void
tw_scene_set_text (const TwScene *scene, const char *text)
{
  TwSource *module = tw_test_edit (scene->world->project, TW_KIND_MODULE, scene->module);

  g_free (module->text);
  module->text = g_strdup (text);
  tw_test_put (scene->world->project, module);
}
