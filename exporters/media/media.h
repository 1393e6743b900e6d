/* Masters a game's numbered files, with the medium's boot code and loader, as a disk or cartridge image. */
#pragma once

#include <glib.h>

typedef enum {
  TW_TARGET_EASYFLASH,
  TW_TARGET_GMOD2,
  TW_TARGET_D64,
  TW_N_TARGETS,
} TwTarget;

typedef struct {
  const char *name;      /* as on the command line: "easyflash" */
  const char *title;     /* "EasyFlash cartridge" */
  const char *extension; /* "crt" */
} TwTargetInfo;

const TwTargetInfo *tw_target_info (TwTarget target);
gboolean tw_target_parse (const char *name, TwTarget *target);

typedef struct {
  gsize used, capacity; /* in bytes; a disk gives each file whole blocks */
  guint max_files;
} TwMediaUsage;

/* How much of the target these files take. They fit if neither the capacity nor max_files is exceeded. */
TwMediaUsage tw_media_usage (TwTarget target, const GPtrArray *files);

/* How much of the target's capacity one file of this size takes. */
gsize tw_media_footprint (TwTarget target, gsize size);

/* `files` holds a GBytes for each file, in the form that c64runtime/include/loader.inc gives; file 0 is the engine.
 * `title` is any UTF-8. Fails with TW_ERROR_TOO_LARGE, naming the limit and the excess, if the files do not fit. */
GBytes *tw_media_master (TwTarget target, const char *title, const GPtrArray *files, GError **error);
