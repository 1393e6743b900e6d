/* Moving, flipping, cutting, copying and pasting tiles with all that is placed among them. */
#include "model/world/brushes/clip.h"
#include "model/world/placed.h"
#include "tests/features/brushes/maps.h"
#include "tests/support/support.h"

#define HOME "ab..../c.d.../......"

static const TwRect corner = { 0, 0, 3, 2 };

/* The corner of `home` holds two linked objects and one thing of each other kind. `outsider` leads to `door`. */
typedef struct {
  TwTestWorld *world;
  TwProject *project;
  TwId home, away;
  TwId lever, door, outsider, actor, wave;
  TwSnapshot *before;
  TwClip *clip;
} Fixture;

static void
set_target (Fixture *f, TwId object, TwId target)
{
  TwObject *changed = tw_test_edit (f->project, TW_KIND_OBJECT, object);

  changed->target = target;
  tw_test_put (f->project, changed);
}

static void
add_things (Fixture *f)
{
  const TwPoint path[] = { { 0, 0 }, { 1, 1 } };
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, f->home, "");
  TwWave *wave = tw_record_new (TW_KIND_WAVE, f->home, "");
  TwObject *door = tw_record_new (TW_KIND_OBJECT, f->home, "");
  const TwObjectFrame frame = { tw_map_add_shape (f->world, "o") };

  actor->at = (TwPoint){ 0, 2 };
  g_array_append_vals (wave->path, path, G_N_ELEMENTS (path));
  door->bounds = (TwRect){ 1, 0, 2, 2 };
  g_array_append_val (door->frames, frame);
  f->actor = tw_test_put (f->project, actor);
  f->wave = tw_test_put (f->project, wave);
  f->door = tw_test_put (f->project, door);
  f->lever = tw_test_add_object (f->world, f->home, TW_OBJECT_SWITCH, (TwRect){ 0, 0, 1, 1 });
  f->outsider = tw_test_add_object (f->world, f->home, TW_OBJECT_DOOR, (TwRect){ 2, 1, 2, 1 });
  tw_test_put (f->project, tw_record_new (TW_KIND_JUNCTION, f->home, ""));
  tw_test_put (f->project, tw_record_new (TW_KIND_SPAWN_POINT, f->home, ""));
  set_target (f, f->lever, f->door);
  tw_test_link (f->world, f->door, f->outsider);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->world = tw_test_world_new (1);
  f->project = f->world->project;
  f->home = tw_map_add_area (f->world, HOME);
  add_things (f);
  f->world->tileset = tw_test_put (f->project, tw_record_new (TW_KIND_TILESET, TW_ID_NONE, "Other"));
  f->away = tw_map_add_area (f->world, "aaaa/aaaa/aaaa/aaaa");
  f->before = tw_project_snapshot (f->project);
  f->clip = tw_clip_new (f->before, f->home, corner);
  g_assert_cmpuint (f->clip->things->len, ==, 6);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  tw_clip_free (f->clip);
  tw_snapshot_unref (f->before);
  tw_test_world_free (f->world);
}

static const TwObject *
object (Fixture *f, TwId id)
{
  return tw_test_get (f->world, TW_KIND_OBJECT, id);
}

static void
assert_at (gconstpointer thing, TwId area, int x, int y)
{
  g_assert_cmpuint (((const TwRecord *) thing)->owner, ==, area);
  g_assert_cmpint (tw_placed_bounds (thing).x, ==, x);
  g_assert_cmpint (tw_placed_bounds (thing).y, ==, y);
}

static void
test_move_over_itself (Fixture *f, gconstpointer data)
{
  g_assert_true (tw_clip_move (f->project, f->clip, f->home, (TwPoint){ 1, 0 }, NULL));
  tw_assert_map (f->world, f->home, ".ab.../.c.d../......");
  assert_at (object (f, f->door), f->home, 2, 0);
  assert_at (object (f, f->outsider), f->home, 2, 1);
  tw_map_undo_to (f->world, f->before);
}

static void
test_move_to_another_tileset (Fixture *f, gconstpointer data)
{
  g_autofree char *path = tw_test_path ("moved.twp");
  g_autoptr (TwProject) reopened = NULL;
  const TwRecord *frame;

  g_assert_true (tw_project_save_as (f->project, path, NULL));
  g_assert_true (tw_clip_move (f->project, f->clip, f->away, (TwPoint){ 1, 1 }, NULL));
  tw_assert_map (f->world, f->home, "....../....../......");
  tw_assert_map (f->world, f->away, "aaaa/aaba/acad/aaaa");
  g_assert_cmpuint (tw_snapshot_children (tw_project_peek (f->project), TW_KIND_TILE, f->world->tileset).length, ==, 5);
  assert_at (object (f, f->door), f->away, 2, 1);
  assert_at (tw_test_get (f->world, TW_KIND_ACTOR, f->actor), f->away, 1, 3);
  assert_at (tw_test_get (f->world, TW_KIND_WAVE, f->wave), f->away, 1, 1);
  g_assert_cmpuint (object (f, f->door)->target, ==, f->outsider);
  frame = tw_test_get (f->world, TW_KIND_SHAPE, g_array_index (object (f, f->door)->frames, TwObjectFrame, 0).shape);
  g_assert_cmpuint (frame->owner, ==, f->world->tileset);
  reopened = tw_project_open (path, NULL);
  g_assert_true (tw_snapshot_equal (tw_project_peek (reopened), tw_project_peek (f->project)));
  tw_map_undo_to (f->world, f->before);
}

static void
test_move_loses_no_thing (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (tw_clip_move (f->project, f->clip, f->away, (TwPoint){ -1, 0 }, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
  g_assert_true (tw_snapshot_equal (tw_project_peek (f->project), f->before));
}

static void
test_flip (Fixture *f, gconstpointer data)
{
  f->clip->flip = TW_FLIP_X;
  g_assert_true (tw_clip_move (f->project, f->clip, f->home, (TwPoint){ 0, 0 }, NULL));

  const TwActor *actor = tw_test_get (f->world, TW_KIND_ACTOR, f->actor);
  const TwWave *wave = tw_test_get (f->world, TW_KIND_WAVE, f->wave);

  tw_assert_map (f->world, f->home, ".ba.../d.c.../......");
  assert_at (object (f, f->door), f->home, 0, 0);
  assert_at (actor, f->home, 2, 2);
  g_assert_true (actor->faces_left);
  g_assert_true (tw_point_equal (g_array_index (wave->path, TwPoint, 0), (TwPoint){ 2, 0 }));
  g_assert_true (tw_point_equal (g_array_index (wave->path, TwPoint, 1), (TwPoint){ 1, 1 }));
  tw_map_undo_to (f->world, f->before);
}

static void
test_copies_link_to_copies (Fixture *f, gconstpointer data)
{
  guint left_out = 1;

  g_assert_true (tw_clip_paste (f->project, f->clip, f->away, (TwPoint){ 0, 0 }, &left_out, NULL));

  const TwList copies = tw_snapshot_children (tw_project_peek (f->project), TW_KIND_OBJECT, f->away);
  const TwObject *door = copies.items[0], *lever = copies.items[1];

  g_assert_cmpuint (left_out, ==, 0);
  tw_assert_map (f->world, f->home, HOME);
  g_assert_cmpuint (lever->target, ==, door->base.id);
  g_assert_cmpuint (door->target, ==, f->outsider);
  g_assert_cmpuint (object (f, f->lever)->target, ==, f->door);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++)
    if (tw_kind_is_placed (kind))
      g_assert_cmpuint (tw_map_count (f->world, kind), ==, kind == TW_KIND_OBJECT ? 5 : 2);
  tw_map_undo_to (f->world, f->before);
}

static void
test_paste_over_the_edge (Fixture *f, gconstpointer data)
{
  guint left_out = 0;

  g_assert_true (tw_clip_paste (f->project, f->clip, f->away, (TwPoint){ -2, 0 }, &left_out, NULL));
  tw_assert_map (f->world, f->away, "aaaa/daaa/aaaa/aaaa");
  g_assert_cmpuint (left_out, ==, 5);
}

static void
test_cut_and_paste_keeps_links (Fixture *f, gconstpointer data)
{
  g_assert_true (tw_clip_cut (f->project, f->clip, NULL));
  g_assert_null (object (f, f->door));
  g_assert_true (tw_clip_paste (f->project, f->clip, f->away, (TwPoint){ 0, 0 }, NULL, NULL));
  assert_at (object (f, object (f, f->outsider)->target), f->away, 1, 0);
  g_assert_true (tw_clip_paste (f->project, f->clip, f->home, (TwPoint){ 0, 0 }, NULL, NULL));
  g_assert_cmpuint (tw_map_count (f->world, TW_KIND_OBJECT), ==, 5);
}

static void
test_delete_clears_links (Fixture *f, gconstpointer data)
{
  g_assert_true (tw_clip_delete (f->project, f->clip, NULL));
  tw_assert_map (f->world, f->home, "....../....../......");
  g_assert_cmpuint (tw_map_count (f->world, TW_KIND_OBJECT), ==, 1);
  g_assert_cmpuint (object (f, f->outsider)->target, ==, TW_ID_NONE);
  tw_map_undo_to (f->world, f->before);
}

static void
test_paste_outlasts_its_source (Fixture *f, gconstpointer data)
{
  tw_project_begin (f->project, "Delete");
  tw_project_delete (f->project, TW_KIND_AREA, f->home);
  tw_project_delete (f->project, TW_KIND_TILESET, f->clip->area->tileset);
  g_assert_true (tw_project_commit (f->project, NULL));
  g_assert_true (tw_clip_paste (f->project, f->clip, f->away, (TwPoint){ 0, 0 }, NULL, NULL));
  tw_assert_map (f->world, f->away, "abaa/cada/aaaa/aaaa");
}

static void
test_make_shape (Fixture *f, gconstpointer data)
{
  const TwShape *shape = tw_test_get (f->world, TW_KIND_SHAPE, tw_clip_make_shape (f->project, f->clip, "Nook", NULL));
  g_autofree char *row = g_strnfill (TW_MAX_SHAPE_SIDE + 1, 'a');
  const TwId wide = tw_map_add_area (f->world, row);
  g_autoptr (TwClip) too_wide = tw_clip_new (tw_project_peek (f->project), wide, (TwRect){ 0, 0, 100, 1 });
  g_autoptr (TwClip) blank = tw_clip_new (f->before, f->home, (TwRect){ 4, 0, 2, 2 });
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (shape->grid.width, ==, 3);
  g_assert_cmpuint (tw_grid_get (&shape->grid, 2, 1), ==, tw_grid_get (&f->clip->area->grid, 2, 1));
  g_assert_cmpuint (tw_clip_make_shape (f->project, blank, "", NULL), ==, TW_ID_NONE);
  g_assert_cmpuint (tw_clip_make_shape (f->project, too_wide, "", &error), ==, TW_ID_NONE);
  g_assert_error (error, TW_ERROR, TW_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/clips/move-over-itself", Fixture, NULL, set_up, test_move_over_itself, tear_down);
  g_test_add ("/clips/move-to-another-tileset", Fixture, NULL, set_up, test_move_to_another_tileset, tear_down);
  g_test_add ("/clips/move-loses-no-thing", Fixture, NULL, set_up, test_move_loses_no_thing, tear_down);
  g_test_add ("/clips/flip", Fixture, NULL, set_up, test_flip, tear_down);
  g_test_add ("/clips/copies-link-to-copies", Fixture, NULL, set_up, test_copies_link_to_copies, tear_down);
  g_test_add ("/clips/paste-over-the-edge", Fixture, NULL, set_up, test_paste_over_the_edge, tear_down);
  g_test_add ("/clips/cut-and-paste-keeps-links", Fixture, NULL, set_up, test_cut_and_paste_keeps_links, tear_down);
  g_test_add ("/clips/delete-clears-links", Fixture, NULL, set_up, test_delete_clears_links, tear_down);
  g_test_add ("/clips/paste-outlasts-its-source", Fixture, NULL, set_up, test_paste_outlasts_its_source, tear_down);
  g_test_add ("/clips/make-shape", Fixture, NULL, set_up, test_make_shape, tear_down);
  return g_test_run ();
}
