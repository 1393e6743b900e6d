/* The screens' pages: which ones a game has, and their lists. */
#include <glib/gi18n.h>

#include "exporters/compile/cast.h"
#include "exporters/kit/progress/parts.h"
#include "exporters/script/scripts.h"
#include "exporters/sound/effects.h"
#include "model/kit/weapons.h"

#define FRAME_ROOM 1660
#define FRAME_START (C64_SCREENS_BAR - FRAME_ROOM)

#define EACH_TYPE(type, game) TW_EACH (TwActorType, type, tw_snapshot_list ((game)->snapshot, TW_KIND_ACTOR_TYPE))

typedef struct {
  const char *module, *name;
} Tab;

/* All that the game itself shows is untranslated. */
static const Tab tabs[] = {
  { "screen-items", "Items  " },
  { "screen-skills", "Skills  " },
  { "screen-map", "Map  " },
  { "screen-game", "Game" },
};

/* For each colour, a dark one to go with it, and a light one. */
static const guint8 darker[] = { 11, 11, 9, 6, 6, 11, 6, 9, 9, 9, 2, 11, 11, 11, 6, 11 };
static const guint8 lighter[] = { 15, 1, 10, 3, 10, 13, 14, 7, 7, 8, 10, 15, 15, 13, 3, 15 };

void
tw_add_page (TwCompiledGame *game, const char *module)
{
  const TwProgress *settings = tw_progress_of (game);
  const TwActorType *money = tw_find_item (game, settings->money);

  game->features |= C64_FEATURE_ACTORS;
  tw_kit_use (game, "screens");
  tw_kit_add_overlay (game, "screen-frame", FRAME_START, FRAME_ROOM);
  tw_kit_add_overlay (game, module, C64_SCREENS_START, FRAME_START + C64_SCREENS_GLYPH_BYTES - C64_SCREENS_START);
  tw_kit_set (game, "frame_start", FRAME_START);
  tw_kit_set (game, "menu_colour", settings->menu_colour);
  tw_kit_set (game, "bar_colour", darker[settings->menu_colour]);
  tw_kit_set (game, "terminal_colour", settings->terminal_colour);
  tw_kit_set (game, "terminal_ink", lighter[settings->terminal_colour]);
  tw_kit_set (game, "cursor_sound", tw_cast_sound (game, settings->cursor_sound));
  tw_kit_set (game, "confirm_sound", tw_cast_sound (game, settings->confirm_sound));
  tw_kit_set (game, "money", money != NULL ? tw_state_variable (game->state, money) : 0);
}

void
tw_begin_pages (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *record = tw_snapshot_game (game->snapshot);
  const TwProgress *settings = &record->progress;
  const TwActorType *weapon = tw_find_item (game, record->weapon);

  if (settings->ask_difficulty && record->title_menu && settings->difficulties->len > 0) {
    tw_kit_set (game, "ask_difficulty", TRUE);
    tw_add_page (game, "screen-game");
  }
  if (!settings->pause_menu)
    return;
  tw_add_page (game, "screen-items");
  tw_add_page (game, "screen-game");
  if (tw_kit_is_used (game, "visits"))
    tw_add_page (game, "screen-map");
  if (weapon != NULL)
    tw_state_variable (game->state, weapon);
  EACH_TYPE (type, game)
  {
    if (tw_is_skill (type) && !type->progress.unlisted) {
      tw_add_page (game, "screen-skills");
    } else if (tw_is_listed (game, type) && type->progress.usable && type->progress.on_use != TW_ID_NONE) {
      tw_game_need (game, tw_cast_script (game, type->progress.on_use, type, problems));
      tw_kit_set (game, "item_scripts", (game->features & C64_FEATURE_SCRIPTS) != 0);
    }
  }
}

int
tw_cast_shop (TwCompiledGame *game, const TwActorType *keeper)
{
  int count = 0, number = 0;

  tw_add_page (game, "screen-shop");
  EACH_TYPE (type, game)
  {
    const GArray *wares = type->progress.wares;

    for (guint i = 0; i < wares->len; i++) {
      const TwActorType *item = tw_find_item (game, g_array_index (wares, TwWare, i).item);

      if (item != NULL) {
        tw_state_variable (game->state, item);
        tw_cast_player_weapon (game, item);
      }
    }
    if (type == keeper)
      number = count;
    count += wares->len > 0;
  }
  return number;
}

static C64Listing
describe_item (TwCompiledGame *game, const TwActorType *item)
{
  C64Listing entry = { 0 };

  tw_put_word (entry.variable, tw_state_variable (game->state, item));
  for (guint i = 0; i < game->types->len; i++) {
    const TwCompiledType *type = game->types->pdata[i];

    if (type->source == item && type->sprite == NULL && g_ptr_array_find (game->everywhere, type->unit, NULL))
      tw_put_word (entry.weapon, type->number);
  }
  return entry;
}

/* Those that the game has a count of. */
static GHashTable *
find_counted (const TwCompiledGame *game)
{
  g_autoptr (GArray) entries = tw_state_list_entries (game->state);
  GHashTable *items = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < entries->len; i++)
    g_hash_table_add (items, (gpointer) tw_find_item (game, g_array_index (entries, TwStateEntry, i).id));
  return items;
}

static void
list_items (TwCompiledGame *game, GPtrArray *problems)
{
  g_autoptr (GHashTable) counted = find_counted (game);
  TwPageList *list = tw_page_list_new (game, problems);

  EACH_TYPE (item, game)
  {
    const TwTypeProgress *own = &item->progress;
    C64Listing entry;

    if (!g_hash_table_contains (counted, item) || !tw_is_listed (game, item))
      continue;
    entry = describe_item (game, item);
    if (own->usable) {
      entry.kind[0] = C64_LISTING_USABLE | (own->reusable ? C64_LISTING_REUSABLE : 0);
      entry.amount[0] = (guint8) item->heals;
      tw_put_far (entry.more, tw_find_script (game, own->on_use));
    }
    if (own->usable && item->heals == 0 && own->on_use == TW_ID_NONE)
      tw_problems_add (problems, TW_SEVERITY_WARNING, "item-does-nothing", item,
                       "\"%s\" can be used from the inventory, but neither heals nor runs a script.", item->base.name);
    tw_page_list_add (list, entry, item, item->base.name, C64_LISTING_NAME_WIDTH, own->description, item->sprite);
  }
  tw_page_list_finish (list, "item_list", "screen-items", _ ("The inventory"));
}

static void
list_skills (TwCompiledGame *game, GPtrArray *problems)
{
  TwPageList *list = tw_page_list_new (game, problems);

  EACH_TYPE (skill, game)
  {
    if (tw_is_skill (skill) && !skill->progress.unlisted) {
      C64Listing entry = describe_item (game, skill);

      entry.amount[0] = (guint8) skill->progress.skill_ranks;
      tw_page_list_add (list, entry, skill, skill->base.name, C64_SKILL_NAME_WIDTH, skill->progress.description,
                        skill->sprite);
    }
  }
  tw_page_list_finish (list, "skill_list", "screen-skills", _ ("The list of skills"));
}

/* The least of the limits that there are. */
static int
find_limit (const TwCompiledGame *game, const TwWare *ware, const TwActorType *item)
{
  const int own = tw_is_skill (item) ? item->progress.skill_ranks : tw_item_limit (game->snapshot, item);

  return own == 0 || ware->limit == 0 ? MAX (own, ware->limit) : MIN (own, ware->limit);
}

static void
list_ware (TwCompiledGame *game, TwPageList *list, const TwWare *ware, const TwActorType *item, guint8 shop)
{
  g_autofree char *several = g_strdup_printf ("%d %s", ware->amount, item->base.name);
  C64Listing entry = describe_item (game, item);

  entry.kind[0] = shop;
  entry.amount[0] = (guint8) ware->amount;
  tw_put_word (entry.more, ware->price);
  entry.more[2] = (guint8) find_limit (game, ware, item);
  tw_page_list_add (list, entry, item, ware->amount > 1 ? several : item->base.name, C64_LISTING_NAME_WIDTH,
                    item->progress.description, item->sprite);
}

static void
list_wares (TwCompiledGame *game, GPtrArray *problems)
{
  TwPageList *list = tw_page_list_new (game, problems);
  guint8 shop = 0;

  EACH_TYPE (keeper, game)
  {
    const GArray *wares = keeper->progress.wares;

    for (guint i = 0; i < wares->len; i++) {
      const TwWare *ware = &g_array_index (wares, TwWare, i);
      const TwActorType *item = tw_find_item (game, ware->item);

      if (item != NULL)
        list_ware (game, list, ware, item, shop);
      else
        tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-ware", keeper,
                         "A ware of \"%s\" is gone or is no item, so its shop leaves that out.", keeper->base.name);
    }
    if (wares->len > 0) {
      /* untranslated */
      tw_page_list_add (list, (C64Listing){ .kind = { shop++ } }, keeper, "Leave", C64_LISTING_NAME_WIDTH,
                        keeper->progress.description, keeper->portrait);
      tw_page_list_add_title (list, keeper->base.name);
    }
  }
  tw_page_list_finish (list, "ware_list", "screen-shop", _ ("The list of wares"));
}

static void
list_options (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *record = tw_snapshot_game (game->snapshot);
  const GArray *difficulties = record->progress.difficulties;
  TwPageList *list = tw_page_list_new (game, problems);

  /* untranslated */
  tw_page_list_add (list, (C64Listing){ .kind = { C64_OPTION_RESUME } }, record, "Resume", C64_LISTING_NAME_WIDTH,
                    "Back to the game.", TW_ID_NONE);
  for (guint i = 0; i < difficulties->len; i++) {
    const TwDifficulty *difficulty = &g_array_index (difficulties, TwDifficulty, i);
    /* untranslated */
    g_autofree char *description =
        g_strdup_printf ("You take %d%% damage,\nand deal %d%%.", difficulty->damage_taken, difficulty->damage_dealt);

    tw_page_list_add (list, (C64Listing){ .kind = { (guint8) i } }, record, difficulty->name, C64_LISTING_NAME_WIDTH,
                      description, TW_ID_NONE);
  }
  /* untranslated */
  tw_page_list_add (list, (C64Listing){ .kind = { C64_OPTION_RETRY } }, record, "Try again", C64_LISTING_NAME_WIDTH,
                    game->features & C64_FEATURE_SAVES
                        ? "Back to the last checkpoint. What you have gained since is lost."
                        : "Back to where you came into this area.",
                    TW_ID_NONE);
  tw_page_list_finish (list, "option_list", "screen-game", _ ("The list of options"));
}

static void
tabulate_tabs (TwCompiledGame *game)
{
  g_autoptr (GByteArray) files = g_byte_array_new ();
  g_autoptr (GByteArray) names = g_byte_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++) {
    if (tw_kit_is_used (game, tabs[i].module)) {
      g_byte_array_append (files, &(guint8){ tw_kit_overlay_file (game, tabs[i].module) }, 1);
      tw_append_name (names, tabs[i].name, C64_TITLE_WIDTH);
    }
  }
  tw_kit_set (game, "tab_count", (int) files->len);
  tw_kit_table (game, "tab_files", files->data, files->len);
  tw_kit_table (game, "tab_names", names->data, names->len);
}

static void
tabulate_ending (TwCompiledGame *game)
{
  const GArray *difficulties = tw_progress_of (game)->difficulties;
  g_autoptr (GByteArray) names = g_byte_array_new ();
  guint8 banner[C64_BANNER_ROWS][C64_BANNER_WIDTH];

  for (guint i = 0; i < difficulties->len; i++) {
    tw_append_name (names, g_array_index (difficulties, TwDifficulty, i).name, C64_LISTING_NAME_WIDTH);
    while (names->len % (C64_LISTING_NAME_WIDTH + 1) != 0)
      g_byte_array_append (names, &(guint8){ 0 }, 1);
  }
  tw_draw_banner (game->snapshot, banner);
  tw_kit_table (game, "banner", banner, sizeof banner);
  tw_kit_table (game, "difficulty_names", names->data, names->len);
}

void
tw_finish_pages (TwCompiledGame *game, GPtrArray *problems)
{
  const TwActorType *money = tw_find_item (game, tw_progress_of (game)->money);
  g_autoptr (GByteArray) money_name = g_byte_array_new ();

  tw_append_name (money_name, money != NULL ? money->base.name : "", C64_SIDE_WIDTH + 1);
  tw_kit_table (game, "money_name", money_name->data, money_name->len);
  if (tw_progress_of (game)->pause_menu) {
    tabulate_tabs (game);
    list_items (game, problems);
  }
  if (tw_kit_is_used (game, "screen-skills"))
    list_skills (game, problems);
  if (tw_kit_is_used (game, "screen-shop"))
    list_wares (game, problems);
  if (tw_kit_is_used (game, "screen-game"))
    list_options (game, problems);
  if (tw_kit_is_used (game, "screen-ending"))
    tabulate_ending (game);
}
