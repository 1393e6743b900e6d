#include "model/store/schema.h"

#include <glib.h>
#include <string.h>

/* References are not foreign keys, and names are not unique: a merge may break both, and the result must open. */
static const char version_1[] =
    "CREATE TABLE revision (token INTEGER);"
    "INSERT INTO revision VALUES (0);"

    "CREATE TABLE game (id INTEGER PRIMARY KEY, name TEXT, start_area INTEGER, start_x INTEGER, start_y INTEGER,"
    " player INTEGER, shot INTEGER, sprite_multicolour_1 INTEGER, sprite_multicolour_2 INTEGER);"

    "CREATE TABLE tilesets (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER);"

    "CREATE TABLE tiles (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, chars BLOB,"
    " collision INTEGER, slope INTEGER);"

    "CREATE TABLE shapes (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, width INTEGER,"
    " height INTEGER, cells BLOB);"

    "CREATE TABLE levels (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER);"

    "CREATE TABLE areas (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, level INTEGER, tileset INTEGER,"
    " x INTEGER, y INTEGER, background INTEGER, multicolour_1 INTEGER, multicolour_2 INTEGER, hires INTEGER,"
    " weapon_set INTEGER, width INTEGER, height INTEGER, cells BLOB);"

    "CREATE TABLE objects (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, kind INTEGER,"
    " x INTEGER, y INTEGER, width INTEGER, height INTEGER, activation INTEGER, resets INTEGER, own_prompt INTEGER,"
    " target INTEGER, script TEXT, frames TEXT, frame_duration INTEGER);"

    "CREATE TABLE actor_types (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, item INTEGER, sprite INTEGER);"

    "CREATE TABLE actors (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, type INTEGER,"
    " x INTEGER, y INTEGER, faces_left INTEGER, weapon INTEGER, amount INTEGER, hidden INTEGER, global INTEGER,"
    " respawns INTEGER);"

    "CREATE TABLE sprites (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, sheet TEXT, sheet_width INTEGER,"
    " sheet_height INTEGER, sheet_margin INTEGER, sheet_spacing INTEGER, sheet_wide INTEGER, sheet_keyed INTEGER,"
    " sheet_cells TEXT);"

    "CREATE TABLE frames (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, hotspot_x INTEGER,"
    " hotspot_y INTEGER, stored_mirrored INTEGER, connect_points TEXT, boxes TEXT, limbs TEXT, parts TEXT,"
    " width INTEGER, height INTEGER, pixels BLOB);"

    "CREATE TABLE animations (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, repeat INTEGER,"
    " steps TEXT);"

    "CREATE TABLE terrains (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, pieces TEXT);"

    "CREATE TABLE char_animations (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, shape INTEGER,"
    " motion INTEGER, duration INTEGER, ping_pong INTEGER, frames TEXT, colours TEXT);"

    "CREATE TABLE flags (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER);"

    "CREATE TABLE junctions (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, kind INTEGER,"
    " x INTEGER, y INTEGER, leftward INTEGER, disabled INTEGER);"

    "CREATE TABLE spawn_points (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, x INTEGER,"
    " y INTEGER, enemies TEXT, weapons TEXT, jitter INTEGER, flag INTEGER, flag_turns_off INTEGER,"
    " respawn_time INTEGER, respawn_distance INTEGER);"

    "CREATE TABLE waves (id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, [order] INTEGER, type INTEGER,"
    " weapon INTEGER, count INTEGER, start INTEGER, interval INTEGER, speed INTEGER, path TEXT, muted INTEGER,"
    " solo INTEGER);";

/* Behaviours, scripts and assembly modules. The defaults leave an actor as it was: a harmless turret. */
static const char version_2[] = "CREATE TABLE scripts (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, text TEXT);"
                                "CREATE TABLE modules (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, text TEXT);"

                                "ALTER TABLE game ADD health INTEGER DEFAULT 8;"
                                "ALTER TABLE game ADD weapon INTEGER;"
                                "ALTER TABLE game ADD portrait INTEGER;"
                                "ALTER TABLE game ADD on_start INTEGER;"
                                "ALTER TABLE game ADD on_tick INTEGER;"
                                "ALTER TABLE areas ADD on_enter INTEGER;"
                                "ALTER TABLE objects ADD on_use INTEGER;"
                                "ALTER TABLE objects ADD once INTEGER DEFAULT 0;"
                                "ALTER TABLE actors ADD script INTEGER;"
                                "ALTER TABLE actors ADD on_defeat INTEGER;"

                                "ALTER TABLE actor_types ADD behaviour INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD width INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD height INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD speed INTEGER DEFAULT 16;"
                                "ALTER TABLE actor_types ADD [range] INTEGER DEFAULT 4;"
                                "ALTER TABLE actor_types ADD health INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD lethal_resistance INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD non_lethal_resistance INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD damage INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD non_lethal INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD heals INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD weapons TEXT DEFAULT '[]';"
                                "ALTER TABLE actor_types ADD drops TEXT DEFAULT '[]';"
                                "ALTER TABLE actor_types ADD drop_chance INTEGER DEFAULT 100;"
                                "ALTER TABLE actor_types ADD projectile INTEGER;"
                                "ALTER TABLE actor_types ADD reload INTEGER DEFAULT 50;"
                                "ALTER TABLE actor_types ADD aimed INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD boss INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD weak_point_factor INTEGER DEFAULT 2;"
                                "ALTER TABLE actor_types ADD armoured INTEGER DEFAULT 0;"
                                "ALTER TABLE actor_types ADD phases TEXT DEFAULT '[]';"
                                "ALTER TABLE actor_types ADD script INTEGER;"
                                "ALTER TABLE actor_types ADD on_defeat INTEGER;"
                                "ALTER TABLE actor_types ADD module INTEGER;"
                                "ALTER TABLE actor_types ADD portrait INTEGER;";

/* Disks, saves, music, sound, the front end and playtests. */
static const char version_3[] =
    "CREATE TABLE songs (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, data TEXT);"
    "CREATE TABLE sounds (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, priority INTEGER, attack INTEGER,"
    " decay INTEGER, sustain INTEGER, release INTEGER, pulse_width INTEGER, voice INTEGER, steps TEXT);"
    "CREATE TABLE pictures (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, background INTEGER, width INTEGER,"
    " height INTEGER, pixels BLOB);"
    "CREATE TABLE setups (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, items TEXT, flags TEXT, weapon INTEGER);"
    "CREATE TABLE recordings (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, start_area INTEGER, start_x INTEGER,"
    " start_y INTEGER, setup INTEGER, joystick TEXT, expectations TEXT);"

    "ALTER TABLE game ADD disk_name TEXT DEFAULT '';"
    "ALTER TABLE game ADD disk_id TEXT DEFAULT '';"
    "ALTER TABLE game ADD directory_art TEXT DEFAULT '';"
    "ALTER TABLE game ADD title_menu INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD loading_picture INTEGER;"
    "ALTER TABLE game ADD title_music INTEGER;"
    "ALTER TABLE game ADD title_tune INTEGER DEFAULT 1;"
    "ALTER TABLE game ADD save_slots INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD filter_8580 INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD jump_sound INTEGER;"
    "ALTER TABLE game ADD shot_sound INTEGER;"
    "ALTER TABLE game ADD hurt_sound INTEGER;"
    "ALTER TABLE game ADD defeat_sound INTEGER;"
    "ALTER TABLE game ADD ending INTEGER;"
    "ALTER TABLE levels ADD side INTEGER DEFAULT 0;"
    "ALTER TABLE levels ADD on_all_sides INTEGER DEFAULT 0;"
    "ALTER TABLE areas ADD music INTEGER;"
    "ALTER TABLE areas ADD tune INTEGER DEFAULT 1;"
    "ALTER TABLE areas ADD silent INTEGER DEFAULT 0;"
    "ALTER TABLE areas ADD checkpoint INTEGER DEFAULT 0;"
    "ALTER TABLE objects ADD sound INTEGER;"
    "ALTER TABLE actor_types ADD sound INTEGER;"
    "ALTER TABLE actor_types ADD fire_sound INTEGER;"
    "ALTER TABLE actor_types ADD hurt_sound INTEGER;"
    "ALTER TABLE actor_types ADD defeat_sound INTEGER;";

/* The kit. Each mechanic is off by default, so that a game plays as it did. */
static const char version_4[] =
    /* Faster machines */
    "ALTER TABLE game ADD reu INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD c128 INTEGER DEFAULT 0;"
    /* The top-down walker and the ship */
    "ALTER TABLE game ADD player_kind INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD walk_speed INTEGER DEFAULT 24;"
    "ALTER TABLE game ADD strafe INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD turn_speed INTEGER DEFAULT 4;"
    "ALTER TABLE game ADD thrust INTEGER DEFAULT 20;"
    "ALTER TABLE game ADD ship_gravity INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD drag INTEGER DEFAULT 2;"
    "ALTER TABLE game ADD top_speed INTEGER DEFAULT 40;"
    "ALTER TABLE game ADD rebound INTEGER DEFAULT 2;"
    "ALTER TABLE game ADD safe_speed INTEGER DEFAULT 24;"
    "ALTER TABLE game ADD crash_wound INTEGER DEFAULT 1;"
    "ALTER TABLE game ADD thrust_sound INTEGER;"
    /* Movement */
    "ALTER TABLE game ADD tuned INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD run_speed INTEGER DEFAULT 32;"
    "ALTER TABLE game ADD acceleration INTEGER DEFAULT 8;"
    "ALTER TABLE game ADD braking INTEGER DEFAULT 8;"
    "ALTER TABLE game ADD air_control INTEGER DEFAULT 8;"
    "ALTER TABLE game ADD jump_height INTEGER DEFAULT 52;"
    "ALTER TABLE game ADD gravity INTEGER DEFAULT 4;"
    "ALTER TABLE game ADD fall_speed INTEGER DEFAULT 64;"
    "ALTER TABLE game ADD climb_speed INTEGER DEFAULT 16;"
    "ALTER TABLE game ADD water_speed INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD sink_speed INTEGER DEFAULT 16;"
    "ALTER TABLE game ADD belt_speed INTEGER DEFAULT 16;"
    "ALTER TABLE game ADD crouch INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD crouch_height INTEGER DEFAULT 14;"
    "ALTER TABLE game ADD roll INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD roll_speed INTEGER DEFAULT 44;"
    "ALTER TABLE game ADD roll_time INTEGER DEFAULT 20;"
    "ALTER TABLE game ADD roll_sound INTEGER;"
    "ALTER TABLE game ADD ledges INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD ledge_reach INTEGER DEFAULT 24;"
    "ALTER TABLE game ADD fall_damage INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD safe_fall INTEGER DEFAULT 7;"
    "ALTER TABLE game ADD fall_wound INTEGER DEFAULT 1;"
    "ALTER TABLE game ADD deadly_fall INTEGER DEFAULT 14;"
    "ALTER TABLE game ADD grapple INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD grapple_item INTEGER;"
    "ALTER TABLE game ADD rope_length INTEGER DEFAULT 4;"
    "ALTER TABLE game ADD rope_colour INTEGER DEFAULT 15;"
    "ALTER TABLE game ADD grapple_sound INTEGER;"
    "ALTER TABLE game ADD lifts INTEGER DEFAULT 0;"
    "ALTER TABLE objects ADD travel_x INTEGER DEFAULT 0;"
    "ALTER TABLE objects ADD travel_y INTEGER DEFAULT 0;"
    "ALTER TABLE objects ADD lift_speed INTEGER DEFAULT 16;"
    "ALTER TABLE objects ADD lift_pause INTEGER DEFAULT 60;"
    "ALTER TABLE objects ADD driven INTEGER DEFAULT 0;"
    "ALTER TABLE objects ADD sprite INTEGER;"
    /* Combat and stealth */
    "ALTER TABLE game ADD combat INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD aiming INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD down_fire INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD armour INTEGER;"
    "ALTER TABLE game ADD armour_share INTEGER DEFAULT 50;"
    "ALTER TABLE game ADD drop_rule INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD low_share INTEGER DEFAULT 25;"
    "ALTER TABLE game ADD reload_sound INTEGER;"
    "ALTER TABLE game ADD empty_sound INTEGER;"
    "ALTER TABLE actor_types ADD pack INTEGER DEFAULT 1;"
    "ALTER TABLE actor_types ADD most INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD melee INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD reach INTEGER DEFAULT 16;"
    "ALTER TABLE actor_types ADD ammo INTEGER;"
    "ALTER TABLE actor_types ADD magazine INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD magazine_time INTEGER DEFAULT 60;"
    "ALTER TABLE actor_types ADD automatic INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD pose TEXT DEFAULT '';"
    "ALTER TABLE actor_types ADD thrown INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD fuse INTEGER DEFAULT 80;"
    "ALTER TABLE actor_types ADD bounce INTEGER DEFAULT 2;"
    "ALTER TABLE actor_types ADD blast INTEGER DEFAULT 32;"
    "ALTER TABLE actor_types ADD set_weapons TEXT DEFAULT '[]';"
    "ALTER TABLE game ADD stealth INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD notice_time INTEGER DEFAULT 32;"
    "ALTER TABLE game ADD suspicion_time INTEGER DEFAULT 5;"
    "ALTER TABLE game ADD alert_time INTEGER DEFAULT 6;"
    "ALTER TABLE game ADD step_noise INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD landing_noise INTEGER DEFAULT 3;"
    "ALTER TABLE game ADD shout_noise INTEGER DEFAULT 8;"
    "ALTER TABLE game ADD takedown INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD cover_colour INTEGER DEFAULT 11;"
    "ALTER TABLE game ADD signs INTEGER;"
    "ALTER TABLE game ADD alert_sound INTEGER;"
    "ALTER TABLE game ADD takedown_sound INTEGER;"
    "ALTER TABLE actor_types ADD guard INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD sight INTEGER DEFAULT 7;"
    "ALTER TABLE actor_types ADD deaf INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD wary INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD noise INTEGER DEFAULT 0;"
    /* Progress */
    "ALTER TABLE game ADD pause_menu INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD menu_hold INTEGER DEFAULT 30;"
    "ALTER TABLE game ADD world_map INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD second_button INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD second_script INTEGER;"
    "ALTER TABLE game ADD money INTEGER;"
    "ALTER TABLE game ADD experience INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD level_cost INTEGER DEFAULT 100;"
    "ALTER TABLE game ADD level_growth INTEGER DEFAULT 50;"
    "ALTER TABLE game ADD difficulties TEXT DEFAULT '[]';"
    "ALTER TABLE game ADD difficulty INTEGER DEFAULT 1;"
    "ALTER TABLE game ADD ask_difficulty INTEGER DEFAULT 0;"
    "ALTER TABLE game ADD menu_colour INTEGER DEFAULT 14;"
    "ALTER TABLE game ADD terminal_colour INTEGER DEFAULT 5;"
    "ALTER TABLE game ADD cursor_sound INTEGER;"
    "ALTER TABLE game ADD confirm_sound INTEGER;"
    "ALTER TABLE game ADD level_sound INTEGER;"
    "ALTER TABLE actor_types ADD description TEXT DEFAULT '';"
    "ALTER TABLE actor_types ADD unlisted INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD usable INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD reusable INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD on_use INTEGER;"
    "ALTER TABLE actor_types ADD skill INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD skill_step INTEGER DEFAULT 10;"
    "ALTER TABLE actor_types ADD skill_ranks INTEGER DEFAULT 3;"
    "ALTER TABLE actor_types ADD experience INTEGER DEFAULT 0;"
    "ALTER TABLE actor_types ADD wares TEXT DEFAULT '[]';"
    "ALTER TABLE levels ADD map_colour INTEGER DEFAULT 0;"
    "ALTER TABLE areas ADD unmapped INTEGER DEFAULT 0;"
    /* Presentation */
    "CREATE TABLE fonts (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, width INTEGER, height INTEGER,"
    " pixels BLOB);"
    "CREATE TABLE effects (id INTEGER PRIMARY KEY, name TEXT, [order] INTEGER, columns INTEGER, [rows] INTEGER,"
    " frames INTEGER, duration INTEGER, width INTEGER, height INTEGER, pixels BLOB);"
    "ALTER TABLE game ADD panel TEXT DEFAULT '[]';"
    "ALTER TABLE game ADD font INTEGER;"
    "ALTER TABLE game ADD hurt_effect INTEGER;"
    "ALTER TABLE game ADD defeat_effect INTEGER;"
    "ALTER TABLE actor_types ADD hurt_effect INTEGER;"
    "ALTER TABLE actor_types ADD defeat_effect INTEGER;";

/* Tuned packing. */
static const char version_5[] = "ALTER TABLE game ADD offset_widths TEXT DEFAULT '';";

const char *const tw_migrations[] = { version_1, version_2, version_3, version_4, version_5, NULL };

/* Puts a column before the closing bracket of its table's CREATE TABLE, as SQLite itself does. */
static void
fold_column (GString *script, const char *table, const char *column)
{
  g_autofree char *create = g_strdup_printf ("CREATE TABLE %s (", table);
  g_autofree char *addition = g_strconcat (", ", column, NULL);

  g_string_insert (script, strstr (strstr (script->str, create), ");") - script->str, addition);
}

char *
tw_migrations_fold (const char *const *migrations)
{
  g_autofree char *all = g_strjoinv ("", (char **) migrations);
  g_auto (GStrv) statements = g_strsplit (all, ";", -1);
  GString *script = g_string_new (NULL);

  for (char **statement = statements; *statement != NULL; statement++) {
    g_auto (GStrv) words = g_strsplit (*statement, " ", 5);

    if (g_str_has_prefix (*statement, "ALTER TABLE ") && g_str_equal (words[3], "ADD"))
      fold_column (script, words[2], words[4]);
    else
      g_string_append_printf (script, "%s;", *statement);
  }
  g_string_append_printf (script, "PRAGMA user_version = %u", g_strv_length ((char **) migrations));
  return g_string_free (script, FALSE);
}
