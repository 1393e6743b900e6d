/* Puts a draft into a project. */
#include <glib/gi18n.h>

#include "importers/sprites/draft.h"
#include "importers/sprites/link.h"

static gboolean
has_child (TwList children, const char *name)
{
  TW_EACH (TwRecord, child, children) {
    if (g_ascii_strcasecmp (child->name, name) == 0)
      return TRUE;
  }
  return FALSE;
}

void
tw_draft_put_child (TwProject *project, TwId sprite, gconstpointer record)
{
  const TwRecord *original = record;
  const TwList siblings = tw_snapshot_children (tw_project_peek (project), original->kind, sprite);
  TwRecord *copy = tw_record_copy (record);

  for (guint number = 2; has_child (siblings, copy->name); number++) {
    g_autofree char *name = g_strdup_printf ("%s (%u)", original->name, MAX (number, siblings.length));

    number = MAX (number, siblings.length);
    tw_record_set_name (copy, name);
  }
  copy->owner = sprite;
  tw_project_put (project, copy);
}

static void
put_children (const TwSpriteDraft *draft, TwProject *project, TwId sprite)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));

  game->sprite_colours[0] = draft->fitted[0];
  game->sprite_colours[1] = draft->fitted[1];
  tw_project_put (project, game);
  for (guint i = 0; i < draft->frames->len; i++)
    tw_draft_put_child (project, sprite, tw_draft_frame (draft, i)->frame);
  for (guint i = 0; i < draft->animations->len; i++)
    tw_draft_put_child (project, sprite, draft->animations->pdata[i]);
}

TwId
tw_sprite_draft_put (TwSpriteDraft *draft, TwProject *project, const char *name, GFile *link_from, GError **error)
{
  g_autofree char *free_name = tw_snapshot_unique_name (tw_project_peek (project), TW_KIND_SPRITE, name);
  TwSprite *sprite = tw_record_new (TW_KIND_SPRITE, TW_ID_NONE, free_name);
  const TwId id = sprite->base.id;

  if (link_from != NULL && !tw_sheet_link (sprite, draft, link_from, error)) {
    tw_record_unref (sprite);
    return TW_ID_NONE;
  }
  if (!g_str_equal (free_name, name))
    tw_draft_note (draft, "The name \"%s\" is taken, so the new sprite is called \"%s\".", name, free_name);
  tw_project_begin (project, _ ("Import Sprite"));
  tw_project_put (project, sprite);
  put_children (draft, project, id);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

gboolean
tw_sprite_draft_append (TwSpriteDraft *draft, TwProject *project, TwId sprite, GError **error)
{
  if (tw_snapshot_get (tw_project_peek (project), TW_KIND_SPRITE, sprite) == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The project no longer has that sprite.");
  tw_project_begin (project, _ ("Import Frames"));
  put_children (draft, project, sprite);
  return tw_project_commit (project, error);
}
