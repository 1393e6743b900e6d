/* Backs the project up in another thread, as the preferences say: when it is opened, some minutes after an edit, before
 * another program's changes replace it, and when it is closed. The application does not end before a backup has. */
#pragma once

#include "editor/app/document.h"

#define TW_TYPE_BACKUPS (tw_backups_get_type ())
G_DECLARE_FINAL_TYPE (TwBackups, tw_backups, TW, BACKUPS, GObject)

/* Freeing it makes the last backup, so that must happen before the document goes. */
TwBackups *tw_backups_new (TwDocument *document);

/* Backs up a state of the document's project, such as the one before something sweeping was done to it. */
void tw_backups_take (TwDocument *document, TwSnapshot *snapshot);
