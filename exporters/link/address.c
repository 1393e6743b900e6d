#include "exporters/link/address.h"

#include "exporters/link/link.h"
#include "model/cpu/labels.h"

guint16
tw_engine_address (const char *name)
{
  static TwLabels *labels;
  g_autoptr (GError) error = NULL;
  guint16 address = 0;

  if (g_once_init_enter (&labels)) {
    g_autoptr (GBytes) text = tw_engine_labels ();

    g_once_init_leave (&labels, tw_labels_parse (g_bytes_get_data (text, NULL), NULL));
  }
  if (!tw_labels_find (labels, name, &address, &error))
    g_error ("%s", error->message); /* the engine is built with this program */
  return address;
}
