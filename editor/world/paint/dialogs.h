/* The painting commands' dialogs. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

/* Replaces one shape of the current tileset by another. */
void tw_replace_dialog_show (GtkWindow *parent, TwDocument *document);

/* Asks for a name, and makes the selection a shape and that the brush. */
void tw_new_shape_dialog_show (GtkWindow *parent, TwDocument *document);
