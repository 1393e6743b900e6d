#include "editor/release/page.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/release/disks.h"
#include "editor/release/sections.h"
#include "editor/release/views.h"

#define SIDEBAR_WIDTH 372

gboolean
tw_release_page_shows (const TwReveal *reveal)
{
  return reveal->kind == TW_KIND_BITMAP || tw_directory_art_shows (reveal) || tw_side_pins_show (reveal);
}

/* The settings scroll to the focus. */
static void
on_reveal (GtkWidget *card, const TwReveal *reveal)
{
  if (reveal->kind == TW_KIND_BITMAP)
    gtk_widget_child_focus (card, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
card_new (TwDocument *document, const TwReleaseSection *section)
{
  GtkWidget *card = tw_column_new ("card", tw_heading_new (_ (section->title)), NULL);

  if (section->rows != NULL) {
    GtkWidget *form = tw_form_new (document, TW_KIND_GAME, section->rows);

    tw_form_set_record (form, TW_ID_GAME);
    gtk_box_append (GTK_BOX (card), form);
  }
  if (section->create != NULL)
    gtk_box_append (GTK_BOX (card), section->create (document));
  if (section->has_picture)
    g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), card, G_CONNECT_SWAPPED);
  return card;
}

static GtkWidget *
settings_new (TwDocument *document)
{
  GtkWidget *cards = tw_column_new ("release-settings", NULL);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", cards, "scroll-to-focus", TRUE, NULL);

  for (const TwReleaseSection *section = tw_release_sections; section->title != NULL; section++)
    gtk_box_append (GTK_BOX (cards), card_new (document, section));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, NULL);
}

GtkWidget *
tw_release_page_new (TwDocument *document)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_BUTTON, "label", _ ("Export the Release…"), "action-name", "file.export-release", "tooltip-text",
      _ ("Writes a folder with every disk and cartridge, checksums and VICE label files"), "hexpand", TRUE, NULL);
  GtkWidget *sidebar = tw_column_new (NULL, settings_new (document), tw_row_new ("panel-footer", button, NULL), NULL);
  GtkWidget *page = tw_row_new (NULL, gtk_separator_new (GTK_ORIENTATION_VERTICAL), sidebar, NULL);

  g_object_set (sidebar, "hexpand", FALSE, "width-request", SIDEBAR_WIDTH, NULL);
  gtk_box_prepend (GTK_BOX (page), tw_budget_view_new (tw_budgets_new (document, page)));
  return page;
}
