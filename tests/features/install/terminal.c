/* What the command line does on a terminal: progress, and completion. */
#include "tests/features/install/shell.h"
#include "tests/importers/importing.h"

#define AT_ONCE "TILEWRIGHT_PROGRESS_DELAY=0 tilewright-cli "
#define NEW "tilewright-cli new game.twp --template ship"
#define BUILD "build game.twp --target d64 -o game.d64"

/* The command shows these steps in turn, and leaves on the screen just what it writes into a pipe. */
static void
assert_progress (const char *arguments, const char *const *steps)
{
  g_autofree char *script = g_strconcat (AT_ONCE, arguments, " || true", NULL);
  g_autofree char *written = tw_shell_on_terminal (script, NULL, NULL);
  g_autofree char *screen = tw_shell_screen (written);
  g_autofree char *piped = tw_shell_output (script);

  for (const char *rest = written; *steps != NULL; steps++) {
    tw_assert_contains (rest, *steps);
    rest = strstr (rest, *steps);
  }
  g_assert_null (strchr (piped, '\r'));
  g_assert_cmpstr (screen, ==, piped);
}

static void
test_steps (void)
{
  tw_shell (NEW "; echo 'print(\"one\") print(\"two\") error(\"three\")' >talk.lua", "");
  assert_progress (BUILD,
                   (const char *[]){ "Building: compiling", "Building: packing [", "Building: mastering", NULL });
  assert_progress ("script game.twp talk.lua", (const char *[]){ "Running the script", "one", "two", "three", NULL });
  assert_progress ("import game.twp talk.lua", (const char *[]){ "Importing", "tilewright-cli: ", NULL });
}

static void
test_more_steps (void)
{
  tw_shell ("tilewright-cli new game.twp", "");
  assert_progress ("check game.twp", (const char *[]){ "Checking: searching the areas [", "No problems.", NULL });
  assert_progress ("export game.twp --format release -o out", (const char *[]){ "Exporting: mastering", NULL });
  assert_progress ("playtest game.twp 'To the ending'",
                   (const char *[]){ "Testing: starting VICE", "Testing: playing [", "expectations met", NULL });
}

static void
test_no_progress (void)
{
  static const char *const scripts[] = {
    "TILEWRIGHT_PROGRESS_DELAY=600000 tilewright-cli " BUILD, AT_ONCE BUILD " --json", AT_ONCE BUILD " 2>log; cat log",
    "set -m; " AT_ONCE BUILD " & wait 2>/dev/null", /* in the background */
  };

  tw_shell (NEW, "");
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++) {
    g_autofree char *written = tw_shell_on_terminal (scripts[i], NULL, NULL);

    g_assert_null (strstr (written, "Building"));
    tw_shell ("rm game.d64", "");
  }
}

/* It comes by itself, and fits the terminal. A stand-in for VICE waits until it has been seen. */
static void
test_usual_delay (void)
{
  g_autofree char *written = NULL;
  g_auto (GStrv) drawn = NULL;

  tw_shell ("tilewright-cli new game.twp; printf '#!/bin/sh\\nexec sleep 300\\n' >vice; chmod +x vice", "");
  written = tw_shell_on_terminal (
      "stty cols 24 -echo; TILEWRIGHT_VICE=./vice exec tilewright-cli playtest game.twp 'To the ending'",
      "Testing: starting", "\003");
  drawn = g_strsplit (written, "\r", -1);
  for (GStrv line = drawn; *line != NULL; line++)
    g_assert_true (strstr (*line, "Testing") == NULL || strlen (*line) < 24);
}

static void
test_offers (void)
{
  static const char *const cases[][2] = {
    { "bu", "build\n" },
    { "--v", "--version\n" },
    { "build game.twp --s", "--start\n--setup\n" },
    { "build --target d", "d64\nd81\n" },
    { "build --target=g", "--target=gmod2\n" },
    { "build --json ''", ":files\n" },
    { "build -o ''", ":files\n" },
    { "build --setup ''", "" },
    { "new --template s", "starter\nshowcase\nship\n" },
    { "export --format re", "release\n" },
    { "import --format re", "" },
    { "import --mode m", "multicolour\n" },
    { "import --charset=a", ":files\n" },
    { "paint ''", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *script = g_strconcat ("tilewright-cli --complete ", cases[i][0], " | cut -f 1", NULL);
    g_autofree char *offers = tw_shell_output (script);

    g_assert_cmpstr (offers, ==, cases[i][1]);
  }
}

/* Completes a line with the Tab key, and then has printf write its words down. */
static void
test_tab (gconstpointer start_shell)
{
  g_autofree char *script = g_strconcat ("export TERM=xterm FROM=$SOURCE/data/completion; ", start_shell, NULL);

  tw_shell ("touch 'my game.twp' place.d64", "");
  g_free (tw_shell_on_terminal (script, "ready>",
                                "tilewright-cli bu\tmy\t--ta\tgm\t--target=ea\t--output=pl\t"
                                ">words; exit\001printf '%s|' \r"));
  tw_shell ("cat words", "tilewright-cli|build|my game.twp|--target|gmod2|--target=easyflash|--output=place.d64|");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/progress/steps", test_steps);
  g_test_add_func ("/progress/none", test_no_progress);
  g_test_add_func ("/progress/usual-delay", test_usual_delay);
  g_test_add_func ("/completion/offers", test_offers);
  g_test_add_data_func ("/completion/bash",
                        "echo '. /usr/share/bash-completion/bash_completion; . \"$FROM/tilewright-cli.bash\"; "
                        "PATH=$BUILD:$PATH PS1=\"ready>\"' >rc; exec bash --rcfile rc",
                        test_tab);
  if (g_test_slow ()) {
    g_test_add_func ("/progress/more-steps", test_more_steps);
    g_test_add_data_func ("/completion/zsh",
                          "echo 'fpath+=$FROM; autoload compinit; compinit -u; bindkey -e; PS1=\"ready>\"' >~/.zshrc; "
                          "exec zsh",
                          test_tab);
    g_test_add_data_func ("/completion/fish",
                          "exec fish -N -C 'source $FROM/*.fish; function fish_prompt; echo \"ready>\"; end'",
                          test_tab);
  }
  return g_test_run ();
}
