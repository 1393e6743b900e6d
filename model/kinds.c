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
