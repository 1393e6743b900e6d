/* The properties of a spawn point, a wave and an added junction. */
#include <glib/gi18n.h>

#include "editor/form/form.h"
#include "editor/world/navigation/chances.h"
#include "editor/world/navigation/parts.h"
#include "editor/world/things/inspector-box.h"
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

static const TwFormRow enemy_rows[] = { { "type", .title = N_ ("Type"), .offers = is_enemy },
                                        { "weight", .title = N_ ("Weight") },
                                        { 0 } };

static const TwFormRow weapon_rows[] = {
  { "type", .title = N_ ("Type"), .none = N_ ("Unarmed"), .offers = is_item },
  { "weight", .title = N_ ("Weight") },
  { 0 },
};

static const TwFormRow spawn_rows[] = {
  { "name", .title = N_ ("Name") },
  { "jitter", .title = N_ ("Jitter"), .hint = N_ ("How far to either side an enemy may appear"), .unit = N_ ("tiles") },
  { "enemies", .title = N_ ("Enemies"), .hint = N_ ("One is picked, by weight"), .items = enemy_rows },
  { 0 },
};

static const TwFormRow weapons_rows[] = {
  { "weapons", .title = N_ ("Weapons"), .hint = N_ ("One is picked, by weight"), .items = weapon_rows },
  { 0 },
};

static const TwFormRow respawn_rows[] = {
  { "respawn_time", .title = N_ ("Respawn after"), .hint = N_ ("From the last enemy’s defeat; 0 for never"),
    .unit = N_ ("s") },
  { "respawn_distance", .title = N_ ("Player is"), .hint = N_ ("The player’s least distance for a respawn"),
    .unit = N_ ("tiles away"), .shown = respawns },
  { "flag", .title = N_ ("Story flag"), .hint = N_ ("It spawns only while this flag is set"),
    .none = N_ ("None: always on") },
  { "flag_turns_off", .title = N_ ("The flag turns it off"), .hint = N_ ("It spawns only until the flag is set"),
    .shown = has_flag },
  { 0 },
};

static const TwFormRow wave_rows[] = {
  { "name", .title = N_ ("Name") },
  { "type", .title = N_ ("Who"), .offers = is_enemy },
  { "weapon", .title = N_ ("Weapon"), .none = N_ ("Unarmed"), .offers = is_item },
  { "count", .title = N_ ("How many") },
  { "start", .title = N_ ("Start"), .hint = N_ ("After the player enters the area; 50 frames are a second"),
    .unit = N_ ("frames") },
  { "interval", .title = N_ ("Interval"), .hint = N_ ("From one actor to the next; 50 frames are a second"),
    .unit = N_ ("frames") },
  { "speed", .title = N_ ("Speed"), .hint = N_ ("Sixteenths of a pixel a frame; the player runs at 32"),
    .unit = N_ ("/ 16 px") },
  { "muted", .title = N_ ("Muted"), .hint = N_ ("Leaves it out of the game") },
  { "solo", .title = N_ ("Solo"), .hint = N_ ("Leaves out the area’s waves that are not solo") },
  { 0 },
};

static const TwFormRow junction_rows[] = {
  { "kind", .title = N_ ("Kind"), .titles = tw_junction_titles },
  { "leftward", .title = N_ ("To the left"), .shown = has_side },
  { "disabled", .title = N_ ("Disables the map’s own"), .hint = N_ ("Otherwise it adds a junction") },
  { 0 },
};

static GtkWidget *
inspector_new (TwDocument *document, TwKind kind, const char *title, const TwFormRow *rows)
{
  GtkBox *box = tw_inspector_box_new (title);

  gtk_box_append (box, tw_form_new_for_selection (document, kind, rows));
  return GTK_WIDGET (box);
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
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("New story flag"), "hexpand", TRUE, NULL);
  GtkWidget *button = gtk_button_new_from_icon_name ("list-add-symbolic");

  tw_widget_describe (entry, _ ("Name of a New Story Flag"), NULL);
  tw_widget_describe (button, _ ("Make the Story Flag"), NULL);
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
  GtkBox *box = GTK_BOX (inspector_new (document, TW_KIND_SPAWN_POINT, _ ("Spawn Point"), spawn_rows));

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
  return inspector_new (document, TW_KIND_WAVE, _ ("Wave"), wave_rows);
}

GtkWidget *
tw_junction_inspector_new (TwDocument *document)
{
  return inspector_new (document, TW_KIND_JUNCTION, _ ("Junction"), junction_rows);
}
