/* Keeps the document's problems up to date. It checks the game in the background whenever editing pauses. */
#pragma once

#include "editor/app/document.h"

#define TW_TYPE_CHECKER (tw_checker_get_type ())
G_DECLARE_FINAL_TYPE (TwChecker, tw_checker, TW, CHECKER, GObject)

/* It works until it is freed, which must be before the document is. */
TwChecker *tw_checker_new (TwDocument *document);
