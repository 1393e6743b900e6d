/* Reloading a linked sheet. */
#include <glib/gstdio.h>

#include "exporters/sprites/reel.h"
#include "importers/sprites/files.h"
#include "importers/sprites/link.h"
#include "model/sprites/compose.h"
#include "model/sprites/parts.h"
#include "tests/features/sprite-files/sheets.h"

typedef struct {
  GFile *folder; /* the project's, beside the sheet's */
  TwPicture sheet;
  TwProject *project;
  TwId sprite;
} Linked;

static void
linked_clear (Linked *linked)
{
  g_object_unref (linked->folder);
  tw_picture_clear (&linked->sheet);
  g_object_unref (linked->project);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Linked, linked_clear)

static Linked
link_creatures (const char *file)
{
  g_autofree char *path = tw_test_path ("game");
  Linked linked = { .folder = g_file_new_for_path (path), .sheet = tw_test_creatures (3) };

  tw_test_save_sheet ("imps.png", &linked.sheet);
  linked.project = tw_test_import_sprite (file, (TwSpriteOptions){ .link_from = linked.folder }, NULL);
  linked.sprite = ((const TwRecord *) tw_test_nth (linked.project, TW_KIND_SPRITE, 0))->id;
  return linked;
}

static const TwFrame *
nth_frame (const Linked *linked, guint index)
{
  return tw_test_nth (linked->project, TW_KIND_FRAME, index);
}

static void
put (const Linked *linked, gpointer record)
{
  tw_project_begin (linked->project, "Edit");
  tw_project_put (linked->project, record);
  g_assert_true (tw_project_commit (linked->project, NULL));
}

static void
save_and_reload (const Linked *linked)
{
  g_autoptr (GError) error = NULL;

  tw_test_save_sheet ("imps.png", &linked->sheet);
  tw_sheet_reload (linked->project, linked->sprite, linked->folder, &error);
  g_assert_no_error (error);
}

static void
assert_covered (const Linked *linked, const TwFrame *frame)
{
  TwSnapshot *snapshot = tw_project_peek (linked->project);
  g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frame);

  g_assert_cmpuint (
      tw_cut_parts (&composed.picture, frame->parts, tw_snapshot_game (snapshot)->sprite_colours, NULL, NULL), ==, 0);
}

static void
test_keeps_the_rest (void)
{
  g_auto (Linked) linked = link_creatures ("imps.png");
  TwFrame *marked = tw_record_copy (nth_frame (&linked, 0));
  TwFrame *carrier = tw_record_copy (nth_frame (&linked, 1));
  TwAnimation *walk = tw_record_new (TW_KIND_ANIMATION, linked.sprite, "walk");
  g_autoptr (TwSnapshot) before = NULL;
  TwFrame *reloaded;

  g_assert_cmpstr (((const TwSprite *) tw_test_nth (linked.project, TW_KIND_SPRITE, 0))->sheet, ==, "../imps.png");
  marked->hotspot.x = 10;
  tw_record_set_name (marked, "Standing");
  g_array_append_vals (marked->boxes, &(TwBox){ TW_BOX_ATTACK, 1, 2, 3, 4 }, 1);
  g_array_append_vals (marked->connect_points, &(TwConnectPoint){ g_strdup ("gun"), 5, 6 }, 1);
  g_array_append_vals (carrier->limbs, &(TwLimb){ marked->base.id, g_strdup (""), 0, 0, FALSE, TRUE }, 1);
  g_array_append_vals (walk->steps, &(TwAnimationStep){ marked->base.id, 7 }, 1);
  put (&linked, marked);
  put (&linked, carrier);
  put (&linked, walk);
  before = tw_project_snapshot (linked.project);

  linked.sheet.pixels[0] = 13;
  save_and_reload (&linked);
  g_assert_cmpint (nth_frame (&linked, 0)->picture.pixels[0], ==, 13);
  assert_covered (&linked, nth_frame (&linked, 0));
  assert_covered (&linked, nth_frame (&linked, 1));
  tw_test_assert_animations (linked.project, "walk loop 0:7");
  reloaded = tw_record_copy (nth_frame (&linked, 0));
  reloaded->picture.pixels[0] = TW_TRANSPARENT;
  g_array_set_size (reloaded->parts, 0);
  g_array_append_vals (reloaded->parts, marked->parts->data, marked->parts->len);
  g_assert_true (tw_record_equal (reloaded, marked));
  tw_record_unref (reloaded);

  g_assert_cmpstr (tw_project_undo_label (linked.project), ==, "Reload Sheet");
  g_assert_true (tw_project_undo (linked.project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (linked.project)));
}

static void
test_studio_edits (void)
{
  g_auto (Linked) linked = link_creatures ("imps.png");
  TwFrame *painted = tw_record_copy (nth_frame (&linked, 0));

  painted->picture.pixels[0] = 7;
  painted->base.order = nth_frame (&linked, 2)->base.order + 1;
  tw_project_begin (linked.project, "Edit");
  tw_project_delete (linked.project, TW_KIND_FRAME, nth_frame (&linked, 1)->base.id);
  put (&linked, painted);
  g_assert_true (tw_project_commit (linked.project, NULL));
  save_and_reload (&linked);
  g_assert_cmpstr (tw_project_undo_label (linked.project), ==, "Edit");

  linked.sheet.pixels[48] = 13;
  save_and_reload (&linked);
  tw_test_assert_names (linked.project, TW_KIND_FRAME, "frame 2, frame 0");
  g_assert_cmpint (nth_frame (&linked, 0)->picture.pixels[0], ==, 13);
  g_assert_cmpint (nth_frame (&linked, 1)->picture.pixels[0], ==, 7);
}

/* Makes the sheet a row of these creatures. */
static void
arrange (Linked *linked, const char *digits)
{
  g_auto (TwPicture) all = tw_test_creatures (10);

  tw_picture_reset (&linked->sheet, 24 * (int) strlen (digits), 21);
  for (int i = 0; i < linked->sheet.width * 21; i++)
    linked->sheet.pixels[i] =
        all.pixels[i / linked->sheet.width * all.width + (digits[i % linked->sheet.width / 24] - '0') * 24 + i % 24];
  save_and_reload (linked);
}

static void
assert_creatures (const Linked *linked, const char *digits)
{
  g_autoptr (GString) found = g_string_new (NULL);

  TW_EACH (TwFrame, frame, tw_snapshot_list (tw_project_peek (linked->project), TW_KIND_FRAME)) {
    g_string_append_c (found, (char) ('0' + frame->picture.pixels[14 * 24 + 12] - 2));
    assert_covered (linked, frame);
  }
  g_assert_cmpstr (found->str, ==, digits);
}

static void
test_cells_come_and_go (void)
{
  g_auto (Linked) linked = link_creatures ("imps.png");

  arrange (&linked, "0712");
  assert_creatures (&linked, "0127");
  arrange (&linked, "07");
  assert_creatures (&linked, "0127");
  arrange (&linked, "0718");
  assert_creatures (&linked, "0187");
  arrange (&linked, "1708");
  assert_creatures (&linked, "1087");
}

static void
test_new_layout (void)
{
  g_auto (Linked) linked = link_creatures ("imps.png");
  g_auto (TwPicture) row = tw_test_creatures (3);

  tw_picture_reset (&linked.sheet, 24, 63);
  for (int i = 0; i < 3; i++)
    tw_picture_paste (&linked.sheet, &row, (TwPoint){ -24 * i, 21 * i });
  save_and_reload (&linked);
  assert_creatures (&linked, "012");
  linked.sheet.pixels[(gsize) 42 * 24] = 13;
  save_and_reload (&linked);
  g_assert_cmpint (nth_frame (&linked, 2)->picture.pixels[0], ==, 13);
}

static void
describe (int frames, const char *tags)
{
  g_autoptr (GString) json = g_string_new ("{'frames':[");

  for (int i = 0; i < frames; i++)
    g_string_append_printf (json, "%s{'frame':{'x':%d,'y':0,'w':24,'h':21}}", i > 0 ? "," : "", 24 * i);
  g_string_append_printf (json, "],'meta':{'image':'imps.png','frameTags':[%s]}}", tags);
  tw_test_save_text ("sheet.json", g_strdelimit (json->str, "'", '"'));
}

static void
test_aseprite (void)
{
  g_auto (Linked) linked = (describe (3, "{'name':'walk','from':0,'to':2}"), link_creatures ("sheet.json"));
  g_autoptr (GPtrArray) files = tw_sheet_list_files (tw_test_nth (linked.project, TW_KIND_SPRITE, 0), linked.folder);

  g_assert_cmpuint (files->len, ==, 2);
  g_assert_true (g_str_has_suffix (g_file_peek_path (files->pdata[1]), "imps.png"));
  describe (4, "{'name':'walk','from':0,'to':3},{'name':'jump','from':0,'to':1}");
  arrange (&linked, "5012");
  assert_creatures (&linked, "0125");
  tw_test_assert_animations (linked.project, "walk loop 0:5 1:5 2:5; jump loop 3:5 0:5");
}

static void
assert_reload_fails (const Linked *linked, TwError code)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (linked->project);
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_sheet_reload (linked->project, linked->sprite, linked->folder, &error));
  g_assert_error (error, TW_ERROR, (int) code);
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (linked->project)));
}

static void
test_failures_and_unlinking (void)
{
  g_auto (Linked) linked = link_creatures ("imps.png");
  g_autofree char *path = tw_test_path ("imps.png");
  g_autoptr (GBytes) whole = NULL;

  linked.sheet.pixels[0] = 13;
  whole = tw_test_png (&linked.sheet, (TwTestPng){ .alpha = TRUE });
  tw_test_save ("imps.png", g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) - 1));
  assert_reload_fails (&linked, TW_ERROR_DAMAGED);
  g_remove (path);
  assert_reload_fails (&linked, TW_ERROR_NOT_FOUND);
  tw_test_save_sheet ("imps.png", &linked.sheet);
  g_assert_true (tw_sheet_unlink (linked.project, linked.sprite, NULL));
  assert_reload_fails (&linked, TW_ERROR_NOT_FOUND);
  g_assert_true (tw_project_undo (linked.project, NULL));
  save_and_reload (&linked);
  g_assert_cmpint (nth_frame (&linked, 0)->picture.pixels[0], ==, 13);
}

static void
test_appended_frames (void)
{
  g_auto (Linked) linked = link_creatures ("imps.png");
  g_autoptr (GFile) file = g_file_resolve_relative_path (linked.folder, "../imps.png");
  g_autoptr (TwSpriteDraft) draft = tw_sprite_file_read (file, &(TwSpriteOptions){ 0 }, NULL);

  tw_sprite_draft_fit (draft, tw_project_peek (linked.project));
  g_assert_true (tw_sprite_draft_append (draft, linked.project, linked.sprite, NULL));
  tw_test_assert_names (linked.project, TW_KIND_SPRITE, "imps");
  arrange (&linked, "092");
  assert_creatures (&linked, "092012");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sprite-files/links/keeps-the-rest", test_keeps_the_rest);
  g_test_add_func ("/sprite-files/links/studio-edits", test_studio_edits);
  g_test_add_func ("/sprite-files/links/cells-come-and-go", test_cells_come_and_go);
  g_test_add_func ("/sprite-files/links/new-layout", test_new_layout);
  g_test_add_func ("/sprite-files/links/aseprite", test_aseprite);
  g_test_add_func ("/sprite-files/links/failures-and-unlinking", test_failures_and_unlinking);
  g_test_add_func ("/sprite-files/links/appended-frames", test_appended_frames);
  return g_test_run ();
}
