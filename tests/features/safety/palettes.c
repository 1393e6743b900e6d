/* Reading VICE's palette files. */
#include "importers/palette/vpl.h"
#include "tests/model/sample.h"

typedef struct {
  const char *start, *between, *after; /* the file's start; between two numbers; after each colour */
  const char *prefix;
  gboolean capitals;
} Spelling;

static gboolean
read_text (const char *text, gssize length, TwPalette *palette, GError **error)
{
  g_autofree char *path = tw_test_path ("mine.vpl");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, text, length, NULL));
  return tw_vpl_read (file, palette, error);
}

static char *
spell (const Spelling *spelling, int colours)
{
  GString *text = g_string_new (spelling->start);

  for (int colour = 0; colour < colours; colour++) {
    for (int shift = 16; shift >= 0; shift -= 8) {
      guint part = tw_palette_pepto ()->rgb[colour % TW_N_COLOURS] >> shift & 0xff;

      g_string_append_printf (text, spelling->capitals ? "%s%02X%s" : "%s%x%s", spelling->prefix, part,
                              shift > 0 ? spelling->between : spelling->after);
    }
  }
  return g_string_free (text, FALSE);
}

static const Spelling spellings[] = {
  { "", " ", "\n", "", TRUE },
  { "#\n# VICE Palette file\n#\n\n", " ", " F\n\n# next\n", "", TRUE },
  { "\xef\xbb\xbf# from Notepad\r\n", " ", "\r\n", "", FALSE },
  { "# f\xfcr den C64\r", "\t", "\r", "", TRUE },
  { "  ", "   ", " 0 # a colour \n  ", "0x", TRUE },
};

static void
test_spellings (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autofree char *text = g_strchomp (spell (&spellings[i], TW_N_COLOURS));
    g_autoptr (GError) error = NULL;
    TwPalette palette = { 0 };

    read_text (text, -1, &palette, &error);
    g_assert_no_error (error);
    g_assert_cmpmem (&palette, sizeof palette, tw_palette_pepto (), sizeof palette);
  }
}

static void
assert_refused (const char *text, gssize length, const char *words)
{
  g_autoptr (GError) error = NULL;
  TwPalette palette = *tw_palette_default ();

  g_assert_false (read_text (text, length, &palette, &error));
  tw_assert_fault (&error, TW_ERROR_DAMAGED, words);
  g_assert_cmpmem (&palette, sizeof palette, tw_palette_default (), sizeof palette);
}

static void
test_refusals (void)
{
  g_autofree char *few = spell (spellings, 15);
  g_autofree char *many = spell (spellings, 128);

  assert_refused (few, -1, "“mine.vpl” has 15 colours");
  assert_refused (many, -1, "has 128 colours");
  assert_refused ("", -1, "has 0 colours");
  assert_refused ("# decimal\r\n0 0 0\r\n255 255 255\r\n", -1, "Line 3 of “mine.vpl”");
  assert_refused ("00 00\n", -1, "Line 1");
  assert_refused ("\xff\xfe#\0", 4, "UTF-16");
}

/* VICE brings Pepto's figures, and others' palettes in both forms of the format. */
static void
test_files_of_vice (void)
{
  static const char folder[] = "/usr/share/vice/C64";
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  if (entries == NULL)
    g_test_skip ("VICE's files are not in their usual place");
  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
    g_autoptr (GError) error = NULL;
    TwPalette palette;

    if (g_str_has_suffix (name, ".vpl"))
      tw_vpl_read (file, &palette, &error);
    g_assert_no_error (error);
    if (g_str_equal (name, "pepto-pal.vpl"))
      g_assert_cmpmem (&palette, sizeof palette, tw_palette_pepto (), sizeof palette);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/palettes/spellings", test_spellings);
  g_test_add_func ("/palettes/refusals", test_refusals);
  g_test_add_func ("/palettes/files-of-vice", test_files_of_vice);
  return g_test_run ();
}
