/* GoatTracker 2's .sng files. A project keeps a song's file as it is. */
#pragma once

#include "importers/job.h"

gboolean tw_goattracker_import_song (TwImportJob *job, GError **error);
