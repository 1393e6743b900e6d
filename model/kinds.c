/* The fields of every kind. Their names and defaults are part of the file formats, so they never change. */
#include <glib/gi18n.h>

#include "model/field.h"
#include "model/graphics/bitmap.h"
#include "model/graphics/sprite.h"
#include "model/kit/movement-fields.h"
#include "model/kit/vehicle-fields.h"
#include "model/playtest/recording.h"
#include "model/script/source.h"
#include "model/sound/sound.h"
#include "model/world/world.h"

// clang-format off
#define FIELD(key, kind, Type, member) .name = (key), .type = (kind), .offset = offsetof (Type, member)
#define INT(key, Type, member, low, high, first) \
  { FIELD (key, TW_FIELD_INT, Type, member), .min = (low), .max = (high), .initial = (first) }
#define BOOL(key, Type, member) { FIELD (key, TW_FIELD_BOOL, Type, member) }
#define ENUM(key, Type, member, words) { FIELD (key, TW_FIELD_ENUM, Type, member), .names = (words) }
#define FLAGS(key, Type, member, words) { FIELD (key, TW_FIELD_FLAGS, Type, member), .names = (words) }
#define REF(key, Type, member, kind) { FIELD (key, TW_FIELD_REF, Type, member), .target = (kind) }
#define TEXT(key, Type, member) { FIELD (key, TW_FIELD_TEXT, Type, member), .max = TW_MAX_NAME_BYTES }
#define CHARS(key, Type, member) { FIELD (key, TW_FIELD_CHARS, Type, member) }
#define GRID(key, Type, member, side, width, height) \
  { FIELD (key, TW_FIELD_GRID, Type, member), .max = (side), .initial_size = { (width), (height) } }
#define PICTURE(key, Type, member, side, width, height) \
  { FIELD (key, TW_FIELD_PICTURE, Type, member), .max = (side), .initial_size = { (width), (height) } }
#define LIST(key, Type, member, Item, fields) \
  { FIELD (key, TW_FIELD_LIST, Type, member), .items = (fields), .item_size = sizeof (Item) }
#define END { 0 }

#define COLOUR(key, Type, member, first) INT (key, Type, member, 0, 15, first)
#define TILES(key, Type, member) INT (key, Type, member, -TW_MAX_WORLD_COORDINATE, TW_MAX_WORLD_COORDINATE, 0)
#define PIXELS(key, Type, member) INT (key, Type, member, G_MININT16, G_MAXINT16, 0)
#define BYTE(key, Type, member, first) INT (key, Type, member, 0, G_MAXUINT8, first)
#define PERCENT(key, Type, member, first) INT (key, Type, member, 0, 100, first)
#define SPEED(key, Type, member) INT (key, Type, member, 1, 112, 16)
#define NAME TEXT ("name", TwRecord, name)
#define BASE NAME, INT ("order", TwRecord, order, -TW_MAX_ORDER, TW_MAX_ORDER, 0)
// clang-format on

static const char *const collisions[] = {
  "ground",        "wall",           "ladder",     "drop",      "water",  "hazard",
  "conveyor-left", "conveyor-right", "lift-shaft", "lift-stop", "anchor", NULL,
};
static const char *const slopes[] = {
  "flat", "up", "up-high", "up-low", "half", "down", "down-high", "down-low", NULL,
};
static const char *const object_kinds[] = {
  "side-door", "door", "locker", "cover", "switch", "lift", "trigger", "barrier", "scenery", NULL,
};
static const char *const activations[] = { "none", "touch", "manual", "toggle", NULL };
static const char *const box_kinds[] = { "body", "weak-point", "attack", NULL };
static const char *const repeats[] = { "loop", "once", "ping-pong", NULL };
static const char *const neighbours[] = {
  "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west", NULL,
};
static const char *const motions[] = {
  "frames", "scroll-left", "scroll-right", "scroll-up", "scroll-down", "colour-cycle", NULL,
};
static const char *const junction_kinds[] = {
  "stairs-up", "stairs-down", "ladder-up", "ladder-down", "dead-end", "ledge", "drop", "high-drop", NULL,
};
static const char *const behaviours[] = {
  "turret", "walker", "patroller", "chaser", "flyer", "projectile", "pickup", "talker", "script", "assembly", NULL,
};
static const char *const expectations[] = { "area", "flag", "item", "tile", "full-rate", NULL };
static const char *const waveforms[] = { "triangle", "sawtooth", "pulse", "noise", NULL };

static const TwField base_fields[] = { BASE, END };

#include "model/kit/combat-fields.h"
#include "model/kit/presentation-fields.h"
#include "model/kit/progress-fields.h"
#include "model/kit/stealth-fields.h"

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

static const TwField tile_fields[] = {
  BASE,
  CHARS ("chars", TwTile, chars),
  FLAGS ("collision", TwTile, collision, collisions),
  ENUM ("slope", TwTile, slope, slopes),
  END,
};

static const TwField shape_fields[] = {
  BASE,
  GRID ("cells", TwShape, grid, TW_MAX_SHAPE_SIDE, 1, 1),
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

static const TwField shape_frame_fields[] = {
  REF ("shape", TwShapeFrame, shape, TW_KIND_SHAPE),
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

static const TwField choice_fields[] = {
  REF ("type", TwChoice, type, TW_KIND_ACTOR_TYPE),
  INT ("weight", TwChoice, weight, 1, 100, 1),
  END,
};

static const TwField phase_fields[] = {
  INT ("health", TwPhase, health, 1, G_MAXUINT8, 1),
  ENUM ("behaviour", TwPhase, behaviour, behaviours),
  SPEED ("speed", TwPhase, speed),
  REF ("weapon", TwPhase, weapon, TW_KIND_ACTOR_TYPE),
  REF ("sprite", TwPhase, sprite, TW_KIND_SPRITE),
  REF ("script", TwPhase, script, TW_KIND_SCRIPT),
  END,
};

static const TwField actor_type_fields[] = {
  BASE,
  BOOL ("item", TwActorType, item),
  REF ("sprite", TwActorType, sprite, TW_KIND_SPRITE),
  ENUM ("behaviour", TwActorType, behaviour, behaviours),
  BYTE ("width", TwActorType, width, 0),
  INT ("height", TwActorType, height, 0, 127, 0),
  SPEED ("speed", TwActorType, speed),
  INT ("range", TwActorType, range, 1, 127, 4),
  BYTE ("health", TwActorType, health, 0),
  PERCENT ("lethal_resistance", TwActorType, lethal_resistance, 0),
  PERCENT ("non_lethal_resistance", TwActorType, non_lethal_resistance, 0),
  BYTE ("damage", TwActorType, damage, 0),
  BOOL ("non_lethal", TwActorType, non_lethal),
  BYTE ("heals", TwActorType, heals, 0),
  LIST ("weapons", TwActorType, weapons, TwChoice, choice_fields),
  LIST ("drops", TwActorType, drops, TwChoice, choice_fields),
  PERCENT ("drop_chance", TwActorType, drop_chance, 100),
  REF ("projectile", TwActorType, projectile, TW_KIND_ACTOR_TYPE),
  INT ("reload", TwActorType, reload, 2, 500, 50),
  BOOL ("aimed", TwActorType, aimed),
  BOOL ("boss", TwActorType, boss),
  INT ("weak_point_factor", TwActorType, weak_point_factor, 1, 8, 2),
  BOOL ("armoured", TwActorType, armoured),
  LIST ("phases", TwActorType, phases, TwPhase, phase_fields),
  REF ("script", TwActorType, script, TW_KIND_SCRIPT),
  REF ("on_defeat", TwActorType, on_defeat, TW_KIND_SCRIPT),
  REF ("module", TwActorType, module, TW_KIND_MODULE),
  REF ("portrait", TwActorType, portrait, TW_KIND_SPRITE),
  REF ("sound", TwActorType, sound, TW_KIND_SOUND),
  REF ("fire_sound", TwActorType, fire_sound, TW_KIND_SOUND),
  REF ("hurt_sound", TwActorType, hurt_sound, TW_KIND_SOUND),
  REF ("defeat_sound", TwActorType, defeat_sound, TW_KIND_SOUND),
  COMBAT_TYPE_FIELDS,
  STEALTH_TYPE_FIELDS,
  PROGRESS_TYPE_FIELDS,
  PRESENTATION_TYPE_FIELDS,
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

static const TwField connect_point_fields[] = {
  TEXT ("name", TwConnectPoint, name),
  PIXELS ("x", TwConnectPoint, x),
  PIXELS ("y", TwConnectPoint, y),
  END,
};

static const TwField box_fields[] = {
  ENUM ("kind", TwBox, kind, box_kinds),
  PIXELS ("x", TwBox, x),
  PIXELS ("y", TwBox, y),
  INT ("width", TwBox, width, 0, G_MAXINT16, 0),
  INT ("height", TwBox, height, 0, G_MAXINT16, 0),
  END,
};

static const TwField part_fields[] = {
  PIXELS ("x", TwPart, x),
  PIXELS ("y", TwPart, y),
  COLOUR ("colour", TwPart, colour, 0),
  BOOL ("multicolour", TwPart, multicolour),
  BOOL ("expanded", TwPart, expanded),
  BOOL ("pinned", TwPart, pinned),
  END,
};

static const TwField limb_fields[] = {
  REF ("frame", TwLimb, frame, TW_KIND_FRAME),
  TEXT ("point", TwLimb, point),
  PIXELS ("x", TwLimb, x),
  PIXELS ("y", TwLimb, y),
  BOOL ("mirrored", TwLimb, mirrored),
  BOOL ("behind", TwLimb, behind),
  END,
};

static const TwField sheet_cell_fields[] = {
  REF ("frame", TwSheetCell, frame, TW_KIND_FRAME),
  INT ("column", TwSheetCell, column, 0, G_MAXINT16, 0),
  INT ("row", TwSheetCell, row, 0, G_MAXINT16, 0),
  INT ("checksum", TwSheetCell, checksum, 0, 0xfffffff, 0),
  END,
};

static const TwField sprite_fields[] = {
  BASE,
  TEXT ("sheet", TwSprite, sheet),
  INT ("sheet_width", TwSprite, sheet_width, 0, TW_MAX_FRAME_SIDE, 0),
  INT ("sheet_height", TwSprite, sheet_height, 0, TW_MAX_FRAME_SIDE, 0),
  INT ("sheet_margin", TwSprite, sheet_margin, 0, TW_MAX_FRAME_SIDE, 0),
  INT ("sheet_spacing", TwSprite, sheet_spacing, 0, TW_MAX_FRAME_SIDE, 0),
  BOOL ("sheet_wide", TwSprite, sheet_wide),
  BOOL ("sheet_keyed", TwSprite, sheet_keyed),
  LIST ("sheet_cells", TwSprite, sheet_cells, TwSheetCell, sheet_cell_fields),
  END,
};

static const TwField frame_fields[] = {
  BASE,
  PIXELS ("hotspot_x", TwFrame, hotspot.x),
  PIXELS ("hotspot_y", TwFrame, hotspot.y),
  BOOL ("stored_mirrored", TwFrame, stored_mirrored),
  LIST ("connect_points", TwFrame, connect_points, TwConnectPoint, connect_point_fields),
  LIST ("boxes", TwFrame, boxes, TwBox, box_fields),
  LIST ("limbs", TwFrame, limbs, TwLimb, limb_fields),
  LIST ("parts", TwFrame, parts, TwPart, part_fields),
  PICTURE ("pixels", TwFrame, picture, TW_MAX_FRAME_SIDE, TW_PART_WIDTH, TW_PART_HEIGHT),
  END,
};

static const TwField step_fields[] = {
  REF ("frame", TwAnimationStep, frame, TW_KIND_FRAME),
  INT ("duration", TwAnimationStep, duration, 1, G_MAXUINT8, 1),
  END,
};

static const TwField animation_fields[] = {
  BASE,
  ENUM ("repeat", TwAnimation, repeat, repeats),
  LIST ("steps", TwAnimation, steps, TwAnimationStep, step_fields),
  END,
};

static const TwField piece_fields[] = {
  REF ("tile", TwTerrainPiece, tile, TW_KIND_TILE),
  FLAGS ("joins", TwTerrainPiece, joins, neighbours),
  END,
};

static const TwField terrain_fields[] = {
  BASE,
  LIST ("pieces", TwTerrain, pieces, TwTerrainPiece, piece_fields),
  END,
};

static const TwField colour_step_fields[] = {
  COLOUR ("colour", TwColourStep, colour, 0),
  END,
};

static const TwField char_animation_fields[] = {
  BASE,
  REF ("shape", TwCharAnimation, shape, TW_KIND_SHAPE),
  ENUM ("motion", TwCharAnimation, motion, motions),
  INT ("duration", TwCharAnimation, duration, 1, G_MAXUINT8, 6),
  BOOL ("ping_pong", TwCharAnimation, ping_pong),
  LIST ("frames", TwCharAnimation, frames, TwShapeFrame, shape_frame_fields),
  LIST ("colours", TwCharAnimation, colours, TwColourStep, colour_step_fields),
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

static const TwField source_fields[] = {
  BASE,
  { FIELD ("text", TW_FIELD_TEXT, TwSource, text), .max = TW_MAX_SOURCE_BYTES },
  END,
};

static const TwField song_fields[] = {
  BASE,
  { FIELD ("data", TW_FIELD_TEXT, TwSong, data), .max = TW_MAX_SONG_BYTES },
  END,
};

static const TwField sound_step_fields[] = {
  INT ("note", TwSoundStep, note, 0, 95, 48),
  FLAGS ("waveform", TwSoundStep, waveform, waveforms),
  BOOL ("released", TwSoundStep, released),
  INT ("frames", TwSoundStep, frames, 1, G_MAXUINT8, 1),
  END,
};

static const TwField sound_fields[] = {
  BASE,
  INT ("voice", TwSound, voice, 1, 3, 3),
  INT ("priority", TwSound, priority, 1, 15, 8),
  INT ("attack", TwSound, attack, 0, 15, 0),
  INT ("decay", TwSound, decay, 0, 15, 0),
  INT ("sustain", TwSound, sustain, 0, 15, 15),
  INT ("release", TwSound, release, 0, 15, 6),
  INT ("pulse_width", TwSound, pulse_width, 0, 4095, 2048),
  LIST ("steps", TwSound, steps, TwSoundStep, sound_step_fields),
  END,
};

static const TwField bitmap_fields[] = {
  BASE,
  COLOUR ("background", TwBitmap, background, 0),
  PICTURE ("pixels", TwBitmap, picture, TW_BITMAP_HEIGHT, TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT),
  END,
};

static const TwField held_item_fields[] = {
  REF ("item", TwHeldItem, item, TW_KIND_ACTOR_TYPE),
  INT ("count", TwHeldItem, count, 1, G_MAXINT16, 1),
  END,
};

static const TwField set_flag_fields[] = { REF ("flag", TwSetFlag, flag, TW_KIND_FLAG), END };

static const TwField setup_fields[] = {
  BASE,
  LIST ("items", TwSetup, items, TwHeldItem, held_item_fields),
  LIST ("flags", TwSetup, flags, TwSetFlag, set_flag_fields),
  REF ("weapon", TwSetup, weapon, TW_KIND_ACTOR_TYPE),
  END,
};

static const TwField expectation_fields[] = {
  ENUM ("kind", TwExpectation, kind, expectations),
  REF ("area", TwExpectation, area, TW_KIND_AREA),
  REF ("flag", TwExpectation, flag, TW_KIND_FLAG),
  REF ("item", TwExpectation, item, TW_KIND_ACTOR_TYPE),
  TILES ("x", TwExpectation, at.x),
  TILES ("y", TwExpectation, at.y),
  END,
};

static const TwField recording_fields[] = {
  BASE,
  REF ("start_area", TwRecording, start_area, TW_KIND_AREA),
  TILES ("start_x", TwRecording, start.x),
  TILES ("start_y", TwRecording, start.y),
  REF ("setup", TwRecording, setup, TW_KIND_SETUP),
  { FIELD ("joystick", TW_FIELD_TEXT, TwRecording, joystick), .max = TW_MAX_RECORDING_BYTES },
  LIST ("expectations", TwRecording, expectations, TwExpectation, expectation_fields),
  END,
};

#define OWNED_BY(kind) .owned = TRUE, .owner = (kind)

/* An owner comes before what it owns, and has no owner itself. */
static const TwKindInfo kinds[TW_N_KINDS] = {
  [TW_KIND_GAME] = { N_ ("game"), "game", sizeof (TwGame), .fields = game_fields },
  [TW_KIND_TILESET] = { N_ ("tileset"), "tilesets", sizeof (TwTileset), .fields = base_fields },
  [TW_KIND_TILE] = { N_ ("tile"), "tiles", sizeof (TwTile), OWNED_BY (TW_KIND_TILESET), .fields = tile_fields },
  [TW_KIND_SHAPE] = { N_ ("shape"), "shapes", sizeof (TwShape), OWNED_BY (TW_KIND_TILESET), .fields = shape_fields },
  [TW_KIND_LEVEL] = { N_ ("level"), "levels", sizeof (TwLevel), .fields = level_fields },
  [TW_KIND_AREA] = { N_ ("area"), "areas", sizeof (TwArea), .unique_names = TRUE, .fields = area_fields },
  [TW_KIND_OBJECT] = { N_ ("object"), "objects", sizeof (TwObject), OWNED_BY (TW_KIND_AREA), .fields = object_fields },
  [TW_KIND_ACTOR_TYPE] = { N_ ("actor type"), "actor_types", sizeof (TwActorType), .fields = actor_type_fields },
  [TW_KIND_ACTOR] = { N_ ("actor"), "actors", sizeof (TwActor), OWNED_BY (TW_KIND_AREA), .fields = actor_fields },
  [TW_KIND_SPRITE] = { N_ ("sprite"), "sprites", sizeof (TwSprite), .fields = sprite_fields },
  [TW_KIND_FRAME] = { N_ ("frame"), "frames", sizeof (TwFrame), OWNED_BY (TW_KIND_SPRITE), .fields = frame_fields },
  [TW_KIND_ANIMATION] = { N_ ("animation"), "animations", sizeof (TwAnimation), OWNED_BY (TW_KIND_SPRITE),
                          .fields = animation_fields },
  [TW_KIND_TERRAIN] = { N_ ("terrain"), "terrains", sizeof (TwTerrain), OWNED_BY (TW_KIND_TILESET),
                        .fields = terrain_fields },
  [TW_KIND_CHAR_ANIMATION] = { N_ ("char animation"), "char_animations", sizeof (TwCharAnimation),
                               OWNED_BY (TW_KIND_TILESET), .fields = char_animation_fields },
  [TW_KIND_FLAG] = { N_ ("story flag"), "flags", sizeof (TwFlag), .fields = base_fields },
  [TW_KIND_JUNCTION] = { N_ ("junction"), "junctions", sizeof (TwJunction), OWNED_BY (TW_KIND_AREA),
                         .fields = junction_fields },
  [TW_KIND_SPAWN_POINT] = { N_ ("spawn point"), "spawn_points", sizeof (TwSpawnPoint), OWNED_BY (TW_KIND_AREA),
                            .fields = spawn_point_fields },
  [TW_KIND_WAVE] = { N_ ("wave"), "waves", sizeof (TwWave), OWNED_BY (TW_KIND_AREA), .fields = wave_fields },
  [TW_KIND_SCRIPT] = { N_ ("script"), "scripts", sizeof (TwSource), .fields = source_fields },
  [TW_KIND_MODULE] = { N_ ("module"), "modules", sizeof (TwSource), .fields = source_fields },
  [TW_KIND_SONG] = { N_ ("song"), "songs", sizeof (TwSong), .fields = song_fields },
  [TW_KIND_SOUND] = { N_ ("sound"), "sounds", sizeof (TwSound), .fields = sound_fields },
  [TW_KIND_BITMAP] = { N_ ("picture"), "pictures", sizeof (TwBitmap), .fields = bitmap_fields },
  [TW_KIND_SETUP] = { N_ ("set-up"), "setups", sizeof (TwSetup), .unique_names = TRUE, .fields = setup_fields },
  [TW_KIND_RECORDING] = { N_ ("recording"), "recordings", sizeof (TwRecording), .unique_names = TRUE,
                          .fields = recording_fields },
  [TW_KIND_FONT] = { N_ ("font"), "fonts", sizeof (TwFont), .fields = font_fields },
  [TW_KIND_EFFECT] = { N_ ("effect"), "effects", sizeof (TwEffect), .fields = effect_fields },
};

const TwKindInfo *
tw_kind_info (TwKind kind)
{
  g_assert ((guint) kind < TW_N_KINDS);
  return &kinds[kind];
}

const char *
tw_kind_name (TwKind kind)
{
  return _ (tw_kind_info (kind)->name);
}

gboolean
tw_kind_owns (TwKind owner, TwKind kind)
{
  return tw_kind_info (kind)->owned && tw_kind_info (kind)->owner == owner;
}
