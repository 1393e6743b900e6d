/* What a `say` or a `choose` looks like in the game, a page or an option at a time. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"
#include "model/script/tree.h"

GtkWidget *tw_dialogue_preview_new (TwDocument *document);

/* Shows the dialogue on a line of `script`, which is `source` or a draft of it. Returns whether there is any. */
gboolean tw_dialogue_preview_show (GtkWidget *preview, const TwSource *source, const TwScript *script, int line);
