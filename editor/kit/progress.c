/* The rows of progress: the game's, and those of actor types and levels, which show while their mechanic is on. */
#include <glib/gi18n.h>

#include "editor/kit/rows.h"
#include "editor/kit/sections.h"
#include "editor/sound/page.h"
#include "editor/world/things/looks.h"
#include "model/world/actors/traits.h"

/* Defines a row's `shown`, which is true where `condition` holds of `game` and `type`. */
#define WHEN(name, condition)                                                                                          \
  static gboolean name (TwSnapshot *snapshot, gconstpointer record)                                                    \
  {                                                                                                                    \
    G_GNUC_UNUSED const TwProgress *game = &tw_snapshot_game (snapshot)->progress;                                     \
    G_GNUC_UNUSED const TwActorType *type = record;                                                                    \
                                                                                                                       \
    return condition;                                                                                                  \
  }

WHEN (pauses, game->pause_menu)
WHEN (runs_second_script, game->second_button == TW_SECOND_BUTTON_SCRIPT)
WHEN (has_levels, game->experience)
WHEN (has_difficulties, game->difficulties->len > 0)
WHEN (is_skill, type->item && type->progress.skill != TW_SKILL_NONE)
WHEN (may_be_skill, is_skill (snapshot, type) || (type->item && (game->experience || game->pause_menu)))
WHEN (steps_by_points, is_skill (snapshot, type) && type->progress.skill == TW_SKILL_HEALTH)
WHEN (steps_by_percent,
      is_skill (snapshot, type) && type->progress.skill != TW_SKILL_HEALTH && type->progress.skill != TW_SKILL_SCRIPTS)
WHEN (is_described, type->item && (game->pause_menu || game->money != TW_ID_NONE))
WHEN (is_in_menu, type->item && game->pause_menu)
WHEN (may_be_usable, is_in_menu (snapshot, type) && !is_skill (snapshot, type))
WHEN (is_usable, may_be_usable (snapshot, type) && type->progress.usable)
WHEN (is_rewarding, game->experience && !tw_actor_type_is_pickup (type) && type->health > 0)
WHEN (has_wares, type->progress.wares->len > 0)
WHEN (may_sell, has_wares (snapshot, type) || tw_actor_type_behaviour (type) == TW_BEHAVIOUR_TALKER)

gboolean
tw_has_world_map (TwSnapshot *snapshot, gconstpointer record)
{
  return pauses (snapshot, record) && tw_snapshot_game (snapshot)->progress.world_map;
}

static char *
read_hold (int frames)
{
  return frames > 0 ? tw_read_frames (frames) : g_strdup (_ ("keys only"));
}

static char *
read_limit (int limit)
{
  return g_strdup (limit > 0 ? _ ("at most") : _ ("no limit"));
}

/* The first difficulty that is added comes as the usual three. A new game's stays one of the list. */
static gboolean
put_difficulties (TwProject *project, gpointer changed, GError **error)
{
  static const struct {
    const char *name;
    int taken, dealt;
  } usual[] = { { N_ ("Easy"), 50, 150 }, { N_ ("Normal"), 100, 100 }, { N_ ("Hard"), 150, 75 } };
  TwProgress *settings = &((TwGame *) changed)->progress;

  if (settings->difficulties->len == 1 && !has_difficulties (tw_project_peek (project), NULL)) {
    g_free (g_array_index (settings->difficulties, TwDifficulty, 0).name);
    g_array_set_size (settings->difficulties, G_N_ELEMENTS (usual));
    for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
      g_array_index (settings->difficulties, TwDifficulty, i) =
          (TwDifficulty){ g_strdup (_ (usual[i].name)), usual[i].taken, usual[i].dealt };
    settings->difficulty = 2;
  }
  settings->difficulty = MIN (settings->difficulty, MAX ((int) settings->difficulties->len, 1));
  tw_project_put (project, changed);
  return TRUE;
}

const TwFormRow tw_pause_rows[] = {
  { "pause_menu", N_ ("A pause menu, with an inventory"), .hint = N_ ("Run/Stop opens it. Items get more fields.") },
  { "menu_hold", N_ ("Down and fire"), N_ ("Held for this long on the ground, they open it too"), .shown = pauses,
    .reading = read_hold },
  { "world_map", N_ ("A map of the visited areas"), N_ ("It follows the areas’ places in the world"), .shown = pauses },
  { "second_button", N_ ("Second button"), N_ ("A joystick’s second button, Space, or fire in port 1"),
    .titles =
        (const char *const[]){ N_ ("Does nothing"), N_ ("Jumps"), N_ ("Opens the pause menu"), N_ ("Runs a script") } },
  { "second_script", N_ ("It runs"), N_ ("Unless that is still running"), .none = N_ ("No script"),
    .shown = runs_second_script },
  { 0 },
};

const TwFormRow tw_screen_rows[] = {
  { "money", N_ ("Money"), N_ ("The item that shops take. A talker gets wares, and a script opens them with “shop”."),
    .none = N_ ("None"), .offers = tw_offers_item, .draw = tw_thumbnail_actor_type },
  { "ending", N_ ("Ending"), N_ ("The story flag that “ending” sets, and that reachability looks for"),
    .none = N_ ("No flag") },
  { "menu_colour", N_ ("Menus"), N_ ("The frame of the pause menu, shops and endings"), .colour = TRUE },
  { "terminal_colour", N_ ("Terminals"), N_ ("The frame of what a script shows with “read”"), .colour = TRUE },
  TW_SOUND_ROW ("cursor_sound", N_ ("Cursor"), N_ ("Plays as it moves in a menu")),
  TW_SOUND_ROW ("confirm_sound", N_ ("Chosen"), N_ ("Plays when the player uses, buys or chooses something")),
  { 0 },
};

const TwFormRow tw_experience_rows[] = {
  { "experience", N_ ("Experience, levels and skill points"),
    .hint = N_ ("Enemies give experience. Press New for a skill.") },
  { "level_cost", N_ ("Level 2 takes"), .unit = N_ ("experience"), .shown = has_levels },
  { "level_growth", N_ ("Each later one"), .unit = N_ ("more"), .shown = has_levels },
  TW_SOUND_ROW ("level_sound", N_ ("Level up"), N_ ("Plays at each new level"), .shown = has_levels),
  { 0 },
};

const TwFormRow tw_difficulty_rows[] = {
  { "difficulties", N_ ("Difficulties"), N_ ("The player can change it in the pause menu"),
    .none = N_ ("There is only one."),
    .items =
        (const TwFormRow[]){
            { "name", N_ ("Name"), .none = N_ ("Unnamed") },
            { "damage_taken", N_ ("Takes"), N_ ("What hits do to the player"), .unit = N_ ("% damage") },
            { "damage_dealt", N_ ("Deals"), N_ ("What the player’s hits do"), .unit = N_ ("% damage") },
            { 0 } },
    .put = put_difficulties, .item_title = N_ ("Difficulty") },
  { "difficulty", N_ ("Starts at"), N_ ("The number of the one that a new game has"), .shown = has_difficulties },
  { "ask_difficulty", N_ ("New game asks for one"), N_ ("After the title menu"), .shown = has_difficulties },
  { 0 },
};

const TwFormRow tw_progress_type_rows[] = {
  { "description", N_ ("Description"), N_ ("Up to three rows of 36 characters, in menus and shops"),
    .none = N_ ("None"), .shown = is_described },
  { "unlisted", N_ ("Left out of the pause menu"), .shown = is_in_menu },
  { "usable", N_ ("Used from the inventory"), N_ ("It heals then, and not when it is picked up"),
    .shown = may_be_usable },
  { "reusable", N_ ("Using it does not use it up"), .shown = is_usable },
  { "on_use", N_ ("When used"), N_ ("Runs as the menu closes"), .none = N_ ("No script"), .shown = is_usable },
  { "skill", N_ ("As a skill"), N_ ("Its count is its rank. Skill points, shops, pickups and scripts can raise that."),
    .shown = may_be_skill,
    .titles = (const char *const[]){ N_ ("It is none"), N_ ("Only for scripts"), N_ ("Deals more damage"),
                                     N_ ("Takes less damage"), N_ ("Has more health"), N_ ("Attacks more often"),
                                     N_ ("Pays less") } },
  { "skill_step", N_ ("Each rank"), .unit = "%", .shown = steps_by_percent },
  { "skill_step", N_ ("Each rank"), .unit = N_ ("health"), .shown = steps_by_points },
  { "skill_ranks", N_ ("Ranks"), .shown = is_skill },
  { "experience", N_ ("Experience"), N_ ("What the player gains by its defeat"), .unit = N_ ("points"),
    .shown = is_rewarding },
  { 0 },
};

const TwFormRow tw_shop_rows[] = {
  { "wares", N_ ("Wares"), N_ ("A script opens its shop with “shop” and this type’s name"),
    .none = N_ ("It sells nothing."),
    .items =
        (const TwFormRow[]){ { "item", N_ ("Item"), .offers = tw_offers_item, .draw = tw_thumbnail_actor_type },
                             { "amount", N_ ("Amount"), .unit = N_ ("at a time") },
                             { "price", N_ ("Price"), .hint = N_ ("In the item that is money, under Kit") },
                             { "limit", N_ ("Player has"), N_ ("It is not sold beyond this"), .reading = read_limit },
                             { 0 } },
    .shown = may_sell, .item_title = N_ ("Ware") },
  { "description", N_ ("Parting words"), N_ ("Shown with its portrait, beside Leave"), .none = N_ ("None"),
    .shown = has_wares },
  { 0 },
};

const TwFormRow tw_level_map_rows[] = {
  { "map_colour", N_ ("Level on map"),
    N_ ("The colour of this level’s areas on the world map. With black, the build chooses."), .colour = TRUE,
    .shown = tw_has_world_map },
  { 0 },
};
