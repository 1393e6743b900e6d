/* The list: the player, the kit, the presentation, then the actor types, then the items. */
#include <glib/gi18n.h>

#include "editor/actors/cast.h"
#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/picture-list.h"
#include "model/world/actors/presets.h"
#include "model/world/actors/traits.h"

#define WIDTH 252

typedef struct {
  TwCastView *view;
  GtkEditable *search;
  TwPictureList *list;
  GtkWidget *nothing;
  GArray *listed; /* TwId */
  TwId followed;  /* the chosen one, when the list was last made */
} Library;

static TwId
id_at (const Library *self, guint position)
{
  return g_array_index (self->listed, TwId, position);
}

static const char *
role_of (const Library *self, TwId id)
{
  const TwActorType *type = tw_snapshot_get (tw_cast_view_peek (self->view), TW_KIND_ACTOR_TYPE, id);

  return type != NULL               ? tw_actor_type_role (type)
         : id == TW_ID_KIT          ? _ ("mechanics")
         : id == TW_ID_PRESENTATION ? _ ("panel, effects")
                                    : "";
}

static guint
count (gpointer data)
{
  return ((Library *) data)->listed->len;
}

static guint
chosen (gpointer data)
{
  const Library *self = data;

  for (guint i = 0; i < self->listed->len; i++) {
    if (id_at (self, i) == self->view->chosen)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer data, guint position)
{
  return g_strdup (tw_cast_view_name (((Library *) data)->view, id_at (data, position)));
}

static char *
detail (gpointer data, guint position)
{
  return g_strdup (role_of (data, id_at (data, position)));
}

static void
draw (gpointer data, guint position, cairo_t *cr, int width, int height)
{
  tw_cast_view_draw (((Library *) data)->view, id_at (data, position), cr, (TwRect){ 0, 0, width, height });
}

static void
choose (gpointer data, guint position)
{
  tw_cast_view_choose (((Library *) data)->view, id_at (data, position));
}

static void
offer (Library *self, TwId id)
{
  const char *query = gtk_editable_get_text (self->search);
  g_autofree char *words = g_strjoin (" ", tw_cast_view_name (self->view, id), role_of (self, id), NULL);

  if (g_str_match_string (query, words, TRUE))
    g_array_append_val (self->listed, id);
}

static void
fill (Library *self)
{
  g_array_set_size (self->listed, 0);
  offer (self, TW_ID_GAME);
  offer (self, TW_ID_KIT);
  offer (self, TW_ID_PRESENTATION);
  for (gboolean items = FALSE; items <= TRUE; items++) {
    TW_EACH (TwActorType, type, tw_snapshot_list (tw_cast_view_peek (self->view), TW_KIND_ACTOR_TYPE)) {
      if (!type->item == !items)
        offer (self, type->base.id);
    }
  }
  gtk_widget_set_visible (self->nothing, self->listed->len == 0);
  tw_picture_list_update (self->list);
}

/* A search must not hide one that was just made, or was opened from elsewhere. */
static void
update (Library *self)
{
  fill (self);
  if (self->followed != self->view->chosen && chosen (self) == GTK_INVALID_LIST_POSITION)
    gtk_editable_set_text (self->search, "");
  self->followed = self->view->chosen;
}

static void
choose_first (Library *self)
{
  if (self->listed->len > 0)
    choose (self, 0);
}

static void
find (gpointer data)
{
  const Library *self = data;

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static const TwCommand commands[] = {
  { "find", N_ ("Find an Actor Type"), "<Control>f", find },
  { 0 },
};

/* `link` is G_MENU_LINK_SECTION or G_MENU_LINK_SUBMENU. */
static void
append_presets (GMenu *menu, const char *link, const char *title, TwActorPreset first, TwActorPreset last)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GMenuItem) item = g_menu_item_new (title, NULL);

  for (TwActorPreset preset = first; preset <= last; preset++) {
    g_autofree char *action = g_strdup_printf ("actors.add(%d)", preset);

    g_menu_append (section, tw_actor_preset_title (preset), action);
  }
  g_menu_item_set_link (item, link, G_MENU_MODEL (section));
  g_menu_append_item (menu, item);
}

static GtkWidget *
presets_new (void)
{
  GMenu *menu = g_menu_new ();

  append_presets (menu, G_MENU_LINK_SECTION, _ ("Enemies"), TW_PRESET_WALKER, TW_PRESET_BOSS);
  append_presets (menu, G_MENU_LINK_SECTION, _ ("To Pick Up"), TW_PRESET_ITEM, TW_PRESET_SKILL);
  append_presets (menu, G_MENU_LINK_SUBMENU, _ ("For Combat"), TW_PRESET_MELEE, TW_PRESET_ARMOUR);
  append_presets (menu, G_MENU_LINK_SUBMENU, _ ("Talkers and Others"), TW_PRESET_TALKER, TW_PRESET_PROJECTILE);
  return tw_flat_menu_new (menu, _ ("New"), _ ("New Actor Type or Item"));
}

static void
free_library (gpointer data)
{
  g_array_unref (((Library *) data)->listed);
  g_free (data);
}

GtkWidget *
tw_cast_library_new (TwCastView *view)
{
  static const TwPictureSource source = {
    N_ ("Actors and Items"),     GTK_ORIENTATION_VERTICAL, 40, 34, count, chosen, name, draw, choose,
    .activate = "actors.rename", .detail = detail,
  };
  Library *self = g_memdup2 (&(Library){ view, .listed = g_array_new (FALSE, FALSE, sizeof (TwId)) }, sizeof *self);
  GtkWidget *search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Name or behaviour"), NULL);
  GtkWidget *library;

  self->search = GTK_EDITABLE (search);
  self->list = tw_picture_list_new (&source, self);
  self->nothing = g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing found"), "margin-top", 12, "css-classes",
                                (const char *[]){ "dim-label", NULL }, NULL);
  library = tw_column_new ("cast-library",
                           tw_row_new ("status-line", tw_heading_new (_ ("Actors")), presets_new (),
                                       tw_flat_button_new ("edit-copy-symbolic", "actors.duplicate"),
                                       tw_flat_button_new ("user-trash-symbolic", "actors.delete"), NULL),
                           search, self->nothing, self->list, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  g_object_set (library, "hexpand", FALSE, "width-request", WIDTH, NULL);
  tw_widget_describe (search, _ ("Search Actors and Items"), NULL);
  tw_commands_install (library, "cast", commands, self);
  g_signal_connect_swapped (search, "changed", G_CALLBACK (fill), self);
  g_signal_connect_swapped (search, "activate", G_CALLBACK (choose_first), self);
  tw_cast_view_follow (view, library, self, G_CALLBACK (update), free_library);
  return library;
}
