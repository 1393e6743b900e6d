/* Lets a format that writes areas write tilesets too. */
#pragma once

#include "exporters/formats.h"

/* A reference to the job's area, or a new one that shows its tileset's tiles, or NULL. */
const TwArea *tw_export_area (const TwExportJob *job);
