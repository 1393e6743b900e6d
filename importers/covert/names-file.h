/* names.txt: the names of a world's actor types from 1, "end", its items from 0, "end". */
#pragma once

#include "importers/job.h"

#define TW_COVERT_N_TYPES 256

/* Fills in the names (g_free) by type number from the file beside the job's, if there is one. */
gboolean tw_covert_read_names (TwImportJob *job, char *names[TW_COVERT_N_TYPES], GError **error);
