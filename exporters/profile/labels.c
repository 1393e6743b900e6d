#include "exporters/profile/labels.h"

#include <gio/gio.h>

#include "model/cpu/labels.h"

static const TwLabels *
get_labels (void)
{
  static TwLabels *labels;

  if (g_once_init_enter (&labels)) {
    g_autoptr (GBytes) text =
        g_resources_lookup_data ("/org/tilewright/engine/engine.labels", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    g_once_init_leave (&labels, tw_labels_parse (g_bytes_get_data (text, NULL), NULL));
  }
  return labels;
}

guint16
tw_profile_address (const char *label)
{
  g_autoptr (GError) error = NULL;
  guint16 address = 0;

  if (!tw_labels_find (get_labels (), label, &address, &error))
    g_error ("%s", error->message); /* the engine is built with this program */
  return address;
}

const char *
tw_profile_label_before (guint16 address, guint *offset)
{
  g_autofree const char **names = tw_labels_list (get_labels ());
  const char *best = NULL;
  guint16 at, best_at = 0;

  for (const char **name = names; *name != NULL; name++) {
    if (tw_labels_find (get_labels (), *name, &at, NULL) && at <= address &&
        (at > best_at || (at == best_at && g_strcmp0 (*name, best) < 0))) {
      best = *name;
      best_at = at;
    }
  }
  *offset = address - best_at;
  return best;
}
