#include "tests/model/cpu/program.h"

#include "tests/support/support.h"

TwLabels *
tw_test_read_labels (const char *path)
{
  g_autoptr (GBytes) file = tw_test_read (path);
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  g_autoptr (GError) error = NULL;
  TwLabels *labels = tw_labels_parse (text, &error);

  g_assert_no_error (error);
  return labels;
}

guint16
tw_test_label (const TwLabels *labels, const char *name)
{
  g_autoptr (GError) error = NULL;
  guint16 address = 0;

  tw_labels_find (labels, name, &address, &error);
  g_assert_no_error (error);
  return address;
}
