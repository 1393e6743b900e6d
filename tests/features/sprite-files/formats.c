/* SpritePad, Spritemate and Aseprite files that the samples do not cover. */
#include "exporters/sprites/reel.h"
#include "model/sprites/parts.h"
#include "tests/features/sprite-files/sheets.h"

#define GUESS ((TwSpriteOptions){ 0 })
#define TILES ((TwSpriteOptions){ .tiles = TRUE })

/* In hexadecimal. "aa:bb" is a sprite whose first byte is aa and whose attributes are bb. */
#define SPRITES "1b:92 40:07 f0:05"
static const struct {
  const char *bytes, *animations;
} versions[] = {
  { "00 09 0a " SPRITES, "" },
  { "53 50 44 01 02 01 00 09 0a " SPRITES " 00 00 02 02 04 04 90 00", "animation 0 ping-pong 0:4 1:4" },
  { "53 50 44 02 03 03 00 01 00 01 00 02 01 00 09 0a " SPRITES " 02 00 01 00 02 00 00 00 06 80",
    "animation 0 loop 1:6 0:6" },
  { "53 50 44 03 07 03 00 01 00 00 00 02 01 00 09 0a " SPRITES " 02 00 01 00 00 00 00 02 00 03 80 00 00 00 00 01 80",
    "animation 0 loop 0:3 1:3" },
  { "53 50 44 04 03 03 00 01 00 01 07 02 01 00 09 0a 02 00 01 00 1b:92 f0:05 40:07 01 00 02 00 00"
    " 00 00 00 00 01 00 00 00 02 01 10 00",
    "animation 0 ping-pong 0:2 1:2" },
  { "53 50 44 05 01 03 00 01 00 09 09 02 01 00 09 0a ff ff 01 00 40:07 1b:92 f0:05 02 00 00 00 00 00 41 00", "" },
};

static GBytes *
parse_bytes (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  GByteArray *bytes = g_byte_array_new ();

  for (char **word = words; *word != NULL; word++) {
    guint8 record[64] = { g_ascii_strtoull (*word, NULL, 16) };
    const gboolean sprite = strchr (*word, ':') != NULL;

    record[63] = sprite ? g_ascii_strtoull (*word + 3, NULL, 16) : 0;
    g_byte_array_append (bytes, record, sprite ? sizeof record : 1);
  }
  return g_byte_array_free_to_bytes (bytes);
}

/* `wanted` has a hex digit for each pixel at the start of the row, or a dot for a transparent one. */
static void
assert_row (TwProject *project, guint index, int y, const char *wanted)
{
  const TwFrame *frame = tw_test_nth (project, TW_KIND_FRAME, index);
  g_autofree char *found = g_strdup (wanted);

  g_assert_cmpint (frame->picture.width, >=, strlen (wanted));
  for (int x = 0; wanted[x] != '\0'; x++)
    found[x] = "0123456789abcdef."[frame->picture.pixels[y * frame->picture.width + x]];
  g_assert_cmpstr (found, ==, wanted);
  g_assert_cmpuint (tw_cut_parts (&frame->picture, frame->parts,
                                  tw_snapshot_game (tw_project_peek (project))->sprite_colours, NULL, NULL),
                    ==, 0);
}

static void
test_spritepad_versions (void)
{
  for (gsize version = 0; version < G_N_ELEMENTS (versions); version++) {
    g_autoptr (TwProject) project = NULL;
    g_autoptr (TwProject) tiled = NULL;

    tw_test_save ("s.spd", parse_bytes (versions[version].bytes));
    project = tw_test_import_sprite ("s.spd", GUESS, NULL);
    tw_test_assert_names (project, TW_KIND_FRAME, "frame 0, frame 1");
    assert_row (project, 0, 0, ".79922aa.");
    assert_row (project, 1, 0, "5555.");
    tw_test_assert_animations (project, versions[version].animations);
    if (version < 2) {
      tw_test_sprite_fails ("s.spd", TILES, TW_ERROR_INVALID, "has no tiles");
      continue;
    }
    tiled = tw_test_import_sprite ("s.spd", TILES, NULL);
    tw_test_assert_names (tiled, TW_KIND_FRAME, version == 5 ? "A" : "frame 0");
    assert_row (tiled, 0, 0, "5555.....................7.");
  }
}

/* Older files hold junk in these bits. */
static void
test_spritepad_expansion (void)
{
  g_autoptr (TwProject) project = tw_project_new ();

  tw_test_save ("new.spd", parse_bytes ("53 50 44 05 00 02 00 00 00 00 00 00 00 00 09 0a 01 00 01 00 a0:23 a0:43"));
  tw_test_save ("old.spd", parse_bytes ("00 09 0a a0:63"));
  tw_test_import_cleanly (project, "new.spd");
  tw_test_import_cleanly (project, "old.spd");
  assert_row (project, 0, 0, "33..33.");
  assert_row (project, 1, 1, "3.3.");
  assert_row (project, 2, 0, "3.3.");
  assert_row (project, 2, 1, "....");
}

static void
test_spritepad_clash (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autofree char *notes = NULL;

  tw_test_save ("first.spd", parse_bytes ("00 03 04 1b:82"));
  tw_test_save ("swapped.spd", parse_bytes ("00 04 03 1b:82"));
  tw_test_save ("hires.spd", parse_bytes ("00 09 0a 1b:02"));
  tw_test_save ("other.spd", parse_bytes (versions[0].bytes));
  tw_test_import_cleanly (project, "first.spd");
  tw_test_import_cleanly (project, "swapped.spd");
  tw_test_import_cleanly (project, "hires.spd");
  notes = tw_test_import (project, "other.spd", NULL);
  tw_assert_contains (notes,
                      "with the shared colours brown and light red, but this project's sprites share cyan and purple");
  assert_row (project, 0, 0, "..332244.");
  assert_row (project, 1, 0, "..442233.");
  assert_row (project, 3, 0, ".79922aa.");
}

static void
test_spritepad_damage (void)
{
  g_autoptr (GString) many = g_string_new ("00 00 00");

  for (gsize version = 1; version < G_N_ELEMENTS (versions); version++) {
    g_autoptr (GBytes) whole = parse_bytes (versions[version].bytes);
    g_autofree char *words = g_strdup_printf ("version %d: \"cut.spd\" is cut off", (int) version);

    for (gsize length = 0; length < g_bytes_get_size (whole); length++) {
      tw_test_save ("cut.spd", g_bytes_new_from_bytes (whole, 0, length));
      tw_test_import_fails ("cut.spd", TW_ERROR_DAMAGED, length > 3 ? words : "\"cut.spd\" is");
    }
  }
  tw_test_save ("s.spd", parse_bytes ("53 50 44 06 00"));
  tw_test_import_fails ("s.spd", TW_ERROR_VERSION, "\"s.spd\" is a SpritePad file of version 6");
  tw_test_save ("s.spd", parse_bytes ("53 50 44 00 00"));
  tw_test_import_fails ("s.spd", TW_ERROR_VERSION, "version 0");
  tw_test_save ("s.spd", parse_bytes ("00 09 0a 1b:92 00"));
  tw_test_import_fails ("s.spd", TW_ERROR_DAMAGED, "cut off");
  tw_test_save ("s.spd", parse_bytes ("00 09 10 1b:92"));
  tw_test_import_fails ("s.spd", TW_ERROR_DAMAGED, "a shared colour is 16");
  tw_test_save ("s.spd", parse_bytes ("53 50 44 02 01 01 00 01 00 00 00 01 01 00 09 0a 1b:02 01 00"));
  tw_test_sprite_fails ("s.spd", TILES, TW_ERROR_DAMAGED, "shows sprite 1, but there are only 1");
  for (int i = 0; i <= 4096; i++)
    g_string_append (many, " 00:00");
  tw_test_save ("s.spd", parse_bytes (many->str));
  tw_test_import_fails ("s.spd", TW_ERROR_TOO_LARGE, "limit is 4096");
}

/* Saves JSON that is written with ' for ", after replacing `old`, unless that is NULL. */
static void
save_json (const char *name, const char *json, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (json);

  if (old != NULL)
    g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  tw_test_save_text (name, g_strdelimit (text->str, "'", '"'));
}

/* Each P in `json` becomes 21 rows that start with the pens 1, 3, 2, 0, 3. */
static char *
with_pixels (const char *json)
{
  GString *text = g_string_new (json);
  g_autoptr (GString) rows = g_string_new ("'pixels':");

  for (int y = 0; y < TW_PART_HEIGHT; y++)
    g_string_append_printf (rows, "%c[1,3,2,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]", y > 0 ? ',' : '[');
  g_string_replace (text, "P", g_string_append_c (rows, ']')->str, 0);
  return g_string_free (text, FALSE);
}

static void
test_spritemate (void)
{
  static const struct {
    const char *old, *new, *words;
  } faults[] = {
    { "'color':4", "'color':16", "\"color\" is 16" },
    { "[1,3,", "[4,3,", "a pixel is 4" },
    { "[1,3,", "[3,", "21 rows of 24" },
    { "[1,3,", "['x',3,", "a pixel must be" },
    { "'2':9,", "", "a shared colour must be" },
    { "'multicolor':true", "'multicolor':'yes'", "true or false" },
    { "'sprites'", "'others'", "not a Spritemate file" },
    { "'pingpong'}}", "", "cut off" },
  };
  g_autofree char *json = with_pixels (
      "\xef\xbb\xbf{'colors':{'0':0,'2':9,'3':10},\r\n'sprites':[{'name':'Duck','color':4,'multicolor':true,P},"
      "{'color':5,'multicolor':true,'overlay':true,P},{'color':7,P},{'color':6,'double_x':true,'double_y':true,P}],"
      "'animation':{'startSprite':0,'endSprite':3,'fps':10,'mode':'pingpong'}}");
  g_autoptr (TwProject) project = tw_project_new ();

  save_json ("s.spm", json, NULL, NULL);
  tw_test_import_cleanly (project, "s.spm");
  tw_test_assert_names (project, TW_KIND_FRAME, "Duck, frame 1, frame 2");
  assert_row (project, 0, 20, "4499aa.");
  assert_row (project, 1, 20, "77797a.");
  assert_row (project, 2, 41, "666666..66.");
  tw_test_assert_animations (project, "animation 0 ping-pong 0:5 1:5 2:5");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    save_json ("s.spm", json, faults[i].old, faults[i].new);
    tw_test_import_fails ("s.spm", TW_ERROR_DAMAGED, faults[i].words);
  }
}

/* Two creatures; the second is trimmed, and comes first in the image. */
static const char aseprite[] =
    "{'frames':{'z':{'frame':{'x':20,'y':0,'w':24,'h':21},'duration':100},"
    "'a':{'frame':{'x':0,'y':0,'w':20,'h':17},'rotated':false,'trimmed':true,"
    "'spriteSourceSize':{'x':2,'y':3,'w':20,'h':17},'sourceSize':{'w':24,'h':21},'duration':5}},"
    "'meta':{'image':'C:\\\\art\\\\Sheet.png','frameTags':[{'name':'go','from':0,'to':1,'direction':'pingpong_reverse'}"
    ","
    "{'name':'go','from':0,'to':1,'direction':'reverse','repeat':'1'}]}}";

static TwPicture
save_trimmed_sheet (const char *name)
{
  TwPicture creatures = tw_test_creatures (2);
  g_auto (TwPicture) sheet = tw_test_crop (&creatures, (TwRect){ -20, 0, 44, 21 });
  g_auto (TwPicture) trimmed = tw_test_crop (&creatures, (TwRect){ 26, 3, 20, 17 });

  tw_picture_paste (&sheet, &trimmed, (TwPoint){ 0, 0 });
  tw_test_save_sheet (name, &sheet);
  return creatures;
}

static void
test_aseprite (void)
{
  g_auto (TwPicture) creatures = save_trimmed_sheet ("sheet.png");
  g_autoptr (TwProject) untagged = NULL;
  g_autoptr (TwProject) grid = NULL;

  save_json ("sheet.json", aseprite, NULL, NULL);
  for (int i = 0; i < 2; i++) {
    g_autoptr (TwProject) project = tw_project_new ();

    tw_test_import_cleanly (project, i == 0 ? "sheet.json" : "sheet.png");
    tw_test_assert_frames (project, &creatures, 24, 21);
    tw_test_assert_animations (project, "go ping-pong 1:1 0:5; go (2) once 1:1 0:5");
  }
  grid = tw_test_import_sprite ("sheet.png", (TwSpriteOptions){ .width = 44, .height = 21 }, NULL);
  tw_test_assert_names (grid, TW_KIND_FRAME, "frame 0");
  save_json ("other.json", aseprite, "frameTags", "layers");
  untagged = tw_test_import_sprite ("other.json", GUESS, NULL);
  tw_test_assert_animations (untagged, "all loop 0:5 1:1");
}

static void
test_aseprite_sorted_keys (void)
{
  g_auto (TwPicture) creatures = tw_test_creatures (3);
  g_autoptr (TwProject) project = NULL;

  tw_test_save_sheet ("s.png", &creatures);
  save_json ("s.json",
             "{'frames':{'v2 10.ase':{'frame':{'x':24,'y':0,'w':24,'h':21}},'v2 "
             "11.ase':{'frame':{'x':48,'y':0,'w':24,'h':21}},"
             "'v2 9.ase':{'frame':{'x':0,'y':0,'w':24,'h':21}}},'meta':{}}",
             NULL, NULL);
  project = tw_test_import_sprite ("s.json", GUESS, NULL);
  tw_test_assert_frames (project, &creatures, 24, 21);
}

static void
test_aseprite_damage (void)
{
  static const struct {
    const char *old, *new;
    TwError code;
    const char *words;
  } faults[] = {
    { "'x':20", "'x':21", TW_ERROR_DAMAGED, "frame 0 lies outside the image" },
    { "'x':20", "'x':1e99", TW_ERROR_DAMAGED, "\"x\" in a frame's \"frame\" must be a whole number" },
    { "'to':1", "'to':2", TW_ERROR_DAMAGED, "\"to\" is 2" },
    { "'reverse'", "'sideways'", TW_ERROR_DAMAGED, "\"direction\"" },
    { "'rotated':false", "'rotated':true", TW_ERROR_INVALID, "Frame 1 of \"s.json\" is rotated" },
    { "'sourceSize':{'w':24", "'sourceSize':{'w':9999", TW_ERROR_TOO_LARGE, "limit is 512x256" },
    { "Sheet.png", "Gone.png", TW_ERROR_NOT_FOUND, "needs its image, \"Gone.png\"" },
    { "'meta'", "'data'", TW_ERROR_INVALID, "does not describe an Aseprite sheet" },
    { "}]}}", "}]}", TW_ERROR_DAMAGED, "In \"s.json\", line 1 ends too soon" },
  };
  g_auto (TwPicture) creatures = save_trimmed_sheet ("sheet.png");
  g_autofree char *deep = g_strnfill (100000, '[');

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    save_json ("s.json", aseprite, faults[i].old, faults[i].new);
    tw_test_import_fails ("s.json", faults[i].code, faults[i].words);
  }
  tw_test_save_text ("s.json", deep);
  tw_test_import_fails ("s.json", TW_ERROR_DAMAGED, "not valid JSON");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sprite-files/spritepad/versions", test_spritepad_versions);
  g_test_add_func ("/sprite-files/spritepad/expansion", test_spritepad_expansion);
  g_test_add_func ("/sprite-files/spritepad/clash", test_spritepad_clash);
  g_test_add_func ("/sprite-files/spritepad/damage", test_spritepad_damage);
  g_test_add_func ("/sprite-files/spritemate", test_spritemate);
  g_test_add_func ("/sprite-files/aseprite/frames-and-tags", test_aseprite);
  g_test_add_func ("/sprite-files/aseprite/sorted-keys", test_aseprite_sorted_keys);
  g_test_add_func ("/sprite-files/aseprite/damage", test_aseprite_damage);
  return g_test_run ();
}
