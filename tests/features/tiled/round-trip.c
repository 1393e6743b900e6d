/* Exports to Tiled, and brings back what the real Tiled makes of that. */
#include "exporters/formats.h"
#include "exporters/sprites/reel.h"
#include "importers/mockup/mockup.h"
#include "importers/template.h"
#include "model/world/placed.h"
#include "tests/features/drawing/sketch.h"
#include "tests/features/tiled/studio.h"

#define RUINS "Old Ruins"

static void export(TwProject *project, const char *name, const TwArea *area)
{
  g_autofree char *path = tw_test_path (name);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const TwExportJob job = { .snapshot = tw_project_peek (project), .path = path, .notes = notes, .area = area };

  tw_export (tw_export_format_find ("tiled"), &job, &error);
  g_assert_no_error (error);
}

/* The starter game, with a thing of each other kind in its ruins, exported to the folder "out". */
static TwProject *
export_starter (void)
{
  TwProject *project = tw_template_load ("starter", NULL);
  const TwId ruins = tw_test_area (project, RUINS)->base.id;
  const TwRecord *imp = tw_snapshot_find (tw_project_peek (project), TW_KIND_ACTOR_TYPE, "Moss imp");
  TwSpawnPoint *spawn = tw_record_new (TW_KIND_SPAWN_POINT, ruins, "<a> & \"b\" ガ");
  TwJunction *junction = tw_record_new (TW_KIND_JUNCTION, ruins, "");
  TwWave *wave = tw_record_new (TW_KIND_WAVE, ruins, "");

  spawn->at = junction->at = (TwPoint){ 5, 6 };
  junction->kind = TW_JUNCTION_LEDGE;
  g_array_append_vals (spawn->enemies, &(TwChoice){ .type = imp->id, .weight = 7 }, 1);
  g_array_append_vals (wave->path, (TwPoint[]){ { -1, 2 }, { 9, 4 }, { 3, 3 } }, 3);
  tw_project_begin (project, "Add");
  tw_project_put (project, spawn);
  tw_project_put (project, junction);
  tw_project_put (project, wave);
  g_assert_true (tw_project_commit (project, NULL));
  export(project, "out", NULL);
  return project;
}

static void
assert_unchanged_by (TwProject *project, const char *file)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  tw_test_import_cleanly (project, file);
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
}

static void
test_unedited (void)
{
  g_autoptr (TwProject) project = export_starter ();

  assert_unchanged_by (project, "out/world.world");
  assert_unchanged_by (project, "out/forest-tiles.tsx");
  tw_test_tiled_convert ("out/old-ruins.tmx", "out/saved.tmx");
  assert_unchanged_by (project, "out/saved.tmx");
  tw_test_tiled_convert ("out/old-ruins.tmx", "out/saved.tmj");
  assert_unchanged_by (project, "out/saved.tmj");
}

static void
test_later_work_stays (void)
{
  g_autoptr (TwProject) project = export_starter ();
  TwArea *ruins = tw_record_copy (tw_test_area (project, RUINS));
  const TwList actors = tw_snapshot_children (tw_project_peek (project), TW_KIND_ACTOR, ruins->base.id);
  TwActor *moved = tw_record_copy (actors.items[0]);
  const TwId deleted = ((const TwRecord *) actors.items[1])->id;
  g_autofree char *notes = NULL;

  ruins->grid.cells[ruins->grid.width * ruins->grid.height - 1] = TW_ID_NONE;
  ruins->checkpoint = !ruins->checkpoint;
  moved->at.x++;
  tw_project_begin (project, "Edit");
  tw_project_put (project, tw_record_new (TW_KIND_OBJECT, ruins->base.id, "Later"));
  tw_project_put (project, ruins);
  tw_project_put (project, moved);
  tw_project_delete (project, TW_KIND_ACTOR, deleted);
  g_assert_true (tw_project_commit (project, NULL));
  assert_unchanged_by (project, "out/world.world");

  tw_test_edit_file ("out/old-ruins.tmx", "value=\"" RUINS "\"", "value=\"Renamed\"");
  notes = tw_test_import (project, "out/world.world", NULL);
  g_assert_nonnull (strstr (notes, "edits in Tiled replace some that were made to \"" RUINS "\""));
  ruins = (TwArea *) tw_test_area (project, "Renamed");
  g_assert_cmpuint (ruins->grid.cells[ruins->grid.width * ruins->grid.height - 1], ==, TW_ID_NONE);
}

static void
test_rasterizer (void)
{
  g_autoptr (TwProject) project = export_starter ();
  g_auto (TwPicture) found = tw_test_rasterize ("out/world.world"), wanted = { 0 };

  g_assert_true (tw_render_world (tw_project_peek (project), &wanted, NULL));
  g_assert_true (found.width == wanted.width && found.height == wanted.height);
  tw_test_assert_shows (&found, &wanted);
}

static void
test_other_project (void)
{
  g_autoptr (TwProject) project = export_starter (), other = tw_project_new ();
  TwSnapshot *source = tw_project_peek (project);

  g_free (tw_test_import (other, "out/world.world", NULL));
  TW_EACH (TwArea, area, tw_snapshot_list (source, TW_KIND_AREA)) {
    const TwArea *twin = tw_test_area (other, area->base.name);
    g_auto (TwPicture) wanted = tw_test_draw_area (project, area), found = tw_test_draw_area (other, twin);

    tw_test_assert_shows (&found, &wanted);
    tw_assert_point (twin->at, area->at.x, area->at.y);
  }
  TW_EACH (TwTile, tile, tw_snapshot_list (source, TW_KIND_TILE)) {
    const TwTile *twin = tw_snapshot_get (tw_project_peek (other), TW_KIND_TILE, tile->base.id);

    g_assert_true (twin->collision == tile->collision && twin->slope == tile->slope);
  }
  TW_EACH (TwObject, object, tw_snapshot_list (source, TW_KIND_OBJECT)) {
    const TwObject *twin = tw_snapshot_get (tw_project_peek (other), TW_KIND_OBJECT, object->base.id);

    g_assert_true (twin->kind == object->kind && twin->target == object->target &&
                   twin->base.owner == object->base.owner);
  }
}

/* Paints, flips, erases and sets collision; moves, deletes, copies and adds objects; and saves with compression. */
static const char edits[] =
    "const map = tiled.mapFormat('tmx').read(folder + 'out/old-ruins.tmx');\n"
    "const layer = map.layerAt(0), things = map.layerAt(map.layerCount - 1), sheet = map.tilesets[0];\n"
    "const slope = sheet.tiles.find(tile => tile.property('slope') == 'up');\n"
    "const edit = layer.edit();\n"
    "edit.setTile(1, 1, slope); edit.setTile(2, 1, slope, Tile.FlippedHorizontally);\n"
    "edit.setTile(0, map.height - 1, null); edit.apply();\n"
    "layer.tileAt(1, map.height - 1).setProperty('hazard', true);\n"
    "const find = name => things.objects.find(object => object.name == name);\n"
    "const keeper = find('Old Brock'); keeper.x += 32; keeper.setProperty('respawns', true);\n"
    "const copy = new MapObject(); copy.type = 'actor'; copy.pos = Qt.point(40, 48);\n"
    "copy.setProperties(keeper.properties()); things.addObject(copy);\n"
    "things.removeObject(find('Brass key'));\n"
    "const lever = new MapObject('Lever'); lever.type = 'switch'; lever.pos = Qt.point(64, 32); lever.size = "
    "Qt.size(16, 32);\n"
    "lever.setProperty('target', tiled.objectRef(1)); lever.setProperty('sound', 'Door'); things.addObject(lever);\n"
    "map.layerDataFormat = TileMap.Base64Zlib;\n"
    "return tiled.tilesetFormat('tsx').write(sheet, folder + 'out/forest-tiles.tsx') ||\n"
    "  tiled.mapFormat('tmx').write(map, folder + 'out/old-ruins.tmx');";

static const TwActor *
find_actor (TwSnapshot *snapshot, const char *type, int skip)
{
  const TwId wanted = ((const TwRecord *) tw_snapshot_find (snapshot, TW_KIND_ACTOR_TYPE, type))->id;

  TW_EACH (TwActor, actor, tw_snapshot_list (snapshot, TW_KIND_ACTOR)) {
    if (actor->type == wanted && skip-- == 0)
      return actor;
  }
  return NULL;
}

static void
check_edited_map (TwProject *project, TwSnapshot *before)
{
  const TwArea *old = tw_snapshot_find (before, TW_KIND_AREA, RUINS), *area = tw_test_area (project, RUINS);
  const int bottom = area->grid.height - 1;
  const TwTile *floor = tw_snapshot_get (before, TW_KIND_TILE, tw_grid_get (&old->grid, 1, bottom));
  g_auto (TwPicture) found = tw_test_draw_area (project, area), wanted = tw_test_rasterize ("out/old-ruins.tmx");
  int changed = 0;

  for (int i = 0; i < area->grid.width * area->grid.height; i++)
    changed += area->grid.cells[i] != old->grid.cells[i];
  g_assert_cmpint (changed, ==, 3);
  g_assert_cmpint (tw_test_tile_at (project, area, 1, 1)->slope, ==, TW_SLOPE_UP);
  g_assert_cmpint (tw_test_tile_at (project, area, 2, 1)->slope, ==, TW_SLOPE_DOWN);
  g_assert_cmpint (tw_test_tile_at (project, area, 2, 1)->collision, ==,
                   tw_test_tile_at (project, area, 1, 1)->collision);
  g_assert_true (tw_grid_get (&area->grid, 0, bottom) == TW_ID_NONE);
  g_assert_cmpint (tw_test_tile_at (project, area, 1, bottom)->collision, ==, floor->collision | TW_COLLISION_HAZARD);
  for (int i = 0; i < wanted.width * wanted.height; i++)
    wanted.pixels[i] = wanted.pixels[i] == TW_TRANSPARENT ? area->colours[0] : wanted.pixels[i];
  tw_test_assert_shows (&found, &wanted);
}

static void
check_edited_things (TwSnapshot *after, TwSnapshot *before)
{
  const TwActor *old = find_actor (before, "Keeper", 0), *keeper = find_actor (after, "Keeper", 0);
  const TwObject *lever = tw_snapshot_find (after, TW_KIND_OBJECT, "Lever");
  const TwRecord *first = tw_snapshot_children (before, TW_KIND_OBJECT, old->base.owner).items[0];

  g_assert_true (keeper->base.id == old->base.id && keeper->respawns && g_str_equal (keeper->base.name, "Old Brock"));
  tw_assert_point (keeper->at, old->at.x + 2, old->at.y);
  tw_assert_point (find_actor (after, "Keeper", 1)->at, 2, 3);
  g_assert_null (find_actor (after, "Brass key", 0));
  g_assert_true (lever->kind == TW_OBJECT_SWITCH && lever->target == first->id && lever->bounds.height == 2);
  g_assert_true (lever->sound == ((const TwRecord *) tw_snapshot_find (after, TW_KIND_SOUND, "Door"))->id);
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (before, kind)) {
      if (kind != TW_KIND_ACTOR && kind != TW_KIND_TILE && record->id != old->base.owner)
        g_assert_true (tw_record_equal (record, tw_snapshot_get (after, kind, record->id)));
    }
  }
}

static void
test_edited (void)
{
  g_autoptr (TwProject) project = export_starter ();
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  g_autofree char *notes = NULL;

  tw_test_tiled_script ("out/old-ruins.tmx", edits);
  notes = tw_test_import (project, "out/old-ruins.tmx", NULL);
  tw_assert_contains (notes, "the area \"" RUINS "\" is updated");
  tw_assert_contains (notes, "Brass key");
  check_edited_map (project, before);
  check_edited_things (tw_project_peek (project), before);
  g_assert_true (tw_project_undo (project, NULL));
  g_assert_true (tw_snapshot_equal (before, tw_project_peek (project)));
}

static void
test_larger_sheet (void)
{
  g_autoptr (TwProject) project = export_starter ();
  g_autofree char *path = tw_test_path ("out/forest-tiles.png"), *before = tw_sketch_digest (project), *after = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (TwPng) image = { 0 };
  g_auto (TwPicture) sheet = { 0 }, larger = { 0 };

  g_assert_true (tw_png_decode (file, &image, NULL));
  g_assert_null (tw_png_to_picture (&image, &sheet));
  tw_picture_reset (&larger, sheet.width, 2 * sheet.height);
  tw_picture_paste (&larger, &sheet, (TwPoint){ 0, 0 });
  tw_picture_paste (&larger, &sheet, (TwPoint){ TW_TILE_SIZE, sheet.height });
  tw_test_save_sheet ("out/forest-tiles.png", &larger);
  g_free (tw_test_import (project, "out/world.world", NULL));
  after = tw_sketch_digest (project);
  g_assert_cmpstr (after, ==, before);
}

/* A sheet is repainted and made larger, while another edit is made in the project. */
static void
test_repainted (void)
{
  g_autoptr (TwProject) project = export_starter ();
  g_autofree char *path = tw_test_path ("out/forest-tiles.png");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const TwArea *area = tw_test_area (project, RUINS);
  TwTile *tile =
      tw_record_copy (tw_snapshot_children (tw_project_peek (project), TW_KIND_TILE, area->tileset).items[0]);
  const TwId id = tile->base.id;
  const TwChar last = { { 1, 2, 3 }, 5 };
  g_auto (TwPng) image = { 0 };
  g_auto (TwPicture) sheet = { 0 }, larger = { 0 };
  const TwTile *merged;

  tile->collision = TW_COLLISION_WATER;
  tile->chars[3] = last;
  tw_project_begin (project, "Draw");
  tw_project_put (project, tile);
  g_assert_true (tw_project_commit (project, NULL));
  g_assert_true (tw_png_decode (file, &image, NULL));
  g_assert_null (tw_png_to_picture (&image, &sheet));
  tw_picture_reset (&larger, sheet.width, sheet.height + 32);
  memcpy (larger.pixels, sheet.pixels, (gsize) sheet.width * sheet.height);
  for (int i = 0; i < TW_CHAR_PIXELS; i++)
    larger.pixels[i / 8 * sheet.width + TW_TILE_SIZE + i % 8] = i % 8 == 0 ? 7 : area->colours[0];
  tw_test_save_sheet ("out/forest-tiles.png", &larger);

  tw_test_import_cleanly (project, "out/world.world");
  merged = tw_snapshot_get (tw_project_peek (project), TW_KIND_TILE, id);
  g_assert_true (merged->chars[0].colour == 7 && merged->chars[0].rows[5] == 0x80);
  g_assert_cmpmem (&merged->chars[3], sizeof last, &last, sizeof last);
  g_assert_cmpint (merged->collision, ==, TW_COLLISION_WATER);
}

static void
test_copy (void)
{
  g_autoptr (TwProject) project = export_starter ();
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);
  const TwArea *old = tw_snapshot_find (before, TW_KIND_AREA, RUINS), *copy;

  g_free (tw_test_import (project, "out/old-ruins.tmx", "Copy"));
  copy = tw_test_area (project, "Copy");
  g_assert_true (copy->tileset == old->tileset && copy->level == old->level);
  g_assert_true (tw_record_equal (old, tw_test_area (project, RUINS)));
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    if (!tw_kind_is_placed (kind))
      continue;
    TW_EACH (TwRecord, record, tw_snapshot_list (before, kind))
      g_assert_true (tw_record_equal (record, tw_snapshot_get (tw_project_peek (project), kind, record->id)));
    g_assert_cmpuint (tw_snapshot_children (tw_project_peek (project), kind, copy->base.id).length, ==,
                      tw_snapshot_children (before, kind, old->base.id).length);
  }
}

static void
test_names (void)
{
  static const char *const names[] = { "Höhle", "ガ", "Cave", "cave", "a/b", ".." };
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL), other = tw_project_new ();

  tw_project_begin (project, "Rename");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    TwArea *area = tw_record_copy (tw_test_nth (project, TW_KIND_AREA, i));

    tw_record_set_name (area, names[i]);
    tw_project_put (project, area);
  }
  g_assert_true (tw_project_commit (project, NULL));
  export(project, "out/My Game.world", NULL);
  g_free (tw_test_import (other, "out/My Game.world", NULL));
  tw_test_assert_names (other, TW_KIND_AREA, "Höhle, ガ, Cave, cave, a/b, ..");
  export(project, "one & only.tmx", tw_test_area (project, ".."));
  assert_unchanged_by (project, "one & only.tmx");
}

static void
test_mistake (void)
{
  g_autoptr (TwProject) project = export_starter ();

  tw_test_edit_file ("out/old-ruins.tmx", "name=\"activation\" value=\"", "name=\"activation\" value=\"x");
  tw_test_import_fails ("out/old-ruins.tmx", TW_ERROR_INVALID,
                        "the \"activation\" of object 1 must be from these words: none, touch");
}

void
tw_test_add_tiled_round_trip (void)
{
  g_test_add_func ("/tiled/round-trip/unedited", test_unedited);
  g_test_add_func ("/tiled/round-trip/later-work-stays", test_later_work_stays);
  g_test_add_func ("/tiled/round-trip/rasterizer", test_rasterizer);
  g_test_add_func ("/tiled/round-trip/other-project", test_other_project);
  g_test_add_func ("/tiled/round-trip/edited", test_edited);
  g_test_add_func ("/tiled/round-trip/larger-sheet", test_larger_sheet);
  g_test_add_func ("/tiled/round-trip/repainted", test_repainted);
  g_test_add_func ("/tiled/round-trip/copy", test_copy);
  g_test_add_func ("/tiled/round-trip/names", test_names);
  g_test_add_func ("/tiled/round-trip/mistake", test_mistake);
}
