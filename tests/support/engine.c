#include "tests/support/engine.h"

#include "exporters/link/link.h"
#include "model/cpu/labels.h"

guint16
tw_engine_address (const char *name)
{
  static TwLabels *labels;
  g_autoptr (GError) error = NULL;
  guint16 address = 0;

  if (labels == NULL) {
    g_autoptr (GBytes) text = tw_engine_labels ();

    labels = tw_labels_parse (g_bytes_get_data (text, NULL), &error);
    g_assert_no_error (error);
  }
  tw_labels_find (labels, name, &address, &error);
  g_assert_no_error (error);
  return address;
}
