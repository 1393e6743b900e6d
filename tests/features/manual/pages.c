/* Reading and searching the manual, and that docs/ holds together. */
#include "editor/help/manual.h"
#include "tests/support/support.h"

#define DOCS TW_SOURCE_DIR "/docs"

static TwManual *
read_docs (void)
{
  g_autofree char *uri = g_filename_to_uri (DOCS, NULL, NULL);

  return tw_manual_new (uri);
}

static TwManualPage *
read_text (const char *markdown)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (markdown, strlen (markdown));

  return tw_manual_page_new ("page.md", bytes);
}

static const TwManualBlock *
assert_block (const TwManualPage *page, guint index, TwManualBlockKind kind, const char *markup)
{
  const TwManualBlock *block = page->blocks->pdata[index];
  g_autoptr (GString) cells = g_string_new (NULL);

  for (guint i = 0; i < block->cells->len; i++)
    g_string_append_printf (cells, "%s%s", i > 0 ? "|" : "", (const char *) block->cells->pdata[i]);
  g_assert_cmpint (block->kind, ==, kind);
  g_assert_cmpstr (cells->str, ==, markup);
  return block;
}

static void
test_blocks (void)
{
  g_autoptr (TwManualPage) page =
      read_text ("# An area's `x`\n\nA <b>&\n[link](a.md#b&c).\n\n3. One\n4. Two\n   - Within\n\n"
                 "    ![Alt](p.png)\n\n## An area's x\n\n    if a < b\n      c\n\n"
                 "| A | B |\n|---|---|\n| | d |\n");
  const TwManualLink *link = page->links->pdata[0];
  guint block;

  g_assert_cmpuint (page->blocks->len, ==, 10);
  g_assert_cmpstr (tw_manual_page_title (page), ==, "An area's x");
  assert_block (page, 1, TW_MANUAL_PARAGRAPH, "A &lt;b&gt;&amp; <a href=\"a.md#b&amp;c\">link</a>.");
  g_assert_cmpstr (link->target, ==, "a.md#b&c");
  g_assert_cmpstr (link->text, ==, "link");
  g_assert_cmpuint (assert_block (page, 3, TW_MANUAL_ITEM, "Two")->number, ==, 4);
  g_assert_cmpuint (assert_block (page, 4, TW_MANUAL_ITEM, "Within")->level, ==, 2);
  g_assert_cmpstr (assert_block (page, 5, TW_MANUAL_PICTURE, "Alt")->name, ==, "p.png");
  assert_block (page, 7, TW_MANUAL_CODE, "if a &lt; b\n  c");
  assert_block (page, 8, TW_MANUAL_TABLE_HEAD, "A|B");
  assert_block (page, 9, TW_MANUAL_TABLE_ROW, "|d");
  g_assert_true (tw_manual_page_find (page, "an-areas-x", &block) && block == 0);
  g_assert_true (tw_manual_page_find (page, "an-areas-x-1", &block) && block == 6);
  g_assert_false (tw_manual_page_find (page, "alt", &block));
}

static void
test_search (void)
{
  g_autoptr (TwManual) manual = read_docs ();
  g_autoptr (GArray) titled = tw_manual_search (manual, "STEALTH");
  g_autoptr (GArray) scattered = tw_manual_search (manual, " skin  onion ");
  g_autoptr (GArray) none = tw_manual_search (manual, "onion fastloader");
  TwManualPlace first = g_array_index (titled, TwManualPlace, 0);

  g_assert_cmpuint (titled->len, >, 3);
  g_assert_cmpstr (first.page->name, ==, "kit-stealth.md");
  g_assert_cmpuint (first.block, ==, 0);
  first = g_array_index (scattered, TwManualPlace, 0);
  g_assert_cmpstr (first.page->name, ==, "sprites.md");
  g_assert_cmpstr (tw_manual_heading_of (first)->name, ==, "draw");
  g_assert_cmpuint (none->len, ==, 0);
}

static void
complain (const char *file, const char *fault, const char *subject)
{
  g_test_message ("%s: %s %s", file, fault, subject);
  g_test_fail ();
}

/* `up` is how the page reaches docs/. What lies outside docs/ cannot be shown by the help window. */
static void
check_page (const TwManual *manual, const TwManualPage *page, const char *up, GHashTable *used)
{
  for (guint i = 0; i < page->links->len; i++) {
    const char *target = ((const TwManualLink *) page->links->pdata[i])->target;
    g_autofree char *in_tree = g_build_filename (TW_SOURCE_DIR, target, NULL);
    TwManualPlace place;

    if (g_uri_peek_scheme (target) == NULL &&
        !(g_str_has_prefix (target, up) ? tw_manual_follow (manual, page, target + strlen (up), &place)
                                        : g_file_test (in_tree, G_FILE_TEST_EXISTS)))
      complain (page->name, "a link leads nowhere, or to a page that docs/README.md lacks:", target);
  }
  for (guint i = 0; i < page->blocks->len; i++) {
    const TwManualBlock *block = page->blocks->pdata[i];

    if (block->kind == TW_MANUAL_PICTURE) {
      char *path = g_build_filename (DOCS, block->name + strlen (up), NULL);

      if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        complain (page->name, "no such picture:", block->name);
      g_hash_table_add (used, path);
    }
  }
}

static void
check_all_used (const char *folder, GHashTable *used)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if ((g_str_has_suffix (name, ".md") || g_str_has_suffix (name, ".png")) && !g_hash_table_contains (used, path))
      complain (name, "is not reached from", "docs/README.md");
  }
}

static void
test_links (void)
{
  g_autoptr (TwManual) manual = read_docs ();
  g_autoptr (GBytes) text = tw_test_read (TW_SOURCE_DIR "/README.md");
  g_autoptr (TwManualPage) front = tw_manual_page_new ("../README.md", text);
  g_autoptr (GHashTable) used = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  check_page (manual, front, "docs/", used);
  for (guint i = 0; i < manual->pages->len; i++) {
    const TwManualPage *page = manual->pages->pdata[i];

    check_page (manual, page, "", used);
    g_hash_table_add (used, g_build_filename (DOCS, page->name, NULL));
  }
  check_all_used (DOCS, used);
  check_all_used (DOCS "/images", used);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/manual/blocks", test_blocks);
  g_test_add_func ("/manual/search", test_search);
  g_test_add_func ("/manual/links", test_links);
  return g_test_run ();
}
