#include "editor/world/paint/options.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/world/paint/state.h"
#include "editor/world/tool-options.h"

static void
add_bound (GtkBox *group, TwPaintState *state, const char *setting, GtkWidget *widget, const char *property)
{
  g_object_bind_property (state, setting, widget, property, G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_box_append (group, widget);
}

static void
add_toggle (GtkBox *group, TwPaintState *state, const char *setting, const char *icon, const char *title,
            const char *keys)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

  tw_widget_describe (button, title, keys);
  add_bound (group, state, setting, button, "active");
}

static void
add_check (GtkBox *group, TwPaintState *state, const char *setting, const char *label, const char *description)
{
  GtkWidget *check = gtk_check_button_new_with_label (label);

  tw_widget_set_tooltip (check, description);
  add_bound (group, state, setting, check, "active");
}

/* A slider, because a spin button would keep the keys of the tools for itself. */
static void
add_size (GtkBox *group, TwPaintState *state)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 1, TW_MAX_NIB_SIZE, 1);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 0.0, NULL);

  g_object_set (scale, "width-request", 130, "round-digits", 0, "focus-on-click", FALSE, NULL);
  tw_widget_describe (scale, _ ("Size in Tiles"), NULL);
  g_object_bind_property (state, "nib-size", gtk_range_get_adjustment (GTK_RANGE (scale)), "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_object_bind_property (state, "nib-size", number, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (state, "nib-rectangle", scale, "sensitive", G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (group, gtk_label_new (_ ("Size")));
  gtk_box_append (group, scale);
  gtk_box_append (group, number);
}

static char *
describe_brush (TwPaintState *state)
{
  if (state->settings[TW_PAINT_RANDOM] && state->shapes->len > 1)
    return g_strdup_printf (ngettext ("Random among %u shape", "Random among %u shapes", state->shapes->len),
                            state->shapes->len);
  if (state->settings[TW_PAINT_RANDOM])
    return g_strdup (_ ("Random among the brush’s tiles. Ctrl+click more shapes."));
  if (state->captured.width > 0)
    return g_strdup_printf (_ ("%d × %d tiles from the map"), state->captured.width, state->captured.height);
  return g_strdup ("");
}

static char *
describe_selection (TwPaintState *state)
{
  g_autoptr (TwClip) clip = tw_paint_state_clip (state);

  if (state->pasting)
    return g_strdup (_ ("Click to paste. Escape cancels."));
  if (clip == NULL)
    return g_strdup ("");
  if (clip->things->len == 0)
    return g_strdup_printf (_ ("%d × %d tiles"), clip->cells.width, clip->cells.height);
  return g_strdup_printf (ngettext ("%d × %d tiles, %u thing", "%d × %d tiles, %u things", clip->things->len),
                          clip->cells.width, clip->cells.height, clip->things->len);
}

static void
update_note (GtkLabel *note, TwPaintState *state)
{
  const gboolean painting = tw_tool_find (tw_document_get_tool (state->document))->uses_brush;
  g_autofree char *text = painting ? describe_brush (state) : describe_selection (state);

  gtk_label_set_text (note, text);
}

static void
add_note (GtkBox *group, TwPaintState *state)
{
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (note, "dim-label");
  g_signal_connect_object (state, "changed", G_CALLBACK (update_note), note, G_CONNECT_SWAPPED);
  gtk_box_append (group, note);
}

GtkWidget *
tw_paint_options_new (TwDocument *document)
{
  TwPaintState *state = tw_paint_state (document);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkBox *group = tw_tool_options_add (row, document, _ ("stamp line rectangle fill"));

  add_toggle (group, state, "random", "tw-paint-random-symbolic", _ ("Random Brush"), "d");
  add_toggle (group, state, "flip-x", "object-flip-horizontal-symbolic", _ ("Flip the Brush Horizontally"), "x");
  add_toggle (group, state, "flip-y", "object-flip-vertical-symbolic", _ ("Flip the Brush Vertically"), "y");
  add_check (tw_tool_options_add (row, document, "rectangle"), state, "outline", _ ("Outline"),
             _ ("Paint only the rectangle’s border"));
  add_check (tw_tool_options_add (row, document, "fill"), state, "whole-shapes", _ ("Whole Shapes"),
             _ ("Spread over all tiles of the shape under the pointer, not only that one tile"));

  group = tw_tool_options_add (row, document, _ ("erase terrain"));
  add_size (group, state);
  add_check (group, state, "nib-rectangle", _ ("Drag a Rectangle"), _ ("Or hold Shift"));
  add_check (tw_tool_options_add (row, document, "terrain"), state, "erase-terrain", _ ("Erase Terrain"),
             _ ("Or hold Ctrl"));

  group = tw_tool_options_add (row, document, "select");
  gtk_box_append (group, tw_flat_button_new ("edit-cut-symbolic", "paint.cut"));
  gtk_box_append (group, tw_flat_button_new ("edit-copy-symbolic", "paint.copy"));
  gtk_box_append (group, tw_flat_button_new ("edit-paste-symbolic", "paint.paste"));
  gtk_box_append (group, tw_flat_button_new ("user-trash-symbolic", "paint.delete"));
  gtk_box_append (group, tw_flat_button_new ("object-flip-horizontal-symbolic", "paint.flip-x"));
  gtk_box_append (group, tw_flat_button_new ("object-flip-vertical-symbolic", "paint.flip-y"));
  gtk_box_append (group, tw_flat_button_new ("list-add-symbolic", "paint.new-shape"));

  add_note (tw_tool_options_add (row, document, _ ("stamp line rectangle fill select")), state);
  gtk_widget_add_css_class (GTK_WIDGET (row), "paint-options");
  return GTK_WIDGET (row);
}
