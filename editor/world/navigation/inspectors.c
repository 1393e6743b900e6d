/* The properties of a spawn point, a wave and an added junction. */
#include "editor/form/form.h"
#include "editor/world/navigation/chances.h"
#include "editor/world/navigation/parts.h"
#include "model/world/navigation/navigation.h"
#include "model/world/navigation/spawn.h"

static gboolean
is_item (TwSnapshot *snapshot, gconstpointer record, gconstpointer type)
{
  return ((const TwActorType *) type)->item;
}

static gboolean
is_enemy (TwSnapshot *snapshot, gconstpointer record, gconstpointer type)
{
  return !((const TwActorType *) type)->item;
}

static gboolean
has_flag (TwSnapshot *snapshot, gconstpointer point)
{
  return ((const TwSpawnPoint *) point)->flag != TW_ID_NONE;
}

static gboolean
respawns (TwSnapshot *snapshot, gconstpointer point)
{
  return ((const TwSpawnPoint *) point)->respawn_time > 0;
}

static gboolean
has_side (TwSnapshot *snapshot, gconstpointer junction)
{
  return !tw_junction_kind_is_ladder (((const TwJunction *) junction)->kind);
}

static const TwFormRow enemy_rows[] = { { "type", .title = "Type", .offers = is_enemy },
                                        { "weight", .title = "Weight" },
                                        { 0 } };

static const TwFormRow weapon_rows[] = {
  { "type", .title = "Type", .none = "Unarmed", .offers = is_item },
  { "weight", .title = "Weight" },
  { 0 },
};

static const TwFormRow spawn_rows[] = {
  { "name", .title = "Name" },
  { "jitter", .title = "Jitter", .hint = "How far to either side an enemy may appear", .unit = "tiles" },
  { "enemies", .title = "Enemies", .hint = "One is picked, by weight", .items = enemy_rows },
  { 0 },
};

static const TwFormRow weapons_rows[] = {
  { "weapons", .title = "Weapons", .hint = "One is picked, by weight", .items = weapon_rows },
  { 0 },
};

static const TwFormRow respawn_rows[] = {
  { "respawn_time", .title = "Respawn after", .hint = "From the last enemy’s defeat; 0 for never", .unit = "s" },
  { "respawn_distance", .title = "Player is", .hint = "The player’s least distance for a respawn", .unit = "tiles away",
    .shown = respawns },
  { "flag", .title = "Story flag", .hint = "It spawns only while this flag is set", .none = "None: always on" },
  { "flag_turns_off", .title = "The flag turns it off", .hint = "It spawns only until the flag is set",
    .shown = has_flag },
  { 0 },
};

static const TwFormRow wave_rows[] = {
  { "name", .title = "Name" },
  { "type", .title = "Who", .offers = is_enemy },
  { "weapon", .title = "Weapon", .none = "Unarmed", .offers = is_item },
  { "count", .title = "How many" },
  { "start", .title = "Start", .hint = "After the player enters the area; 50 frames are a second", .unit = "frames" },
  { "interval", .title = "Interval", .hint = "From one actor to the next; 50 frames are a second", .unit = "frames" },
  { "speed", .title = "Speed", .hint = "Sixteenths of a pixel a frame; the player runs at 32", .unit = "/ 16 px" },
  { "muted", .title = "Muted", .hint = "Leaves it out of the game" },
  { "solo", .title = "Solo", .hint = "Leaves out the area’s waves that are not solo" },
  { 0 },
};

static const TwFormRow junction_rows[] = {
  { "kind", .title = "Kind", .titles = tw_junction_titles },
  { "leftward", .title = "To the left", .shown = has_side },
  { "disabled", .title = "Disables the map’s own", .hint = "Otherwise it adds a junction" },
  { 0 },
};

static GtkWidget *
inspector_new (TwDocument *document, TwKind kind, const char *title, const TwFormRow *rows)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin-start",
                                 12, "margin-end", 12, "margin-bottom", 12, "hexpand", FALSE, NULL);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (box, "inspector");
  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (heading), label);
  tw_widget_describe (tw_append_icon_button (heading, "edit-copy-symbolic", "things.duplicate"), "Duplicate Thing",
                      "<Control>d");
  tw_widget_describe (tw_append_icon_button (heading, "user-trash-symbolic", "things.delete"), "Delete Thing",
                      "Delete");
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), tw_form_new_for_selection (document, kind, rows));
  return box;
}

static void
on_new_flag (GtkEditable *entry, TwDocument *document)
{
  const TwRecord *point = tw_selected_of_kind (document, TW_KIND_SPAWN_POINT);
  g_autoptr (GError) error = NULL;

  if (point == NULL)
    return;
  if (tw_spawn_point_new_flag (tw_document_get_project (document), point->id, gtk_editable_get_text (entry), &error))
    gtk_editable_set_text (entry, "");
  else
    tw_document_report (document, error);
}

static void
activate_entry (GtkWidget *entry)
{
  g_signal_emit_by_name (entry, "activate");
}

static GtkWidget *
new_flag_row_new (TwDocument *document)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", "New story flag", "hexpand", TRUE, NULL);
  GtkWidget *button = gtk_button_new_from_icon_name ("list-add-symbolic");

  tw_widget_describe (entry, "Name of a New Story Flag", NULL);
  tw_widget_describe (button, "Make the Story Flag", NULL);
  g_signal_connect (entry, "activate", G_CALLBACK (on_new_flag), document);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (activate_entry), entry);
  gtk_widget_add_css_class (row, "linked");
  gtk_widget_add_css_class (row, "form");
  gtk_widget_set_hexpand (row, FALSE);
  gtk_box_append (GTK_BOX (row), entry);
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

GtkWidget *
tw_spawn_point_inspector_new (TwDocument *document)
{
  GtkBox *box = GTK_BOX (inspector_new (document, TW_KIND_SPAWN_POINT, "Spawn Point", spawn_rows));

  gtk_box_append (box, tw_chances_new (document, FALSE));
  gtk_box_append (box, tw_form_new_for_selection (document, TW_KIND_SPAWN_POINT, weapons_rows));
  gtk_box_append (box, tw_chances_new (document, TRUE));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, tw_form_new_for_selection (document, TW_KIND_SPAWN_POINT, respawn_rows));
  gtk_box_append (box, new_flag_row_new (document));
  return GTK_WIDGET (box);
}

GtkWidget *
tw_wave_inspector_new (TwDocument *document)
{
  return inspector_new (document, TW_KIND_WAVE, "Wave", wave_rows);
}

GtkWidget *
tw_junction_inspector_new (TwDocument *document)
{
  return inspector_new (document, TW_KIND_JUNCTION, "Junction", junction_rows);
}
