/* What `meson install` and scripts/package give. Nothing here changes the system. */
#include "importers/png/decode.h"
#include "tests/features/install/shell.h"
#include "tests/gui/screen.h"

#define ID "org.tilewright.Tilewright"
#define GAME_COLOURS 6 /* more than the C64's start screen, or a crash, has */

/* Sets $prefix to the package's files. */
#define UNPACKED "prefix=$(dirname \"$(find \"$PWD/unpacked\" -name bin)\"); "

static void
check_desktop_files (void)
{
  tw_shell (UNPACKED "cd \"$prefix/share\"\n"
                     "test -z \"$(desktop-file-validate applications/" ID ".desktop)\"\n"
                     "ls icons/hicolor/scalable/apps/" ID ".svg icons/hicolor/symbolic/apps/" ID "-symbolic.svg\n"
                     "ls bash-completion/completions/tilewright-cli zsh/*/_tilewright-cli fish/*/tilewright-cli.fish\n"
                     "appstreamcli validate --no-net metainfo/*",
            "successful");
}

static void
check_mime_type (void)
{
  tw_shell (UNPACKED "export XDG_DATA_DIRS=$prefix/share:/usr/share; PKGSYSTEM_ENABLE_FSYNC=0 update-mime-database "
                     "\"$prefix/share/mime\"\n"
                     "cp game.twp nameless; echo text >text.twp; { head -c 68 game.twp; echo else; } >other\n"
                     "for file in game.twp nameless text.twp other; do\n"
                     "  gio info -a standard::content-type $file | sed -n 's/.*content-type: //p'\n"
                     "done",
            "application/x-tilewright-project\napplication/x-tilewright-project\napplication/x-tilewright-project\n"
            "application/vnd.sqlite3\n");
}

static void
check_man_pages (void)
{
  tw_shell (UNPACKED "for page in tilewright tilewright-cli; do\n"
                     "  MANWIDTH=200 man --warnings -l \"$prefix/share/man/man1/$page.1.gz\" >$page.txt 2>>warnings\n"
                     "done\n"
                     "cat warnings; test ! -s warnings\n"
                     "tilewright-cli --help | sed -n 's/^  \\([a-z]\\)/\\1/p' | while read -r usage; do\n"
                     "  grep -F \"tilewright-cli $usage\" tilewright-cli.txt\n"
                     "done\n"
                     "grep -A 1 -e --tile-size tilewright-cli.txt",
            "In chars; 2x2 if not given");
}

static void
test_package (void)
{
  g_autofree char *fields =
      tw_shell_output ("package=$(DPKG_DEB_COMPRESSOR_TYPE=none \"$SOURCE/scripts/package\" \"$BUILD\" .)\n"
                       "dpkg-deb -x \"$package\" unpacked; dpkg-deb -f \"$package\" Version Depends Recommends");

  g_assert_true (g_pattern_match_simple (
      "*Version: " TW_VERSION "\nDepends: libadwaita-1-0 (>= *liblua5.4-0*\nRecommends: vice, open-roms, cc65\n",
      fields));
  tw_shell (UNPACKED "PATH=$prefix/bin:/usr/bin:/bin \"$SOURCE/tests/features/install/use\"\n"
                     "! grep -rlF -e \"$SOURCE/\" -e \"$BUILD/\" unpacked",
            "");
  check_desktop_files ();
  check_mime_type ();
  check_man_pages ();
}

static void
assert_shows_game (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
  g_auto (TwPng) picture = { 0 };

  g_assert_true (tw_png_decode (file, &picture, NULL));
  for (int i = 0; i < picture.width * picture.height; i++)
    g_hash_table_add (colours, GUINT_TO_POINTER (picture.pixels[i]));
  g_assert_cmpuint (g_hash_table_size (colours), >=, GAME_COLOURS);
}

/* With a new home and a bare environment; as nobody, if the test runs as root. */
static void
play_as_stranger (const char *place, const char *prefix)
{
  TwScreen *screen = tw_screen_start (1366, 768);
  g_autoptr (GSubprocessLauncher) launcher = tw_screen_launcher (screen);
  g_autofree char *home = g_strdup_printf ("%s/home of %s", place, prefix);
  g_autofree char *script = g_strdup_printf (
      "cd '%s'; prefix=$(dirname \"$(find \"$PWD/%s\" -name bin)\"); home='%s'; mkdir \"$home\"; cd \"$home\"\n"
      "cp \"$SOURCE/tests/features/install/use\" .\n"
      "if [ $UID = 0 ]; then chown nobody .; as='setpriv --reuid nobody --regid nogroup --clear-groups'; fi\n"
      "$as env -i HOME=\"$home\" PATH=\"$prefix/bin:/usr/bin:/bin\" DISPLAY=%s DBUS_SESSION_BUS_ADDRESS=disabled: "
      "GTK_A11Y=none ./use --play\n"
      "[ -z \"$TILEWRIGHT_PICTURES\" ] || for name in *.png; do cp $name \"$TILEWRIGHT_PICTURES/%s-$name\"; done",
      place, prefix, home, g_subprocess_launcher_getenv (launcher, "DISPLAY"), prefix);

  tw_shell (script, "");
  tw_screen_stop (screen);
  assert_shows_game (home, "cli.png");
  assert_shows_game (home, "window.png");
}

/* The clone has what is committed. One build serves both ways of installing. */
static void
test_stranger (void)
{
  g_autofree char *place = g_dir_make_tmp ("tilewright-stranger-XXXXXX", NULL);
  g_autofree char *install = g_strdup_printf (
      "cd '%s'; chmod 755 .; git clone -q \"file://$SOURCE\" clone\n"
      "package=$(clone/scripts/package); lintian --fail-on error,warning \"$package\"; dpkg-deb -x \"$package\" "
      "package\n"
      "meson configure clone/build-package --prefix \"$PWD/source\"; meson install -C clone/build-package\n"
      "rm -rf clone",
      place);
  g_autofree char *remove = g_strdup_printf ("rm -r '%s'", place);

  tw_shell (install, "");
  play_as_stranger (place, "package");
  play_as_stranger (place, "source");
  tw_shell (remove, "");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/installed/package", test_package);
  if (g_test_slow ())
    g_test_add_func ("/installed/stranger", test_stranger);
  return g_test_run ();
}
