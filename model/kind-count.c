#include "model/kind-count.h"

#include <glib/gi18n.h>

char *
tw_kind_count (TwKind kind, guint count)
{
  switch (kind) {
  case TW_KIND_GAME:
    return g_strdup_printf (ngettext ("%u game", "%u games", count), count);
  case TW_KIND_TILESET:
    return g_strdup_printf (ngettext ("%u tileset", "%u tilesets", count), count);
  case TW_KIND_TILE:
    return g_strdup_printf (ngettext ("%u tile", "%u tiles", count), count);
  case TW_KIND_SHAPE:
    return g_strdup_printf (ngettext ("%u shape", "%u shapes", count), count);
  case TW_KIND_LEVEL:
    return g_strdup_printf (ngettext ("%u level", "%u levels", count), count);
  case TW_KIND_AREA:
    return g_strdup_printf (ngettext ("%u area", "%u areas", count), count);
  case TW_KIND_OBJECT:
    return g_strdup_printf (ngettext ("%u object", "%u objects", count), count);
  case TW_KIND_ACTOR_TYPE:
    return g_strdup_printf (ngettext ("%u actor type", "%u actor types", count), count);
  case TW_KIND_ACTOR:
    return g_strdup_printf (ngettext ("%u actor", "%u actors", count), count);
  case TW_KIND_SPRITE:
    return g_strdup_printf (ngettext ("%u sprite", "%u sprites", count), count);
  case TW_KIND_FRAME:
    return g_strdup_printf (ngettext ("%u frame", "%u frames", count), count);
  case TW_KIND_ANIMATION:
    return g_strdup_printf (ngettext ("%u animation", "%u animations", count), count);
  case TW_KIND_TERRAIN:
    return g_strdup_printf (ngettext ("%u terrain", "%u terrains", count), count);
  case TW_KIND_CHAR_ANIMATION:
    return g_strdup_printf (ngettext ("%u char animation", "%u char animations", count), count);
  case TW_KIND_FLAG:
    return g_strdup_printf (ngettext ("%u story flag", "%u story flags", count), count);
  case TW_KIND_JUNCTION:
    return g_strdup_printf (ngettext ("%u junction", "%u junctions", count), count);
  case TW_KIND_SPAWN_POINT:
    return g_strdup_printf (ngettext ("%u spawn point", "%u spawn points", count), count);
  case TW_KIND_WAVE:
    return g_strdup_printf (ngettext ("%u wave", "%u waves", count), count);
  case TW_KIND_SCRIPT:
    return g_strdup_printf (ngettext ("%u script", "%u scripts", count), count);
  case TW_KIND_MODULE:
    return g_strdup_printf (ngettext ("%u module", "%u modules", count), count);
  case TW_KIND_SONG:
    return g_strdup_printf (ngettext ("%u song", "%u songs", count), count);
  case TW_KIND_SOUND:
    return g_strdup_printf (ngettext ("%u sound", "%u sounds", count), count);
  case TW_KIND_BITMAP:
    return g_strdup_printf (ngettext ("%u picture", "%u pictures", count), count);
  case TW_KIND_SETUP:
    return g_strdup_printf (ngettext ("%u set-up", "%u set-ups", count), count);
  case TW_KIND_RECORDING:
    return g_strdup_printf (ngettext ("%u recording", "%u recordings", count), count);
  case TW_KIND_FONT:
    return g_strdup_printf (ngettext ("%u font", "%u fonts", count), count);
  case TW_KIND_EFFECT:
    return g_strdup_printf (ngettext ("%u effect", "%u effects", count), count);
  case TW_N_KINDS:
    break;
  }
  g_return_val_if_reached (NULL);
}
