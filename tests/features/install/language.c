/* Both programs in a made-up language that has a decimal comma: words change, and nothing else does. */
#include "tests/features/install/shell.h"
#include "tests/gui/driver.h"
#include "tests/importers/importing.h"

#define ABROAD "LOCPATH=$PWD/locale TILEWRIGHT_LOCALEDIR=$PWD/locale LC_ALL=tr_XX "

static void
make_locale (void)
{
  /* xgettext warns of a format that it could not read whole, such as one with a macro in it. */
  g_autofree char *warnings = tw_shell_output (
      "\"$SOURCE/po/extract\" all.pot; python3 \"$SOURCE/tests/features/install/made-up-locale.py\" all.pot locale");

  g_assert_cmpstr (warnings, ==, "");
  tw_shell (ABROAD "env printf %.1f 2", "2,0");
}

static void
check_messages (void)
{
  g_autofree char *json = NULL;

  tw_shell (ABROAD "tilewright-cli --help", "«Master the game as a disk or cartridge image»");
  tw_shell (ABROAD "tilewright-cli build --help", "--no-cache          «Reuse nothing from earlier builds»");
  tw_shell ("! " ABROAD "tilewright-cli build", "«PROJECT is missing.»");
  tw_shell ("! " ABROAD "tilewright-cli render game.twp --area Moon -o a.png", "«There is no «area» \"Moon\".");
  tw_shell ("tilewright-cli new empty.twp --template empty; ! " ABROAD "tilewright-cli check empty.twp",
            "«The project has no areas, so there is nothing to play. Import a world.» [no-areas]");
  json = tw_shell_output ("! " ABROAD "tilewright-cli check empty.twp --json");
  tw_assert_contains (json, "\"severity\":\t\"error\"");
  tw_assert_contains (json, "\"code\":\t\"no-areas\"");
  tw_assert_contains (json, "\"message\":\t\"«The project has no areas");
  tw_assert_contains (json, "«\"empty.twp\" has 1 error");
}

static void
check_results (void)
{
  tw_shell ("echo 'tilewright(1).game.name = \"mini\" print(1.5, (\"%.2f\"):format(1 / 4), tonumber(\"2,5\"))' "
            ">a.lua\n" ABROAD "tilewright-cli script game.twp a.lua",
            "1.5\t0.25\tnil");
  tw_shell ("echo 'print(tilewright(1).colours[14].name .. \"!\")' >a.lua; " ABROAD
            "tilewright-cli script game.twp a.lua",
            "light blue!");
  tw_shell ("results() {\n"
            "  mkdir $1; tilewright-cli info game.twp --json >$1/info\n"
            "  tilewright-cli build game.twp --target easyflash --no-cache -o $1/game.crt\n"
            "  for format in text tiled; do tilewright-cli export game.twp --format $format -o $1/$format; done\n"
            "}\n"
            "results home; " ABROAD "results abroad; diff -r home abroad",
            "");
  /* Tiled's classes are the English names of kinds. */
  tw_shell (ABROAD "tilewright-cli import game.twp home/tiled/*.world; tilewright-cli export game.twp --format text -o "
                   "after; diff -r home/text after",
            "");
}

/* A budget's parts are known again by their English names, so another language is no change to the game. */
static void
check_budget (void)
{
  g_autofree char *json =
      tw_shell_output ("tilewright-cli build game.twp --target d64 -o a.d64 >/dev/null; " ABROAD
                       "tilewright-cli build game.twp --target d64 -o b.d64 --json && cmp a.d64 b.d64");

  tw_assert_contains (json, "\"«Sprite cache»\"");
  tw_assert_contains (json, "\"«Actors and fights»\"");
  tw_assert_contains (json, "\"change\":\t0");
  g_assert_false (g_regex_match_simple ("\"change\":\t(?!0)", json, 0, 0));
}

/* GTK would set the locale again. */
static void
check_window (void)
{
  g_autofree char *folder = tw_test_path ("locale"), *project = tw_test_path ("game.twp");
  g_autofree char *locales = g_strconcat ("LOCPATH=", folder, NULL);
  g_autofree char *translations = g_strconcat ("TILEWRIGHT_LOCALEDIR=", folder, NULL);
  g_autoptr (TwGui) gui = NULL;

  tw_shell (
      "mkdir -p \"$XDG_DATA_HOME/tilewright/plugins\"\n"
      "echo 'local tw = tilewright(1) tw.check { name = \"half\", run = function() tw.problem(\"Half is \" .. 0.5) "
      "end }' >\"$XDG_DATA_HOME/tilewright/plugins/half.lua\"",
      "");
  gui = tw_gui_start (project, (const char *const[]){ locales, translations, "LC_ALL=tr_XX", "LANGUAGE=", NULL });
  tw_gui_wait_for (gui, "«World»");
  tw_gui_click (gui, "1"); /* problem */
  tw_gui_wait_for (gui, "*Half is 0.5*");
}

/* One case, since making the locale takes longest. */
static void
test_made_up_language (void)
{
  make_locale ();
  tw_shell ("tilewright-cli new game.twp", "");
  check_messages ();
  check_results ();
  check_budget ();
  if (g_test_slow ())
    check_window ();
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/language/made-up", test_made_up_language);
  return g_test_run ();
}
