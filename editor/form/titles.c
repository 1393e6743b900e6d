#include "editor/form/titles.h"

#include <glib/gi18n.h>

#include "model/graphics/palette.h"

const char *
tw_colour_title (int colour)
{
  static const char *const titles[TW_N_COLOURS] = {
    N_ ("Black"), N_ ("White"),       N_ ("Red"),        N_ ("Cyan"),       N_ ("Purple"),    N_ ("Green"),
    N_ ("Blue"),  N_ ("Yellow"),      N_ ("Orange"),     N_ ("Brown"),      N_ ("Light red"), N_ ("Dark grey"),
    N_ ("Grey"),  N_ ("Light green"), N_ ("Light blue"), N_ ("Light grey"),
  };

  return _ (titles[colour]);
}

const char *
tw_kind_title (TwKind kind)
{
  static const char *const titles[] = {
    [TW_KIND_GAME] = N_ ("Game"),
    [TW_KIND_TILESET] = N_ ("Tileset"),
    [TW_KIND_TILE] = N_ ("Tile"),
    [TW_KIND_SHAPE] = N_ ("Shape"),
    [TW_KIND_LEVEL] = N_ ("Level"),
    [TW_KIND_AREA] = N_ ("Area"),
    [TW_KIND_OBJECT] = N_ ("Object"),
    [TW_KIND_ACTOR_TYPE] = N_ ("Actor type"),
    [TW_KIND_ACTOR] = N_ ("Actor"),
    [TW_KIND_SPRITE] = N_ ("Sprite"),
    [TW_KIND_FRAME] = N_ ("Frame"),
    [TW_KIND_ANIMATION] = N_ ("Animation"),
    [TW_KIND_TERRAIN] = N_ ("Terrain"),
    [TW_KIND_CHAR_ANIMATION] = N_ ("Char animation"),
    [TW_KIND_FLAG] = N_ ("Story flag"),
    [TW_KIND_JUNCTION] = N_ ("Junction"),
    [TW_KIND_SPAWN_POINT] = N_ ("Spawn point"),
    [TW_KIND_WAVE] = N_ ("Wave"),
    [TW_KIND_SCRIPT] = N_ ("Script"),
    [TW_KIND_MODULE] = N_ ("Module"),
    [TW_KIND_SONG] = N_ ("Song"),
    [TW_KIND_SOUND] = N_ ("Sound"),
    [TW_KIND_BITMAP] = N_ ("Picture"),
    [TW_KIND_SETUP] = N_ ("Set-up"),
    [TW_KIND_RECORDING] = N_ ("Recording"),
    [TW_KIND_FONT] = N_ ("Font"),
    [TW_KIND_EFFECT] = N_ ("Effect"),
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (titles) == TW_N_KINDS);
  return _ (titles[kind]);
}

const char *
tw_record_label (gconstpointer record)
{
  const char *name = ((const TwRecord *) record)->name;

  return name[0] != '\0' ? name : _ ("Unnamed");
}

const char *
tw_translated (const char *text)
{
  return text != NULL && text[0] != '\0' ? _ (text) : text;
}
