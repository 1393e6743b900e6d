#include "model/graphics/animate.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/graphics/budget/ids.h"
#include "model/graphics/budget/uses.h"
#include "model/graphics/palette.h"

#define WHITE 1
#define CYAN 3

/* A copy to change, or NULL. */
static TwRecord *
copy_animation (TwProject *project, TwId id, GError **error)
{
  gconstpointer animation = tw_snapshot_get (tw_project_peek (project), TW_KIND_CHAR_ANIMATION, id);

  if (animation != NULL)
    return tw_record_copy (animation);
  tw_fail (error, TW_ERROR_NOT_FOUND, "The animation no longer exists.");
  return NULL;
}

static const TwShape *
find_shape (TwProject *project, TwId id, GError **error)
{
  const TwShape *shape = tw_snapshot_get (tw_project_peek (project), TW_KIND_SHAPE, id);

  if (shape == NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "The shape no longer exists.");
  return shape;
}

static gboolean
store (TwProject *project, const char *label, TwCharAnimation *animation, GError **error)
{
  return tw_editing_put (project, label, (gpointer) tw_record_ref (animation), error);
}

/* That of most of the shape's chars, blank ones apart. */
static int
usual_colour (TwSnapshot *snapshot, const TwShape *shape, int count)
{
  int votes[TW_N_COLOURS] = { 0 };
  int best = 0;

  for (int i = 0; shape != NULL && i < shape->grid.width * shape->grid.height; i++) {
    const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, shape->grid.cells[i]);

    for (int corner = 0; tile != NULL && corner < 4; corner++) {
      int colour = tile->chars[corner].colour % count;

      votes[colour] += memcmp (tile->chars[corner].rows, (guint8[TW_CHAR_SIZE]){ 0 }, TW_CHAR_SIZE) != 0;
      if (votes[colour] > votes[best])
        best = colour;
    }
  }
  return best;
}

static void
choose_motion (TwSnapshot *snapshot, TwCharAnimation *animation, TwMotion motion)
{
  animation->motion = motion;
  if (motion != TW_MOTION_COLOURS || animation->colours->len > 0)
    return;

  int own = usual_colour (snapshot, tw_snapshot_get (snapshot, TW_KIND_SHAPE, animation->shape),
                          tw_tileset_count_char_colours (snapshot, animation->base.owner));
  TwColourStep steps[] = { { own }, { own != WHITE ? WHITE : CYAN } };

  g_array_append_vals (animation->colours, steps, G_N_ELEMENTS (steps));
}

TwId
tw_shape_animate (TwProject *project, TwId shape_id, TwMotion motion, GError **error)
{
  const TwShape *shape = find_shape (project, shape_id, error);
  g_autoptr (TwRecord) record = NULL;
  int step;

  if (shape == NULL)
    return TW_ID_NONE;
  if (tw_shape_find_animation (tw_project_peek (project), shape, &step) != NULL && step == 0) {
    tw_fail (error, TW_ERROR_INVALID, "The shape “%s” has an animation already.", shape->base.name);
    return TW_ID_NONE;
  }
  record = tw_record_new (TW_KIND_CHAR_ANIMATION, shape->base.owner, shape->base.name);

  TwCharAnimation *animation = (TwCharAnimation *) record;

  animation->shape = shape_id;
  choose_motion (tw_project_peek (project), animation, motion);
  return store (project, _ ("Animate"), animation, error) ? record->id : TW_ID_NONE;
}

gboolean
tw_char_animation_set_motion (TwProject *project, TwId animation_id, TwMotion motion, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);

  if (record == NULL)
    return FALSE;
  choose_motion (tw_project_peek (project), (TwCharAnimation *) record, motion);
  return store (project, _ ("Change Motion"), (TwCharAnimation *) record, error);
}

static gboolean
check_step (const TwCharAnimation *animation, int step, int least, GError **error)
{
  if (step == 0 && least == 1)
    return tw_fail (error, TW_ERROR_INVALID, "The shape itself is always the first frame.");
  if (step < least || step >= tw_char_animation_count_listed (animation))
    return tw_fail (error, TW_ERROR_INVALID, "The animation “%s” has no such step.", animation->base.name);
  return TRUE;
}

static gboolean
check_motion (const TwCharAnimation *animation, TwMotion motion, GError **error)
{
  if (animation->motion == motion)
    return TRUE;
  if (motion == TW_MOTION_FRAMES)
    return tw_fail (error, TW_ERROR_INVALID, "The animation “%s” is not made of frames.", animation->base.name);
  return tw_fail (error, TW_ERROR_INVALID, "The animation “%s” is not made of colours.", animation->base.name);
}

static gboolean
check_room (const TwCharAnimation *animation, GError **error)
{
  return tw_char_animation_count_listed (animation) < TW_MAX_LISTED_STEPS ||
         tw_fail (error, TW_ERROR_TOO_LARGE, "An animation can have at most %d frames or colours.",
                  TW_MAX_LISTED_STEPS);
}

static char *
name_frame (TwSnapshot *snapshot, const TwCharAnimation *animation)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  TW_EACH (TwRecord, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, animation->base.owner))
    g_hash_table_add (taken, shape->name);
  for (int number = 2;; number++) {
    char *name = g_strchug (g_strdup_printf ("%s %d", animation->base.name, number));

    if (!g_hash_table_contains (taken, name))
      return name;
    g_free (name);
  }
}

/* Cells that hold one tile in the source hold one tile in the copy. */
static TwId
copy_shape (TwProject *project, const TwShape *source, TwId tileset, const char *name)
{
  g_autoptr (GHashTable) copies = tw_ids_new ();
  TwShape *shape = tw_record_new (TW_KIND_SHAPE, tileset, name);

  tw_grid_reset (&shape->grid, source->grid.width, source->grid.height);
  for (int i = 0; i < source->grid.width * source->grid.height; i++) {
    const TwTile *original = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, source->grid.cells[i]);

    if (original != NULL && !tw_ids_contain (copies, original->base.id)) {
      tw_ids_map (copies, original->base.id, tw_project_put (project, tw_record_clone (original, tileset)));
    }
    shape->grid.cells[i] = tw_ids_lookup (copies, source->grid.cells[i]);
  }
  return tw_project_put (project, shape);
}

TwId
tw_char_animation_add_frame (TwProject *project, TwId animation_id, int step, TwId source_id, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);
  TwCharAnimation *animation = (TwCharAnimation *) record;
  const TwShape *source = record != NULL ? find_shape (project, source_id, error) : NULL;

  if (source == NULL || !check_motion (animation, TW_MOTION_FRAMES, error) || !check_step (animation, step, 0, error) ||
      !check_room (animation, error))
    return TW_ID_NONE;

  g_autofree char *name = name_frame (tw_project_peek (project), animation);

  tw_project_begin (project, _ ("Add Frame"));

  TwShapeFrame frame = { copy_shape (project, source, record->owner, name) };

  g_array_insert_val (animation->frames, step, frame);
  tw_project_put (project, g_steal_pointer (&record));
  return tw_project_commit (project, error) ? frame.shape : TW_ID_NONE;
}

static gboolean
check_colour (TwProject *project, const TwCharAnimation *animation, int colour, GError **error)
{
  int count = tw_tileset_count_char_colours (tw_project_peek (project), animation->base.owner);

  return check_motion (animation, TW_MOTION_COLOURS, error) &&
         ((colour >= 0 && colour < count) ||
          tw_fail (error, TW_ERROR_INVALID, "A char of this tileset can only have one of the first %d colours.",
                   count));
}

gboolean
tw_char_animation_add_colour (TwProject *project, TwId animation_id, int step, int colour, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);
  TwCharAnimation *animation = (TwCharAnimation *) record;

  if (record == NULL || !check_colour (project, animation, colour, error) || !check_step (animation, step, -1, error) ||
      !check_room (animation, error))
    return FALSE;
  g_array_insert_vals (animation->colours, step + 1, &(TwColourStep){ colour }, 1);
  return store (project, _ ("Add Colour"), animation, error);
}

gboolean
tw_char_animation_set_colour (TwProject *project, TwId animation_id, int step, int colour, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);
  TwCharAnimation *animation = (TwCharAnimation *) record;

  if (record == NULL || !check_colour (project, animation, colour, error) || !check_step (animation, step, 0, error))
    return FALSE;
  g_array_index (animation->colours, TwColourStep, step).colour = colour;
  return store (project, _ ("Change Colour"), animation, error);
}

gboolean
tw_char_animation_move_step (TwProject *project, TwId animation_id, int from, int to, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);
  TwCharAnimation *animation = (TwCharAnimation *) record;
  gboolean frames = record != NULL && animation->motion == TW_MOTION_FRAMES;
  int first = frames ? 1 : 0;

  if (record == NULL || !check_step (animation, from, first, error) || !check_step (animation, to, first, error))
    return FALSE;

  GArray *list = frames ? animation->frames : animation->colours;
  gsize size = g_array_get_element_size (list);
  g_autofree char *item = g_memdup2 (list->data + size * (from - first), size);

  g_array_remove_index (list, from - first);
  g_array_insert_vals (list, to - first, item, 1);
  return store (project, frames ? _ ("Move Frame") : _ ("Move Colour"), animation, error);
}

/* With those of its tiles that nothing else shows. */
static void
delete_if_unused (TwProject *project, TwId id)
{
  g_autoptr (GPtrArray) uses = tw_shape_find_uses (tw_project_peek (project), id);
  g_autoptr (TwRecord) record =
      (gpointer) tw_record_ref (tw_snapshot_get (tw_project_peek (project), TW_KIND_SHAPE, id));
  const TwShape *shape = (const TwShape *) record;

  if (shape == NULL || uses->len > 0)
    return;
  tw_project_delete (project, TW_KIND_SHAPE, id);
  for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
    if (tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, shape->grid.cells[i]) == NULL)
      continue;

    g_autoptr (GPtrArray) tile_uses = tw_tile_find_uses (tw_project_peek (project), shape->grid.cells[i]);

    if (tile_uses->len == 0)
      tw_project_delete (project, TW_KIND_TILE, shape->grid.cells[i]);
  }
}

gboolean
tw_char_animation_remove_step (TwProject *project, TwId animation_id, int step, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);
  TwCharAnimation *animation = (TwCharAnimation *) record;
  gboolean frames = record != NULL && animation->motion == TW_MOTION_FRAMES;

  if (record == NULL || !check_step (animation, step, frames ? 1 : 0, error))
    return FALSE;
  if (!frames) {
    g_array_remove_index (animation->colours, step);
    return store (project, _ ("Remove Colour"), animation, error);
  }

  TwId shape = tw_char_animation_frame (animation, step);

  g_array_remove_index (animation->frames, step - 1);
  tw_project_begin (project, _ ("Remove Frame"));
  tw_project_put (project, g_steal_pointer (&record));
  delete_if_unused (project, shape);
  return tw_project_commit (project, error);
}

gboolean
tw_char_animation_delete (TwProject *project, TwId animation_id, GError **error)
{
  g_autoptr (TwRecord) record = copy_animation (project, animation_id, error);

  if (record == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Delete Animation"));
  tw_project_delete (project, TW_KIND_CHAR_ANIMATION, animation_id);
  return tw_project_commit (project, error);
}
