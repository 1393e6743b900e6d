/* Reading the text form: what people type, what they get wrong, and importing into a project with content. */
#include <string.h>

#include "model/script/source.h"
#include "model/store/text.h"
#include "tests/model/sample.h"

#define GAME "{\"format\": \"tilewright\", \"version\": 2}"
#define SOURCE "{\"id\": \"0000000005\"}"
#define AREA(members) "{\"id\": \"000000000a\", " members "}"

static const char cave[] = "{\n"
                           "  \"id\": \"000000000a\",\n"
                           "  \"name\": \"Cave\",\n"
                           "  \"order\": 1,\n"
                           "  \"level\": null,\n"
                           "  \"tileset\": \"000000000b\",\n"
                           "  \"x\": -3,\n"
                           "  \"y\": 0,\n"
                           "  \"background\": 6,\n"
                           "  \"multicolour_1\": 0,\n"
                           "  \"multicolour_2\": 0,\n"
                           "  \"hires\": false,\n"
                           "  \"weapon_set\": 0,\n  \"on_enter\": null,\n"
                           "  \"cells\": [\n"
                           "    \"00: .*3\",\n"
                           "    \"01: 000000000c*2 .\"\n"
                           "  ],\n"
                           "  \"objects\": [\n"
                           "    {\"id\": \"000000000d\", \"order\": 1, \"kind\": \"door\", \"x\": 2}\n"
                           "  ],\n"
                           "  \"actors\": [],\n"
                           "  \"junctions\": [],\n"
                           "  \"spawn_points\": [],\n"
                           "  \"waves\": []\n"
                           "}\n";

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = tw_test_path (name);

  tw_sample_write (path, text);
}

static TwProject *
load (void)
{
  g_autofree char *folder = tw_test_path ("text");

  return tw_sample_load_text (folder);
}

static void
assert_refused (TwError code, const char *file, const char *words)
{
  g_autofree char *folder = tw_test_path ("text");
  g_autoptr (TwProject) project = tw_project_new (), empty = tw_project_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_sample_import (project, folder, &error));
  tw_sample_assert_holds (error->message, file);
  tw_assert_fault (&error, (int) code, words);
  g_assert_true (tw_sample_equal (project, empty));
}

static void
test_spellings (void)
{
  static const char *const swaps[][2] = {
    { "\n", "\r\n" },     { "\n", "\r" },   { "\n", "\n\n" },    { "{\n  \"id", "\xef\xbb\xbf{\n  \"id" },
    { "000c", "000C" },   { "  ", "\t" },   { "door", "DOOR" },  { "01: ", "" },
    { ".*3", ".  . . " }, { "-3", "-3.0" }, { "\"y\": 0,", "" },
  };
  g_autofree char *out = tw_test_path ("out"), *path = tw_test_path ("out/areas/cave-000000000a.json");
  g_auto (GStrv) lines = g_strsplit (cave, "\n", -1);

  write_file ("text/game.json", GAME);
  write_file ("text/areas/._Cave.json", "left by a Mac");
  for (gsize i = 0; i < G_N_ELEMENTS (swaps); i++) {
    g_autoptr (GString) text = g_string_new (cave);
    g_autoptr (TwProject) project = NULL;
    g_autofree char *written = NULL;

    g_assert_cmpuint (g_string_replace (text, swaps[i][0], swaps[i][1], 0), >, 0);
    write_file ("text/areas/Cave.JSON", text->str);
    project = load ();
    tw_sample_export (project, out);
    written = tw_sample_read (path);
    for (char **line = lines; *line != NULL; line++) /* the fields of later versions come between them */
      tw_sample_assert_holds (written, *line);
  }
}

static void
test_art (void)
{
  g_autoptr (TwProject) project = NULL;
  const TwFrame *frame;
  const TwTile *tile;

  write_file ("text/game.json", GAME);
  write_file ("text/sprites/s.json", "{\"id\": \"0000000002\", \"frames\": [{\"id\": \"0000000009\", \"pixels\": "
                                     "[\"1F.\", \"1: .0a\"]}, {\"id\": \"0000000003\"}]}");
  write_file ("text/tilesets/t.json",
              "{\"id\": \"0000000002\", \"tiles\": [{\"id\": \"0000000004\", \"slope\": \"up-low\", \"collision\": "
              "[\"ladder\", \"ground\"], \"chars\": [\"0000000000000000:0\", \"01000000000000Fe:D\", "
              "\"0000000000000000:0\", \"0000000000000000:0\"]}]}");
  project = load ();
  frame = tw_snapshot_list (tw_project_peek (project), TW_KIND_FRAME).items[0];
  g_assert_cmpint (frame->picture.width, ==, 3);
  g_assert_cmpmem (frame->picture.pixels, 3 * frame->picture.height, "\x01\x0f\x10\x10\x00\x0a", 6);
  tile = tw_sample_get (project, TW_KIND_TILE, 4);
  g_assert_cmpmem (&tile->chars[1], sizeof (TwChar), "\x01\0\0\0\0\0\0\xfe\x0d", 9);
  g_assert_cmpint (tile->collision, ==, TW_COLLISION_GROUND | TW_COLLISION_LADDER);
  g_assert_cmpint (tile->slope, ==, TW_SLOPE_UP_LOW);
}

static void
test_mistakes (void)
{
  static const struct {
    const char *text;
    TwError code;
    const char *words;
  } cases[] = {
    { "", TW_ERROR_DAMAGED, "line 1 ends too soon" },
    { "{\n\"id\": 1,\n}", TW_ERROR_DAMAGED, "line 3 " },
    { AREA ("\"x\": 1") " {}", TW_ERROR_DAMAGED, "line 1 is not valid JSON" },
    { "{\r\n<<<<<<< HEAD\r\n", TW_ERROR_DAMAGED, "line 2 has a conflict marker" },
    { AREA ("\n\"name\": \"H\xf6hle\""), TW_ERROR_DAMAGED, "line 2 is not UTF-8" },
    { AREA ("\"name\": \"a\\u0000b\""), TW_ERROR_DAMAGED, "NUL" },
    { "[]", TW_ERROR_DAMAGED, "“id”" },
    { "{\"id\": \"0000000000\"}", TW_ERROR_INVALID, "id is not valid" },
    { AREA ("\"colour\": 1"), TW_ERROR_DAMAGED, "no such field as “colour”" },
    { AREA ("\"x\": 1, \"x\": 2"), TW_ERROR_DAMAGED, "“x” is there twice" },
    { AREA ("\"x\": 1.5"), TW_ERROR_DAMAGED, "“x” must be a whole number" },
    { AREA ("\"x\": 1e99"), TW_ERROR_DAMAGED, "“x” must be a whole number" },
    { AREA ("\"background\": 16"), TW_ERROR_INVALID, "from 0 to 15" },
    { AREA ("\"hires\": 1"), TW_ERROR_DAMAGED, "true or false" },
    { AREA ("\"level\": \"first\""), TW_ERROR_DAMAGED, "“level” must be an id" },
    { AREA ("\"actors\": {}"), TW_ERROR_DAMAGED, "“actors” must be a list" },
    { AREA ("\"objects\": [" AREA ("\"kind\": \"gate\"") "]"), TW_ERROR_DAMAGED, "side-door, door" },
    { AREA ("\"objects\": [" AREA ("\"frames\": [3]") "]"), TW_ERROR_DAMAGED, "item 1 of “frames”" },
    { AREA ("\"actors\": [" AREA ("\"x\": 1") ", " AREA ("\"x\": 2") "]"), TW_ERROR_DAMAGED, "already used" },
    { AREA ("\"cells\": []"), TW_ERROR_DAMAGED, "list of rows" },
    { AREA ("\"cells\": [\"\"]"), TW_ERROR_INVALID, "at least 1x1" },
    { AREA ("\"cells\": [\".*2\", \".*3\"]"), TW_ERROR_DAMAGED, "row 1 of “cells”: it is 3 wide" },
    { AREA ("\"cells\": [\"0: .\", \"2: .\"]"), TW_ERROR_DAMAGED, "a row is missing" },
    { AREA ("\"cells\": [\".*2 .*-1\"]"), TW_ERROR_DAMAGED, "column 2" },
    { AREA ("\"cells\": [\".* 2\"]"), TW_ERROR_DAMAGED, "column 0" },
    { AREA ("\"cells\": [\".*99999999999999999999999\"]"), TW_ERROR_TOO_LARGE, "limit" },
    { AREA ("\"cells\": [\".*4096 .\"]"), TW_ERROR_TOO_LARGE, "4097x1" },
  };

  write_file ("text/game.json", GAME);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    write_file ("text/areas/cave.json", cases[i].text);
    assert_refused (cases[i].code, "cave.json", cases[i].words);
  }
}

static void
test_game_file (void)
{
  assert_refused (TW_ERROR_NOT_FOUND, "text", "no game.json");
  write_file ("text/game.json", "{\"title\": \"Another tool's\"}");
  assert_refused (TW_ERROR_DAMAGED, "game.json", "not Tilewright's");
  write_file ("text/game.json", "{\"weather\": 1, \"format\": \"tilewright\", \"version\": 99}");
  assert_refused (TW_ERROR_VERSION, "game.json", "version 99");
}

static void
test_cut_off (void)
{
  write_file ("text/game.json", GAME);
  for (gsize length = 0; length < strlen (cave) - 1; length++) {
    g_autofree char *start = g_strndup (cave, length);

    write_file ("text/areas/cave.json", start);
    assert_refused (TW_ERROR_DAMAGED, "cave.json", "line");
  }
}

static void
test_bombs (void)
{
  g_autofree char *deep = g_strnfill (1000000, '[');
  g_autoptr (GString) rows = g_string_new ("\".*4096\"");

  write_file ("text/game.json", GAME);
  write_file ("text/areas/00.json", deep);
  assert_refused (TW_ERROR_DAMAGED, "00.json", "not valid JSON");

  for (int y = 1; y < TW_MAX_AREA_CELLS / TW_MAX_AREA_SIDE; y++)
    g_string_append (rows, ", \".*4096\"");
  for (int i = 0; i < 100; i++) {
    g_autofree char *name = g_strdup_printf ("text/areas/%02d.json", i);
    g_autofree char *text = g_strdup_printf ("{\"id\": \"1%09d\", \"cells\": [%s]}", i, rows->str);

    write_file (name, text);
  }
  assert_refused (TW_ERROR_TOO_LARGE, "31.json", "256 MB");
}

static const char *
title_of (TwProject *project)
{
  return tw_snapshot_game (tw_project_peek (project))->base.name;
}

static void
test_into_a_project (void)
{
  g_autofree char *path = tw_test_path ("text");
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (TwProject) project = tw_project_new ();
  TwRecord *game = tw_sample_copy (project, TW_KIND_GAME, TW_ID_GAME);
  g_autoptr (TwSnapshot) before = NULL;
  TwList areas;

  tw_record_set_name (game, "Mine");
  tw_sample_put (project, game);
  tw_sample_add (project, TW_KIND_AREA, TW_ID_NONE, "Cave");
  tw_sample_add (project, TW_KIND_AREA, TW_ID_NONE, "Hill");
  before = tw_project_snapshot (project);
  write_file ("text/game.json", GAME);
  write_file ("text/areas/cave.json", cave);

  g_assert_true (tw_text_import_with_notes (project, folder, notes, NULL));
  g_assert_cmpstr (title_of (project), ==, "Mine");
  areas = tw_snapshot_list (tw_project_peek (project), TW_KIND_AREA);
  g_assert_cmpuint (areas.length, ==, 3);
  g_assert_cmpstr (((const TwRecord *) areas.items[2])->name, ==, "Cave 2");
  g_assert_cmpuint (notes->len, ==, 2);
  tw_sample_assert_holds (notes->pdata[1], "“Cave 2”");

  /* Again, which changes nothing. */
  g_assert_true (tw_text_import (project, folder, NULL));
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
}

static void
test_into_the_same_game (void)
{
  g_autofree char *folder = tw_test_path ("text");
  g_autoptr (TwProject) project = NULL;

  write_file ("text/game.json", GAME);
  write_file ("text/areas/cave.json", cave);
  project = load ();
  write_file ("text/game.json", "{\"format\": \"tilewright\", \"version\": 1, \"name\": \"Retitled\"}");
  g_assert_true (tw_sample_import (project, folder, NULL));
  g_assert_cmpstr (title_of (project), ==, "Retitled");
}

static void
test_plain_spellings (void)
{
  static const char *const spellings[] = { "wait 1\n\nstop\n", "wait 1\r\n\r\nstop\r\n", "wait 1\r\rstop\r",
                                           "\xef\xbb\xbfwait 1\n\nstop\n" };

  write_file ("text/game.json", GAME);
  write_file ("text/scripts/Intro.json", SOURCE);
  write_file ("text/scripts/._Intro.tws", "left by a Mac");
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_autoptr (TwProject) project = NULL;

    write_file ("text/scripts/Intro.TWS", spellings[i]);
    project = load ();
    g_assert_cmpstr (((const TwSource *) tw_sample_get (project, TW_KIND_SCRIPT, 5))->text, ==, spellings[0]);
  }
}

static void
test_plain_mistakes (void)
{
  g_autofree char *vast = g_strnfill (TW_MAX_SOURCE_BYTES + 1, ';');

  write_file ("text/game.json", GAME);
  write_file ("text/modules/bat.json", SOURCE);
  assert_refused (TW_ERROR_DAMAGED, "bat.s”", "is missing");
  write_file ("text/modules/bat.s", "rts\r\n<<<<<<< HEAD\r\n");
  assert_refused (TW_ERROR_DAMAGED, "bat.s”", "line 2 has a conflict marker");
  write_file ("text/modules/bat.s", "rts\n\n; H\xf6hle");
  assert_refused (TW_ERROR_DAMAGED, "bat.s”", "line 3 is not UTF-8");
  write_file ("text/modules/bat.s", vast);
  assert_refused (TW_ERROR_TOO_LARGE, "bat.s”", "the limit is");
  write_file ("text/modules/bat.s", "rts");
  write_file ("text/modules/owl.s", "rts");
  assert_refused (TW_ERROR_DAMAGED, "owl.s”", "add “owl.json” with this in it: {\"id\"");
  write_file ("text/modules/owl.json", "{\"id\": \"0000000006\", \"text\": \"nop\"}");
  assert_refused (TW_ERROR_DAMAGED, "owl.s”", "has a “text” as well");
}

static void
test_resource (void)
{
  g_autofree char *folder = tw_test_path ("text"), *list = tw_test_path ("r.xml"), *path = tw_test_path ("r.gresource");
  g_autoptr (GFile) root = g_file_new_for_uri ("resource:///sample");
  g_autoptr (TwProject) project = tw_project_new (), wanted = NULL;
  g_autoptr (GResource) resource = NULL;
  g_auto (TwTestRun) run = { 0 };

  write_file ("text/game.json", GAME);
  write_file ("text/areas/cave.json", cave);
  write_file ("text/scripts/a.json", SOURCE);
  write_file ("text/scripts/a.tws", "stop\n");
  write_file ("r.xml", "<gresources><gresource prefix='/sample'><file>game.json</file>"
                       "<file>scripts/a.json</file><file compressed='true'>scripts/a.tws</file>"
                       "<file compressed='true'>areas/cave.json</file></gresource></gresources>");
  run = tw_test_run ("glib-compile-resources", "--sourcedir", folder, "--target", path, list, NULL);
  g_assert_cmpint (run.status, ==, 0);
  resource = g_resource_load (path, NULL);
  g_resources_register (resource);
  g_assert_true (tw_text_import (project, root, NULL));
  g_resources_unregister (resource);
  wanted = load ();
  g_assert_true (tw_sample_equal (project, wanted));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/text-reading/spellings", test_spellings);
  g_test_add_func ("/text-reading/art", test_art);
  g_test_add_func ("/text-reading/mistakes", test_mistakes);
  g_test_add_func ("/text-reading/game-file", test_game_file);
  g_test_add_func ("/text-reading/cut-off", test_cut_off);
  g_test_add_func ("/text-reading/bombs", test_bombs);
  g_test_add_func ("/text-reading/into-a-project", test_into_a_project);
  g_test_add_func ("/text-reading/into-the-same-game", test_into_the_same_game);
  g_test_add_func ("/text-reading/plain-spellings", test_plain_spellings);
  g_test_add_func ("/text-reading/plain-mistakes", test_plain_mistakes);
  g_test_add_func ("/text-reading/resource", test_resource);
  return g_test_run ();
}
