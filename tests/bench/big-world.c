/* The big world: the maps of a full game, with a few plain actors on every screen. */
#include "tests/bench/big-world.h"

#include "tests/bench/generator.h"

#define N_ENEMIES 12
#define N_ITEMS 6

typedef struct {
  TwGenerator *generator;
  TwId types[N_ENEMIES + N_ITEMS];
} Builder;

static TwId
add_sprite (Builder *builder, const char *name, int height)
{
  TwGenerator *generator = builder->generator;
  TwId sprite = tw_generate_put (builder->generator, tw_generate_record (generator, TW_KIND_SPRITE, TW_ID_NONE, name));
  TwFrame *frame = tw_generate_record (generator, TW_KIND_FRAME, sprite, "Stand");
  TwPart part = { .colour = tw_roll (generator, 2, 15) };

  tw_picture_reset (&frame->picture, TW_PART_WIDTH, height);
  for (int y = 0; y < height; y++) {
    int reach = tw_roll (generator, 3, 8);

    memset (frame->picture.pixels + y * TW_PART_WIDTH + TW_PART_WIDTH / 2 - reach, part.colour, (gsize) reach * 2);
  }
  frame->hotspot = (TwPoint){ TW_PART_WIDTH / 2, height };
  g_array_append_val (frame->parts, part);
  tw_generate_put (builder->generator, frame);
  return sprite;
}

static void
add_actor_types (Builder *builder)
{
  for (int i = 0; i < N_ENEMIES + N_ITEMS; i++) {
    g_autofree char *name =
        i < N_ENEMIES ? g_strdup_printf ("Guard %d", i + 1) : g_strdup_printf ("Weapon %d", i - N_ENEMIES + 1);
    TwActorType *type = tw_generate_record (builder->generator, TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);

    type->item = i >= N_ENEMIES;
    type->sprite = add_sprite (builder, name, type->item ? 8 : TW_PART_HEIGHT);
    builder->types[i] = tw_generate_put (builder->generator, type);
  }
}

static void
add_spawn_point (Builder *builder, const TwArea *area, TwPoint at)
{
  TwSpawnPoint *point = tw_generate_record (builder->generator, TW_KIND_SPAWN_POINT, area->base.id, "");

  point->at = at;
  for (int weight = 1; weight <= 2; weight++) {
    TwChoice choice = { builder->types[tw_roll (builder->generator, 0, N_ENEMIES - 1)], weight };

    g_array_append_val (point->enemies, choice);
  }
  tw_generate_put (builder->generator, point);
}

static void
populate_screen (gpointer data, const TwArea *area, TwPoint floor, TwId door)
{
  static const TwObjectKind kinds[] = { TW_OBJECT_LOCKER, TW_OBJECT_COVER, TW_OBJECT_SWITCH };
  static const TwPoint stands[] = { { 3, 0 }, { 4, -4 }, { TW_CLEAR_COLUMN + 2, 0 } };
  Builder *builder = data;
  TwGenerator *generator = builder->generator;

  for (guint i = 0; i < G_N_ELEMENTS (stands); i++) {
    if (tw_one_in (generator, 3))
      continue;

    TwActor *actor = tw_generate_record (generator, TW_KIND_ACTOR, area->base.id, "");

    actor->type = builder->types[tw_roll (generator, 0, N_ENEMIES + N_ITEMS - 1)];
    actor->at = (TwPoint){ floor.x + stands[i].x, floor.y + stands[i].y };
    actor->faces_left = tw_one_in (generator, 2);
    tw_generate_put (builder->generator, actor);
  }
  if (!tw_one_in (generator, 3)) {
    TwObjectKind kind = kinds[tw_roll (generator, 0, G_N_ELEMENTS (kinds) - 1)];
    TwObject *object = tw_generate_object (generator, area, kind, (TwRect){ floor.x + 1, floor.y - 2, 1, 2 });

    object->target = kind == TW_OBJECT_SWITCH ? door : TW_ID_NONE;
    tw_generate_put (builder->generator, object);
  }
  if (tw_one_in (generator, 6))
    add_spawn_point (builder, area, (TwPoint){ floor.x + TW_CLEAR_COLUMN, floor.y });
}

static void
add_world (TwGenerator *generator, int scale)
{
  g_autofree TwKit *kits = tw_generate_kits (generator, scale);
  Builder builder = { .generator = generator };

  add_actor_types (&builder);
  tw_generate_levels (generator, &(TwLayout){ scale, kits, populate_screen, &builder });
}

TwProject *
tw_generate_project (guint32 seed, int scale, void (*fill) (TwGenerator *generator, int scale))
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_project_new ();

  tw_project_begin (project, "Generate");
  fill (&(TwGenerator){ project, rand }, scale);
  if (!tw_project_commit (project, &error))
    g_error ("%s", error->message);
  tw_project_clear_history (project);
  return project;
}

TwProject *
tw_big_world_new (guint32 seed)
{
  return tw_generate_project (seed, 1, add_world);
}
