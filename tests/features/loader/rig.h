/* A C64 in VICE that has booted a disk with host.s as its engine, and calls what a test asks for.
 *
 *   g_autoptr (TwRig) rig = tw_rig_new ();
 *   guint file = tw_rig_add (rig, contents, TRUE);
 *
 *   tw_rig_add_disk (rig, tw_rig_master (rig, TW_TARGET_D64));
 *   tw_rig_boot (rig, TW_TARGET_D64, TW_VICE_PAL, TW_VICE_TRUE_DRIVE);
 *   tw_rig_assert_loads (rig, file, 0x4000);
 */
#pragma once

#include "c64runtime/include/layout.h"
#include "tests/vice/harness/vice.h"

enum {
  TW_LOADER_OPEN = C64_LOADER_START,
  TW_LOADER_LOAD = C64_LOADER_START + 6,
  TW_LOADER_FIND = C64_LOADER_START + 12,
  TW_LOADER_IS_GENTLE = C64_LOADER_START + 15,
};

typedef struct {
  GPtrArray *files, *contents; /* GBytes: as on the disk, and as loaded */
  GPtrArray *disks;            /* up to three images; the first is booted */
  guint save_slots;
  TwVice *vice;
} TwRig;

TwRig *tw_rig_new (void);
void tw_rig_free (TwRig *rig);

/* Takes `contents`, and returns the file's number. */
guint tw_rig_add (TwRig *rig, GBytes *contents, gboolean packed);

/* An image of the files so far. */
GBytes *tw_rig_master (const TwRig *rig, TwTarget target);

/* Takes the image. */
void tw_rig_add_disk (TwRig *rig, GBytes *image);

/* The first stops at power-on, and the second runs on until the host is ready. */
void tw_rig_start (TwRig *rig, TwTarget target, TwViceModel model, const char *options);
void tw_rig_boot (TwRig *rig, TwTarget target, TwViceModel model, const char *options);

/* The address of a label of host.s, and of one of the disk loader's. */
guint16 tw_rig_host (const char *label);
guint16 tw_rig_loader (const char *label);

/* A call with A = `argument`, in two steps or in one. Returns the carry. */
void tw_rig_begin_call (TwRig *rig, guint16 routine, guint argument);
gboolean tw_rig_end_call (TwRig *rig);
gboolean tw_rig_call (TwRig *rig, guint16 routine, guint argument);

/* A load in two steps or in one. It must change nothing but the file's place. */
void tw_rig_begin_load (TwRig *rig, guint file, guint16 address);
void tw_rig_end_load (TwRig *rig, guint file, guint16 address);
void tw_rig_assert_loads (TwRig *rig, guint file, guint16 address);

/* After a call of start_show: runs so many frames. The next interrupt changes the disk. */
void tw_rig_run_frames (TwRig *rig, guint count);
void tw_rig_insert (TwRig *rig, guint disk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRig, tw_rig_free)
