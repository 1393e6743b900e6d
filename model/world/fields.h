/* The fields of world.h, as part of kinds.c. */
#pragma once

#include "model/field-macros.h"
#include "model/graphics/fields.h"
#include "model/kit/movement-fields.h"
#include "model/kit/vehicle-fields.h"
#include "model/world/actor-type-fields.h"
#include "model/world/world.h"

static const char *const object_kinds[] = {
  "side-door", "door", "locker", "cover", "switch", "lift", "trigger", "barrier", "scenery", NULL,
};
static const char *const activations[] = { "none", "touch", "manual", "toggle", NULL };
static const char *const junction_kinds[] = {
  "stairs-up", "stairs-down", "ladder-up", "ladder-down", "dead-end", "ledge", "drop", "high-drop", NULL,
};

static const TwField game_fields[] = {
  NAME,
  REF ("start_area", TwGame, start_area, TW_KIND_AREA),
  TILES ("start_x", TwGame, start.x),
  TILES ("start_y", TwGame, start.y),
  REF ("player", TwGame, player, TW_KIND_SPRITE),
  REF ("shot", TwGame, shot, TW_KIND_SPRITE),
  COLOUR ("sprite_multicolour_1", TwGame, sprite_colours[0], 1),
  COLOUR ("sprite_multicolour_2", TwGame, sprite_colours[1], 0),
  INT ("health", TwGame, health, 1, G_MAXUINT8, 8),
  REF ("weapon", TwGame, weapon, TW_KIND_ACTOR_TYPE),
  REF ("portrait", TwGame, portrait, TW_KIND_SPRITE),
  REF ("on_start", TwGame, on_start, TW_KIND_SCRIPT),
  REF ("on_tick", TwGame, on_tick, TW_KIND_SCRIPT),
  TEXT ("disk_name", TwGame, disk_name),
  TEXT ("disk_id", TwGame, disk_id),
  { FIELD ("directory_art", TW_FIELD_TEXT, TwGame, directory_art), .max = 16 * TW_MAX_NAME_BYTES },
  BOOL ("title_menu", TwGame, title_menu),
  REF ("loading_picture", TwGame, loading_picture, TW_KIND_BITMAP),
  REF ("title_music", TwGame, title_music, TW_KIND_SONG),
  INT ("title_tune", TwGame, title_tune, 1, 32, 1),
  INT ("save_slots", TwGame, save_slots, 0, 4, 0),
  BOOL ("filter_8580", TwGame, filter_8580),
  REF ("jump_sound", TwGame, jump_sound, TW_KIND_SOUND),
  REF ("shot_sound", TwGame, shot_sound, TW_KIND_SOUND),
  REF ("hurt_sound", TwGame, hurt_sound, TW_KIND_SOUND),
  REF ("defeat_sound", TwGame, defeat_sound, TW_KIND_SOUND),
  REF ("ending", TwGame, ending, TW_KIND_FLAG),
  BOOL ("reu", TwGame, reu),
  BOOL ("c128", TwGame, c128),
  TEXT ("offset_widths", TwGame, offset_widths),
  VEHICLE_FIELDS,
  MOVEMENT_FIELDS,
  COMBAT_GAME_FIELDS,
  STEALTH_GAME_FIELDS,
  PROGRESS_GAME_FIELDS,
  PRESENTATION_GAME_FIELDS,
  END,
};

static const TwField level_fields[] = {
  BASE,
  INT ("side", TwLevel, side, 0, 16, 0),
  BOOL ("on_all_sides", TwLevel, on_all_sides),
  COLOUR ("map_colour", TwLevel, map_colour, 0),
  END,
};

static const TwField area_fields[] = {
  BASE,
  REF ("level", TwArea, level, TW_KIND_LEVEL),
  REF ("tileset", TwArea, tileset, TW_KIND_TILESET),
  TILES ("x", TwArea, at.x),
  TILES ("y", TwArea, at.y),
  COLOUR ("background", TwArea, colours[0], 0),
  COLOUR ("multicolour_1", TwArea, colours[1], 0),
  COLOUR ("multicolour_2", TwArea, colours[2], 0),
  BOOL ("hires", TwArea, hires),
  INT ("weapon_set", TwArea, weapon_set, 0, G_MAXUINT8, 0),
  REF ("on_enter", TwArea, on_enter, TW_KIND_SCRIPT),
  REF ("music", TwArea, music, TW_KIND_SONG),
  INT ("tune", TwArea, tune, 1, 32, 1),
  BOOL ("silent", TwArea, silent),
  BOOL ("checkpoint", TwArea, checkpoint),
  BOOL ("unmapped", TwArea, unmapped),
  GRID ("cells", TwArea, grid, TW_MAX_AREA_SIDE, TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT),
  END,
};

static const TwField object_fields[] = {
  BASE,
  ENUM ("kind", TwObject, kind, object_kinds),
  TILES ("x", TwObject, bounds.x),
  TILES ("y", TwObject, bounds.y),
  INT ("width", TwObject, bounds.width, 0, TW_MAX_AREA_SIDE, 1),
  INT ("height", TwObject, bounds.height, 0, TW_MAX_AREA_SIDE, 1),
  ENUM ("activation", TwObject, activation, activations),
  BOOL ("resets", TwObject, resets),
  BOOL ("own_prompt", TwObject, own_prompt),
  REF ("target", TwObject, target, TW_KIND_OBJECT),
  TEXT ("script", TwObject, script),
  LIST ("frames", TwObject, frames, TwObjectFrame, shape_frame_fields),
  INT ("frame_duration", TwObject, frame_duration, 1, G_MAXUINT8, 6),
  REF ("on_use", TwObject, on_use, TW_KIND_SCRIPT),
  BOOL ("once", TwObject, once),
  REF ("sound", TwObject, sound, TW_KIND_SOUND),
  LIFT_FIELDS,
  END,
};

static const TwField actor_fields[] = {
  BASE,
  REF ("type", TwActor, type, TW_KIND_ACTOR_TYPE),
  TILES ("x", TwActor, at.x),
  TILES ("y", TwActor, at.y),
  BOOL ("faces_left", TwActor, faces_left),
  REF ("weapon", TwActor, weapon, TW_KIND_ACTOR_TYPE),
  INT ("amount", TwActor, amount, 0, G_MAXUINT16, 0),
  BOOL ("hidden", TwActor, hidden),
  BOOL ("global", TwActor, global),
  BOOL ("respawns", TwActor, respawns),
  REF ("script", TwActor, script, TW_KIND_SCRIPT),
  REF ("on_defeat", TwActor, on_defeat, TW_KIND_SCRIPT),
  END,
};

static const TwField junction_fields[] = {
  BASE,
  ENUM ("kind", TwJunction, kind, junction_kinds),
  TILES ("x", TwJunction, at.x),
  TILES ("y", TwJunction, at.y),
  BOOL ("leftward", TwJunction, leftward),
  BOOL ("disabled", TwJunction, disabled),
  END,
};

static const TwField spawn_point_fields[] = {
  BASE,
  TILES ("x", TwSpawnPoint, at.x),
  TILES ("y", TwSpawnPoint, at.y),
  LIST ("enemies", TwSpawnPoint, enemies, TwChoice, choice_fields),
  LIST ("weapons", TwSpawnPoint, weapons, TwChoice, choice_fields),
  INT ("jitter", TwSpawnPoint, jitter, 0, 15, 0),
  REF ("flag", TwSpawnPoint, flag, TW_KIND_FLAG),
  BOOL ("flag_turns_off", TwSpawnPoint, flag_turns_off),
  INT ("respawn_time", TwSpawnPoint, respawn_time, 0, G_MAXUINT8, 30),
  INT ("respawn_distance", TwSpawnPoint, respawn_distance, 0, 128, 20),
  END,
};

static const TwField point_fields[] = {
  TILES ("x", TwPoint, x),
  TILES ("y", TwPoint, y),
  END,
};

static const TwField wave_fields[] = {
  BASE,
  REF ("type", TwWave, type, TW_KIND_ACTOR_TYPE),
  REF ("weapon", TwWave, weapon, TW_KIND_ACTOR_TYPE),
  INT ("count", TwWave, count, 1, G_MAXUINT8, 3),
  INT ("start", TwWave, start, 0, G_MAXUINT16, 0),
  INT ("interval", TwWave, interval, 1, G_MAXUINT16, 50),
  INT ("speed", TwWave, speed, 1, 127, 16),
  LIST ("path", TwWave, path, TwPoint, point_fields),
  BOOL ("muted", TwWave, muted),
  BOOL ("solo", TwWave, solo),
  END,
};
