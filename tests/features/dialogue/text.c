/* The font's characters, wrapping, and the table of pairs. */
#include "exporters/script/pairs.h"
#include "model/text/dialogue.h"
#include "model/text/font.h"
#include "tests/support/support.h"

#define FULL_ROW "123456789 123456789 123456789 123456"

static void
test_lacking (void)
{
  static const struct {
    const char *text;
    int offset;
    const char *message;
  } cases[] = {
    { "“It’s — well…”\u00a0\t~\r\n", -1, NULL },
    { "“Café”", 6, "The game's font has no \"é\" (U+00E9)." },
    { "Cafe\u0301", 4, "The game's font has no character U+0301." },
    { "Caf\xe9", 3, "The byte $E9 is not UTF-8 text." },
    { "a\001", 1, "The game's font has no character U+0001." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *lacking = tw_font_find_lacking (cases[i].text);
    g_autofree char *message = lacking != NULL ? tw_font_describe_lacking (lacking) : NULL;

    g_assert_cmpint (lacking != NULL ? lacking - cases[i].text : -1, ==, cases[i].offset);
    g_assert_cmpstr (message, ==, cases[i].message);
  }
}

static void
test_wrap (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "“It’s — well…”", "\"It's - well...\"" },
    { FULL_ROW, FULL_ROW },
    { FULL_ROW "   next", FULL_ROW "|next" },
    { FULL_ROW "\r\nnext\n\nlast\n", FULL_ROW "|next||last" },
    { FULL_ROW "7", "123456789 123456789 123456789|1234567" },
    { "123456789 123456789 123456789 well-worn", "123456789 123456789 123456789 well-|worn" },
    { "Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaargh", "Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa|argh" },
    { "123456789 123456789 123456789 {long_name}", "123456789 123456789 123456789 \001" },
    { "123456789 123456789 123456789 {n}!", "123456789 123456789 123456789|\001!" },
    { "{{n}} {open", "{n} {open" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) rows = tw_dialogue_wrap (cases[i][0]);
    g_autofree char *joined = g_strjoinv ("|", rows);

    g_assert_cmpstr (joined, ==, cases[i][1]);
  }
  g_assert_cmpuint (tw_dialogue_count_pages ("a\nb"), ==, 1);
  g_assert_cmpuint (tw_dialogue_count_pages ("a\nb\nc"), ==, 2);
}

static void
unpack (GByteArray *out, const guint8 *pairs, guint8 code, int depth)
{
  g_assert_cmpint (depth, <=, C64_MAX_PAIR_DEPTH);
  if (code < C64_FIRST_PAIR) {
    g_byte_array_append (out, &code, 1);
    return;
  }
  unpack (out, pairs, pairs[2 * (gsize) (code - C64_FIRST_PAIR)], depth + 1);
  g_assert_cmpuint (out->data[out->len - 1], <, C64_TEXT_PAGE);
  unpack (out, pairs, pairs[2 * (gsize) (code - C64_FIRST_PAIR) + 1], depth + 1);
}

/* Returns the size of the packed lines with their table, once they have unpacked to what they were. */
static gsize
pack_lines (const char *text)
{
  g_autoptr (GByteArray) codes = g_byte_array_new (), packed = g_byte_array_new (), unpacked = g_byte_array_new ();
  g_autoptr (GBytes) pairs = NULL;

  for (const char *at = text; *at != '\0'; at++)
    g_byte_array_append (codes, &(guint8){ *at == '\n' ? C64_TEXT_END : (guint8) (*at - C64_FONT_FIRST) }, 1);
  pairs = tw_pairs_learn (codes);
  tw_pairs_apply (pairs, g_byte_array_append (packed, codes->data, codes->len));
  for (guint i = 0; i < packed->len; i++)
    unpack (unpacked, g_bytes_get_data (pairs, NULL), packed->data[i], 0);
  g_assert_cmpmem (unpacked->data, unpacked->len, codes->data, codes->len);
  g_test_message ("%u bytes pack to %u, with a table of %zu", codes->len, packed->len, g_bytes_get_size (pairs));
  return packed->len + g_bytes_get_size (pairs);
}

static void
test_pairs (void)
{
  g_autofree char *english = NULL, *run = g_strnfill (5000, 'a');

  g_assert_true (g_file_get_contents (TW_SOURCE_DIR "/tests/features/dialogue/lines.txt", &english, NULL, NULL));
  g_assert_cmpuint (pack_lines (english), <, strlen (english) * 2 / 3);
  g_assert_cmpuint (pack_lines (run), <, 50);
  g_assert_cmpuint (pack_lines ("No.\n"), ==, 4);
  g_assert_cmpuint (pack_lines ("a\na\na\na\na\na\n"), ==, 6 + 2);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/dialogue/lacking", test_lacking);
  g_test_add_func ("/dialogue/wrap", test_wrap);
  g_test_add_func ("/dialogue/pairs", test_pairs);
  return g_test_run ();
}
