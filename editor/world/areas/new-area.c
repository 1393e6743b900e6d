#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/name-field.h"
#include "editor/world/areas/question.h"
#include "editor/world/areas/size-field.h"
#include "model/world/areas/area.h"
#include "model/world/areas/space.h"

enum {
  NAME_ROW,
  SIZE_ROW,
  LEVEL_ROW,
  TILESET_ROW
};

/* Offers each record of a kind, and last a new one. */
static GtkWidget *
choice_new (TwSnapshot *snapshot, TwKind kind, TwId suggested, const char *title, const char *new_one)
{
  TwList records = tw_snapshot_list (snapshot, kind);
  GtkStringList *names = gtk_string_list_new (NULL);
  TwId *ids = g_new0 (TwId, records.length + 1);
  guint selected = 0;
  GtkWidget *choice;

  for (guint i = 0; i < records.length; i++) {
    const TwRecord *record = records.items[i];
    g_autofree char *name = g_utf8_substring (record->name, 0, MIN (g_utf8_strlen (record->name, -1), 32));

    gtk_string_list_append (names, name);
    ids[i] = record->id;
    if (record->id == suggested)
      selected = i;
  }
  gtk_string_list_append (names, new_one);
  choice = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), selected);
  g_object_set_data_full (G_OBJECT (choice), "ids", ids, g_free);
  tw_widget_describe (choice, title, NULL);
  return choice;
}

static GtkWidget *
control (const TwQuestion *question, int row)
{
  return gtk_grid_get_child_at (GTK_GRID (question->content), 1, row);
}

static TwId
chosen (GtkWidget *choice)
{
  const TwId *ids = g_object_get_data (G_OBJECT (choice), "ids");

  return ids[gtk_drop_down_get_selected (GTK_DROP_DOWN (choice))];
}

void
tw_reveal_area (TwDocument *document, TwId area)
{
  tw_document_select (document, TW_KIND_AREA, TW_ID_NONE);
  tw_document_reveal (document, (TwReveal){ .kind = TW_KIND_AREA, .id = area, .area = area });
}

static gboolean
create (const TwQuestion *question, GError **error)
{
  const TwArea *beside = tw_document_get_area (question->document);
  TwPoint size = tw_size_field_get_size (TW_SIZE_FIELD (control (question, SIZE_ROW)));
  g_autofree char *name = tw_name_field_dup_name (control (question, NAME_ROW));
  TwAreaPlan plan = {
    .name = name,
    .bounds = tw_world_find_room (tw_document_peek (question->document), beside, size.x, size.y),
    .level = chosen (control (question, LEVEL_ROW)),
    .tileset = chosen (control (question, TILESET_ROW)),
    .like = beside != NULL ? beside->base.id : TW_ID_NONE,
  };
  TwId area = tw_area_create (tw_document_get_project (question->document), &plan, error);

  if (area != TW_ID_NONE)
    tw_reveal_area (question->document, area);
  return area != TW_ID_NONE;
}

void
tw_ask_new_area (GtkWidget *parent, TwDocument *document, TwId level)
{
  TwSnapshot *snapshot = tw_document_peek (document);
  const TwArea *current = tw_document_get_area (document);
  g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_AREA, _ ("Area"));
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  TwId tileset = current != NULL ? current->tileset : TW_ID_NONE;

  tw_question_add_row (grid, NAME_ROW, _ ("Name"), tw_name_field_new (document, TW_KIND_AREA, TW_ID_NONE, name));
  tw_question_add_row (grid, SIZE_ROW, _ ("Size"),
                       tw_size_field_new ((TwPoint){ 2 * TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT }));
  tw_question_add_row (grid, LEVEL_ROW, _ ("Level"),
                       choice_new (snapshot, TW_KIND_LEVEL, level, _ ("Level"), _ ("A new level")));
  tw_question_add_row (grid, TILESET_ROW, _ ("Tileset"),
                       choice_new (snapshot, TW_KIND_TILESET, tileset, _ ("Tileset"), _ ("A new tileset")));
  tw_question_ask ((TwQuestion){ parent, document, _ ("New Area"), .content = GTK_WIDGET (grid),
                                 .accept = _ ("C_reate"), .act = create });
}
