#include "importers/template.h"

#include <glib/gi18n.h>

#include "model/store/text.h"

static const TwTemplate templates[] = {
  { "starter", N_ ("Starter Game"), N_ ("A few connected areas and a player, ready to run"),
    "resource:///org/tilewright/projects/starter" },
  { "showcase", N_ ("Showcase"), N_ ("Slack Water, a whole game that uses the action-adventure kit"),
    "resource:///org/tilewright/projects/showcase" },
  { "top-down", N_ ("Top-Down Game"), N_ ("The Moss Bell, a small adventure that is seen from above"),
    "resource:///org/tilewright/projects/top-down" },
  { "ship", N_ ("Ship Game"), N_ ("Cinder Moon, a small rescue in a ship that turns and thrusts"),
    "resource:///org/tilewright/projects/ship" },
  { "empty", N_ ("Empty Project"), N_ ("Nothing yet: for the tutorial, or a world of your own"), NULL },
  { NULL, NULL, NULL, NULL },
};

const TwTemplate *
tw_templates (void)
{
  return templates;
}

const TwTemplate *
tw_template_find (const char *name, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const TwTemplate *template = templates; template->name != NULL; template ++) {
    if (g_str_equal (template->name, name))
      return template;
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", template->name);
  }
  tw_fail (error, TW_ERROR_NOT_FOUND, "There is no template \"%s\". Known: %s.", name, known->str);
  return NULL;
}

TwProject *
tw_template_load (const char *name, GError **error)
{
  const TwTemplate *template = tw_template_find (name, error);
  g_autoptr (TwProject) project = NULL;

  if (template == NULL)
    return NULL;
  project = tw_project_new ();
  if (template->folder != NULL) {
    g_autoptr (GFile) folder = g_file_new_for_uri (template->folder);

    if (!tw_text_import (project, folder, error))
      return NULL;
    tw_project_clear_history (project);
  }
  return g_steal_pointer (&project);
}
