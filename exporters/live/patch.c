/* Checks that two builds number things alike, and patches the game's file. The other steps are in patch-*.c. */
#include <glib/gi18n.h>

#include "exporters/kit/linked.h"
#include "exporters/live/patch-private.h"
#include "model/field.h"

#define STACK 0x100
#define VIC_SPRITE_SHARED 0xd025

gboolean
tw_builds_are_alike (const TwBuild *a, const TwBuild *b)
{
  gboolean alike = a->files->len == b->files->len;

  for (guint i = 0; alike && i < a->files->len; i++)
    alike = g_bytes_equal (tw_build_file (a, i), tw_build_file (b, i));
  return alike;
}

void
tw_patch_merge (guint8 *ram, const guint8 *old, const guint8 *new, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if (ram[i] == old[i])
      ram[i] = new[i];
}

void
tw_patch_call (TwPatch *patch, const char *label)
{
  TwCpu *cpu = patch->cpu;
  const guint16 back = cpu->pc - 1;

  cpu->memory[STACK + cpu->s--] = back >> 8;
  cpu->memory[STACK + cpu->s--] = back & 0xff;
  cpu->pc = tw_game_address (patch->new.game, label);
}

static gboolean
have_same_areas (const TwCompiledGame *old, const TwCompiledGame *new)
{
  gboolean same = old->areas->len == new->areas->len;

  for (guint i = 0; same && i < old->areas->len; i++) {
    const TwCompiledArea *a = old->areas->pdata[i], *b = new->areas->pdata[i];

    same = a->source->base.id == b->source->base.id && a->level->file_number == b->level->file_number &&
           a->index == b->index && a->tileset->file_number == b->tileset->file_number;
  }
  return same;
}

static gboolean
have_same_units (const TwCompiledGame *old, const TwCompiledGame *new)
{
  gboolean same = old->units->len == new->units->len && old->types->len == new->types->len;

  for (guint i = 0; same && i < old->units->len; i++) {
    const TwUnit *a = old->units->pdata[i], *b = new->units->pdata[i];

    same = a->source != NULL && b->source != NULL ? a->source->id == b->source->id : g_str_equal (a->name, b->name);
    same &= a->resource != NULL && b->resource != NULL ? a->resource->file_number == b->resource->file_number
                                                       : a->resource == b->resource;
  }
  return same;
}

static gboolean
check_numbering (TwPatch *patch)
{
  const TwCompiledGame *old = patch->old.game, *new = patch->new.game;
  const GArray *files = patch->new.build->files;

  if (old->side_files > 0)
    return tw_patch_refuse (patch, _ ("the game has several disk sides"));
  if (old->features != new->features)
    return tw_patch_refuse (patch, _ ("the game needs other parts of the engine"));
  if (!g_str_equal (tw_state_describe_layout (old->state), tw_state_describe_layout (new->state)))
    return tw_patch_refuse (patch, _ ("the game has other actors, objects, flags or items"));
  if (!have_same_units (old, new))
    return tw_patch_refuse (patch, _ ("the areas need other sprites, actor types or scripts"));
  if (patch->old.build->files->len != files->len || !have_same_areas (old, new))
    return tw_patch_refuse (patch, _ ("the game has other areas, levels, tilesets or songs"));
  if (!tw_kits_are_alike (old, new))
    return tw_patch_refuse (patch, _ ("the game needs other parts of the engine"));
  return TRUE;
}

static gboolean
find_area (TwPatch *patch)
{
  const C64Place *place = (const C64Place *) tw_patch_at (&patch->old, "destination");
  const TwId id = tw_state_map_find_area (patch->old.build->state_map, place->level[0], place->area[0]);

  patch->old.area = g_hash_table_lookup (patch->old.game->by_id, &id);
  patch->new.area = g_hash_table_lookup (patch->new.game->by_id, &id);
  return patch->new.area != NULL || tw_patch_refuse (patch, _ ("the player is in no area"));
}

static const char *
describe_piece (const TwFilePiece *piece)
{
  if (piece->type == TW_PART_SOUND || piece->type == TW_PART_MUSIC)
    return _ ("the sound has changed");
  return _ ("the game starts in another state");
}

/* Its code is not relocatable, so nothing in it may move. */
static gboolean
patch_game_file (TwPatch *patch)
{
  const GArray *old_pieces = g_array_index (patch->old.build->files, TwBuildFile, C64_GAME_FILE).pieces;
  const GArray *pieces = g_array_index (patch->new.build->files, TwBuildFile, C64_GAME_FILE).pieces;
  const guint8 *old = g_bytes_get_data (tw_build_file (patch->old.build, C64_GAME_FILE), NULL);
  const guint8 *new = g_bytes_get_data (tw_build_file (patch->new.build, C64_GAME_FILE), NULL);
  const C64Game *old_record = (const C64Game *) old, *record = (const C64Game *) new;
  guint start = 0;

  for (guint i = 0; i < MIN (pieces->len, old_pieces->len); i++) {
    const TwFilePiece *piece = &g_array_index (pieces, TwFilePiece, i);
    const gboolean is_constant = piece->type == TW_PART_ENGINE || piece->type == TW_PART_ACTOR_TYPE;

    if (piece->end != g_array_index (old_pieces, TwFilePiece, i).end ||
        (!is_constant && memcmp (old + start, new + start, piece->end - start) != 0))
      return tw_patch_refuse (patch, describe_piece (piece));
    start = piece->end;
  }
  if (memcmp (old_record->title, record->title, sizeof record->title) != 0)
    tw_patch_call (patch, "init_panel");
  if (memcmp (old_record->sprite_colours, record->sprite_colours, sizeof record->sprite_colours) != 0)
    memcpy (&patch->new.ram[VIC_SPRITE_SHARED], record->sprite_colours, sizeof record->sprite_colours);
  tw_patch_merge (&patch->new.ram[C64_HEAP_START], old, new, start);
  return TRUE;
}

/* The kit's settings may be in the core too. */
static gboolean
patch_core (TwPatch *patch)
{
  g_autoptr (GBytes) old = tw_kit_core (patch->old.game);
  g_autoptr (GBytes) new = tw_kit_core (patch->new.game);

  tw_patch_merge (&patch->new.ram[C64_ENGINE_START], g_bytes_get_data (old, NULL), g_bytes_get_data (new, NULL),
                  g_bytes_get_size (new));
  return TRUE;
}

/* The font changes in place. What another layout leaves on the screen only a restart clears. */
static gboolean
patch_panel (TwPatch *patch)
{
  if (!tw_field_equal (tw_fields_find (tw_kind_info (TW_KIND_GAME)->fields, "panel"),
                       tw_snapshot_game (patch->old.game->snapshot), tw_snapshot_game (patch->new.game->snapshot)))
    return tw_patch_refuse (patch, _ ("the panel has another layout"));
  tw_patch_merge (&patch->new.ram[C64_PANEL_START],
                  g_bytes_get_data (tw_build_file (patch->old.build, C64_PANEL_FILE), NULL),
                  g_bytes_get_data (tw_build_file (patch->new.build, C64_PANEL_FILE), NULL),
                  g_bytes_get_size (tw_build_file (patch->new.build, C64_PANEL_FILE)));
  return TRUE;
}

static gboolean
check_songs (TwPatch *patch)
{
  const GArray *files = patch->new.build->files;

  for (guint i = 0; i < files->len; i++)
    if (g_array_index (files, TwBuildFile, i).type == TW_PART_MUSIC &&
        !g_bytes_equal (tw_build_file (patch->old.build, i), tw_build_file (patch->new.build, i)))
      return tw_patch_refuse (patch, _ ("a song has changed"));
  return TRUE;
}

const char *
tw_patch_game (const TwBuild *from, const TwBuild *to, TwCpu *cpu)
{
  g_autofree TwCpu *copy = g_memdup2 (cpu, sizeof *cpu);
  TwPatch patch = { .old = { from, from->compiled, .ram = cpu->memory },
                    .new = { to, to->compiled, .ram = copy->memory },
                    .cpu = copy };

  if (check_numbering (&patch) && find_area (&patch) && patch_core (&patch) && patch_game_file (&patch) &&
      patch_panel (&patch) && check_songs (&patch) && tw_patch_resources (&patch) && tw_patch_level (&patch) &&
      tw_patch_actors (&patch) && tw_patch_scripts (&patch) && tw_patch_tileset (&patch) && tw_patch_view (&patch))
    *cpu = *copy;
  return patch.obstacle;
}
