#include "model/sprites/studio/library.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/graphics/budget/ids.h"
#include "model/graphics/drawing/edits.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/timeline.h"
#include "model/world/things/delete.h"

typedef enum {
  EDIT_NEW,
  EDIT_DUPLICATE,
  EDIT_RENAME,
  EDIT_MOVE,
  EDIT_DELETE
} Edit;

TwList
tw_sprites_list (TwSnapshot *snapshot, TwKind kind, TwId owner)
{
  return tw_drawing_siblings (snapshot, kind, owner);
}

guint
tw_sprites_position (TwSnapshot *snapshot, gconstpointer record)
{
  const TwRecord *base = record;
  const TwList list = tw_sprites_list (snapshot, base->kind, base->owner);
  guint position = 0;

  while (position < list.length && ((const TwRecord *) list.items[position])->id != base->id)
    position++;
  return position;
}

char *
tw_sprites_title (TwSnapshot *snapshot, gconstpointer record)
{
  const TwRecord *base = record;

  if (base->name[0] != '\0')
    return g_strdup (base->name);
  return g_strdup_printf (base->kind == TW_KIND_SPRITE  ? _ ("Sprite %u")
                          : base->kind == TW_KIND_FRAME ? _ ("Frame %u")
                                                        : _ ("Animation %u"),
                          tw_sprites_position (snapshot, record) + 1);
}

static gboolean
is_taken (TwList list, const char *name, TwId except)
{
  TW_EACH (TwRecord, other, list) {
    if (other->id != except && g_ascii_strcasecmp (other->name, name) == 0)
      return TRUE;
  }
  return FALSE;
}

char *
tw_sprites_free_name (TwSnapshot *snapshot, TwKind kind, TwId owner, const char *wanted)
{
  const TwList list = tw_sprites_list (snapshot, kind, owner);
  const char *space = strrchr (wanted, ' ');
  guint64 number = 1;
  const gboolean numbered = space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, G_MAXINT, &number, NULL);
  const int stem = (int) (numbered ? (gsize) (space - wanted) : strlen (wanted));
  char *name = g_strdup (wanted);

  while (name[0] != '\0' && is_taken (list, name, TW_ID_NONE)) {
    g_free (name);
    name = g_strdup_printf ("%.*s %u", stem, wanted, (guint) ++number);
  }
  return name;
}

static char *
accept_name (TwSnapshot *snapshot, const TwRecord *record, const char *name, GError **error)
{
  g_autofree char *clean = tw_drawing_clean_name (record->kind, name, error);

  if (clean == NULL || !is_taken (tw_sprites_list (snapshot, record->kind, record->owner), clean, record->id))
    return g_steal_pointer (&clean);
  tw_fail (error, TW_ERROR_INVALID, "Another %s is already named “%s”.", tw_kind_name (record->kind), clean);
  return NULL;
}

static TwSnapshot *
begin (TwProject *project, Edit edit, TwKind kind)
{
  static const char *const labels[][3] = {
    [EDIT_NEW] = { N_ ("New Sprite"), N_ ("New Frame"), N_ ("New Animation") },
    [EDIT_DUPLICATE] = { N_ ("Duplicate Sprite"), N_ ("Duplicate Frame"), N_ ("Duplicate Animation") },
    [EDIT_RENAME] = { N_ ("Rename Sprite"), N_ ("Rename Frame"), N_ ("Rename Animation") },
    [EDIT_MOVE] = { N_ ("Move Sprite"), N_ ("Move Frame"), N_ ("Move Animation") },
    [EDIT_DELETE] = { N_ ("Delete Sprite"), N_ ("Delete Frame"), N_ ("Delete Animation") },
  };

  return tw_sprites_begin (project, _ (labels[edit][kind == TW_KIND_SPRITE ? 0 : kind == TW_KIND_FRAME ? 1 : 2]));
}

gboolean
tw_canvas_check_size (TwPoint size, GError **error)
{
  if (size.x >= 1 && size.y >= 1 && size.x <= TW_CANVAS_WIDTH && size.y <= TW_CANVAS_HEIGHT)
    return TRUE;
  return tw_fail (error, TW_ERROR_INVALID, "A canvas cannot be %d × %d pixels: it is from 1 × 1 to %d × %d.", size.x,
                  size.y, TW_CANVAS_WIDTH, TW_CANVAS_HEIGHT);
}

static TwId
put_empty_frame (TwProject *project, TwId sprite, const char *wanted, TwPoint size, TwPoint hotspot)
{
  g_autofree char *name = tw_sprites_free_name (tw_project_peek (project), TW_KIND_FRAME, sprite, wanted);
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, sprite, name);

  tw_picture_reset (&frame->picture, size.x, size.y);
  frame->hotspot = hotspot;
  return tw_project_put (project, frame);
}

TwId
tw_sprite_add (TwProject *project, const char *name, TwPoint size, GError **error)
{
  g_autofree char *clean = accept_name (tw_project_peek (project), &(TwRecord){ .kind = TW_KIND_SPRITE }, name, error);

  if (clean == NULL || !tw_canvas_check_size (size, error))
    return TW_ID_NONE;

  TwSnapshot *before = begin (project, EDIT_NEW, TW_KIND_SPRITE);
  const TwId id = tw_project_put (project, tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, clean));

  put_empty_frame (project, id, _ ("Frame 1"), size, (TwPoint){ size.x / 2 & ~1, size.y });
  return tw_sprites_commit (project, before, error) ? id : TW_ID_NONE;
}

TwId
tw_frame_add_empty (TwProject *project, TwId like, GError **error)
{
  const TwFrame *frame = tw_editing_require (project, TW_KIND_FRAME, like, error);

  if (frame == NULL)
    return TW_ID_NONE;

  TwSnapshot *before = begin (project, EDIT_NEW, TW_KIND_FRAME);
  const TwId id = put_empty_frame (project, frame->base.owner, frame->base.name,
                                   (TwPoint){ frame->picture.width, frame->picture.height }, frame->hotspot);

  tw_drawing_move (project, TW_KIND_FRAME, id, tw_sprites_position (before, frame) + 1);
  return tw_sprites_commit (project, before, error) ? id : TW_ID_NONE;
}

TwId
tw_animation_add (TwProject *project, TwId frame, const char *name, GError **error)
{
  const TwRecord *shown = tw_editing_require (project, TW_KIND_FRAME, frame, error);

  if (shown == NULL)
    return TW_ID_NONE;

  g_autofree char *clean =
      accept_name (tw_project_peek (project), &(TwRecord){ TW_KIND_ANIMATION, .owner = shown->owner }, name, error);

  if (clean == NULL)
    return TW_ID_NONE;

  TwSnapshot *before = begin (project, EDIT_NEW, TW_KIND_ANIMATION);
  TwAnimation *animation = tw_record_new (TW_KIND_ANIMATION, shown->owner, clean);

  g_array_append_vals (animation->steps, &(TwAnimationStep){ frame, TW_USUAL_DURATION }, 1);

  const TwId id = tw_project_put (project, animation);

  return tw_sprites_commit (project, before, error) ? id : TW_ID_NONE;
}

static void
redirect (GHashTable *copies, TwId *frame)
{
  if (tw_ids_contain (copies, *frame))
    *frame = tw_ids_lookup (copies, *frame);
}

static void
copy_contents (TwProject *project, TwSnapshot *before, TwId from, TwId to)
{
  g_autoptr (GHashTable) copies = tw_ids_new ();

  TW_EACH (TwRecord, frame, tw_sprites_list (before, TW_KIND_FRAME, from))
    tw_ids_map (copies, frame->id, tw_id_new ());
  TW_EACH (TwFrame, frame, tw_sprites_list (before, TW_KIND_FRAME, from)) {
    TwFrame *copy = tw_record_clone (frame, to);

    copy->base.id = tw_ids_lookup (copies, frame->base.id);
    for (guint i = 0; i < copy->limbs->len; i++)
      redirect (copies, &g_array_index (copy->limbs, TwLimb, i).frame);
    tw_project_put (project, copy);
  }
  TW_EACH (TwAnimation, animation, tw_sprites_list (before, TW_KIND_ANIMATION, from)) {
    TwAnimation *copy = tw_record_clone (animation, to);

    for (guint i = 0; i < copy->steps->len; i++)
      redirect (copies, &g_array_index (copy->steps, TwAnimationStep, i).frame);
    tw_project_put (project, copy);
  }
}

TwId
tw_sprites_duplicate (TwProject *project, TwKind kind, TwId id, GError **error)
{
  const TwRecord *original = tw_editing_require (project, kind, id, error);

  if (original == NULL)
    return TW_ID_NONE;

  TwSnapshot *before = begin (project, EDIT_DUPLICATE, kind);
  g_autofree char *name = tw_sprites_free_name (before, kind, original->owner, original->name);
  TwRecord *copy =
      kind == TW_KIND_SPRITE ? tw_record_new (kind, TW_ID_NONE, "") : tw_record_clone (original, original->owner);

  tw_record_set_name (copy, name);
  id = tw_project_put (project, copy);
  if (kind == TW_KIND_SPRITE)
    copy_contents (project, before, original->id, id);
  tw_drawing_move (project, kind, id, tw_sprites_position (before, original) + 1);
  return tw_sprites_commit (project, before, error) ? id : TW_ID_NONE;
}

gboolean
tw_sprites_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error)
{
  const TwRecord *record = tw_editing_require (project, kind, id, error);
  g_autofree char *clean = record != NULL ? accept_name (tw_project_peek (project), record, name, error) : NULL;

  if (clean == NULL)
    return FALSE;

  TwSnapshot *before = begin (project, EDIT_RENAME, kind);
  TwRecord *changed = tw_record_copy (record);

  tw_record_set_name (changed, clean);
  tw_project_put (project, changed);
  return tw_sprites_commit (project, before, error);
}

gboolean
tw_sprites_reorder (TwProject *project, TwKind kind, TwId id, guint position, GError **error)
{
  if (tw_editing_require (project, kind, id, error) == NULL)
    return FALSE;

  TwSnapshot *before = begin (project, EDIT_MOVE, kind);

  tw_drawing_move (project, kind, id, position);
  return tw_sprites_commit (project, before, error);
}

static char *
describe_use (TwSnapshot *snapshot, const TwRecord *user, const TwRecord *used)
{
  const TwGame *game = tw_snapshot_game (snapshot);
  const TwRecord *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, user->owner);

  if (user->kind == TW_KIND_GAME)
    return g_strdup (game->player == used->id     ? _ ("The game gets the default player.")
                     : game->shot == used->id     ? _ ("The player loses its shot.")
                     : game->portrait == used->id ? _ ("The player loses its portrait.")
                                                  : _ ("The guards get the default signs."));
  if (sprite == NULL)
    return g_strdup_printf (_ ("The %s “%s” loses its %s."), tw_kind_name (user->kind), user->name,
                            tw_kind_name (used->kind));

  g_autofree char *title = tw_sprites_title (snapshot, user);

  return g_strdup_printf (user->kind == TW_KIND_FRAME ? _ ("The frame “%s” of “%s” loses a limb.")
                                                      : _ ("The animation “%s” of “%s” loses a step."),
                          title, sprite->name);
}

static void
add_uses (GPtrArray *lines, TwSnapshot *snapshot, const TwRecord *used, TwId deleted)
{
  g_autoptr (GPtrArray) users = tw_record_find_users (snapshot, used);

  for (guint i = 0; i < users->len; i++) {
    g_autofree char *line = describe_use (snapshot, users->pdata[i], used);

    if (((const TwRecord *) users->pdata[i])->owner != deleted &&
        !g_ptr_array_find_with_equal_func (lines, line, g_str_equal, NULL))
      g_ptr_array_add (lines, g_steal_pointer (&line));
  }
}

GPtrArray *
tw_sprites_list_uses (TwSnapshot *snapshot, gconstpointer record)
{
  const TwId id = ((const TwRecord *) record)->id;
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  add_uses (lines, snapshot, record, id);
  TW_EACH (TwRecord, frame, tw_sprites_list (snapshot, TW_KIND_FRAME, id))
    add_uses (lines, snapshot, frame, id);
  return lines;
}

gboolean
tw_sprites_delete (TwProject *project, TwKind kind, TwId id, GError **error)
{
  const TwRecord *record = tw_editing_require (project, kind, id, error);

  if (record == NULL)
    return FALSE;
  if (kind == TW_KIND_FRAME && tw_sprites_list (tw_project_peek (project), kind, record->owner).length == 1)
    return tw_fail (error, TW_ERROR_INVALID, "A sprite needs at least one frame.");

  TwSnapshot *before = begin (project, EDIT_DELETE, kind);

  TW_EACH (TwRecord, frame, tw_sprites_list (before, TW_KIND_FRAME, id))
    tw_record_drop_uses (project, frame);
  tw_record_drop_uses (project, record);
  tw_project_delete (project, kind, id);
  return tw_sprites_commit (project, before, error);
}
