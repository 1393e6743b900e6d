/* The full game: gives each level of a world its cast, its story and its music. Everything that it makes is used.
 * All that an area can show is in memory at once, so each keeps to a few types, as a designer's would. */
#include "tests/bench/big-world.h"
#include "tests/bench/generator.h"

#define ACTORS_IN_LEVEL (TW_FULL_GAME_ACTORS / TW_BIG_WORLD_LEVELS)
#define ENEMIES_IN_LEVEL 4
#define ENEMIES_IN_AREA 2
#define MAX_CHASE_SCREENS 2 /* routes grow with the square of an area's size */
#define LEVELS_TO_CHECKPOINT 5
#define GLOBALS 40

typedef enum {
  HERO, /* the player, and in a larger world also talkers */
  SHOT,
  ITEM, /* the first of them are weapons, one for each shot */
  TALKER,
  BOSS,
  ENEMY,
  N_ROLES,
} Role;

static const struct {
  const char *name;
  int count;
  TwPoint size;
} roles[N_ROLES] = {
  { "Hero", 1, { 24, 32 } },      { "Shot", 3, { 12, 7 } },  { "Item", 10, { 20, 14 } },
  { "Villager", 10, { 24, 21 } }, { "Boss", 6, { 48, 42 } }, { "Enemy", 40, { 24, 21 } },
};

/* A screen's leftmost floor tile. */
typedef struct {
  const TwArea *area;
  TwPoint floor;
  int place; /* of the area in its level */
} Screen;

typedef struct {
  TwGenerator *generator;
  GPtrArray *cast[N_ROLES]; /* TwActorType */
  GArray *songs;            /* TwId */
  int scale, scripts;
  int level; /* the one that is being filled, from 0 */
  GArray *screens;
} Game;

static const TwActorType *
cast (const Game *game, Role role, int number)
{
  return game->cast[role]->pdata[(guint) number % game->cast[role]->len];
}

static void
add_choice (GArray *choices, const TwActorType *type)
{
  const TwChoice choice = { type->base.id, 1 };

  g_array_append_val (choices, choice);
}

static void
add_type (Game *game, Role role, int number)
{
  static const TwBehaviour enemies[] = { TW_BEHAVIOUR_WALKER, TW_BEHAVIOUR_TURRET, TW_BEHAVIOUR_PATROLLER,
                                         TW_BEHAVIOUR_FLYER, TW_BEHAVIOUR_CHASER };
  g_autofree char *name = g_strdup_printf ("%s %d", roles[role].name, number + 1);
  TwActorType *type = tw_generate_record (game->generator, TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);

  type->sprite = tw_generate_figure (game->generator, name, roles[role].size);
  type->speed = tw_roll (game->generator, 8, 24) * (role == SHOT ? 3 : 1);
  type->range = tw_roll (game->generator, 4, 9);
  type->item = role == ITEM;
  type->boss = role == BOSS;
  type->behaviour = role == SHOT ? TW_BEHAVIOUR_PROJECTILE : TW_BEHAVIOUR_TALKER;
  type->damage = role == SHOT;
  type->health = 0;
  if (role == ITEM && number < (int) game->cast[SHOT]->len)
    type->projectile = cast (game, SHOT, number)->base.id;
  if (role == BOSS || role == ENEMY) {
    type->behaviour = enemies[number % (int) (G_N_ELEMENTS (enemies) - (role == BOSS))];
    type->health = tw_roll (game->generator, 2, 6) * (role == BOSS ? 10 : 1);
    type->damage = 1;
  }
  if (type->behaviour == TW_BEHAVIOUR_TURRET)
    add_choice (type->weapons, cast (game, ITEM, number / (int) G_N_ELEMENTS (enemies) % (int) game->cast[SHOT]->len));
  g_ptr_array_add (game->cast[role], type);
  tw_generate_put (game->generator, type);
}

/* One of the area's few, which are among its level's, half of which the next level has too. */
static const TwActorType *
enemy_for (const Game *game, const Screen *screen, int number)
{
  const int first = game->level * ENEMIES_IN_LEVEL / 2, wanted = screen->place + number % ENEMIES_IN_AREA;
  const TwActorType *type = cast (game, ENEMY, first + wanted % ENEMIES_IN_LEVEL);
  const int cells = screen->area->grid.width * screen->area->grid.height;

  if (type->behaviour == TW_BEHAVIOUR_CHASER && cells > MAX_CHASE_SCREENS * TW_SCREEN_WIDTH * TW_SCREEN_HEIGHT)
    return enemy_for (game, &(Screen){ screen->area, screen->floor, wanted + ENEMIES_IN_LEVEL - 1 }, 0);
  return type;
}

/* Each sets a flag of its own, and asks for the one before. */
static TwId
add_script (Game *game, const Screen *screen, const char *kind, TwPlot plot)
{
  const int number = ++game->scripts;
  g_autofree char *name = g_strdup_printf ("%s %d", kind, number);
  g_autofree char *flag = g_strdup_printf ("Event %d", number);
  g_autofree char *earlier = g_strdup_printf ("Event %d", MAX (number - 1, 1));

  tw_generate_put (game->generator, tw_generate_record (game->generator, TW_KIND_FLAG, TW_ID_NONE, flag));
  plot.flag = flag;
  plot.earlier_flag = earlier;
  plot.item = cast (game, ITEM, game->level + screen->place)->base.name;
  plot.enemy = enemy_for (game, screen, number)->base.name;
  plot.global = number % (GLOBALS * game->scale);
  return tw_generate_script (game->generator, name, &plot);
}

static const Screen *
screen_at (const Game *game, guint number)
{
  return &g_array_index (game->screens, Screen, number % game->screens->len);
}

/* A screen of the level's smallest area. */
static const Screen *
find_arena (const Game *game)
{
  const Screen *best = screen_at (game, 0);

  for (guint i = 1; i < game->screens->len; i++) {
    const TwGrid *grid = &screen_at (game, i)->area->grid;

    if (grid->width * grid->height <= best->area->grid.width * best->area->grid.height)
      best = screen_at (game, i);
  }
  return best;
}

/* A level starts with two talkers and an enemy with a script. Each fifth has a boss. */
static void
add_actor (Game *game, int number)
{
  const Screen *screen = number == 2 ? find_arena (game) : screen_at (game, (guint) number);
  TwActor *actor = tw_generate_record (game->generator, TW_KIND_ACTOR, screen->area->base.id, "");
  const int chapter = game->level / LEVELS_TO_CHECKPOINT;
  const TwActorType *type = enemy_for (game, screen, number);

  if (number < 2) {
    type = cast (game, TALKER, game->level + screen->place);
    if (number == 0 && game->level > 0 && game->level % TW_BIG_WORLD_LEVELS == 0)
      type = cast (game, HERO, game->level / TW_BIG_WORLD_LEVELS);
    actor->script = add_script (game, screen, "Talk", (TwPlot){ .speaks = TRUE });
  } else if (number == 2) {
    if (game->level % LEVELS_TO_CHECKPOINT == LEVELS_TO_CHECKPOINT - 1)
      type = cast (game, BOSS, chapter);
    actor->on_defeat = add_script (game, screen, "Victory", (TwPlot){ 0 });
  } else if (number < 6) {
    type = cast (game, ITEM, game->level + screen->place);
  }
  actor->type = type->base.id;
  actor->at = (TwPoint){ screen->floor.x + 3, screen->floor.y };
  actor->faces_left = tw_one_in (game->generator, 2);
  tw_generate_put (game->generator, actor);
}

/* Lockers and switches, with the rest of the level's share of the scripts. */
static void
add_objects (Game *game)
{
  const int scripts = (game->level + 1) * TW_FULL_GAME_SCRIPTS / TW_BIG_WORLD_LEVELS;

  for (guint i = 0; i < game->screens->len * 2 / 3; i++) {
    const Screen *screen = screen_at (game, game->screens->len - 1 - i);
    TwObject *object = tw_generate_object (game->generator, screen->area, i % 2 ? TW_OBJECT_SWITCH : TW_OBJECT_LOCKER,
                                           (TwRect){ screen->floor.x + 1, screen->floor.y - 2, 1, 2 });

    if (game->scripts < scripts)
      object->on_use = add_script (game, screen, "Find", (TwPlot){ 0 });
    tw_generate_put (game->generator, object);
  }
}

static void
add_spawn_points (Game *game)
{
  for (guint i = ACTORS_IN_LEVEL; i < game->screens->len; i += 2) {
    const Screen *screen = screen_at (game, i);
    TwSpawnPoint *point = tw_generate_record (game->generator, TW_KIND_SPAWN_POINT, screen->area->base.id, "");

    point->at = (TwPoint){ screen->floor.x + 3, screen->floor.y };
    add_choice (point->enemies, enemy_for (game, screen, (int) i / 2));
    tw_generate_put (game->generator, point);
  }
}

static void
add_screens (Game *game, const TwArea *area, int place)
{
  for (int y = TW_FLOOR_ROW; y < area->grid.height; y += TW_SCREEN_HEIGHT) {
    for (int x = 0; x < area->grid.width; x += TW_SCREEN_WIDTH) {
      const Screen screen = { area, { x, y }, place };

      g_array_insert_val (game->screens, (guint) tw_roll (game->generator, 0, (int) game->screens->len), screen);
    }
  }
}

/* `areas` are copies, which it puts. */
static void
fill_level (Game *game, GPtrArray *areas)
{
  TwArea *first = areas->pdata[0];

  first->on_enter = add_script (game, &(Screen){ .area = first }, "Arrival", (TwPlot){ .waits = TRUE });
  first->checkpoint = game->level % LEVELS_TO_CHECKPOINT == LEVELS_TO_CHECKPOINT - 1;
  g_array_set_size (game->screens, 0);
  for (guint i = 0; i < areas->len; i++) {
    TwArea *area = areas->pdata[i];

    area->music = g_array_index (game->songs, TwId, game->level * TW_FULL_GAME_SONGS / TW_BIG_WORLD_LEVELS);
    tw_generate_put (game->generator, area);
    add_screens (game, area, (int) i);
  }
  for (int i = 0; i < ACTORS_IN_LEVEL; i++)
    add_actor (game, i);
  add_objects (game);
  add_spawn_points (game);
}

static void
fill_levels (Game *game)
{
  g_autoptr (TwSnapshot) bare = tw_project_snapshot (game->generator->project);

  TW_EACH (TwLevel, level, tw_snapshot_list (bare, TW_KIND_LEVEL)) {
    g_autoptr (GPtrArray) areas = g_ptr_array_new ();

    TW_EACH (TwArea, area, tw_snapshot_list (bare, TW_KIND_AREA)) {
      if (area->level == level->base.id)
        g_ptr_array_add (areas, tw_record_copy (area));
    }
    fill_level (game, areas);
    game->level++;
  }
}

static void
set_up (Game *game)
{
  TwGame *settings = tw_record_copy (tw_snapshot_game (tw_project_peek (game->generator->project)));

  tw_record_set_name (settings, "Full Game");
  settings->player = cast (game, HERO, 0)->sprite;
  settings->weapon = cast (game, ITEM, 0)->base.id;
  settings->health = 20;
  settings->save_slots = 1;
  settings->title_menu = TRUE;
  settings->title_music = g_array_index (game->songs, TwId, 0);
  tw_generate_put (game->generator, settings);
}

static void
add_game (TwGenerator *generator, int scale)
{
  g_autofree TwKit *kits = tw_generate_kits (generator, scale);
  g_autoptr (GArray) songs = g_array_new (FALSE, FALSE, sizeof (TwId));
  g_autoptr (GArray) screens = g_array_new (FALSE, FALSE, sizeof (Screen));
  Game game = { generator, .songs = songs, .scale = scale, .screens = screens };

  tw_generate_levels (generator, &(TwLayout){ .scale = scale, .kits = kits });
  for (Role role = 0; role < N_ROLES; role++) {
    game.cast[role] = g_ptr_array_new ();
    for (int i = 0; i < roles[role].count * scale; i++)
      add_type (&game, role, i);
  }
  for (int i = 0; i < TW_FULL_GAME_SONGS * scale; i++) {
    g_autofree char *name = g_strdup_printf ("Theme %d", i + 1);
    const TwId song = tw_generate_song (generator, name);

    g_array_append_val (songs, song);
  }
  fill_levels (&game);
  set_up (&game);
  for (Role role = 0; role < N_ROLES; role++)
    g_ptr_array_unref (game.cast[role]);
}

TwProject *
tw_full_game_new (guint32 seed, int scale)
{
  return tw_generate_project (seed, scale, add_game);
}
