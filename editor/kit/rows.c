#include "editor/kit/rows.h"

#include <glib/gi18n.h>

#include "model/graphics/tile.h"
#include "model/world/actors/traits.h"

gboolean
tw_offers_item (TwSnapshot *snapshot, gconstpointer record, gconstpointer type)
{
  return ((const TwActorType *) type)->item;
}

gboolean
tw_offers_weapon (TwSnapshot *snapshot, gconstpointer record, gconstpointer type)
{
  return tw_actor_type_is_weapon (type);
}

char *
tw_read_frames (int frames)
{
  /* Translators: it follows the number of frames, and gives their time in seconds. */
  return g_strdup_printf (ngettext ("frame: %.2g s", "frames: %.2g s", frames), (double) frames / TW_PAL_FRAME_RATE);
}
