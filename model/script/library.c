#include "model/script/library.h"

#include <glib/gi18n.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/graphics/drawing/edits.h"
#include "model/script/module-text.h"
#include "model/script/names.h"
#include "model/sprites/studio/library.h"
#include "model/text/capitals.h"
#include "model/world/placed.h"
#include "model/world/things/delete.h"
#include "model/world/things/placing.h"

static const char *
first_text (TwKind kind)
{
  /* It is stored in the project, and so untranslated. */
  return kind == TW_KIND_SCRIPT ? "# Commands run from top to bottom. Type them, or click one in the palette.\n"
                                : tw_module_text_example ();
}

TwId
tw_source_add (TwProject *project, TwKind kind, const char *name, const char *text, GError **error)
{
  g_autofree char *clean = tw_drawing_clean_name (kind, name, error);
  g_autofree char *free_name = NULL;
  TwSource *source;
  TwId id;

  if (clean == NULL)
    return TW_ID_NONE;
  free_name = tw_sprites_free_name (tw_project_peek (project), kind, TW_ID_NONE, clean);
  source = tw_record_new (kind, TW_ID_NONE, free_name);
  g_free (source->text);
  source->text = g_strdup (text != NULL ? text : first_text (kind));
  tw_project_begin (project, kind == TW_KIND_SCRIPT ? _ ("New Script") : _ ("New Module"));
  id = tw_project_put (project, source);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

gboolean
tw_source_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error)
{
  const TwRecord *source = tw_editing_require (project, kind, id, error);
  g_autofree char *clean = source != NULL ? tw_drawing_clean_name (kind, name, error) : NULL;
  const TwRecord *namesake;
  TwRecord *changed;

  if (clean == NULL)
    return FALSE;
  namesake = tw_snapshot_find (tw_project_peek (project), kind, clean);
  if (namesake != NULL && namesake != source)
    return tw_fail (error, TW_ERROR_INVALID, "Another %s is already named “%s”.", tw_kind_name (kind), clean);
  changed = tw_record_copy (source);
  tw_record_set_name (changed, clean);
  tw_project_begin (project, kind == TW_KIND_SCRIPT ? _ ("Rename Script") : _ ("Rename Module"));
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}

static void
clear_use (gpointer use)
{
  g_free (((TwSourceUse *) use)->description);
}

/* `field` says when it runs the source, and may be NULL. */
static void
add_use (GArray *uses, TwSnapshot *snapshot, const TwRecord *user, const char *field)
{
  g_autofree char *when = field != NULL ? g_strdelimit (g_strdup (field), "_", ' ') : NULL;
  g_autofree char *who = user->kind == TW_KIND_GAME       ? g_strdup (_ ("The game"))
                         : tw_kind_is_placed (user->kind) ? tw_thing_describe (snapshot, user)
                                                          : tw_record_describe (user);
  g_autofree char *description = g_strjoin (", ", who, when, NULL);
  TwSourceUse use = { user, tw_capitalise (description) };

  g_array_append_val (uses, use);
}

static void
add_fields (GArray *uses, TwSnapshot *snapshot, const TwRecord *user, const TwSource *source)
{
  guint before = uses->len;

  TW_EACH_FIELD (field, tw_kind_info (user->kind)->fields) {
    if (field->type == TW_FIELD_REF && TW_FIELD_VALUE (TwId, user, field) == source->base.id)
      add_use (uses, snapshot, user, g_str_has_prefix (field->name, "on_") ? field->name : NULL);
  }
  if (uses->len == before)
    add_use (uses, snapshot, user, _ ("in a phase"));
}

GArray *
tw_source_list_uses (TwSnapshot *snapshot, const TwSource *source)
{
  g_autoptr (GPtrArray) users = tw_record_find_users (snapshot, source);
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (TwSourceUse));

  g_array_set_clear_func (uses, clear_use);
  for (guint i = 0; i < users->len; i++)
    add_fields (uses, snapshot, users->pdata[i], source);
  TW_EACH (TwSource, script, tw_snapshot_list (snapshot, TW_KIND_SCRIPT)) {
    if (script != source && tw_source_names_record (snapshot, script, source))
      add_use (uses, snapshot, &script->base, NULL);
  }
  return uses;
}
