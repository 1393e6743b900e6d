#include "editor/help/window.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/template.h"
#include "editor/help/index.h"
#include "editor/help/sheet.h"

#define MANUAL_URI "resource:///tilewright/manual"
#define ABOVE_A_FIND 80 /* pixels */

typedef struct {
  TwManualPlace place;
  double scroll; /* where it was left; negative if it has not been */
} Visit;

struct _TwManualWindow {
  AdwWindow parent;
  GtkWidget *search;
  GtkListBox *index;
  GtkScrolledWindow *scroller;
  AdwClamp *column;
  AdwWindowTitle *title;
  GActionMap *actions;
  TwManual *manual;
  GArray *visits; /* Visit */
  guint shown;    /* of the visits */
  guint turning;  /* the idle source that will show it */
};

G_DEFINE_FINAL_TYPE (TwManualWindow, tw_manual_window, ADW_TYPE_WINDOW)

/* By the names of the workspace's pages. */
static const char *const editors_pages[][2] = {
  { "world", "world.md" },        { "tilesets", "tilesets.md" },     { "sprites", "sprites.md" },
  { "actors", "actor-types.md" }, { "scripts", "script-editor.md" }, { "sound", "sound.md" },
  { "release", "release.md" },    { "lab", "playtests.md" },
};

static Visit *
current (TwManualWindow *self)
{
  return &g_array_index (self->visits, Visit, self->shown);
}

static gboolean
is_heading (TwManualPlace place)
{
  return tw_manual_heading_of (place) == place.page->blocks->pdata[place.block];
}

/* Waits until the new sheet has been laid out. */
static gboolean
scroll_to_visit (GtkWidget *sheet, GdkFrameClock *clock, gpointer data)
{
  TwManualWindow *self = data;
  const Visit *visit = current (self);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->index);
  double x, y = visit->scroll;

  if (self->turning != 0)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (sheet) == 0)
    return G_SOURCE_CONTINUE;
  if (visit->scroll < 0) {
    gtk_widget_translate_coordinates (tw_manual_sheet_get_block (sheet, visit->place.block), sheet, 0,
                                      is_heading (visit->place) ? 0 : -ABOVE_A_FIND, &x, &y);
  }
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), y);
  if (row != NULL && gtk_widget_translate_coordinates (GTK_WIDGET (row), GTK_WIDGET (self->index), 0, 0, &x, &y))
    gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->index), y - ABOVE_A_FIND, y + ABOVE_A_FIND);
  return G_SOURCE_REMOVE;
}

static gboolean
show_visit (gpointer data)
{
  TwManualWindow *self = data;
  const TwManualPlace place = current (self)->place;
  GtkWidget *sheet = tw_manual_sheet_new (self->manual, place.page);

  self->turning = 0;
  if (!is_heading (place))
    gtk_widget_add_css_class (tw_manual_sheet_get_block (sheet, place.block), "found");
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  adw_clamp_set_child (self->column, sheet);
  gtk_widget_add_tick_callback (sheet, scroll_to_visit, self, NULL);
  adw_window_title_set_subtitle (self->title, tw_manual_page_title (place.page));
  tw_manual_index_select (self->index, place.page);
  tw_command_set_enabled (self->actions, "back", self->shown > 0);
  tw_command_set_enabled (self->actions, "forward", self->shown + 1 < self->visits->len);
  return G_SOURCE_REMOVE;
}

/* The sheet changes afterwards, as one of its labels may be in the middle of a click. */
static void
turn_to (TwManualWindow *self, guint visit)
{
  if (self->turning == 0) {
    if (visit != self->shown)
      current (self)->scroll = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
    self->turning = g_idle_add_full (G_PRIORITY_HIGH, show_visit, self, NULL);
  }
  self->shown = visit;
}

static void
go_to (TwManualWindow *self, TwManualPlace place)
{
  g_array_set_size (self->visits, MIN (self->shown + 1, self->visits->len));
  g_array_append_vals (self->visits, &(Visit){ place, -1 }, 1);
  turn_to (self, self->visits->len - 1);
}

static void
on_follow (GtkWidget *widget, const char *action, GVariant *target)
{
  TwManualWindow *self = TW_MANUAL_WINDOW (widget);
  TwManualPlace place;

  if (tw_manual_follow (self->manual, current (self)->place.page, g_variant_get_string (target, NULL), &place))
    go_to (self, place);
}

static void
on_row (TwManualWindow *self, GtkListBoxRow *row)
{
  go_to (self, tw_manual_index_get_place (row));
}

static void
on_search_changed (TwManualWindow *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->index)) != NULL) /* its rows are about to go */
    gtk_widget_grab_focus (self->search);
  tw_manual_index_fill (self->index, self->manual, gtk_editable_get_text (GTK_EDITABLE (self->search)));
  if (gtk_editable_get_text (GTK_EDITABLE (self->search))[0] == '\0' && self->visits->len > 0)
    tw_manual_index_select (self->index, current (self)->place.page);
}

static void
go_to_first_find (TwManualWindow *self)
{
  GtkListBoxRow *row;

  on_search_changed (self); /* which the entry may still be waiting to signal */
  row = gtk_list_box_get_row_at_index (self->index, 0);
  if (row != NULL)
    on_row (self, row);
}

static void
go_back (gpointer data)
{
  TwManualWindow *self = data;

  if (self->shown > 0)
    turn_to (self, self->shown - 1);
}

static void
go_forward (gpointer data)
{
  TwManualWindow *self = data;

  if (self->shown + 1 < self->visits->len)
    turn_to (self, self->shown + 1);
}

static void
begin_search (gpointer data)
{
  TwManualWindow *self = data;

  gtk_widget_grab_focus (self->search);
  gtk_editable_select_region (GTK_EDITABLE (self->search), 0, -1);
}

static void
end_search_or_close (gpointer data)
{
  TwManualWindow *self = data;

  if (gtk_editable_get_text (GTK_EDITABLE (self->search))[0] != '\0')
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  else
    gtk_window_close (data);
}

static const TwCommand commands[] = {
  { "back", N_ ("Back"), "<Alt>Left|Back", go_back },
  { "forward", N_ ("Forward"), "<Alt>Right|Forward", go_forward },
  { "search", N_ ("Search the Manual"), "<Control>f", begin_search },
  { "close", N_ ("Close"), "Escape|<Control>w", end_search_or_close },
  { 0 },
};

/* NULL if the widget holds no editor. */
static const char *
find_editors_page (GtkWidget *widget)
{
  const char *page = NULL;

  for (gsize i = 0; ADW_IS_VIEW_STACK (widget) && i < G_N_ELEMENTS (editors_pages); i++)
    if (g_strcmp0 (adw_view_stack_get_visible_child_name (ADW_VIEW_STACK (widget)), editors_pages[i][0]) == 0)
      return editors_pages[i][1];
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && page == NULL;
       child = gtk_widget_get_next_sibling (child))
    page = find_editors_page (child);
  return page;
}

void
tw_manual_window_show (GtkWindow *owner, const char *target)
{
  static TwManualWindow *self;
  TwManualPlace place;

  if (self == NULL) {
    g_autoptr (GtkWindowGroup) group = gtk_window_group_new (); /* so that the owner's dialogs do not block it */

    g_set_weak_pointer (&self, g_object_new (TW_TYPE_MANUAL_WINDOW, NULL));
    gtk_window_group_add_window (group, GTK_WINDOW (self));
    g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
  }
  if (target == NULL)
    target = find_editors_page (GTK_WIDGET (owner));
  if (target == NULL || !tw_manual_follow (self->manual, NULL, target, &place))
    place = (TwManualPlace){ self->manual->pages->pdata[0], 0 };
  if (self->visits->len == 0 || current (self)->place.page != place.page || place.block > 0)
    go_to (self, place);
  gtk_window_present (GTK_WINDOW (self));
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&TW_MANUAL_WINDOW (object)->turning, g_source_remove);
  G_OBJECT_CLASS (tw_manual_window_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  tw_manual_free (TW_MANUAL_WINDOW (object)->manual);
  g_array_unref (TW_MANUAL_WINDOW (object)->visits);
  G_OBJECT_CLASS (tw_manual_window_parent_class)->finalize (object);
}

static void
tw_manual_window_class_init (TwManualWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_OBJECT_CLASS (class)->dispose = dispose;
  G_OBJECT_CLASS (class)->finalize = finalize;
  TW_TEMPLATE (class, "help/window.ui", TW_CHILD (TwManualWindow, search), TW_CHILD (TwManualWindow, index),
               TW_CHILD (TwManualWindow, scroller), TW_CHILD (TwManualWindow, column),
               TW_CHILD (TwManualWindow, title));
  gtk_widget_class_bind_template_callback (widget_class, on_row);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, go_to_first_find);
  gtk_widget_class_bind_template_callback (widget_class, end_search_or_close);
  gtk_widget_class_install_action (widget_class, "manual.follow", "s", on_follow);
  gtk_css_provider_load_from_resource (style, TW_RESOURCES "/help/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
tw_manual_window_init (TwManualWindow *self)
{
  self->manual = tw_manual_new (MANUAL_URI);
  self->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = tw_commands_install (GTK_WIDGET (self), "pages", commands, self);
  on_search_changed (self);
}
