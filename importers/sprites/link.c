#include "importers/sprites/link.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/aseprite/aseprite.h"
#include "importers/file.h"
#include "importers/sprites/files.h"
#include "model/sprites/studio/edit.h"

#define CHECKSUM_DIGITS 7

/* With forward slashes, so that it holds on every system. In full if the two have no folder in common. */
static char *
relative_path (GFile *folder, GFile *file)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GFile) above = g_object_ref (folder);
  g_autofree char *rest = NULL;

  while (above != NULL && (rest = g_file_get_relative_path (above, file)) == NULL) {
    g_autoptr (GFile) below = above;

    above = g_file_get_parent (below);
    g_string_append (path, "../");
  }
  return g_strdelimit (rest != NULL ? g_strconcat (path->str, rest, NULL) : g_file_get_path (file), G_DIR_SEPARATOR_S,
                       '/');
}

static TwSheetCell
describe_cell (const TwDraftFrame *each)
{
  const TwPicture *picture = &each->frame->picture;
  g_autofree char *width = g_strdup_printf ("%d", picture->width);
  g_autofree char *digest = g_compute_hmac_for_data (G_CHECKSUM_SHA1, (const guchar *) width, strlen (width),
                                                     picture->pixels, (gsize) picture->width * picture->height);

  digest[CHECKSUM_DIGITS] = '\0';
  return (TwSheetCell){ each->frame->base.id, each->cell.x, each->cell.y, (int) g_ascii_strtoll (digest, NULL, 16) };
}

static void
describe_cells (const TwSpriteDraft *draft, GArray *cells)
{
  g_array_set_size (cells, draft->frames->len);
  for (guint i = 0; i < cells->len; i++)
    g_array_index (cells, TwSheetCell, i) = describe_cell (tw_draft_frame (draft, i));
}

gboolean
tw_sheet_link (TwSprite *sprite, const TwSpriteDraft *draft, GFile *folder, GError **error)
{
  const TwSpriteOptions grid = draft->source == TW_SOURCE_GRID ? draft->options : (TwSpriteOptions){ 0 };

  if (draft->source == TW_SOURCE_HARDWARE)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be linked: only PNG and Aseprite sheets can.",
                    draft->file_name);
  g_free (sprite->sheet);
  sprite->sheet = relative_path (folder, draft->file);
  sprite->sheet_width = grid.width;
  sprite->sheet_height = grid.height;
  sprite->sheet_margin = grid.margin;
  sprite->sheet_spacing = grid.spacing;
  sprite->sheet_wide = draft->options.wide == TW_CHOICE_YES;
  sprite->sheet_keyed = draft->options.keyed == TW_CHOICE_YES;
  describe_cells (draft, sprite->sheet_cells);
  return TRUE;
}

GPtrArray *
tw_sheet_list_files (const TwSprite *sprite, GFile *folder)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  GFile *image = NULL;

  if (sprite->sheet[0] == '\0')
    return files;
  g_ptr_array_add (files, g_file_resolve_relative_path (folder, sprite->sheet));
  if (tw_file_has_extension (files->pdata[0], "json"))
    image = tw_aseprite_find_image (files->pdata[0]);
  if (image != NULL)
    g_ptr_array_add (files, image);
  return files;
}

static gboolean
same_place (const TwSheetCell *a, const TwSheetCell *b)
{
  return a->column == b->column && a->row == b->row;
}

static gboolean
same_layout (const GArray *known, const GArray *cells)
{
  gboolean same = known->len == cells->len;

  for (guint i = 0; same && i < cells->len; i++)
    same = same_place (&g_array_index (known, TwSheetCell, i), &g_array_index (cells, TwSheetCell, i));
  return same;
}

/* For each of the sheet's cells, the index of the known one that it continues, or -1. An unchanged picture is found
 * wherever it has moved if the layout has changed; otherwise, and for a changed picture, its place decides. */
static int *
match_cells (const GArray *known, const GArray *cells)
{
  static const struct {
    gboolean place, picture;
  } passes[] = { { TRUE, TRUE }, { FALSE, TRUE }, { TRUE, FALSE } };
  g_autofree gboolean *taken = g_new0 (gboolean, known->len);
  int *matches = g_new (int, cells->len);

  memset (matches, -1, cells->len * sizeof *matches);
  for (gsize pass = 0; pass < G_N_ELEMENTS (passes); pass++) {
    if (!passes[pass].place && same_layout (known, cells))
      continue;
    for (guint i = 0; i < cells->len; i++) {
      const TwSheetCell *cell = &g_array_index (cells, TwSheetCell, i);

      for (guint k = 0; k < known->len && matches[i] < 0; k++) {
        const TwSheetCell *old = &g_array_index (known, TwSheetCell, k);

        if (taken[k] || (passes[pass].place && !same_place (old, cell)) ||
            (passes[pass].picture && old->checksum != cell->checksum))
          continue;
        taken[k] = TRUE;
        matches[i] = (int) k;
      }
    }
  }
  return matches;
}

/* Known cells that the sheet has lost are remembered where no other has taken their place, as they may come back. */
static void
remember_lost_cells (const GArray *known, GArray *cells)
{
  const guint present = cells->len;

  for (guint k = 0; k < known->len && cells->len < TW_MAX_DRAFT_FRAMES; k++) {
    const TwSheetCell *old = &g_array_index (known, TwSheetCell, k);
    gboolean lost = TRUE;

    for (guint i = 0; i < present && lost; i++) {
      const TwSheetCell *cell = &g_array_index (cells, TwSheetCell, i);

      lost = cell->frame != old->frame && !same_place (cell, old);
    }
    if (lost)
      g_array_append_val (cells, *old);
  }
}

static void
replace_picture (TwProject *project, const TwFrame *frame, const TwPicture *picture)
{
  TwFrame *changed = tw_record_copy (frame);

  tw_picture_reset (&changed->picture, picture->width, picture->height);
  memcpy (changed->picture.pixels, picture->pixels, (gsize) picture->width * picture->height);
  tw_project_put (project, changed);
}

/* Gives each of `cells` its frame. A frame that the artist has deleted comes back only if its cell has changed. */
static void
update_frames (TwProject *project, const TwSprite *sprite, const TwSpriteDraft *draft, GArray *cells)
{
  g_autofree int *matches = match_cells (sprite->sheet_cells, cells);

  for (guint i = 0; i < cells->len; i++) {
    TwSheetCell *cell = &g_array_index (cells, TwSheetCell, i);
    const TwSheetCell *old = matches[i] >= 0 ? &g_array_index (sprite->sheet_cells, TwSheetCell, matches[i]) : NULL;
    const TwFrame *frame = old != NULL ? tw_snapshot_get (tw_project_peek (project), TW_KIND_FRAME, old->frame) : NULL;

    if (old != NULL && old->checksum == cell->checksum) {
      cell->frame = old->frame;
    } else if (frame != NULL && frame->base.owner == sprite->base.id) {
      cell->frame = old->frame;
      replace_picture (project, frame, &tw_draft_frame (draft, i)->frame->picture);
    } else {
      tw_draft_put_child (project, sprite->base.id, tw_draft_frame (draft, i)->frame);
    }
  }
}

/* Adds the tags that show a new frame and have a name that the sprite lacks. */
static void
add_new_tags (TwProject *project, TwId sprite, const TwSpriteDraft *draft, const GArray *cells)
{
  for (guint i = 0; i < draft->animations->len; i++) {
    TwAnimation *tag = draft->animations->pdata[i];
    gboolean wanted = FALSE;

    for (guint s = 0; s < tag->steps->len; s++) {
      TwAnimationStep *step = &g_array_index (tag->steps, TwAnimationStep, s);
      guint index = 0;

      while (tw_draft_frame (draft, index)->frame->base.id != step->frame)
        index++;
      wanted |= g_array_index (cells, TwSheetCell, index).frame == step->frame;
      step->frame = g_array_index (cells, TwSheetCell, index).frame;
    }
    TW_EACH (TwRecord, animation, tw_snapshot_children (tw_project_peek (project), TW_KIND_ANIMATION, sprite))
      wanted &= g_ascii_strcasecmp (animation->name, tag->base.name) != 0;
    if (wanted)
      tw_draft_put_child (project, sprite, tag);
  }
}

static TwSpriteDraft *
read_linked (const TwSprite *sprite, GFile *folder, GError **error)
{
  const TwSpriteOptions options = { .width = sprite->sheet_width,
                                    .height = sprite->sheet_height,
                                    .margin = sprite->sheet_margin,
                                    .spacing = sprite->sheet_spacing,
                                    .wide = tw_choice (sprite->sheet_wide),
                                    .keyed = tw_choice (sprite->sheet_keyed) };
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, sprite->sheet);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "There is no file \"%s\".", sprite->sheet);
    return NULL;
  }
  return tw_sprite_file_read (file, &options, error);
}

static const TwSprite *
find_linked (TwSnapshot *snapshot, TwId id, GError **error)
{
  const TwSprite *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, id);

  if (sprite != NULL && sprite->sheet[0] != '\0')
    return sprite;
  tw_fail (error, TW_ERROR_NOT_FOUND, "That sprite has no linked sheet.");
  return NULL;
}

gboolean
tw_sheet_reload (TwProject *project, TwId sprite, GFile *folder, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwSprite *linked = find_linked (before, sprite, error);
  g_autoptr (TwSpriteDraft) draft = linked != NULL ? read_linked (linked, folder, error) : NULL;
  TwSprite *changed;

  if (draft == NULL)
    return FALSE;
  changed = tw_record_copy (linked);
  describe_cells (draft, changed->sheet_cells);
  tw_project_begin (project, _ (TW_RELOAD_SHEET));
  update_frames (project, linked, draft, changed->sheet_cells);
  add_new_tags (project, sprite, draft, changed->sheet_cells);
  remember_lost_cells (linked->sheet_cells, changed->sheet_cells);
  tw_project_put (project, changed);
  tw_sprites_cover_changes (project, before);
  return tw_project_commit (project, error);
}

gboolean
tw_sheet_unlink (TwProject *project, TwId sprite, GError **error)
{
  const TwSprite *linked = find_linked (tw_project_peek (project), sprite, error);
  TwSprite *changed;

  if (linked == NULL)
    return FALSE;
  changed = tw_record_copy (linked);
  changed->sheet[0] = '\0';
  changed->sheet_width = changed->sheet_height = changed->sheet_margin = changed->sheet_spacing = 0;
  changed->sheet_wide = changed->sheet_keyed = FALSE;
  g_array_set_size (changed->sheet_cells, 0);
  tw_project_begin (project, _ ("Unlink Sheet"));
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}
