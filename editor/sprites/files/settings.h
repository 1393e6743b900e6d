/* The controls that say how to read a sprite file. Only those that the file has a use for are shown.
 *
 * Signals:
 *   changed ()   only the user causes this
 */
#pragma once

#include <gtk/gtk.h>

#include "importers/sprites/draft.h"

#define TW_TYPE_IMPORT_SETTINGS (tw_import_settings_get_type ())
G_DECLARE_FINAL_TYPE (TwImportSettings, tw_import_settings, TW, IMPORT_SETTINGS, GtkBox)

TwImportSettings *tw_import_settings_new (GFile *file);

/* What the user has not set is still to be guessed. */
TwSpriteOptions tw_import_settings_get (TwImportSettings *self);

/* Shows how the draft was read. */
void tw_import_settings_show (TwImportSettings *self, const TwSpriteDraft *draft);
