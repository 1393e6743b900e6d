#include "model/world/navigation/edit.h"

#include <glib/gi18n.h>

static const TwNavigation *
require_navigation (TwProject *project, TwId area, GError **error)
{
  const TwNavigation *navigation = tw_project_navigation (project, area);

  if (navigation == NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "That area no longer exists.");
  return navigation;
}

static gboolean
put_choice (TwProject *project, TwId area, const TwFoundJunction *junction, GError **error)
{
  TwJunction *record = tw_record_new (TW_KIND_JUNCTION, area, "");

  record->kind = junction->kind;
  record->at = junction->at;
  record->leftward = junction->leftward;
  record->disabled = !junction->added;
  tw_project_begin (project, junction->added ? _ ("Add Junction") : _ ("Disable Junction"));
  tw_project_put (project, record);
  return tw_project_commit (project, error);
}

gboolean
tw_junction_toggle (TwProject *project, TwId area, TwPoint mark, GError **error)
{
  const TwNavigation *navigation = require_navigation (project, area, error);
  const TwFoundJunction *junction;

  if (navigation == NULL)
    return FALSE;
  junction = tw_navigation_marked (navigation, mark);
  if (junction == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "There is no junction at %d, %d.", mark.x, mark.y);
  if (junction->record == TW_ID_NONE)
    return put_choice (project, area, junction, error);
  tw_project_begin (project, junction->added ? _ ("Remove Junction") : _ ("Enable Junction"));
  tw_project_delete (project, TW_KIND_JUNCTION, junction->record);
  return tw_project_commit (project, error);
}

static gboolean
exists (const TwNavigation *navigation, const TwPlatform *platform, const TwFoundJunction *junction)
{
  for (guint i = 0; i < platform->junctions; i++) {
    const TwFoundJunction *other =
        &g_array_index (navigation->junctions, TwFoundJunction, platform->first_junction + i);

    if (other->kind == junction->kind && other->at.x == junction->at.x && other->leftward == junction->leftward &&
        (other->leads || !junction->leads))
      return TRUE;
  }
  return FALSE;
}

gboolean
tw_junction_check (const TwNavigation *navigation, const TwFoundJunction *junction, GError **error)
{
  int index = tw_navigation_platform_at (navigation, junction->at);
  const TwPlatform *platform;

  if (index < 0)
    return tw_fail (error, TW_ERROR_INVALID, "A junction needs a platform, and there is none here.");
  platform = &g_array_index (navigation->platforms, TwPlatform, index);
  if (exists (navigation, platform, junction))
    return tw_fail (error, TW_ERROR_INVALID, "That junction is here already.");
  if (tw_junction_is_stranded (navigation, junction))
    return tw_fail (error, TW_ERROR_INVALID, "From here, that junction would reach no other platform.");
  if (!junction->leads && junction->at.x == (junction->leftward ? platform->left : platform->right))
    return tw_fail (error, TW_ERROR_INVALID, "The platform ends here. To stop enemies, disable the way on.");
  return TRUE;
}

gboolean
tw_junction_add (TwProject *project, TwId area, TwJunctionKind kind, TwPoint at, gboolean leftward, GError **error)
{
  const TwNavigation *navigation = require_navigation (project, area, error);
  TwFoundJunction junction;

  if (navigation == NULL)
    return FALSE;
  tw_navigation_settle (navigation, &at);
  junction = tw_navigation_try (navigation, kind, at, leftward);
  return tw_junction_check (navigation, &junction, error) && put_choice (project, area, &junction, error);
}

gboolean
tw_junctions_reset (TwProject *project, TwId area, GError **error)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  tw_project_begin (project, _ ("Reset Junctions"));
  TW_EACH (TwRecord, record, tw_snapshot_children (before, TW_KIND_JUNCTION, area))
    tw_project_delete (project, TW_KIND_JUNCTION, record->id);
  return tw_project_commit (project, error);
}
