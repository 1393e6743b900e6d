#include "model/world/areas/level.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/editing.h"
#include "model/field.h"
#include "model/world/areas/area.h"

gboolean
tw_world_check_name (TwSnapshot *snapshot, TwKind kind, TwId id, const char *name, GError **error)
{
  const TwRecord *bearer = tw_snapshot_find (snapshot, kind, name);

  if (*name == '\0')
    return tw_fail (error, TW_ERROR_INVALID, "Every %s needs a name.", tw_kind_name (kind));
  if (strlen (name) > TW_MAX_NAME_BYTES)
    return tw_fail (error, TW_ERROR_TOO_LARGE, "A name can be at most %d bytes long.", TW_MAX_NAME_BYTES);
  if (bearer != NULL && bearer->id != id)
    return tw_fail (error, TW_ERROR_INVALID, "Another %s is already called “%s”.", tw_kind_name (kind), name);
  return TRUE;
}

gboolean
tw_world_rename (TwProject *project, TwKind kind, TwId id, const char *name, GError **error)
{
  gconstpointer old = tw_editing_require (project, kind, id, error);
  gpointer renamed;

  if (old == NULL || !tw_world_check_name (tw_project_peek (project), kind, id, name, error))
    return FALSE;
  renamed = tw_record_copy (old);
  tw_record_set_name (renamed, name);
  return tw_editing_put (project, kind == TW_KIND_LEVEL ? _ ("Rename Level") : _ ("Rename Area"), renamed, error);
}

TwId
tw_level_create (TwProject *project, const char *name, GError **error)
{
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autofree char *chosen =
      name != NULL ? g_strdup (name) : tw_snapshot_unique_name (snapshot, TW_KIND_LEVEL, _ ("Level"));
  TwId id;

  if (!tw_world_check_name (snapshot, TW_KIND_LEVEL, TW_ID_NONE, chosen, error))
    return TW_ID_NONE;
  tw_project_begin (project, _ ("New Level"));
  id = tw_project_put (project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, chosen));
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

GPtrArray *
tw_level_areas (TwSnapshot *snapshot, TwId level)
{
  GPtrArray *areas = g_ptr_array_new ();

  TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
    if (area->level == level)
      g_ptr_array_add (areas, (gpointer) area);
  }
  return areas;
}

gboolean
tw_level_delete (TwProject *project, TwId level, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  if (tw_editing_require (project, TW_KIND_LEVEL, level, error) == NULL)
    return FALSE;
  tw_project_begin (project, _ ("Delete Level"));
  TW_EACH (TwArea, area, tw_snapshot_list (before, TW_KIND_AREA)) {
    if (area->level == level && !tw_area_delete (project, area->base.id, error)) {
      tw_project_abort (project);
      return FALSE;
    }
  }
  tw_project_delete (project, TW_KIND_LEVEL, level);
  return tw_project_commit (project, error);
}
