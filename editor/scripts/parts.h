/* The parts of the Scripts page. Each follows the buffer. */
#pragma once

#include <adwaita.h>

#include "editor/scripts/buffer.h"

/* The lists of scripts and modules, and what runs the open one. */
GtkWidget *tw_source_library_new (TwCodeBuffer *buffer);
void tw_source_commands_install (GtkWidget *page, TwCodeBuffer *buffer);

GtkSourceView *tw_code_view_new (TwCodeBuffer *buffer);
void tw_code_highlight (TwCodeBuffer *buffer);
GtkSourceCompletionProvider *tw_code_completion_new (void);

/* Puts the cursor there, in view and with the focus. */
void tw_code_view_go_to (GtkSourceView *view, int line, int column);

/* Keeps a cursor that is in view there, though the view is about to shrink. */
void tw_code_view_keep_cursor (GtkSourceView *view);

/* Marks the errors and warnings in the view, and returns their list. */
GtkWidget *tw_code_problems_new (GtkSourceView *view);

GtkWidget *tw_find_bar_new (GtkSourceView *view, GtkWidget *page);

GtkWidget *tw_command_palette_new (GtkSourceView *view);

/* The command at the cursor: its help, a button for its form, and its dialogue. */
GtkWidget *tw_command_strip_new (GtkSourceView *view);

static inline TwCodeBuffer *
tw_code_view_get_buffer (GtkSourceView *view)
{
  return TW_CODE_BUFFER (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)));
}
