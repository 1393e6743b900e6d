/* The document's problems, errors first. A click reveals the place. The panel opens by itself when a Run fails. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_PROBLEMS_PANEL (tw_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwProblemsPanel, tw_problems_panel, TW, PROBLEMS_PANEL, GtkBox)

TwProblemsPanel *tw_problems_panel_new (TwDocument *document);

/* A button that counts the problems, and shows or hides the panel. */
GtkWidget *tw_problems_button_new (TwProblemsPanel *panel);

/* Goes to where the problem is. */
void tw_reveal_problem (TwDocument *document, const TwProblem *problem);
