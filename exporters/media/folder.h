/* A folder of plain files, for an SD2IEC or VICE's file system device. Its image is an archive of them. */
#pragma once

#include "exporters/media/directory.h"

#define TW_FOLDER_BOOT "boot"

GBytes *tw_folder_archive (const TwDirectory *directory);

/* Makes the folder, or replaces one that is empty or holds only a game's files. */
gboolean tw_folder_save (GBytes *image, const char *path, GError **error);
