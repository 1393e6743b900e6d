/* The world editor: toolbar, canvas, side panels and status line. feature.h says how to add to it. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

#define TW_TYPE_WORLD_PAGE (tw_world_page_get_type ())
G_DECLARE_FINAL_TYPE (TwWorldPage, tw_world_page, TW, WORLD_PAGE, AdwBin)

GtkWidget *tw_world_page_new (TwDocument *document);
