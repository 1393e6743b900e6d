#include "tests/features/loader/rig.h"

#include "model/cpu/labels.h"
#include "tests/exporters/media/files.h"
#include "tests/support/support.h"

enum {
  LOAD_TO = 0x02,
  FREE_RAM = 0x0a00,
  FREE_SIZE = 0xd000 - FREE_RAM,
  UNTOUCHED = 0xa5,
};

TwRig *
tw_rig_new (void)
{
  TwRig *rig = g_new0 (TwRig, 1);

  rig->files = tw_test_files_new ();
  rig->contents = tw_test_files_new ();
  rig->disks = tw_test_files_new ();
  tw_rig_add (rig, tw_test_read (TW_BUILD_DIR "/tests/features/loader/host.bin"), FALSE);
  return rig;
}

void
tw_rig_free (TwRig *rig)
{
  g_clear_pointer (&rig->vice, tw_vice_quit);
  g_ptr_array_unref (rig->files);
  g_ptr_array_unref (rig->contents);
  g_ptr_array_unref (rig->disks);
  g_free (rig);
}

guint
tw_rig_add (TwRig *rig, GBytes *contents, gboolean packed)
{
  (packed ? tw_test_files_add_packed : tw_test_files_add_plain) (rig->files, contents);
  g_ptr_array_add (rig->contents, contents);
  return rig->files->len - 1;
}

GBytes *
tw_rig_master (const TwRig *rig, TwTarget target)
{
  g_autoptr (GError) error = NULL;
  GBytes *image = tw_media_write (
      target, &(TwMastering){ .title = "Rig", .files = rig->files, .save_slots = rig->save_slots }, &error);

  g_assert_no_error (error);
  return image;
}

void
tw_rig_add_disk (TwRig *rig, GBytes *image)
{
  g_ptr_array_add (rig->disks, image);
}

static guint16
find_label (const char *path, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwLabels) labels = NULL;
  g_autofree char *text = NULL;
  guint16 address = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  labels = tw_labels_parse (text, NULL);
  tw_labels_find (labels, name, &address, &error);
  g_assert_no_error (error);
  return address;
}

guint16
tw_rig_host (const char *label)
{
  return find_label (TW_BUILD_DIR "/tests/features/loader/host-labels", label);
}

guint16
tw_rig_loader (const char *label)
{
  return find_label (TW_BUILD_DIR "/c64runtime/loader/disk-labels", label);
}

static guint16
insert_routine (guint disk)
{
  return tw_rig_host ("insert_0") + disk;
}

static char *
disk_path (guint disk)
{
  g_autofree char *name = g_strdup_printf ("disk-%u", disk);

  return tw_test_path (name);
}

/* The binary monitor cannot change a disk, but a trace point of the other monitor can. */
static char *
insertion_options (const TwRig *rig)
{
  g_autoptr (GString) commands = g_string_new (NULL);
  g_autofree char *path = tw_test_path ("insert.mon");
  g_autofree char *quoted = g_shell_quote (path);

  for (guint disk = 0; disk < rig->disks->len; disk++) {
    g_autofree char *image = disk_path (disk);

    tw_test_write (image, rig->disks->pdata[disk]);
    g_string_append_printf (commands, "trace exec %04x\ncommand %u \"attach \\\"%s\\\" 8\"\n", insert_routine (disk),
                            disk + 1, image);
  }
  g_string_append (commands, "x\n");
  g_assert_true (g_file_set_contents (path, commands->str, -1, NULL));
  return g_strconcat ("-moncommands ", quoted, NULL);
}

void
tw_rig_start (TwRig *rig, TwTarget target, TwViceModel model, const char *options)
{
  g_autofree char *insertion = insertion_options (rig);
  g_autofree char *all = g_strjoin (" ", insertion, options, NULL);

  rig->vice = tw_vice_start (rig->disks->pdata[0], target, model, all);
}

void
tw_rig_boot (TwRig *rig, TwTarget target, TwViceModel model, const char *options)
{
  tw_rig_start (rig, target, model, options);
  tw_vice_run_to (rig->vice, tw_rig_host ("ready"));
}

static void
poke_word (TwRig *rig, guint16 address, guint16 value)
{
  tw_vice_write (rig->vice, TW_VICE_RAM, address, (guint8[]){ value & 0xff, value >> 8 }, 2);
}

void
tw_rig_begin_call (TwRig *rig, guint16 routine, guint argument)
{
  tw_vice_poke (rig->vice, tw_rig_host ("argument"), argument);
  poke_word (rig, tw_rig_host ("routine"), routine);
}

gboolean
tw_rig_end_call (TwRig *rig)
{
  tw_vice_run_to (rig->vice, tw_rig_host ("returned"));
  return tw_vice_registers (rig->vice).flags & 1;
}

gboolean
tw_rig_call (TwRig *rig, guint16 routine, guint argument)
{
  tw_rig_begin_call (rig, routine, argument);
  return tw_rig_end_call (rig);
}

static guint8 *
untouched_memory (void)
{
  return memset (g_malloc (FREE_SIZE), UNTOUCHED, FREE_SIZE);
}

void
tw_rig_begin_load (TwRig *rig, guint file, guint16 address)
{
  g_autofree guint8 *memory = untouched_memory ();

  tw_vice_write (rig->vice, TW_VICE_RAM, FREE_RAM, memory, FREE_SIZE);
  poke_word (rig, LOAD_TO, address);
  tw_rig_begin_call (rig, TW_LOADER_LOAD, file);
}

void
tw_rig_end_load (TwRig *rig, guint file, guint16 address)
{
  g_autofree guint8 *expected = untouched_memory ();
  g_autofree guint8 *actual = g_malloc (FREE_SIZE);
  gsize size = 0;
  const guint8 *contents = g_bytes_get_data (rig->contents->pdata[file], &size);

  memcpy (expected + address - FREE_RAM, contents, size);
  tw_rig_end_call (rig);
  tw_vice_read (rig->vice, TW_VICE_RAM, FREE_RAM, actual, FREE_SIZE);
  g_assert_cmpmem (actual, FREE_SIZE, expected, FREE_SIZE);
  g_assert_cmphex (tw_vice_peek_word (rig->vice, LOAD_TO), ==, address + size);
}

void
tw_rig_assert_loads (TwRig *rig, guint file, guint16 address)
{
  tw_rig_begin_load (rig, file, address);
  tw_rig_end_load (rig, file, address);
}

void
tw_rig_run_frames (TwRig *rig, guint count)
{
  const guint16 frame_done = tw_rig_host ("frame_done");

  while (count-- > 0)
    tw_vice_run_to (rig->vice, frame_done);
}

void
tw_rig_insert (TwRig *rig, guint disk)
{
  poke_word (rig, tw_rig_host ("errand"), insert_routine (disk));
}
