#include "exporters/music/songs.h"

#include <glib/gi18n.h>

#include "exporters/cache/modules.h"

void
tw_game_song_free (TwGameSong *song)
{
  g_clear_pointer (&song->compiled, tw_compiled_song_free);
  g_ptr_array_unref (song->scripts);
  g_free (song);
}

static int
find_song (const TwCompiledGame *game, TwId id)
{
  for (guint i = 0; i < game->songs->len; i++) {
    if (((const TwGameSong *) game->songs->pdata[i])->source->base.id == id)
      return (int) i;
  }
  return -1;
}

/* What the cache keeps beside a song's module. */
typedef struct {
  int tune_count;
  guint player_bytes;
} Facts;

static TwCompiledSong *
recall_song (const TwCacheKey *key)
{
  g_autofree Facts *facts = NULL;
  TwModule *module = tw_cache_find_module (key, (gpointer *) &facts);

  if (module == NULL)
    return NULL;
  return g_memdup2 (&(TwCompiledSong){ module, facts->tune_count, facts->player_bytes, NULL }, sizeof (TwCompiledSong));
}

static void
remember_song (const TwCacheKey *key, const TwCompiledSong *song)
{
  tw_cache_keep_module (key, song->module, &(Facts){ song->tune_count, song->player_bytes }, sizeof (Facts));
}

static TwCompiledSong *
compile_song (const TwCompiledGame *game, const TwSong *source, GError **error)
{
  const gboolean filter_8580 = tw_snapshot_game (game->snapshot)->filter_8580;
  g_autoptr (TwCacheKey) key = game->no_cache ? NULL : tw_cache_key_new ("song");
  TwCompiledSong *song;

  tw_cache_key_add_number (key, filter_8580);
  tw_cache_key_add_record (key, source);
  song = recall_song (key);
  if (song == NULL && (song = tw_song_compile (source, filter_8580, error)) != NULL)
    remember_song (key, song);
  return song;
}

TwGameSong *
tw_cast_song (TwCompiledGame *game, const TwSong *source, GPtrArray *problems)
{
  const int index = find_song (game, source->base.id);
  g_autoptr (GError) error = NULL;
  TwGameSong *song;

  if (index >= 0)
    return game->songs->pdata[index];
  song = g_new0 (TwGameSong, 1);
  song->source = source;
  song->scripts = g_ptr_array_new ();
  song->compiled = compile_song (game, source, &error);
  if (song->compiled != NULL)
    game->song_room = MAX (game->song_room, song->compiled->module->bytes->len);
  else
    tw_problems_add (problems, TW_SEVERITY_ERROR, "unplayable-song", source, "%s", error->message);
  game->features |= C64_FEATURE_SOUND;
  g_ptr_array_add (game->songs, song);
  return song;
}

char *
tw_check_tune (const TwGameSong *song, int tune)
{
  if (song->compiled == NULL || tune <= song->compiled->tune_count)
    return NULL;
  return g_strdup_printf (_ ("There is no tune %d in \"%s\", which has %d."), tune, song->source->base.name,
                          song->compiled->tune_count);
}

/* `holder` is NULL for the title menu. */
static void
cast_choice (TwCompiledGame *game, TwId id, int tune, const TwRecord *holder, GPtrArray *problems)
{
  const TwSong *source = tw_snapshot_get (game->snapshot, TW_KIND_SONG, id);
  g_autofree char *who =
      holder != NULL ? g_strdup_printf (_ ("Area \"%s\""), holder->name) : g_strdup (_ ("The title menu"));
  g_autofree char *fault = source != NULL ? tw_check_tune (tw_cast_song (game, source, problems), tune) : NULL;

  if (fault != NULL)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-tune", holder, "%s cannot play its music. %s", who, fault);
  else if (source == NULL && id != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-song", holder,
                     "%s plays a song that the project no longer has.", who);
}

void
tw_begin_songs (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);

  if (settings->title_menu)
    cast_choice (game, settings->title_music, settings->title_tune, NULL, problems);
  for (guint i = 0; i < game->areas->len; i++) {
    const TwArea *area = ((const TwCompiledArea *) game->areas->pdata[i])->source;

    if (!area->silent)
      cast_choice (game, area->music, area->tune, &area->base, problems);
  }
}

int
tw_music_word (const TwCompiledGame *game, TwId song, int tune)
{
  const int index = find_song (game, song);

  return index >= 0 ? (C64_MUSIC_FIRST_SONG + index) | (tune - 1) << 8 : C64_MUSIC_GOES_ON;
}

int
tw_area_music_word (const TwCompiledGame *game, const TwArea *area)
{
  return area->silent ? C64_MUSIC_STOPS : tw_music_word (game, area->music, area->tune);
}

gboolean
tw_area_plays (const TwCompiledArea *area, const TwGameSong *song)
{
  for (guint i = 0; i < song->scripts->len; i++) {
    if (g_ptr_array_find (area->units, song->scripts->pdata[i], NULL))
      return TRUE;
  }
  return !area->source->silent && area->source->music == song->source->base.id;
}
