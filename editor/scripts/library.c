/* The lists of scripts and modules, and what runs the open one. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/picture-list.h"
#include "editor/scripts/links.h"
#include "editor/scripts/parts.h"
#include "model/script/library.h"
#include "model/world/placed.h"

#define DOT_SIDE 8

typedef struct {
  TwCodeBuffer *buffer;
  GtkEditable *search;
  TwKind kind;
  GPtrArray *found; /* the TwSources that match the search */
} List;

static const TwRecord *
record_at (const List *self, guint position)
{
  return self->found->pdata[position];
}

static guint
count (gpointer data)
{
  return ((const List *) data)->found->len;
}

static guint
chosen (gpointer data)
{
  const List *self = data;
  guint position;

  return g_ptr_array_find (self->found, tw_code_buffer_get_source (self->buffer), &position)
             ? position
             : GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer data, guint position)
{
  const char *given = record_at (data, position)->name;

  return g_strdup (given[0] != '\0' ? given : _ ("Unnamed"));
}

static const TwProblem *
worst_problem (const List *self, guint position)
{
  const GPtrArray *problems = tw_document_get_problems (tw_code_buffer_get_document (self->buffer));

  for (guint i = 0; i < problems->len; i++) {
    if (((const TwProblem *) problems->pdata[i])->id == record_at (self, position)->id)
      return problems->pdata[i];
  }
  return NULL;
}

static char *
describe (gpointer data, guint position)
{
  const TwProblem *problem = worst_problem (data, position);
  const gboolean script = ((const List *) data)->kind == TW_KIND_SCRIPT;
  g_autofree char *title = name (data, position);

  if (problem == NULL)
    return g_strdup_printf (script ? _ ("%s, script") : _ ("%s, module"), title);
  if (problem->severity == TW_SEVERITY_ERROR)
    return g_strdup_printf (script ? _ ("%s, script with errors") : _ ("%s, module with errors"), title);
  return g_strdup_printf (script ? _ ("%s, script with warnings") : _ ("%s, module with warnings"), title);
}

static void
draw (gpointer data, guint position, cairo_t *cr, int width, int height)
{
  static const GdkRGBA sound = { 0.55F, 0.55F, 0.55F, 0.4F };
  static const GdkRGBA faulty[] = { { 0.88F, 0.11F, 0.14F, 1 }, { 0.9F, 0.65F, 0.04F, 1 } };
  const TwProblem *problem = worst_problem (data, position);

  gdk_cairo_set_source_rgba (cr, problem != NULL ? &faulty[problem->severity] : &sound);
  cairo_arc (cr, width / 2.0, height / 2.0, DOT_SIDE / 2.0, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
choose (gpointer data, guint position)
{
  const List *self = data;

  tw_code_buffer_open (self->buffer, self->found->pdata[position]);
}

static gboolean
holds (const char *text, const char *folded_words)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return strstr (folded, folded_words) != NULL;
}

static void
update_list (TwPictureList *list)
{
  const List *self = g_object_get_data (G_OBJECT (list), "list");
  TwSnapshot *snapshot = tw_document_peek (tw_code_buffer_get_document (self->buffer));
  g_autofree char *words = g_utf8_casefold (gtk_editable_get_text (self->search), -1);

  g_ptr_array_set_size (self->found, 0);
  TW_EACH (TwSource, source, tw_snapshot_list (snapshot, self->kind)) {
    if (words[0] == '\0' || holds (source->base.name, words) || holds (source->text, words))
      g_ptr_array_add (self->found, (gpointer) tw_record_ref (source));
  }
  tw_picture_list_update (list);
}

static void
free_list (gpointer data)
{
  g_ptr_array_unref (((List *) data)->found);
  g_free (data);
}

static GtkWidget *
list_new (TwCodeBuffer *buffer, GtkWidget *search, TwKind kind)
{
  static const TwPictureSource sources[] = {
    { N_ ("Scripts"), GTK_ORIENTATION_VERTICAL, 14, 22, count, chosen, name, draw, choose, .activate = "source.rename",
      .describe = describe },
    { N_ ("Assembly Modules"), GTK_ORIENTATION_VERTICAL, 14, 22, count, chosen, name, draw, choose,
      .activate = "source.rename", .describe = describe },
  };
  TwDocument *document = tw_code_buffer_get_document (buffer);
  List *self = g_new (List, 1);
  TwPictureList *list = tw_picture_list_new (&sources[kind == TW_KIND_MODULE], self);

  *self =
      (List){ buffer, GTK_EDITABLE (search), kind, g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref) };
  g_object_set_data_full (G_OBJECT (list), "list", self, free_list);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (update_list), list,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "problems-changed", G_CALLBACK (tw_picture_list_update), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "opened", G_CALLBACK (update_list), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (search, "changed", G_CALLBACK (update_list), list, G_CONNECT_SWAPPED);
  g_object_set (list, "vexpand", kind == TW_KIND_SCRIPT, "height-request", 96, NULL);
  tw_shortcut_override (GTK_WIDGET (list), "Delete", "source.delete",
                        kind == TW_KIND_SCRIPT ? _ ("Delete the Script") : _ ("Delete the Module"));
  update_list (list);
  return GTK_WIDGET (list);
}

static void
add_use (GtkWidget *links, TwDocument *document, const TwSourceUse *use)
{
  const TwRecord *user = use->user;
  TwReveal reveal = { user->kind, user->id, .area = user->kind == TW_KIND_AREA ? user->id : TW_ID_NONE };

  if (user->kind == TW_KIND_GAME && tw_document_get_area (document) != NULL) {
    reveal.area = tw_document_get_area (document)->base.id; /* Game Settings is on the World page */
  } else if (tw_kind_is_placed (user->kind)) {
    reveal.area = user->owner;
    reveal.cells = tw_placed_bounds (user);
  }
  tw_links_add (links, "go-next-symbolic", "dim-label", use->description, reveal);
}

static void
update_uses (GtkWidget *panel)
{
  TwCodeBuffer *buffer = g_object_get_data (G_OBJECT (panel), "buffer");
  const TwSource *source = tw_code_buffer_get_source (buffer);
  GtkWidget *links = gtk_widget_get_last_child (panel), *note = gtk_widget_get_prev_sibling (links);
  g_autoptr (GArray) uses = NULL;

  gtk_widget_set_visible (panel, source != NULL);
  if (source == NULL || !gtk_widget_get_mapped (gtk_widget_get_parent (panel)))
    return;
  uses = tw_source_list_uses (tw_document_peek (tw_code_buffer_get_document (buffer)), source);
  tw_links_begin (links);
  for (guint i = 0; i < uses->len; i++)
    add_use (links, tw_code_buffer_get_document (buffer), &g_array_index (uses, TwSourceUse, i));
  tw_links_end (links);
  gtk_widget_set_visible (note, uses->len == 0);
  gtk_label_set_text (
      GTK_LABEL (note),
      source->base.kind == TW_KIND_SCRIPT
          ? _ ("Nothing. Choose it in the properties of an object, an actor or an area, or in Game Settings.")
          : _ ("Nothing. On the Actors page, give a type the Assembly behaviour and choose this module."));
}

static GtkWidget *
uses_new (TwCodeBuffer *buffer)
{
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0, "css-classes",
                                  (const char *[]){ "caption", "dim-label", "studio-panel", NULL }, NULL);
  GtkWidget *panel =
      tw_column_new (NULL, tw_separator_new (), tw_row_new ("status-line", tw_heading_new (_ ("Run By")), NULL), note,
                     tw_links_new (tw_code_buffer_get_document (buffer), _ ("Run By"), 130), NULL);

  gtk_widget_set_size_request (panel, -1, 160);
  g_object_set_data (G_OBJECT (panel), "buffer", buffer);
  g_signal_connect_object (buffer, "settled", G_CALLBACK (update_uses), panel, G_CONNECT_SWAPPED);
  return panel;
}

GtkWidget *
tw_source_library_new (TwCodeBuffer *buffer)
{
  GtkWidget *search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search names and text"), NULL);
  GtkWidget *uses = uses_new (buffer);
  GtkWidget *library = tw_column_new ("script-sidebar", search,
                                      tw_row_new ("status-line", tw_heading_new (_ ("Scripts")),
                                                  tw_flat_button_new ("list-add-symbolic", "source.new"), NULL),
                                      list_new (buffer, search, TW_KIND_SCRIPT), tw_separator_new (),
                                      tw_row_new ("status-line", tw_heading_new (_ ("Assembly Modules")),
                                                  tw_flat_button_new ("list-add-symbolic", "source.new-module"), NULL),
                                      list_new (buffer, search, TW_KIND_MODULE), uses, NULL);

  tw_widget_describe (search, _ ("Search the Scripts and Modules"), NULL);
  g_object_set (library, "hexpand", FALSE, "width-request", 216, NULL);
  g_signal_connect_object (library, "map", G_CALLBACK (update_uses), uses, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return library;
}
