#include "editor/world/areas/inspector.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/kit/sections.h"
#include "model/sound/song.h"
#include "model/world/areas/area.h"
#include "model/world/areas/tileset.h"

#define TITLE_WIDTH 84 /* as in a form */

static gboolean
put_tileset (TwProject *project, gpointer changed, GError **error)
{
  g_autoptr (TwRecord) record = changed;

  return tw_area_set_tileset (project, record->id, ((const TwArea *) changed)->tileset, error);
}

static gboolean
put_position (TwProject *project, gpointer changed, GError **error)
{
  g_autoptr (TwRecord) record = changed;

  return tw_area_move (project, record->id, ((const TwArea *) changed)->at, error);
}

static gboolean
is_mixed (TwSnapshot *snapshot, gconstpointer area)
{
  return !((const TwArea *) area)->hires;
}

static gboolean
has_sound (TwSnapshot *snapshot, gconstpointer area)
{
  return !((const TwArea *) area)->silent;
}

static gboolean
has_song (TwSnapshot *snapshot, gconstpointer area)
{
  return has_sound (snapshot, area) && ((const TwArea *) area)->music != TW_ID_NONE;
}

static int
count_tunes (TwSnapshot *snapshot, gconstpointer area)
{
  return tw_song_count_tunes (tw_snapshot_get (snapshot, TW_KIND_SONG, ((const TwArea *) area)->music));
}

/* A song that lacks the area's tune plays its first. */
static gboolean
put_music (TwProject *project, gpointer changed, GError **error)
{
  TwArea *area = changed;

  if (area->tune > count_tunes (tw_project_peek (project), area))
    area->tune = 1;
  tw_project_put (project, area);
  return TRUE;
}

static const TwFormRow place_rows[] = {
  { "name", .title = N_ ("Name") },
  { "level", .title = N_ ("Level"), N_ ("The areas of a level load together") },
  { "tileset", N_ ("Tileset"), N_ ("Another tileset gains a copy of the art that this area needs"),
    .put = put_tileset },
  { "x", N_ ("Position"), N_ ("Of the top left corner, in tiles of the world"), .second = "y", .put = put_position },
  { 0 },
};

static const TwFormRow look_rows[] = {
  { "background", N_ ("Background"), .colour = TRUE },
  { "multicolour_1", N_ ("Shared 1"), N_ ("The first colour that multicolour chars share"), .colour = TRUE,
    .shown = is_mixed },
  { "multicolour_2", N_ ("Shared 2"), N_ ("The second colour that multicolour chars share"), .colour = TRUE,
    .shown = is_mixed },
  { "hires", .title = N_ ("All hires, with 16 char colours"),
    N_ ("Otherwise hires and multicolour chars mix, with 8 char colours") },
  { "weapon_set", .title = N_ ("Weapon set"),
    N_ ("With Combat on, an enemy that has weapons for this set carries those here. See its Combat card.") },
  { "on_enter", N_ ("On entry"), N_ ("The script that runs each time the player enters the area"),
    .none = N_ ("No script") },
  { "checkpoint", .title = N_ ("Checkpoint"),
    N_ ("Entering the area saves the game, and the player comes back here after a defeat") },
  { "music", N_ ("Music"), N_ ("The song that starts when the player enters. Import songs from GoatTracker."),
    .none = N_ ("Keep playing"), .shown = has_sound, .put = put_music },
  { "tune", N_ ("Tune"), N_ ("Which of the song's subtunes, from 1"), .shown = has_song, .most = count_tunes },
  { "silent", .title = N_ ("Stop the music here") },
  { "unmapped", N_ ("Left off the world map"), N_ ("As for a secret, or a cut scene"), .shown = tw_has_world_map },
  { 0 },
};

static TwId
current_id (TwDocument *document)
{
  return tw_document_get_area (document) != NULL ? tw_document_get_area (document)->base.id : TW_ID_NONE;
}

static void
follow_area (TwDocument *document, GtkWidget *form)
{
  tw_form_set_record (form, current_id (document));
}

static void
follow_level (TwDocument *document, GtkWidget *form)
{
  const TwArea *area = tw_document_get_area (document);

  tw_form_set_record (form, area != NULL ? area->level : TW_ID_NONE);
}

static void
show_size (TwDocument *document, GtkLabel *label)
{
  const TwArea *area = tw_document_get_area (document);
  g_autofree char *text =
      area != NULL ? g_strdup_printf (_ ("%d × %d tiles…"), area->grid.width, area->grid.height) : NULL;

  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
show_if_any (TwDocument *document, GtkWidget *widget)
{
  gtk_widget_set_visible (widget, tw_document_get_area (document) != NULL);
}

static GtkWidget *
following (TwDocument *document, GtkWidget *widget, GCallback update)
{
  g_signal_connect_object (document, "area-changed", update, widget, 0);
  ((void (*) (TwDocument *, gpointer)) update) (document, widget);
  return widget;
}

static GtkWidget *
button_new (GtkWidget *label, const char *action, const char *title)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "action-name", action, NULL);

  tw_widget_describe (button, title, NULL);
  return button;
}

static GtkWidget *
size_line_new (TwDocument *document)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *size = following (document, gtk_label_new (NULL), G_CALLBACK (show_size));
  GtkWidget *button = button_new (size, "area.resize", _ ("Resize the Area"));

  gtk_widget_add_css_class (line, "form");
  gtk_widget_set_hexpand (button, TRUE);
  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", _ ("Size"), "xalign", 0.0, "width-request",
                                                TITLE_WIDTH, NULL));
  gtk_box_append (GTK_BOX (line), button);
  return line;
}

GtkWidget *
tw_area_inspector_new (TwDocument *document)
{
  GtkBox *inspector = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  GtkBox *area = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Area"), "xalign", 0.0, "margin-bottom", 4, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (GTK_WIDGET (inspector), "area-inspector");
  gtk_box_append (area, heading);
  gtk_box_append (area,
                  following (document, tw_form_new (document, TW_KIND_AREA, place_rows), G_CALLBACK (follow_area)));
  gtk_box_append (area, size_line_new (document));
  gtk_box_append (area,
                  following (document, tw_form_new (document, TW_KIND_AREA, look_rows), G_CALLBACK (follow_area)));
  gtk_box_append (
      area, following (document, tw_form_new (document, TW_KIND_LEVEL, tw_level_map_rows), G_CALLBACK (follow_level)));
  gtk_box_append (inspector, following (document, GTK_WIDGET (area), G_CALLBACK (show_if_any)));
  gtk_box_append (inspector, button_new (gtk_label_new (_ ("Game Settings…")), "area.game-settings",
                                         _ ("The Game’s Title, Player, Scripts and Start")));
  return GTK_WIDGET (inspector);
}
