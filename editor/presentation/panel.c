/* The status panel's layout: two views of it, the list of its parts, and the chosen one's fields. */
#include "editor/presentation/parts.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "editor/form/form.h"
#include "editor/form/picture-list.h"
#include "editor/world/things/looks.h"
#include "model/kit/panel.h"

#define LIST_WIDTH 360
#define FORM_WIDTH 340

enum {
  PLACE,
  WIDTH,
  TEXT,
  ITEM,
  N_FORMS
};

typedef struct {
  TwDocument *document;
  guint chosen;
  GtkWidget *views[2], *forms[N_FORMS], *own;
  GtkLabel *note;
  TwPictureList *list;
  GActionMap *actions;
} Editor;

static const char *const titles[] = {
  N_ ("Text"),   N_ ("The game’s title"), N_ ("Message"), N_ ("Health"),           N_ ("Boss’s health"),
  N_ ("Weapon"), N_ ("Ammunition"),       N_ ("Armour"),  N_ ("Count of an item"), NULL,
};

static const char *const purposes[TW_N_PANEL_SHOWS] = {
  [TW_PANEL_TEXT] = N_ ("Words or an icon. ♥ is the heart. For other icons, redraw ^ or ~ in the font."),
  [TW_PANEL_TITLE] = N_ ("The name of the game."),
  [TW_PANEL_MESSAGE] = N_ ("The area’s name, a boss’s, or what the player has just picked up."),
  [TW_PANEL_HEALTH] = N_ ("A bar with two steps to a char."),
  [TW_PANEL_BOSS_HEALTH] = N_ ("A bar that shows while a boss lives. It may lie over the message."),
  [TW_PANEL_WEAPON] = N_ ("The name of the weapon in the player’s hands."),
  [TW_PANEL_AMMUNITION] =
      N_ ("Rounds in the magazine, and to spare. It shows once Combat is on and a gun has ammunition."),
  [TW_PANEL_ARMOUR] = N_ ("It shows once Combat is on and has an item for armour."),
  [TW_PANEL_COUNT] = N_ ("How many the player has, as of money or keys. Its width is its digits."),
};

static gboolean
offers_item (TwSnapshot *snapshot, gconstpointer record, gconstpointer candidate)
{
  return ((const TwActorType *) candidate)->item;
}

static const TwFormRow place_rows[] = {
  { "column", N_ ("Column"), .hint = N_ ("From 0, at the left") },
  { "row", N_ ("Row"), .hint = N_ ("0 is the upper") },
  { "colour", N_ ("Colour"), .colour = TRUE },
  { 0 },
};
static const TwFormRow width_rows[] = { { "width", N_ ("Width"), .unit = N_ ("chars") }, { 0 } };
static const TwFormRow text_rows[] = { { "text", .title = N_ ("Text") }, { 0 } };
static const TwFormRow item_rows[] = {
  { "item", N_ ("Item"), .none = N_ ("None"), .offers = offers_item, .draw = tw_thumbnail_actor_type },
  { 0 },
};
static const TwFormRow lists[N_FORMS] = {
  [PLACE] = { "panel", N_ ("Part"), .items = place_rows },
  [WIDTH] = { "panel", N_ ("Part"), .items = width_rows },
  [TEXT] = { "panel", N_ ("Part"), .items = text_rows },
  [ITEM] = { "panel", N_ ("Part"), .items = item_rows },
};

static GArray *
parts_of (const Editor *self)
{
  return tw_panel_parts (tw_document_peek (self->document));
}

static void
update (gpointer data)
{
  Editor *self = data;
  TwSnapshot *snapshot = tw_document_peek (self->document);
  g_autoptr (GArray) parts = parts_of (self);
  const guint chosen = self->chosen = MIN (self->chosen, parts->len - 1);
  const TwPanelShows shows = g_array_index (parts, TwPanelPart, chosen).shows;
  const gboolean wanted[N_FORMS] = { TRUE, tw_panel_has_width (shows), shows == TW_PANEL_TEXT,
                                     shows == TW_PANEL_COUNT };
  g_autofree char *fault = tw_panel_describe_fault (snapshot, parts, chosen);

  for (int i = 0; i < N_FORMS; i++)
    tw_form_set_item (self->forms[i], wanted[i] ? TW_ID_GAME : TW_ID_NONE, chosen);
  for (gsize i = 0; i < G_N_ELEMENTS (self->views); i++)
    tw_panel_view_update (self->views[i], chosen);
  gtk_label_set_text (self->note, fault != NULL ? fault : _ (purposes[shows]));
  gtk_widget_set_css_classes (GTK_WIDGET (self->note), (const char *[]){ fault != NULL ? "error" : "dim-label", NULL });
  gtk_widget_set_visible (self->own, tw_panel_is_standard (snapshot));
  tw_command_set_enabled (self->actions, "reset", !tw_panel_is_standard (snapshot));
  tw_command_set_enabled (self->actions, "remove", parts->len > 1);
  tw_picture_list_update (self->list);
}

static guint
count (gpointer self)
{
  g_autoptr (GArray) parts = parts_of (self);

  return parts->len;
}

static guint
chosen (gpointer self)
{
  return ((Editor *) self)->chosen;
}

static char *
name (gpointer self, guint position)
{
  g_autoptr (GArray) parts = parts_of (self);

  return g_strdup (_ (titles[g_array_index (parts, TwPanelPart, position).shows]));
}

static char *
detail (gpointer data, guint position)
{
  const Editor *self = data;
  g_autoptr (GArray) parts = parts_of (self);
  const TwPanelPart *part = &g_array_index (parts, TwPanelPart, position);
  const TwRecord *item = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_ACTOR_TYPE, part->item);

  return g_strdup (part->shows == TW_PANEL_COUNT && item != NULL ? item->name : part->text);
}

static void
draw_colour (gpointer self, guint position, cairo_t *cr, int width, int height)
{
  g_autoptr (GArray) parts = parts_of (self);

  tw_draw_chip (cr, g_array_index (parts, TwPanelPart, position).colour, width, height);
}

static void
choose (gpointer self, guint position)
{
  ((Editor *) self)->chosen = position;
  update (self);
}

static TwGame *
begin_edit (const Editor *self)
{
  tw_document_cancel_gesture (self->document);
  return tw_panel_edit (tw_document_peek (self->document));
}

static void
add (GSimpleAction *action, GVariant *shows, gpointer data)
{
  Editor *self = data;
  TwGame *game = begin_edit (self);

  tw_panel_add_part (game, (TwPanelShows) g_variant_get_int32 (shows));
  self->chosen = game->presentation.panel->len - 1;
  tw_document_put (self->document, _ ("Add Part"), game);
}

static void
remove_parts (const Editor *self, const char *label, guint first, guint length)
{
  TwGame *game = begin_edit (self);

  for (guint i = first; i < first + length; i++)
    g_free (g_array_index (game->presentation.panel, TwPanelPart, i).text);
  g_array_remove_range (game->presentation.panel, first, length);
  tw_document_put (self->document, label, game);
}

static void
remove_chosen (gpointer self)
{
  remove_parts (self, _ ("Remove Part"), chosen (self), 1);
}

static void
reset (gpointer self)
{
  tw_document_cancel_gesture (((Editor *) self)->document);
  remove_parts (self, _ ("Use the Standard Panel"), 0, count (self));
}

static void
make_own (gpointer self)
{
  tw_document_put (((Editor *) self)->document, _ ("Change the Layout"), begin_edit (self));
}

static const TwCommand commands[] = {
  { "remove", N_ ("Remove Part"), "Delete", remove_chosen },
  { "reset", N_ ("Use the Standard Panel"), NULL, reset },
  { "own", N_ ("Change the Layout"), NULL, make_own },
  { 0 },
};

static GtkWidget *
list_new (Editor *self)
{
  static const TwPictureSource source = {
    N_ ("Parts of the Panel"), GTK_ORIENTATION_VERTICAL, 16, 16, count, chosen, name, draw_colour, choose,
    .detail = detail,
  };
  GMenu *menu = g_menu_new ();
  GtkWidget *column;

  for (TwPanelShows shows = 0; shows < TW_N_PANEL_SHOWS; shows++) {
    g_autofree char *action = g_strdup_printf ("panel.add(%d)", shows);

    g_menu_append (menu, _ (titles[shows]), action);
  }
  self->list = tw_picture_list_new (&source, self);
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  column = tw_column_new ("card",
                          tw_row_new (NULL, tw_heading_new (_ ("Parts")),
                                      tw_flat_menu_new (menu, _ ("Add"), _ ("Add a Part")),
                                      tw_flat_button_new ("user-trash-symbolic", "panel.remove"), NULL),
                          self->list, NULL);
  g_object_set (column, "hexpand", FALSE, "width-request", LIST_WIDTH, NULL);
  return column;
}

static GtkWidget *
fields_new (Editor *self)
{
  GtkWidget *column;

  self->note = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, NULL);
  self->own = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Change the Layout"), "action-name", "panel.own", NULL);
  column = tw_column_new ("card", self->note, self->own, NULL);
  for (int i = 0; i < N_FORMS; i++)
    gtk_box_append (GTK_BOX (column), self->forms[i] = tw_form_new_for_item (self->document, TW_KIND_GAME, &lists[i]));
  g_object_set (column, "hexpand", FALSE, "width-request", FORM_WIDTH, "valign", GTK_ALIGN_START, NULL);
  return column;
}

GtkWidget *
tw_panel_editor_new (TwDocument *document)
{
  static const GActionEntry add_entry = { "add", add, .parameter_type = "i" };
  Editor *self = g_memdup2 (&(Editor){ .document = document }, sizeof *self);
  GtkWidget *standard = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Use the Standard Panel"), "action-name",
                                      "panel.reset", "valign", GTK_ALIGN_START, NULL);
  GtkWidget *below = tw_row_new (NULL, list_new (self), fields_new (self), standard, NULL);
  GtkWidget *editor;

  for (gboolean in_fight = FALSE; in_fight <= TRUE; in_fight++)
    self->views[in_fight] = tw_panel_view_new (document, in_fight, choose, self);
  g_object_set (below, "spacing", 12, "vexpand", TRUE, NULL);
  editor = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child",
      tw_column_new (
          "cast-forms",
          tw_remark_new (
              _ ("With the game’s longest names. Drag a part to move it, and its right edge to change its width.")),
          self->views[0], tw_remark_new (_ ("While there is a boss")), self->views[1], below, NULL),
      NULL);
  self->actions = tw_commands_install (editor, "panel", commands, self);
  g_action_map_add_action_entries (self->actions, &add_entry, 1, self);
  tw_presentation_follow (document, editor, self, update);
  return editor;
}
