/* How Run carries saves from one image to the next, when files are not as it left them. */
#include "editor/run/kept-saves.h"
#include "exporters/media/save-parts.h"
#include "exporters/media/save.h"
#include "tests/features/saves/scene.h"

enum {
  PACKET_SIZE = 16 + 0x2000,
  SAVE_FILE_SIZE = 4 * 254,
};

/* What a game might have saved. */
static GBytes *
invent_part (TwTarget target)
{
  static const guint8 chip[] = { 'C', 'H', 'I', 'P', 0, 0, 0x20, 0x10, 0, 2, 0, 57, 0xa0, 0, 0x20, 0 };
  const gsize size = target == TW_TARGET_EASYFLASH ? PACKET_SIZE
                     : target == TW_TARGET_GMOD2   ? C64_EEPROM_BYTES
                                                   : SAVE_FILE_SIZE;
  guint8 *bytes = g_malloc (size);

  for (gsize i = 0; i < size; i++)
    bytes[i] = (guint8) (i % 251);
  if (target == TW_TARGET_EASYFLASH)
    memcpy (bytes, chip, sizeof chip);
  return g_bytes_new_take (bytes, size);
}

/* The file that holds the last part, as a Run finds it. */
static GBytes *
launch (TwTarget target, GBytes *image, const char *folder, const char *medium, const char *file)
{
  g_assert_true (target == TW_TARGET_GMOD2 || tw_media_save_image (target, image, medium, NULL));
  g_assert_true (tw_kept_saves_restore (folder, target, medium, NULL));
  return tw_test_read (file);
}

static void
assert_part (TwTarget target, GBytes *file, GBytes *wanted)
{
  g_autoptr (GBytes) part = tw_save_part_get (target, file, tw_save_parts (target) - 1);

  g_assert_true (wanted == NULL ? part == NULL : part != NULL && g_bytes_equal (part, wanted));
}

static void
check_target (Scene *s, TwTarget target)
{
  const guint last = tw_save_parts (target) - 1;
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (s->world), &(TwBuildOptions){ .target = target });
  g_autofree char *folder = tw_kept_saves_folder ("a.twp"), *other = tw_kept_saves_folder ("b.twp");
  g_autofree char *medium = tw_test_path (tw_target_info (target)->name);
  g_autofree char *file = g_build_filename (medium, target == TW_TARGET_FILES ? "s7" : NULL, NULL);
  g_autofree char *kept = g_strdup_printf ("%s/%s-%u", folder, tw_target_info (target)->name, last);
  g_autoptr (GBytes) fresh = launch (target, build->image, folder, medium, file), part = invent_part (target);
  g_autoptr (GBytes) used = tw_save_part_put (target, fresh, last, part);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (used, 0, g_bytes_get_size (used) - 9);
  g_autoptr (GBytes) again = NULL, elsewhere = NULL, after_damage = NULL;

  g_assert_true (tw_kept_saves_store (folder, target, medium, NULL) && !tw_kept_saves_exist (folder));
  tw_test_write (file, used);
  g_assert_true (tw_kept_saves_store (folder, target, medium, NULL));
  tw_test_write (file, cut);
  g_assert_true (tw_kept_saves_store (folder, target, medium, NULL));
  assert_part (target, again = launch (target, build->image, folder, medium, file), part);
  assert_part (target, elsewhere = launch (target, build->image, other, medium, file), NULL);

  g_assert_true (g_file_set_contents (kept, "CHIP", -1, NULL));
  after_damage = launch (target, build->image, folder, medium, file);
  g_assert_true (g_bytes_equal (after_damage, fresh));
  g_assert_true (tw_kept_saves_erase (folder, NULL) && !tw_kept_saves_exist (folder));
}

static void
test_targets (Scene *s, gconstpointer data)
{
  save_on_down (s, C64_MAX_SAVE_SLOTS);
  for (TwTarget target = 0; target < TW_N_TARGETS; target++)
    check_target (s, target);
}

/* Each block's link leads somewhere at random. */
static void
test_broken_disk (Scene *s, gconstpointer data)
{
  g_autoptr (TwBuild) build = NULL;

  save_on_down (s, C64_MAX_SAVE_SLOTS);
  build = tw_build (tw_test_snapshot (s->world), &(TwBuildOptions){ .target = TW_TARGET_D64 });
  for (int i = 0; i < 100; i++) {
    GByteArray *disk = g_bytes_unref_to_array (g_bytes_ref (build->image));
    g_autoptr (GBytes) broken = NULL;

    for (guint at = 0; at < disk->len; at += 256) {
      disk->data[at] = (guint8) (i % 2 == 0 ? 18 : g_rand_int_range (s->world->rand, 1, 45));
      disk->data[at + 1] = (guint8) g_rand_int_range (s->world->rand, 0, i % 4 < 2 ? 3 : 30);
    }
    assert_part (TW_TARGET_D64, broken = g_byte_array_free_to_bytes (disk), NULL);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/keeping/targets", test_targets);
  ADD_SCENE ("/keeping/broken-disk", test_broken_disk);
  return g_test_run ();
}
