/* Every kind of record. The fields of each are listed beside its struct. */
#include <glib/gi18n.h>

#include "model/field-macros.h"
#include "model/graphics/fields.h"
#include "model/playtest/fields.h"
#include "model/script/source.h"
#include "model/sound/fields.h"
#include "model/world/fields.h"

static const TwField base_fields[] = { BASE, END };

static const TwField source_fields[] = {
  BASE,
  { FIELD ("text", TW_FIELD_TEXT, TwSource, text), .max = TW_MAX_SOURCE_BYTES },
  END,
};

#define OWNED_BY(kind) .owned = TRUE, .owner = (kind)

/* An owner comes before what it owns, and has no owner itself. */
static const TwKindInfo kinds[TW_N_KINDS] = {
  [TW_KIND_GAME] = { NC_ ("kind of record", "game"), "game", sizeof (TwGame), .fields = game_fields },
  [TW_KIND_TILESET] = { NC_ ("kind of record", "tileset"), "tilesets", sizeof (TwTileset), .fields = base_fields },
  [TW_KIND_TILE] = { NC_ ("kind of record", "tile"), "tiles", sizeof (TwTile), OWNED_BY (TW_KIND_TILESET),
                     .fields = tile_fields },
  [TW_KIND_SHAPE] = { NC_ ("kind of record", "shape"), "shapes", sizeof (TwShape), OWNED_BY (TW_KIND_TILESET),
                      .fields = shape_fields },
  [TW_KIND_LEVEL] = { NC_ ("kind of record", "level"), "levels", sizeof (TwLevel), .fields = level_fields },
  [TW_KIND_AREA] = { NC_ ("kind of record", "area"), "areas", sizeof (TwArea), .unique_names = TRUE,
                     .fields = area_fields },
  [TW_KIND_OBJECT] = { NC_ ("kind of record", "object"), "objects", sizeof (TwObject), OWNED_BY (TW_KIND_AREA),
                       .fields = object_fields },
  [TW_KIND_ACTOR_TYPE] = { NC_ ("kind of record", "actor type"), "actor_types", sizeof (TwActorType),
                           .fields = actor_type_fields },
  [TW_KIND_ACTOR] = { NC_ ("kind of record", "actor"), "actors", sizeof (TwActor), OWNED_BY (TW_KIND_AREA),
                      .fields = actor_fields },
  [TW_KIND_SPRITE] = { NC_ ("kind of record", "sprite"), "sprites", sizeof (TwSprite), .fields = sprite_fields },
  [TW_KIND_FRAME] = { NC_ ("kind of record", "frame"), "frames", sizeof (TwFrame), OWNED_BY (TW_KIND_SPRITE),
                      .fields = frame_fields },
  [TW_KIND_ANIMATION] = { NC_ ("kind of record", "animation"), "animations", sizeof (TwAnimation),
                          OWNED_BY (TW_KIND_SPRITE), .fields = animation_fields },
  [TW_KIND_TERRAIN] = { NC_ ("kind of record", "terrain"), "terrains", sizeof (TwTerrain), OWNED_BY (TW_KIND_TILESET),
                        .fields = terrain_fields },
  [TW_KIND_CHAR_ANIMATION] = { NC_ ("kind of record", "char animation"), "char_animations", sizeof (TwCharAnimation),
                               OWNED_BY (TW_KIND_TILESET), .fields = char_animation_fields },
  [TW_KIND_FLAG] = { NC_ ("kind of record", "story flag"), "flags", sizeof (TwFlag), .fields = base_fields },
  [TW_KIND_JUNCTION] = { NC_ ("kind of record", "junction"), "junctions", sizeof (TwJunction), OWNED_BY (TW_KIND_AREA),
                         .fields = junction_fields },
  [TW_KIND_SPAWN_POINT] = { NC_ ("kind of record", "spawn point"), "spawn_points", sizeof (TwSpawnPoint),
                            OWNED_BY (TW_KIND_AREA), .fields = spawn_point_fields },
  [TW_KIND_WAVE] = { NC_ ("kind of record", "wave"), "waves", sizeof (TwWave), OWNED_BY (TW_KIND_AREA),
                     .fields = wave_fields },
  [TW_KIND_SCRIPT] = { NC_ ("kind of record", "script"), "scripts", sizeof (TwSource), .fields = source_fields },
  [TW_KIND_MODULE] = { NC_ ("kind of record", "module"), "modules", sizeof (TwSource), .fields = source_fields },
  [TW_KIND_SONG] = { NC_ ("kind of record", "song"), "songs", sizeof (TwSong), .fields = song_fields },
  [TW_KIND_SOUND] = { NC_ ("kind of record", "sound"), "sounds", sizeof (TwSound), .fields = sound_fields },
  [TW_KIND_BITMAP] = { NC_ ("kind of record", "picture"), "pictures", sizeof (TwBitmap), .fields = bitmap_fields },
  [TW_KIND_SETUP] = { NC_ ("kind of record", "set-up"), "setups", sizeof (TwSetup), .unique_names = TRUE,
                      .fields = setup_fields },
  [TW_KIND_RECORDING] = { NC_ ("kind of record", "recording"), "recordings", sizeof (TwRecording), .unique_names = TRUE,
                          .fields = recording_fields },
  [TW_KIND_FONT] = { NC_ ("kind of record", "font"), "fonts", sizeof (TwFont), .fields = font_fields },
  [TW_KIND_EFFECT] = { NC_ ("kind of record", "effect"), "effects", sizeof (TwEffect), .fields = effect_fields },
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
  return g_dpgettext2 (NULL, "kind of record", tw_kind_info (kind)->name); /* a context is untranslated */
}

gboolean
tw_kind_owns (TwKind owner, TwKind kind)
{
  return tw_kind_info (kind)->owned && tw_kind_info (kind)->owner == owner;
}
