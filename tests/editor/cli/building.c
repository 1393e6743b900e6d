/* build, and run with a script in VICE's place. */
#include <glib/gstdio.h>

#include "exporters/build.h"
#include "importers/template.h"
#include "model/script/source.h"
#include "tests/editor/cli/cli.h"
#include "tests/features/music/songs.h"
#include "tests/support/worlds.h"

#define AREA "Höhle: 2:1,1"

/* The starter game, with an awkward name for its first area. */
static TwProject *
make_project (void)
{
  TwProject *project = tw_template_load ("starter", NULL);
  TwArea *area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, 0));
  g_autofree char *path = tw_test_path ("a.twp");

  tw_record_set_name (area, AREA);
  tw_project_begin (project, "Rename");
  tw_project_put (project, area);
  g_assert_true (tw_project_commit (project, NULL));
  g_assert_true (tw_project_save_as (project, path, NULL));
  return project;
}

static GBytes *
expected_image (TwProject *project, TwTarget target, gboolean at_start)
{
  const TwRecord *area = tw_test_nth (project, TW_KIND_AREA, 0);
  TwBuildOptions options = { .target = target, .start_area = at_start ? area->id : TW_ID_NONE, .start = { 12, 3 } };
  g_autoptr (TwBuild) build = tw_build (tw_project_peek (project), &options);

  g_assert_nonnull (build->image);
  return g_bytes_ref (build->image);
}

static void
test_targets (void)
{
  g_autoptr (TwProject) project = make_project ();

  for (int target = 0; target < TW_TARGET_FILES; target++) {
    const char *name = tw_target_info (target)->name;
    g_autofree char *line = g_strdup_printf ("build a.twp --target %s -o spiël --json", name);
    g_autoptr (cJSON) result = tw_test_cli_json (0, line, NULL);
    g_autoptr (GBytes) image = expected_image (project, target, FALSE);

    tw_test_assert_file ("spiël", image);
    g_assert_cmpstr (cJSON_GetObjectItem (result, "target")->valuestring, ==, name);
    g_assert_cmpint (cJSON_GetObjectItem (result, "size")->valueint, ==, g_bytes_get_size (image));
    tw_test_assert_json (result, "output", "\"spiël\"");
    tw_test_assert_json (result, "sides", "[\"spiël\"]");
    tw_test_assert_json (result, "files/0/name", "\"opening\"");
    tw_test_assert_json (result, "problems", "[]");
  }
}

static void
test_start (void)
{
  g_autoptr (TwProject) project = make_project ();
  g_autoptr (GBytes) plain = expected_image (project, TW_TARGET_GMOD2, FALSE);
  g_autoptr (GBytes) image = expected_image (project, TW_TARGET_GMOD2, TRUE);

  g_assert_false (g_bytes_equal (plain, image));
  tw_test_cli (0, "build a.twp --target gmod2 -o out --no-cache --start '" AREA ":12,3'", NULL);
  tw_test_cli (1, "build a.twp --target gmod2 -o out --start Moon:1,1", "no area \"Moon\"");
  tw_test_cli (1, "build a.twp --target gmod2 -o out --start '" AREA ":1,4096'", "has no tile 1,4096");
  tw_test_assert_file ("out", image);
}

static void
test_errors (void)
{
  g_autoptr (cJSON) result = NULL;

  tw_test_cli (0, "new a.twp --template empty", NULL);
  result = tw_test_cli_json (1, "build a.twp --target d64 -o out --json", "cannot be built");
  tw_test_assert_json (result, "output", "null");
  tw_test_assert_json (result, "size", "0");
  tw_test_assert_json (result, "problems/0/code", "\"no-areas\"");
  tw_test_assert_file ("out", NULL);
}

/* A VICE that, given an image, copies it to "played" and then runs `ending`. */
static void
install_vice (const char *ending)
{
  g_autofree char *path = tw_test_path ("vice");
  g_autofree char *script = g_strconcat ("#!/bin/sh\nfor last; do :; done\n"
                                         "case $last in *.crt | *.d64) ;; *) exit 0 ;; esac\n"
                                         "cp \"$last\" played && printf %s \"$last\" >path\n",
                                         ending, "\n", NULL);

  tw_test_save_text ("vice", script);
  g_assert_cmpint (g_chmod (path, 0700), ==, 0);
}

static void
test_run (void)
{
  g_autoptr (TwProject) project = make_project ();
  g_autoptr (GBytes) cartridge = expected_image (project, TW_TARGET_EASYFLASH, FALSE);
  g_autoptr (GBytes) disk = expected_image (project, TW_TARGET_D64, TRUE);
  g_autoptr (TwBuild) direct = tw_build (tw_project_peek (project), &(TwBuildOptions){ .skip_front = TRUE });

  tw_test_cli (1, "run a.twp", "Install VICE");
  install_vice ("exit 0");
  tw_test_cli (0, "new empty.twp --template empty", NULL);
  tw_test_cli (1, "run empty.twp", "[no-areas]");
  tw_test_assert_file ("played", NULL);
  tw_test_cli (0, "run a.twp", NULL);
  tw_test_assert_file ("played", direct->image);
  tw_test_cli (0, "run a.twp --title", NULL);
  tw_test_assert_file ("played", cartridge);
  tw_test_cli (0, "run a.twp --target d64 --start '" AREA ":12,3'", NULL);
  tw_test_assert_file ("played", disk);
  install_vice ("echo no such option; exit 3");
  tw_test_cli (1, "run a.twp", "no such option");
}

static void
test_run_stopped (void)
{
  g_autoptr (GBytes) path = NULL;
  g_autofree char *image = NULL;

  tw_test_cli (0, "new a.twp", NULL);
  install_vice ("kill -TERM $PPID; exec sleep 60");
  tw_test_cli (1, "run a.twp", "The game was stopped");
  path = tw_test_load ("path");
  image = g_strndup (g_bytes_get_data (path, NULL), g_bytes_get_size (path));
  g_assert_false (g_file_test (image, G_FILE_TEST_EXISTS));
}

static void
test_similar_names (void)
{
  static const char *const names[] = { "my song", "my_song" };
  g_autoptr (TwProject) project = make_project ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    TwArea *area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, i));

    tw_record_set_name (area, names[i]);
    tw_test_put (project, area);
  }
  install_vice ("exit 0");

  g_autoptr (GBytes) first = expected_image (project, TW_TARGET_EASYFLASH, TRUE);
  g_autoptr (GBytes) second = NULL;

  tw_test_cli (0, "run a.twp --start 'my_song:12,3'", NULL);
  second = tw_test_load ("played");
  g_assert_false (g_bytes_equal (first, second));
  tw_test_cli (0, "run a.twp --start 'my song:12,3'", NULL);
  tw_test_assert_file ("played", first);
}

/* The assembler and VICE work in the temporary folder. */
static void
test_songs_and_spaces (void)
{
  static const char *const names[] = { "my song", "my_song" };
  g_autoptr (TwProject) project = make_project ();
  g_autofree char *folder = tw_test_path (NULL), *usual = g_strdup (g_get_tmp_dir ()), *files = NULL;
  TwSource *module = tw_record_new (TW_KIND_MODULE, TW_ID_NONE, "my module");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree TwTestScore *score = tw_test_plain_score ();
    TwArea *area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, i));

    score->rows[0][0].note += i;
    area->music = tw_test_put (project, tw_test_song_from_score (names[i], score));
    area->tune = 1;
    tw_test_put (project, area);
  }
  g_free (module->text);
  module->text = g_strdup ("update: rts\n");
  tw_test_put (project, module);
  install_vice ("exit 0");
  g_setenv ("TMPDIR", folder, TRUE);
  files = tw_test_cli_output (0, "build a.twp --target easyflash -o out --json", NULL);
  tw_assert_contains (files, "song \\\"my song\\\"");
  tw_assert_contains (files, "song \\\"my_song\\\"");
  tw_test_cli (0, "run a.twp --title", NULL);
  g_setenv ("TMPDIR", usual, TRUE);

  g_autoptr (GBytes) image = tw_test_load ("out");

  tw_test_assert_file ("played", image);
}

int
main (int argc, char **argv)
{
  g_setenv ("TILEWRIGHT_VICE", "./vice", TRUE);
  g_unsetenv ("TILEWRIGHT_VICE_OPTIONS");
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cli/building/targets", test_targets);
  g_test_add_func ("/cli/building/start", test_start);
  g_test_add_func ("/cli/building/errors", test_errors);
  g_test_add_func ("/cli/building/run", test_run);
  g_test_add_func ("/cli/building/run-stopped", test_run_stopped);
  g_test_add_func ("/cli/building/similar-names", test_similar_names);
  g_test_add_func ("/cli/building/songs-and-spaces", test_songs_and_spaces);
  return g_test_run ();
}
