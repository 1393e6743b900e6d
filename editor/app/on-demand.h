/* A page of a stack that costs nothing while it is out of sight. Its content is built when first shown, and hidden
 * between times, or GTK would measure it with every layout and restyle it with every click. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

#define TW_TYPE_ON_DEMAND (tw_on_demand_get_type ())
G_DECLARE_FINAL_TYPE (TwOnDemand, tw_on_demand, TW, ON_DEMAND, AdwBin)

GtkWidget *tw_on_demand_new (GtkWidget *(*create) (TwDocument *document), TwDocument *document);

/* Builds the content now. Returns FALSE if it was there already. */
gboolean tw_on_demand_build (TwOnDemand *self);
