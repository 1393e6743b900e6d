/* names.txt, as people save and type it. */
#include "tests/importers/covert-files.h"
#include "tests/importers/importing.h"

static void
save_world (const char *names)
{
  tw_test_save ("w.chr", tw_test_covert_charsets ());
  tw_test_save ("w.map", tw_test_covert_plain_map (1, 19, 11));
  tw_test_save_text ("names.txt", names);
}

static void
assert_types (const char *names, const char *types, const char *notes)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *found = NULL;

  save_world (names);
  found = tw_test_import (project, "w.map", NULL);
  tw_test_assert_names (project, TW_KIND_ACTOR_TYPE, types);
  g_assert_cmpstr (found, ==, notes);
  TW_EACH (TwActorType, type, tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR_TYPE))
    g_assert_cmpint (type->item, ==, g_str_has_prefix (type->base.name, "KEY"));
}

static void
test_same_result (void)
{
  static const char *const variants[] = {
    "HERO\nBig Rät\nend\nKEY\nend\n",
    "HERO\r\nBig Rät\r\nend\r\nKEY\r\nend\r\n",
    "HERO\rBig Rät\rend\rKEY\rend\r",
    "\xef\xbb\xbf; Actors\nHERO\nBig Rät\nend\nKEY\nend\n",
    "HERO  \nBig Rät\t\nEND \nKEY\nEnd\n",
    "; \xd6\xf6 in Latin-1\nHERO\n skipped\nBig Rät\nend\n;\nKEY\nend\nleft over\n",
    "HERO\nBig Rät\n\nend\nKEY\n\n\n",
    "\nHERO\nBig Rät\nend\n\n; Items\nKEY\nend\n",
    "HERO\nBig Rät\nend\nKEY",
    "HERO\r\nBig Rät\r\nend\r\nKEY\r\n\x1a",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    assert_types (variants[i], "HERO, Big Rät, KEY", "");
}

static void
test_odd_lists (void)
{
  assert_types ("", "", "");
  assert_types ("end\nKEY\nKEY\nend\n", "KEY, KEY 2", "");
  assert_types ("HERO\r\n\r\nRAT\r\n", "HERO, RAT",
                "Line 2 of \"names.txt\" is blank and was skipped. If it stands for a type, write a name on it.");
}

static void
test_refused (void)
{
  g_autoptr (GString) many = g_string_new (NULL);

  save_world ("HERO\nR\xe4t\nend\n");
  tw_test_import_fails ("w.map", TW_ERROR_DAMAGED, "Line 2 of \"names.txt\" is not UTF-8");
  tw_test_save ("names.txt", g_bytes_new_static ("\xff\xfeH\0E\0R\0O\0", 10));
  tw_test_import_fails ("w.map", TW_ERROR_DAMAGED, "Save it as UTF-8");
  for (int i = 0; i < 128; i++)
    g_string_append_printf (many, "type %d\n", i);
  save_world (many->str);
  tw_test_import_fails ("w.map", TW_ERROR_TOO_LARGE, "more than 127 actor types");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/covert/names/same-result", test_same_result);
  g_test_add_func ("/covert/names/odd-lists", test_odd_lists);
  g_test_add_func ("/covert/names/refused", test_refused);
  return g_test_run ();
}
