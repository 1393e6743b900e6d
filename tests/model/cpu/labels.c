#include "model/error.h"
#include "tests/model/cpu/program.h"
#include "tests/support/support.h"

static void
assert_no_address (const TwLabels *labels, const char *name, TwError code)
{
  g_autoptr (GError) error = NULL;
  guint16 address = 0;

  g_assert_false (tw_labels_find (labels, name, &address, &error));
  g_assert_error (error, TW_ERROR, (int) code);
}

static void
test_linker_output (void)
{
  g_autoptr (TwLabels) labels = tw_test_read_labels (TW_BUILD_DIR "/tests/model/cpu/exercise.labels");

  g_assert_cmpuint (tw_test_label (labels, "start"), ==, 2061);
  assert_no_address (labels, "byte", TW_ERROR_INVALID);
  assert_no_address (labels, "Start", TW_ERROR_NOT_FOUND);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "al 000000 .zero\nal 00FFFF .top\nal 00FFFF .top\nal 010000 .far\n",
    "al 000000 .zero\r\nal 00FFFF .top\r\nal 010000 .far",
    "al 000000 .zero\ral 00FFFF .top\ral FFFFFFFFFFFFFFFF .far\r",
    "\357\273\277AL 0 .zero  \n\n  al ffff .top\nal 10000 .far\n\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TwLabels) labels = tw_labels_parse (texts[i], NULL);

    g_assert_nonnull (labels);
    g_assert_cmphex (tw_test_label (labels, "zero"), ==, 0);
    g_assert_cmphex (tw_test_label (labels, "top"), ==, 0xffff);
    assert_no_address (labels, "far", TW_ERROR_INVALID);
  }
}

static void
test_damaged (void)
{
  static const char *const lines[] = {
    "al 0008", "al 000810 .", "al 00g810 .a", "al 000810 a", "ax 0 .a", "al 0 .a b"
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *text = g_strconcat ("al 000801 .fine\r\n\r\n", lines[i], NULL);
    g_autoptr (GError) error = NULL;

    g_assert_null (tw_labels_parse (text, &error));
    g_assert_error (error, TW_ERROR, TW_ERROR_DAMAGED);
    g_assert_true (g_str_has_prefix (error->message, "Line 3 "));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/labels/linker-output", test_linker_output);
  g_test_add_func ("/labels/spellings", test_spellings);
  g_test_add_func ("/labels/damaged", test_damaged);
  return g_test_run ();
}
