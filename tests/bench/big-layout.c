/* Lays a world out: rows of levels that touch, each cut into areas, with a chain of doors through them all. */
#include "tests/bench/big-world.h"
#include "tests/bench/generator.h"

#define LEVELS_IN_ROW 5
#define LEVEL_HEIGHT 5 /* screens */
#define ROW_WIDTH (TW_BIG_WORLD_SCREENS / LEVEL_HEIGHT / (TW_BIG_WORLD_LEVELS / LEVELS_IN_ROW))
#define MAX_AREA_WIDTH 6
#define MAX_AREA_SCREENS 12

typedef struct {
  TwGenerator *generator;
  const TwLayout *layout;
  const TwLevel *level;
  TwKit *kit;
  int areas_in_level;
  TwObject *exit; /* the last area's door, which is put once it has a target */
} Builder;

/* Of a level or a tileset. */
static char *
name_place (int number)
{
  static const char *const moods[] = { "Sunken", "Frozen", "Burning", "Hollow", "Silent", "Rusted" };
  static const char *const places[] = { "Mines", "Gardens", "Foundry", "Keep", "Harbour" };
  const char *mood = moods[number % TW_BIG_WORLD_LEVELS / LEVELS_IN_ROW], *place = places[number % LEVELS_IN_ROW];

  if (number < TW_BIG_WORLD_LEVELS)
    return g_strdup_printf ("%s %s", mood, place);
  return g_strdup_printf ("%d %s %s", number / TW_BIG_WORLD_LEVELS + 1, mood, place);
}

TwKit *
tw_generate_kits (TwGenerator *generator, int scale)
{
  TwKit *kits = g_new (TwKit, TW_BIG_WORLD_TILESETS * scale);

  for (int i = 0; i < TW_BIG_WORLD_TILESETS * scale; i++) {
    g_autofree char *name = name_place (i);

    tw_generate_kit (generator, name, i % 10 == 9, &kits[i]);
  }
  return kits;
}

TwObject *
tw_generate_object (TwGenerator *generator, const TwArea *area, TwObjectKind kind, TwRect bounds)
{
  TwObject *object = tw_generate_record (generator, TW_KIND_OBJECT, area->base.id, "");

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

  bounds.x += TW_SCREEN_WIDTH * tw_roll (builder->generator, 0, area->grid.width / TW_SCREEN_WIDTH - 1);
  bounds.y += TW_SCREEN_HEIGHT * tw_roll (builder->generator, 0, area->grid.height / TW_SCREEN_HEIGHT - 1);
  tw_generate_stamp (&area->grid, picture, bounds.x, bounds.y);
  return tw_generate_object (builder->generator, area, TW_OBJECT_DOOR, bounds);
}

static void
add_area (Builder *builder, TwRect screens)
{
  g_autofree char *name = g_strdup_printf ("%s %d", builder->level->base.name, ++builder->areas_in_level);
  TwArea *area = tw_generate_record (builder->generator, TW_KIND_AREA, TW_ID_NONE, name);

  area->level = builder->level->base.id;
  area->tileset = builder->kit->tileset;
  area->at = (TwPoint){ screens.x * TW_SCREEN_WIDTH, screens.y * TW_SCREEN_HEIGHT };
  area->hires = builder->kit->hires;
  memcpy (area->colours, builder->kit->colours, sizeof area->colours);
  if (tw_one_in (builder->generator, 4))
    area->colours[2] = tw_roll (builder->generator, 12, 14);
  tw_grid_reset (&area->grid, screens.width * TW_SCREEN_WIDTH, screens.height * TW_SCREEN_HEIGHT);
  tw_generate_map (builder->generator, builder->kit, area);

  TwObject *entrance = builder->exit != NULL ? door_new (builder, area, TW_CLEAR_COLUMN) : NULL;
  TwObject *exit = door_new (builder, area, TW_CLEAR_COLUMN + 3);

  tw_generate_put (builder->generator, area);
  if (entrance != NULL) {
    entrance->target = builder->exit->base.id;
    builder->exit->target = tw_generate_put (builder->generator, entrance);
    tw_generate_put (builder->generator, builder->exit);
  }
  builder->exit = exit;
  for (int y = TW_FLOOR_ROW; y < area->grid.height && builder->layout->populate != NULL; y += TW_SCREEN_HEIGHT) {
    for (int x = 0; x < area->grid.width; x += TW_SCREEN_WIDTH)
      builder->layout->populate (builder->layout->data, area, (TwPoint){ x, y }, exit->base.id);
  }
}

static void
cut_into_areas (Builder *builder, TwRect screens)
{
  TwGenerator *generator = builder->generator;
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
  TwGenerator *generator = builder->generator;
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
    g_autofree char *name = name_place (row * LEVELS_IN_ROW + i);

    builder->level = tw_generate_record (generator, TW_KIND_LEVEL, TW_ID_NONE, name);
    builder->kit = &builder->layout->kits[(row * LEVELS_IN_ROW + i) % (TW_BIG_WORLD_TILESETS * builder->layout->scale)];
    builder->areas_in_level = 0;
    tw_generate_put (builder->generator, (gpointer) builder->level);
    cut_into_areas (builder,
                    (TwRect){ x, row * (LEVEL_HEIGHT + 1) + tw_roll (generator, 0, 1), widths[i], LEVEL_HEIGHT });
  }
}

/* Sets the start, and leads the last door back to the first. */
static void
finish (Builder *builder)
{
  TwSnapshot *snapshot = tw_project_peek (builder->generator->project);
  TwGame *game = tw_record_copy (tw_snapshot_game (snapshot));

  g_assert (builder->exit != NULL);
  tw_record_set_name (game, "Big World");
  game->start_area = ((const TwRecord *) tw_snapshot_list (snapshot, TW_KIND_AREA).items[0])->id;
  game->start = (TwPoint){ TW_CLEAR_COLUMN, TW_FLOOR_ROW - 1 };
  TW_EACH (TwObject, object, tw_snapshot_children (snapshot, TW_KIND_OBJECT, game->start_area)) {
    if (object->kind == TW_OBJECT_DOOR)
      builder->exit->target = object->base.id;
  }
  tw_generate_put (builder->generator, builder->exit);
  tw_generate_put (builder->generator, game);
}

void
tw_generate_levels (TwGenerator *generator, const TwLayout *layout)
{
  Builder builder = { .generator = generator, .layout = layout };

  for (int row = 0; row < TW_BIG_WORLD_LEVELS * layout->scale / LEVELS_IN_ROW; row++)
    add_row_of_levels (&builder, row);
  finish (&builder);
}
