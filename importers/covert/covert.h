/* Worlds and sprites from Covert Bitops' editors. Each file comes in two layouts: that of c64gameframework (worlded3,
 * spred3) and that of Steel Ranger (worlded2, spred2). docs/importing.md says what becomes of everything in them. */
#pragma once

#include "importers/job.h"

/* NAME.map, with NAME.chr and names.txt beside it. */
gboolean tw_covert_import_world (TwImportJob *job, GError **error);

/* NAME.spr, with spredit.cfg beside it. */
gboolean tw_covert_import_sprite (TwImportJob *job, GError **error);

/* For the editors' other files. These fail with a message that says what to import instead. */
gboolean tw_covert_refuse_shapes (TwImportJob *job, GError **error);
gboolean tw_covert_refuse_world_export (TwImportJob *job, GError **error);
gboolean tw_covert_refuse_sprite_export (TwImportJob *job, GError **error);
