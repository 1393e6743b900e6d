#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/question.h"
#include "editor/world/areas/size-field.h"

#define BOTTOM_LEFT 6 /* keeps the floor where it is */

enum {
  SIZE_ROW,
  ANCHOR_ROW
};

static const char *const anchors[] = {
  N_ ("Top left"),    N_ ("Top"),    N_ ("Top right"),    "Left", N_ ("Middle"), "Right",
  N_ ("Bottom left"), N_ ("Bottom"), N_ ("Bottom right"),
};

static GtkWidget *
anchors_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (anchors); i++) {
    GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", gtk_grid_get_child_at (grid, 0, 0), "active",
                                      i == BOTTOM_LEFT, NULL);

    tw_widget_describe (button, _ (anchors[i]), NULL);
    gtk_grid_attach (grid, button, i % 3, i / 3, 1, 1);
  }
  return GTK_WIDGET (grid);
}

static int
chosen_anchor (GtkGrid *grid)
{
  int i = 0;

  while (!gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_grid_get_child_at (grid, i % 3, i / 3))))
    i++;
  return i;
}

static gboolean
resize (const TwQuestion *question, GError **error)
{
  GtkGrid *grid = GTK_GRID (question->content);
  const TwArea *area = tw_snapshot_get (tw_document_peek (question->document), TW_KIND_AREA, question->id);
  TwPoint size = tw_size_field_get_size (TW_SIZE_FIELD (gtk_grid_get_child_at (grid, 1, SIZE_ROW)));
  int anchor = chosen_anchor (GTK_GRID (gtk_grid_get_child_at (grid, 1, ANCHOR_ROW)));

  if (area == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "That area no longer exists.");
  return tw_resize_or_ask (question->parent, question->document, area,
                           (TwRect){ area->at.x + (area->grid.width - size.x) * (anchor % 3) / 2,
                                     area->at.y + (area->grid.height - size.y) * (anchor / 3) / 2, size.x, size.y },
                           error);
}

void
tw_ask_size (GtkWidget *parent, TwDocument *document, const TwArea *area)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  tw_question_add_row (grid, SIZE_ROW, _ ("Size"),
                       tw_size_field_new ((TwPoint){ area->grid.width, area->grid.height }));
  tw_question_add_row (grid, ANCHOR_ROW, _ ("Keep in place"), anchors_new ());
  tw_question_ask ((TwQuestion){ parent, document, _ ("Resize Area"), .content = GTK_WIDGET (grid),
                                 .accept = _ ("_Resize"), .act = resize, .id = area->base.id });
}
