#include "exporters/link/link.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "exporters/compile/contributors.h"
#include "exporters/compile/units.h"
#include "exporters/front/front.h"
#include "exporters/kit/arms.h"
#include "exporters/kit/linked.h"
#include "exporters/kit/maps.h"
#include "exporters/kit/panel.h"
#include "exporters/link/memory.h"
#include "exporters/link/saves.h"
#include "exporters/music/link.h"
#include "exporters/pack/cache.h"
#include "exporters/script/scripts.h"
#include "exporters/sides/sides.h"
#include "exporters/sound/effects.h"
#include "exporters/watch/setup.h"
#include "model/text/font.h"

#define ENGINE_RESOURCES "/org/tilewright/engine/"
#define WORD 2

static GBytes *
engine_file (const char *resource)
{
  return g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GBytes *
tw_engine_labels (void)
{
  return engine_file (ENGINE_RESOURCES "engine-labels");
}

static void
clear_file (gpointer file)
{
  g_free (((TwBuildFile *) file)->name);
  g_bytes_unref (((TwBuildFile *) file)->content);
  g_clear_pointer (&((TwBuildFile *) file)->pieces, g_array_unref);
}

GArray *
tw_build_files_new (void)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (TwBuildFile));

  g_array_set_clear_func (files, clear_file);
  return files;
}

static GPtrArray *
bytes_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
}

static void
link_scripts (const TwCompiledGame *game, GByteArray *file, GArray *pieces, C64Game *record)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  GBytes *pairs = tw_scripts_get_pairs (game);

  tw_put_word (record->text_pairs, C64_HEAP_START + (int) file->len);
  g_byte_array_append (file, g_bytes_get_data (pairs, NULL), (guint) g_bytes_get_size (pairs));
  tw_name_piece (pieces, file, TW_PART_SCRIPT, N_ ("Text dictionary"));
  tw_put_far (record->on_start, tw_find_script (game, settings->on_start));
  tw_put_far (record->on_tick, tw_find_script (game, settings->on_tick));
  tw_put_word (record->bit_count, (int) tw_state_count_bits (game->state));
  record->first_level[0] = ((const TwCompiledLevel *) game->levels->pdata[0])->file_number;
}

/* The room for a song lies before the conductor's variables, and stands for the song that needs it all. */
static void
name_music (const TwCompiledGame *game, const GByteArray *file, GArray *pieces, const C64Game *record)
{
  const guint start = (record->song[0] | (guint) record->song[1] << 8) - C64_HEAP_START;
  TwFilePiece *room;

  if ((game->features & C64_FEATURE_SOUND) == 0)
    return;
  tw_name_piece (pieces, file, TW_PART_SOUND, N_ ("Sound timing"))->end = start;
  room = tw_name_piece (pieces, file, TW_PART_MUSIC, N_ ("The largest song"));
  room->end = start + game->song_room;
  for (guint i = 0; i < game->songs->len; i++) {
    const TwGameSong *song = game->songs->pdata[i];

    if (song->compiled->module->bytes->len == game->song_room)
      room->record = &song->source->base;
  }
  tw_name_piece (pieces, file, TW_PART_SOUND, N_ ("Sound variables"));
}

/* It ends with the low and then the high byte of each file's size, which are left for put_sizes. */
static GByteArray *
link_game (const TwCompiledGame *game, const TwBuildOptions *options, guint file_count, GArray *pieces)
{
  GByteArray *file = g_byte_array_new ();
  C64Game record = { .sprite_colours = { (guint8) game->sprite_colours[0], (guint8) game->sprite_colours[1] },
                     .features = { (guint8) game->features } };
  int state;

  tw_kit_append_code (game, file, pieces); /* which starts with room for the record */
  state = C64_HEAP_START + (int) file->len;
  tw_put_word (record.variables, state);
  tw_put_word (record.bits, state + (int) tw_state_append (game->state, file));
  tw_name_piece (pieces, file, TW_PART_STATE, N_ ("Flags and variables"));
  if (game->features & C64_FEATURE_SCRIPTS)
    link_scripts (game, file, pieces, &record);
  tw_link_sound (game, file, &record);
  name_music (game, file, pieces, &record);
  tw_link_effects (game, file, &record);
  tw_name_piece (pieces, file, TW_PART_SOUND, N_ ("Sound effects"))->record =
      game->sounds->len > 0 ? game->sounds->pdata[0] : NULL;
  tw_link_sides (game, file, &record);
  tw_name_piece (pieces, file, TW_PART_ENGINE, TW_SIDES_PIECE);
  memcpy (record.start, &game->start, sizeof game->start);
  tw_font_fit_name (record.title, C64_PANEL_WIDTH, tw_snapshot_game (game->snapshot)->base.name);
  tw_put_word (record.weapon, game->weapon);

  tw_put_word (record.types, C64_HEAP_START + (int) file->len);
  for (guint i = 0; i < game->types->len; i++) {
    guint8 far[sizeof (C64Far)];

    tw_put_far (far, ((const TwCompiledType *) game->types->pdata[i])->unit);
    g_byte_array_append (file, far, sizeof far);
  }
  tw_name_piece (pieces, file, TW_PART_ACTOR_TYPE, N_ ("Table of actor types"));
  if (game->features & C64_FEATURE_SAVES)
    tw_link_checkpoints (game, options, file_count - 1, file, &record);
  tw_name_piece (pieces, file, TW_PART_SAVES, N_ ("State at the last checkpoint"));
  tw_put_word (record.sizes_low, C64_HEAP_START + (int) file->len);
  tw_put_word (record.sizes_high, C64_HEAP_START + (int) (file->len + file_count));
  memcpy (file->data, &record, sizeof record);
  g_byte_array_set_size (file, file->len + 2 * file_count);
  tw_name_piece (pieces, file, TW_PART_ENGINE, N_ ("Table of files"));
  return file;
}

static void
put_sizes (GByteArray *game_file, const GPtrArray *contents)
{
  guint8 *low = game_file->data + game_file->len - 2 * contents->len;

  for (guint i = 0; i < contents->len; i++) {
    gsize size = g_bytes_get_size (contents->pdata[i]);

    low[i] = (guint8) size;
    low[contents->len + i] = (guint8) (size >> 8);
  }
}

static void
append_needs (GByteArray *file, const TwCompiledArea *area, C64Area *record)
{
  g_autoptr (GPtrArray) resources = tw_area_resources (area);

  tw_put_word (record->needs, (int) file->len);
  for (guint i = 0; i < resources->len; i++)
    g_byte_array_append (file, &((TwCompiledResource *) resources->pdata[i])->file_number, 1);
  g_byte_array_append (file, (guint8[]){ 0 }, 1);
  for (guint i = 0; i < area->units->len; i++)
    record->reach[0] = (guint8) MAX (record->reach[0], ((TwUnit *) area->units->pdata[i])->figure.reach);
}

/* Appends the bytes, and puts their offset in a word. */
static void
append_block (GByteArray *file, const GByteArray *block, guint8 offset[WORD])
{
  tw_put_word (offset, (int) file->len);
  g_byte_array_append (file, block->data, block->len);
}

/* Returns the offset of the Area record. */
static guint
append_area (const TwCompiledGame *game, GByteArray *file, const TwCompiledArea *area, guint animations)
{
  guint start;
  const TwArea *source = area->source;
  const guint8 end_of_links = 0;
  C64Area record = {
    .width = { (guint8) area->map.width },
    .height = { (guint8) area->map.height },
    .colours = { (guint8) source->colours[0], (guint8) source->colours[1], (guint8) source->colours[2] },
    .multicolour = { source->hires ? 0 : C64_AREA_MIXED },
    .tileset = { area->tileset->file_number },
    .checkpoint = { (guint8) source->checkpoint },
    .sprite_limits = { area->sprite_limits[0], area->sprite_limits[1] },
  };

  tw_font_fit_name (record.name, C64_PANEL_WIDTH, source->base.name);
  tw_put_word (record.music, tw_area_music_word (game, source));
  tw_put_word (record.animations, (int) animations);
  append_block (file, area->objects, record.objects);
  append_block (file, area->actors, record.actors);
  append_block (file, area->navigation, record.navigation);
  tw_put_far (record.spawner, area->spawner);
  tw_put_far (record.on_enter, tw_find_script (game, source->on_enter));
  append_needs (file, area, &record);
  for (guint i = 0; i < area->links->len; i++)
    record.touch_links[0] |= g_array_index (area->links, C64Link, i).kind[0] == C64_LINK_TOUCH;
  start = file->len;
  g_byte_array_append (file, (const guint8 *) &record, sizeof record);
  g_byte_array_append (file, (const guint8 *) area->links->data, area->links->len * sizeof (C64Link));
  tw_append_covers (game->snapshot, source, file);
  g_byte_array_append (file, &end_of_links, 1);
  tw_append_packed_map (game, area, file);
  return start;
}

/* Adds what takes room in it to the contributors in `areas`. */
static GBytes *
link_level (const TwCompiledGame *game, const TwCompiledLevel *level, GArray *areas)
{
  g_autoptr (GHashTable) animations = g_hash_table_new (NULL, NULL); /* a tileset to their offset */
  GByteArray *file = g_byte_array_new ();

  g_byte_array_set_size (file, level->areas->len * WORD);
  for (guint i = 0; i < level->areas->len; i++) {
    const TwCompiledArea *area = level->areas->pdata[i];
    const TwCompiledTileset *tileset = area->tileset;
    guint start, record;

    if (!g_hash_table_contains (animations, tileset)) {
      g_hash_table_insert (animations, (gpointer) tileset, GUINT_TO_POINTER (file->len));
      g_byte_array_append (file, tileset->animations->data, tileset->animations->len);
      tw_contributors_add (areas, tileset->source->base.name, area->source->base.id, tileset->animations->len);
    }
    start = file->len;
    record = append_area (game, file, area, GPOINTER_TO_UINT (g_hash_table_lookup (animations, tileset)));
    tw_put_word (&file->data[i * WORD], (int) record);
    tw_contributors_add (areas, area->source->base.name, area->source->base.id, file->len - start);
  }
  tw_append_map_dictionary (game, level, file);
  return g_byte_array_free_to_bytes (file);
}

static guint
count_files (const TwCompiledGame *game)
{
  return C64_GAME_FILE + 1 + game->resources->len + game->tilesets->len + game->levels->len + game->songs->len +
         tw_kit_count_overlays (game) + (tw_save_slots (game) > 0);
}

guint
tw_link_count_files (const TwCompiledGame *game, const TwBuildOptions *options)
{
  return count_files (game) + (tw_front_is_built (game->snapshot, options) ? C64_FRONT_FILES : 0);
}

gssize
tw_link_least_free (const TwCompiledGame *game)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (TwFilePiece));
  g_autoptr (GByteArray) game_file = link_game (game, &(TwBuildOptions){ 0 }, count_files (game), pieces);
  gsize most = 0;

  for (guint i = 0; i < game->levels->len; i++) {
    const TwCompiledLevel *level = game->levels->pdata[i];
    g_autoptr (GArray) areas = tw_contributors_new ();
    g_autoptr (GBytes) file = link_level (game, level, areas);

    for (guint j = 0; j < level->areas->len; j++)
      most = MAX (most, g_bytes_get_size (file) + tw_area_resources_size (level->areas->pdata[j]));
  }
  return tw_heap_room (game, game_file->len) - (gssize) most;
}

static void
add_file (GPtrArray *contents, GArray *summary, GBytes *content, char *name)
{
  TwBuildFile file = { .name = name, .size = g_bytes_get_size (content) };

  g_ptr_array_add (contents, content);
  g_array_append_val (summary, file);
}

/* For the budget. `record` may be NULL. */
static void
describe (TwBuildFile *file, TwPartType type, const char *title, const TwRecord *record)
{
  file->type = type;
  file->title = title;
  file->kind = record != NULL ? record->kind : TW_KIND_GAME;
  file->id = record != NULL ? record->id : TW_ID_NONE;
}

static void
describe_last (GArray *summary, TwPartType type, const char *title, const TwRecord *record)
{
  describe (&g_array_index (summary, TwBuildFile, summary->len - 1), type, title, record);
}

/* The files before they are packed, in the order of their numbers. */
static GPtrArray *
link_contents (const TwCompiledGame *game, const TwBuildOptions *options, GArray *summary, GPtrArray *problems)
{
  g_autoptr (GBytes) panel = engine_file (ENGINE_RESOURCES "engine-panel");
  GPtrArray *contents = bytes_array_new ();
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (TwFilePiece));
  GByteArray *game_file = link_game (game, options, count_files (game), pieces);

  G_STATIC_ASSERT (C64_ENGINE_FILE == 0 && C64_PANEL_FILE == 1 && C64_GAME_FILE == 2);
  tw_link_setup (game, options->setup, game_file, problems);
  add_file (contents, summary, tw_kit_core (game), g_strdup (_ ("engine")));
  describe_last (summary, TW_PART_ENGINE, N_ ("Engine core"), NULL);
  add_file (contents, summary, tw_panel_file (game->snapshot, panel), g_strdup (_ ("status panel")));
  describe_last (summary, TW_PART_ENGINE, N_ ("Status panel"), NULL);
  add_file (
      contents, summary,
      g_bytes_new_with_free_func (game_file->data, game_file->len, (GDestroyNotify) g_byte_array_unref, game_file),
      g_strdup (_ ("game")));
  describe_last (summary, TW_PART_ENGINE, N_ ("Engine parts and state"), NULL);
  g_array_index (summary, TwBuildFile, C64_GAME_FILE).pieces = pieces;
  for (guint i = 0; i < game->resources->len; i++) {
    const TwCompiledResource *resource = game->resources->pdata[i];

    add_file (contents, summary, g_bytes_ref (resource->file),
              g_strdup_printf (resource->units->len > 1 ? _ ("\"%s\" and what loads with it") : "\"%s\"",
                               ((TwUnit *) resource->units->pdata[0])->name));
  }
  for (guint i = 0; i < game->tilesets->len; i++) {
    const TwCompiledTileset *tileset = game->tilesets->pdata[i];

    add_file (contents, summary, g_bytes_new (&tileset->data, sizeof tileset->data),
              g_strdup_printf (_ ("tileset \"%s\""), tileset->source->base.name));
    describe_last (summary, TW_PART_TILESET, NULL, &tileset->source->base);
  }
  for (guint i = 0; i < game->levels->len; i++) {
    const TwCompiledLevel *level = game->levels->pdata[i];
    g_autoptr (GArray) areas = tw_contributors_new ();
    GBytes *file = link_level (game, level, areas);

    tw_check_memory (game, level, g_bytes_get_size (file), areas, tw_heap_room (game, game_file->len), problems);
    add_file (contents, summary, file, g_strdup_printf (_ ("level \"%s\""), level->source->base.name));
    describe_last (summary, TW_PART_LEVEL, NULL, &level->source->base);
  }
  for (guint i = 0; i < game->songs->len; i++) {
    const TwGameSong *song = game->songs->pdata[i];

    add_file (contents, summary, tw_link_song (song, game_file),
              g_strdup_printf (_ ("song \"%s\""), song->source->base.name));
    describe_last (summary, TW_PART_MUSIC, NULL, &song->source->base);
  }
  for (guint i = 0; i < tw_kit_count_overlays (game); i++) {
    const char *name;
    GBytes *overlay = tw_kit_get_overlay (game, i, &name);

    add_file (contents, summary, overlay, g_strdup (name));
    describe_last (summary, TW_PART_ENGINE, name, NULL);
  }
  if (tw_save_slots (game) > 0) {
    add_file (contents, summary, tw_link_save_file (game, options->target, problems), g_strdup (_ ("saving")));
    describe_last (summary, TW_PART_SAVES, N_ ("Saving code"), NULL);
  }
  put_sizes (game_file, contents);
  return contents;
}

/* Whether the first area can be loaded while the loading picture shows. */
static gboolean
fits_below_picture (const TwCompiledGame *game, const GPtrArray *contents)
{
  const guint level = game->start.level[0] - ((const TwCompiledLevel *) game->levels->pdata[0])->file_number;
  const TwCompiledArea *area =
      ((const TwCompiledLevel *) game->levels->pdata[level])->areas->pdata[game->start.area[0]];
  const gsize size = g_bytes_get_size (contents->pdata[C64_GAME_FILE]) +
                     g_bytes_get_size (contents->pdata[game->start.level[0]]) + tw_area_resources_size (area);

  return C64_HEAP_START + size <= C64_MAP_START;
}

/* The opening takes the engine's place, and the engine goes last. */
static void
add_front (const TwCompiledGame *game, TwTarget target, GPtrArray *contents, GArray *summary)
{
  TwBuildFile *first = &g_array_index (summary, TwBuildFile, C64_ENGINE_FILE);
  GBytes *engine = contents->pdata[C64_ENGINE_FILE];
  char *name = first->name;
  const TwRecord *picture =
      tw_snapshot_get (game->snapshot, TW_KIND_BITMAP, tw_snapshot_game (game->snapshot)->loading_picture);

  contents->pdata[C64_ENGINE_FILE] = tw_front_link_opening (game, contents->len);
  first->name = g_strdup (_ ("opening"));
  first->size = g_bytes_get_size (contents->pdata[C64_ENGINE_FILE]);
  describe (first, TW_PART_FRONT, picture != NULL ? N_ ("Loading picture") : N_ ("Opening"), picture);
  add_file (contents, summary, tw_front_link (game, target, contents->len, fits_below_picture (game, contents)),
            g_strdup (_ ("front end")));
  describe_last (summary, TW_PART_FRONT, N_ ("Title menu and fades"), NULL);
  add_file (contents, summary, engine, name);
  describe_last (summary, TW_PART_ENGINE, N_ ("Engine core"), NULL);
}

/* The smaller of the two, behind the word that tells the loader which it is. `stream` may be NULL. */
static GBytes *
wrap_file (GBytes *content, GBytes *stream)
{
  gboolean packed = stream != NULL && g_bytes_get_size (stream) < g_bytes_get_size (content);
  GBytes *body = packed ? stream : content;
  GByteArray *file = g_byte_array_new ();
  guint8 header[WORD];

  tw_put_word (header, packed ? 0 : (int) g_bytes_get_size (content));
  g_byte_array_append (file, header, sizeof header);
  g_byte_array_append (file, g_bytes_get_data (body, NULL), (guint) g_bytes_get_size (body));
  return g_byte_array_free_to_bytes (file);
}

gboolean
tw_link_unpacked (const TwCompiledGame *game, const TwBuildOptions *options, GArray *summary, GPtrArray *problems)
{
  g_autoptr (GPtrArray) contents = link_contents (game, options, summary, problems);

  if (tw_problems_count (problems, TW_SEVERITY_ERROR) > 0)
    return FALSE;
  if (tw_front_is_built (game->snapshot, options))
    add_front (game, options->target, contents, summary);
  for (guint i = 0; i < contents->len; i++)
    g_array_index (summary, TwBuildFile, i).content = g_bytes_ref (contents->pdata[i]);
  return TRUE;
}

GPtrArray *
tw_link (const TwCompiledGame *game, const TwBuildOptions *options, GArray *summary, GPtrArray *problems)
{
  g_autoptr (GPtrArray) to_pack = g_ptr_array_new ();
  g_autoptr (GPtrArray) streams = NULL;
  GPtrArray *files;

  /* A cartridge has room for the files that start the game, and copies them six times as fast as it unpacks them. */
  guint first_packed =
      tw_target_info (options->target)->is_disk ? 0 : C64_GAME_FILE + 1 + 1; /* the player's resource is the first */

  if (!tw_link_unpacked (game, options, summary, problems))
    return NULL;
  for (guint i = first_packed; i < summary->len; i++)
    g_ptr_array_add (to_pack, g_array_index (summary, TwBuildFile, i).content);
  streams = tw_pack_all (to_pack, !options->no_cache);
  files = bytes_array_new ();
  for (guint i = 0; i < summary->len; i++) {
    TwBuildFile *file = &g_array_index (summary, TwBuildFile, i);

    g_ptr_array_add (files, wrap_file (file->content, i >= first_packed ? streams->pdata[i - first_packed] : NULL));
    file->packed_size = g_bytes_get_size (files->pdata[i]);
  }
  return files;
}
