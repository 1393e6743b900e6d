#include "editor/sprites/page.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/zoom-controls.h"
#include "editor/sprites/frame-editor.h"
#include "editor/sprites/game-form.h"
#include "editor/sprites/library.h"
#include "editor/sprites/timeline.h"

/* Aseprite's keys for what the shared tools have other keys for, and those of the Show menu. */
static const struct {
  const char *keys, *action, *title;
} more_keys[] = {
  { "u", "pixels.tool::rectangle", N_ ("Rectangle") },
  { "<Shift>u", "pixels.tool::ellipse", N_ ("Ellipse") },
  { "<Shift>h", "pixels.flip-horizontally", N_ ("Flip Left to Right") },
  { "<Shift>v", "pixels.flip-vertically", N_ ("Flip Top to Bottom") },
  { "<Control>d", "pixels.select-none", N_ ("Select None") },
  { "<Control>g|<Control>apostrophe", "studio.grid", N_ ("Pixel Grid") },
  { "<Control>h", "studio.marks", N_ ("Show the Hotspot, Points and Boxes") },
};

gboolean
tw_sprites_page_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_SPRITE || reveal->kind == TW_KIND_FRAME || reveal->kind == TW_KIND_ANIMATION;
}

static void
on_reveal (TwStudio *studio, const TwReveal *reveal)
{
  if (tw_sprites_page_shows (reveal))
    tw_studio_choose (studio, reveal->kind, reveal->id);
}

static GtkWidget *
menu_new (const char *name, const char *title)
{
  return tw_flat_menu_new (tw_studio_menu_new (name), NULL, title);
}

static GtkWidget *
library_new (TwStudio *studio)
{
  GtkWidget *sprites = tw_studio_list_new (studio, TW_KIND_SPRITE);
  GtkWidget *animations = tw_studio_list_new (studio, TW_KIND_ANIMATION);
  GtkWidget *library = tw_column_new (NULL,
                                      tw_row_new ("status-line", tw_heading_new (_ ("Sprites")),
                                                  tw_flat_button_new ("list-add-symbolic", "library.new-sprite"),
                                                  tw_flat_button_new ("document-open-symbolic", "library.import"),
                                                  menu_new ("sprite", _ ("Sprite Menu")), NULL),
                                      tw_separator_new (), sprites, tw_separator_new (),
                                      tw_row_new ("status-line", tw_heading_new (_ ("Animations")),
                                                  tw_flat_button_new ("list-add-symbolic", "library.new-animation"),
                                                  menu_new ("animation", _ ("Animation Menu")), NULL),
                                      animations, NULL);

  gtk_widget_set_vexpand (sprites, TRUE);
  gtk_widget_set_size_request (animations, -1, 200);
  g_object_set (library, "hexpand", FALSE, "width-request", 184, NULL);
  tw_shortcut_claim (sprites, "Return", "studio.play");
  tw_shortcut_claim (animations, "Return", "studio.play");
  return library;
}

static GtkWidget *
frames_new (TwStudio *studio)
{
  GtkWidget *list = tw_studio_list_new (studio, TW_KIND_FRAME);
  GtkWidget *buttons = tw_row_new (NULL, tw_flat_button_new ("list-add-symbolic", "library.frame-empty"),
                                   tw_flat_button_new ("edit-copy-symbolic", "library.frame-duplicate"),
                                   tw_flat_button_new ("user-trash-symbolic", "library.frame-delete"), NULL);
  GtkWidget *heading = tw_column_new (
      "status-line", tw_row_new (NULL, tw_heading_new (_ ("Frames")), menu_new ("frame", _ ("Frame Menu")), NULL),
      buttons, NULL);

  g_object_set (heading, "hexpand", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (list, "hexpand", TRUE, "height-request", 68, NULL);
  tw_shortcut_claim (list, "Return", "studio.play");
  return tw_row_new (NULL, heading, list, NULL);
}

static void
update_empty (GtkWidget *empty)
{
  gtk_widget_set_visible (empty, tw_studio_of (empty)->sprite == TW_ID_NONE);
}

static GtkWidget *
pill_new (const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "halign", GTK_ALIGN_CENTER,
                       "margin-bottom", 6, "css-classes", (const char *[]){ "pill", NULL }, NULL);
}

static GtkWidget *
canvas_new (TwFrameEditor *editor)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", editor->pixels, NULL);
  GtkWidget *create = pill_new (_ ("Create a Sprite…"), "library.new-sprite");
  GtkWidget *empty =
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "tw-sprites-symbolic", "title", _ ("No Sprites Yet"),
                    "description", _ ("Paint a whole figure as one picture, up to 192 × 126 pixels."), "child",
                    tw_column_new (NULL, create, pill_new (_ ("Import a Sprite…"), "library.import"), NULL), NULL);

  gtk_widget_add_css_class (create, "suggested-action");
  gtk_widget_add_css_class (empty, "background");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), empty);
  tw_studio_follow (editor->studio, empty, G_CALLBACK (update_empty));
  tw_shortcut_claim (GTK_WIDGET (editor->pixels), "Return", "studio.play");
  return overlay;
}

/* The gauge is the grid's second column, so that its bars are level with the canvas. Takes `edit_menu`. */
static GtkWidget *
middle_new (TwFrameEditor *editor, GtkWidget *page, GMenu *edit_menu)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  GtkWidget *show = tw_flat_menu_new (tw_studio_menu_new ("show"), _ ("Show"), _ ("Show or Hide Marks"));
  GtkWidget *bars, *heading, *readings;

  tw_gauge_new (editor, &bars, &heading, &readings);
  gtk_menu_button_set_direction (GTK_MENU_BUTTON (show), GTK_ARROW_UP);
  gtk_grid_attach (grid,
                   tw_row_new ("status-line", tw_flat_menu_new (edit_menu, _ ("Edit"), _ ("Edit Menu")),
                               tw_frame_options_new (editor, page), NULL),
                   0, 0, 1, 1);
  gtk_grid_attach (grid, canvas_new (editor), 0, 1, 1, 1);
  gtk_grid_attach (
      grid,
      tw_column_new (NULL, frames_new (editor->studio), tw_separator_new (), tw_timeline_new (editor->studio), NULL), 0,
      2, 1, 1);
  gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_VERTICAL), 1, 0, 1, 3);
  gtk_grid_attach (grid, heading, 2, 0, 1, 1);
  gtk_grid_attach (grid, bars, 2, 1, 1, 1);
  gtk_grid_attach (grid, readings, 2, 2, 1, 1);
  return tw_column_new (NULL, grid, tw_separator_new (),
                        tw_row_new ("status-line", tw_frame_status_new (editor), show,
                                    tw_zoom_controls_new (tw_pixel_editor_get_view (editor->pixels)), NULL),
                        NULL);
}

static void
follow_tool (GtkStack *tabs)
{
  const TwMarkKind kind = tw_frame_editor_get_mark_kind (g_object_get_data (G_OBJECT (tabs), "editor"));

  if (kind != TW_MARK_NONE)
    gtk_stack_set_visible_child_name (tabs, kind == TW_MARK_PART ? "parts" : "marks");
}

static GtkWidget *
sidebar_new (TwFrameEditor *editor)
{
  GtkStack *tabs = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  GtkWidget *switcher = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", tabs, NULL);
  GtkWidget *sidebar =
      tw_column_new (NULL, tw_sprite_preview_new (editor->studio), tw_separator_new (), switcher, tabs, NULL);
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "label",
                                  _ ("Every multicolour part can show these two colours besides its own. Changing one "
                                     "covers all frames anew."),
                                  "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0, "margin-top", 6, "css-classes",
                                  (const char *[]){ "caption", "dim-label", NULL }, NULL);

  gtk_stack_add_titled (tabs, tw_marks_panel_new (editor), "marks", _ ("Marks"));
  gtk_stack_add_titled (tabs, tw_parts_panel_new (editor), "parts", _ ("Parts"));
  gtk_stack_add_titled (tabs,
                        tw_column_new ("studio-panel", tw_game_sprites_form_new (editor->studio->document), note, NULL),
                        "game", _ ("Game"));
  gtk_widget_add_css_class (switcher, "sidebar-tabs");
  g_object_set (sidebar, "hexpand", FALSE, "width-request", 296, NULL);
  g_object_set_data (G_OBJECT (tabs), "editor", editor);
  g_signal_connect_object (editor->pixels, "notify::tool", G_CALLBACK (follow_tool), tabs, G_CONNECT_SWAPPED);
  return sidebar;
}

GtkWidget *
tw_sprites_page_new (TwDocument *document)
{
  TwStudio *studio = tw_studio_for (document);
  TwFrameEditor *editor = tw_frame_editor_new (studio);
  GtkWidget *page = tw_row_new (NULL, library_new (studio), tw_separator_new (), NULL);
  GMenu *edit_menu = g_menu_new ();

  g_object_set_data (G_OBJECT (page), "studio", studio);
  gtk_widget_insert_action_group (page, "studio", G_ACTION_GROUP (studio->options));
  gtk_box_append (GTK_BOX (page), tw_pixel_toolbar_new (editor->pixels, page, edit_menu));
  gtk_box_append (GTK_BOX (page), tw_separator_new ());
  gtk_box_append (GTK_BOX (page), middle_new (editor, page, edit_menu));
  gtk_box_append (GTK_BOX (page), tw_separator_new ());
  gtk_box_append (GTK_BOX (page), sidebar_new (editor));
  tw_studio_commands_install (page, studio);
  tw_mark_commands_install (page, editor);
  for (gsize i = 0; i < G_N_ELEMENTS (more_keys); i++)
    tw_shortcut_add_titled (page, more_keys[i].keys, more_keys[i].action, _ (more_keys[i].title));
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), studio, G_CONNECT_SWAPPED);
  return page;
}
