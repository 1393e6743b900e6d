/* GoatTracker 2's .ins files, which become sound effects. */
#pragma once

#include "importers/job.h"

gboolean tw_goattracker_import_instrument (TwImportJob *job, GError **error);
