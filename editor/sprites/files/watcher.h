/* Reloads the sprites that follow a sheet: when their link is first seen, and whenever one of its files changes. */
#pragma once

#include "editor/app/document.h"

#define TW_TYPE_SHEET_WATCHER (tw_sheet_watcher_get_type ())
G_DECLARE_FINAL_TYPE (TwSheetWatcher, tw_sheet_watcher, TW, SHEET_WATCHER, GObject)

/* The document must outlive it. */
TwSheetWatcher *tw_sheet_watcher_new (TwDocument *document);

/* The project's folder, from which links lead. */
GFile *tw_document_dup_folder (TwDocument *document);
