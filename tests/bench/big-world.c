/* Lays the big world out: rows of levels that touch, each cut into areas, with a chain of doors through them all. */
#include "tests/bench/big-world.h"

#include "tests/bench/generator.h"

#define LEVELS_IN_ROW 5
#define LEVEL_HEIGHT 5 /* screens */
#define ROW_WIDTH (TW_BIG_WORLD_SCREENS / LEVEL_HEIGHT / (TW_BIG_WORLD_LEVELS / LEVELS_IN_ROW))
#define MAX_AREA_WIDTH 6
#define MAX_AREA_SCREENS 12
#define N_ENEMIES 12
#define N_ITEMS 6

typedef struct {
  TwGenerator generator;
  TwKit kits[TW_BIG_WORLD_TILESETS];
  TwId types[N_ENEMIES + N_ITEMS];
  const TwLevel *level;
  TwKit *kit;
  int areas_in_level;
  TwObject *exit; /* the last area's door, which is put once it has a target */
} Builder;

static const char *const moods[] = { "Sunken", "Frozen", "Burning", "Hollow", "Silent", "Rusted" };
static const char *const places[] = { "Mines", "Gardens", "Foundry", "Keep", "Harbour" };

static TwId
put (Builder *builder, gpointer record)
{
  return tw_project_put (builder->generator.project, record);
}

static TwId
add_sprite (Builder *builder, const char *name, int height)
{
  TwGenerator *generator = &builder->generator;
  TwId sprite = put (builder, tw_generate_record (generator, TW_KIND_SPRITE, TW_ID_NONE, name));
  TwFrame *frame = tw_generate_record (generator, TW_KIND_FRAME, sprite, "Stand");
  TwPart part = { .colour = tw_roll (generator, 2, 15) };

  tw_picture_reset (&frame->picture, TW_PART_WIDTH, height);
  for (int y = 0; y < height; y++) {
    int reach = tw_roll (generator, 3, 8);

    memset (frame->picture.pixels + y * TW_PART_WIDTH + TW_PART_WIDTH / 2 - reach, part.colour, (gsize) reach * 2);
  }
  frame->hotspot = (TwPoint){ TW_PART_WIDTH / 2, height };
  g_array_append_val (frame->parts, part);
  put (builder, frame);
  return sprite;
}

static void
add_actor_types (Builder *builder)
{
  for (int i = 0; i < N_ENEMIES + N_ITEMS; i++) {
    g_autofree char *name =
        i < N_ENEMIES ? g_strdup_printf ("Guard %d", i + 1) : g_strdup_printf ("Weapon %d", i - N_ENEMIES + 1);
    TwActorType *type = tw_generate_record (&builder->generator, TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);

    type->item = i >= N_ENEMIES;
    type->sprite = add_sprite (builder, name, type->item ? 8 : TW_PART_HEIGHT);
    builder->types[i] = put (builder, type);
  }
}

static TwObject *
object_new (Builder *builder, const TwArea *area, TwObjectKind kind, TwRect bounds)
{
  TwObject *object = tw_generate_record (&builder->generator, TW_KIND_OBJECT, area->base.id, "");

  object->kind = kind;
  object->bounds = bounds;
  object->activation = kind == TW_OBJECT_COVER ? TW_ACTIVATION_NONE : TW_ACTIVATION_MANUAL;
  return object;
}

/* A door on the floor of any of the area's screens. */
static TwObject *
door_new (Builder *builder, TwArea *area, int column)
{
  const TwShape *picture = builder->kit->door;
  TwRect bounds = { column, TW_FLOOR_ROW - picture->grid.height, picture->grid.width, picture->grid.height };

  bounds.x += TW_SCREEN_WIDTH * tw_roll (&builder->generator, 0, area->grid.width / TW_SCREEN_WIDTH - 1);
  bounds.y += TW_SCREEN_HEIGHT * tw_roll (&builder->generator, 0, area->grid.height / TW_SCREEN_HEIGHT - 1);
  tw_generate_stamp (&area->grid, picture, bounds.x, bounds.y);
  return object_new (builder, area, TW_OBJECT_DOOR, bounds);
}

static void
add_spawn_point (Builder *builder, const TwArea *area, TwPoint at)
{
  TwSpawnPoint *point = tw_generate_record (&builder->generator, TW_KIND_SPAWN_POINT, area->base.id, "");

  point->at = at;
  for (int weight = 1; weight <= 2; weight++) {
    TwChoice choice = { builder->types[tw_roll (&builder->generator, 0, N_ENEMIES - 1)], weight };

    g_array_append_val (point->enemies, choice);
  }
  put (builder, point);
}

/* `floor` is the screen's leftmost floor tile. */
static void
populate_screen (Builder *builder, const TwArea *area, TwPoint floor, TwId door)
{
  static const TwObjectKind kinds[] = { TW_OBJECT_LOCKER, TW_OBJECT_COVER, TW_OBJECT_SWITCH };
  static const TwPoint stands[] = { { 3, 0 }, { 4, -4 }, { TW_CLEAR_COLUMN + 2, 0 } };
  TwGenerator *generator = &builder->generator;

  for (guint i = 0; i < G_N_ELEMENTS (stands); i++) {
    if (tw_one_in (generator, 3))
      continue;

    TwActor *actor = tw_generate_record (generator, TW_KIND_ACTOR, area->base.id, "");

    actor->type = builder->types[tw_roll (generator, 0, N_ENEMIES + N_ITEMS - 1)];
    actor->at = (TwPoint){ floor.x + stands[i].x, floor.y + stands[i].y };
    actor->faces_left = tw_one_in (generator, 2);
    put (builder, actor);
  }
  if (!tw_one_in (generator, 3)) {
    TwObjectKind kind = kinds[tw_roll (generator, 0, G_N_ELEMENTS (kinds) - 1)];
    TwObject *object = object_new (builder, area, kind, (TwRect){ floor.x + 1, floor.y - 2, 1, 2 });

    object->target = kind == TW_OBJECT_SWITCH ? door : TW_ID_NONE;
    put (builder, object);
  }
  if (tw_one_in (generator, 6))
    add_spawn_point (builder, area, (TwPoint){ floor.x + TW_CLEAR_COLUMN, floor.y });
}

static void
add_area (Builder *builder, TwRect screens)
{
  g_autofree char *name = g_strdup_printf ("%s %d", builder->level->base.name, ++builder->areas_in_level);
  TwArea *area = tw_generate_record (&builder->generator, TW_KIND_AREA, TW_ID_NONE, name);

  area->level = builder->level->base.id;
  area->tileset = builder->kit->tileset;
  area->at = (TwPoint){ screens.x * TW_SCREEN_WIDTH, screens.y * TW_SCREEN_HEIGHT };
  area->hires = builder->kit->hires;
  memcpy (area->colours, builder->kit->colours, sizeof area->colours);
  if (tw_one_in (&builder->generator, 4))
    area->colours[2] = tw_roll (&builder->generator, 12, 14);
  tw_grid_reset (&area->grid, screens.width * TW_SCREEN_WIDTH, screens.height * TW_SCREEN_HEIGHT);
  tw_generate_map (&builder->generator, builder->kit, area);

  TwObject *entrance = builder->exit != NULL ? door_new (builder, area, TW_CLEAR_COLUMN) : NULL;
  TwObject *exit = door_new (builder, area, TW_CLEAR_COLUMN + 3);

  put (builder, area);
  if (entrance != NULL) {
    entrance->target = builder->exit->base.id;
    builder->exit->target = put (builder, entrance);
    put (builder, builder->exit);
  }
  builder->exit = exit;
  for (int y = TW_FLOOR_ROW; y < area->grid.height; y += TW_SCREEN_HEIGHT) {
    for (int x = 0; x < area->grid.width; x += TW_SCREEN_WIDTH)
      populate_screen (builder, area, (TwPoint){ x, y }, exit->base.id);
  }
}

static void
cut_into_areas (Builder *builder, TwRect screens)
{
  TwGenerator *generator = &builder->generator;
  TwRect first = screens, second = screens;

  if (screens.width <= MAX_AREA_WIDTH && screens.width * screens.height <= MAX_AREA_SCREENS &&
      tw_roll (generator, 1, screens.width * screens.height + 3) <= 4) {
    add_area (builder, screens);
    return;
  }
  if (screens.height == 1 || (screens.width > 1 && tw_one_in (generator, 3))) {
    first.width = tw_roll (generator, 1, screens.width - 1);
    second.x += first.width;
    second.width -= first.width;
  } else {
    first.height = tw_roll (generator, 1, screens.height - 1);
    second.y += first.height;
    second.height -= first.height;
  }
  cut_into_areas (builder, first);
  cut_into_areas (builder, second);
}

static void
add_row_of_levels (Builder *builder, int row)
{
  TwGenerator *generator = &builder->generator;
  int widths[LEVELS_IN_ROW];
  int x = tw_roll (generator, 0, 4);

  for (int i = 0; i < LEVELS_IN_ROW; i++)
    widths[i] = ROW_WIDTH / LEVELS_IN_ROW;
  for (int i = 1; i < LEVELS_IN_ROW; i++) {
    int moved = tw_roll (generator, 0, 1);

    widths[i - 1] += i % 2 == 0 ? moved : -moved;
    widths[i] -= i % 2 == 0 ? moved : -moved;
  }
  for (int i = 0; i < LEVELS_IN_ROW; x += widths[i++]) {
    g_autofree char *name = g_strdup_printf ("%s %s", moods[row], places[i]);

    builder->level = tw_generate_record (generator, TW_KIND_LEVEL, TW_ID_NONE, name);
    builder->kit = &builder->kits[(row * LEVELS_IN_ROW + i) % TW_BIG_WORLD_TILESETS];
    builder->areas_in_level = 0;
    put (builder, (gpointer) builder->level);
    cut_into_areas (builder,
                    (TwRect){ x, row * (LEVEL_HEIGHT + 1) + tw_roll (generator, 0, 1), widths[i], LEVEL_HEIGHT });
  }
}

/* Sets the start, and leads the last door back to the first. */
static void
finish (Builder *builder)
{
  TwSnapshot *snapshot = tw_project_peek (builder->generator.project);
  TwGame *game = tw_record_copy (tw_snapshot_game (snapshot));

  tw_record_set_name (game, "Big World");
  game->start_area = ((const TwRecord *) tw_snapshot_list (snapshot, TW_KIND_AREA).items[0])->id;
  game->start = (TwPoint){ TW_CLEAR_COLUMN, TW_FLOOR_ROW - 1 };
  TW_EACH (TwObject, object, tw_snapshot_children (snapshot, TW_KIND_OBJECT, game->start_area)) {
    if (object->kind == TW_OBJECT_DOOR)
      builder->exit->target = object->base.id;
  }
  put (builder, builder->exit);
  put (builder, game);
}

TwProject *
tw_big_world_new (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  g_autofree Builder *builder = g_new0 (Builder, 1);
  TwProject *project = tw_project_new ();

  builder->generator = (TwGenerator){ project, rand };
  tw_project_begin (project, "Generate");
  for (int i = 0; i < TW_BIG_WORLD_TILESETS; i++) {
    g_autofree char *name = g_strdup_printf ("%s %s", moods[i / LEVELS_IN_ROW], places[i % LEVELS_IN_ROW]);

    tw_generate_kit (&builder->generator, name, i % 10 == 9, &builder->kits[i]);
  }
  add_actor_types (builder);
  for (int row = 0; row < TW_BIG_WORLD_LEVELS / LEVELS_IN_ROW; row++)
    add_row_of_levels (builder, row);
  finish (builder);
  if (!tw_project_commit (project, &error))
    g_error ("%s", error->message);
  tw_project_clear_history (project);
  return project;
}
