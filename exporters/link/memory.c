#include "exporters/link/memory.h"

#include <glib/gi18n.h>

#include "exporters/compile/contributors.h"
#include "exporters/kit/linked.h"
#include "exporters/music/songs.h"

gssize
tw_heap_room (const TwCompiledGame *game, gsize game_file_size)
{
  const gboolean meets_front = C64_HEAP_START + game_file_size > C64_MAP_START; /* which it cannot load over */

  return (gssize) (meets_front ? C64_MAP_START : tw_game_map_start (game)) - C64_HEAP_START - (gssize) game_file_size;
}

GPtrArray *
tw_area_resources (const TwCompiledArea *area)
{
  GPtrArray *resources = g_ptr_array_new ();

  for (guint i = 0; i < area->units->len; i++) {
    TwUnit *unit = area->units->pdata[i];

    if (!g_ptr_array_find (resources, unit->resource, NULL))
      g_ptr_array_add (resources, unit->resource);
  }
  return resources;
}

gsize
tw_area_resources_size (const TwCompiledArea *area)
{
  g_autoptr (GPtrArray) resources = tw_area_resources (area);
  gsize size = 0;

  for (guint i = 0; i < resources->len; i++)
    size += g_bytes_get_size (((TwCompiledResource *) resources->pdata[i])->file);
  return size;
}

/* A sentence to append, or nothing. */
static char *
describe_song_room (const TwCompiledGame *game)
{
  for (guint i = 0; i < game->songs->len; i++) {
    const TwGameSong *song = game->songs->pdata[i];

    if (song->compiled->module->bytes->len == game->song_room)
      return g_strdup_printf (_ (" The game's largest song, \"%s\", keeps another %u bytes from every area."),
                              song->source->base.name, game->song_room);
  }
  return g_strdup ("");
}

static void
check_area (const TwCompiledArea *area, const char *song_room, gsize level_size, gssize room, GPtrArray *problems)
{
  g_autoptr (GArray) users = NULL;
  g_autofree char *most = NULL;
  const gssize size = (gssize) (level_size + tw_area_resources_size (area));

  if (size <= room)
    return;
  users = tw_contributors_new ();
  for (guint i = 0; i < area->units->len; i++) {
    const TwUnit *unit = area->units->pdata[i];

    tw_contributors_add (users, unit->name, TW_ID_NONE, (guint) tw_module_cost (unit->module));
  }
  most = tw_contributors_describe (users, TRUE);
  tw_problems_add (problems, TW_SEVERITY_ERROR, "area-out-of-memory", area->source,
                   "Area \"%s\" needs %d bytes of memory, %d more than the %d that there are. Its level, \"%s\", "
                   "takes %d, and the largest of the rest: %s.%s",
                   area->source->base.name, (int) size, (int) (size - room), (int) room, area->level->source->base.name,
                   (int) level_size, most, song_room);
}

void
tw_check_memory (const TwCompiledGame *game, const TwCompiledLevel *level, gsize level_size, GArray *areas, gssize room,
                 GPtrArray *problems)
{
  const TwUnit *player = game->player->sprite;
  gssize always = (gssize) g_bytes_get_size (player->resource->file);
  g_autofree char *song_room = describe_song_room (game);

  if ((gssize) level_size > room - always && (gssize) level_size > always) {
    g_autofree char *most = tw_contributors_describe (areas, TRUE);

    tw_problems_add (problems, TW_SEVERITY_ERROR, "level-too-large", level->source,
                     "Level \"%s\" takes %d bytes, %d more than the %d that are free beside the player's sprite. "
                     "Move areas to another level. The largest: %s.%s",
                     level->source->base.name, (int) level_size, (int) (level_size - room + always),
                     (int) (room - always), most, song_room)
        ->area = g_array_index (areas, TwContributor, 0).id;
    return;
  }
  for (guint i = 0; i < level->areas->len; i++)
    check_area (level->areas->pdata[i], song_room, level_size, room, problems);
}
