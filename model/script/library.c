#include "model/script/library.h"

#include "model/graphics/drawing/edits.h"
#include "model/script/module-text.h"
#include "model/sprites/studio/library.h"
#include "model/world/paint.h"

static const char *
first_text (TwKind kind)
{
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
  tw_project_begin (project, kind == TW_KIND_SCRIPT ? "New Script" : "New Module");
  id = tw_project_put (project, source);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

gboolean
tw_source_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error)
{
  const TwRecord *source = tw_paint_require (project, kind, id, error);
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
  tw_project_begin (project, kind == TW_KIND_SCRIPT ? "Rename Script" : "Rename Module");
  tw_project_put (project, changed);
  return tw_project_commit (project, error);
}
