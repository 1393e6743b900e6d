/* Empties the cells that the pointer crosses, or a rectangle of them. */
#include <glib/gi18n.h>

#include "editor/world/paint/nib.h"
#include "model/world/paint.h"

static gboolean
erase (const TwStroke *stroke, TwRect cells, GError **error)
{
  return tw_area_erase (tw_document_get_project (stroke->document), stroke->area, cells, error);
}

static gboolean
press (const TwStroke *stroke, GError **error)
{
  return tw_nib_press (stroke, erase, error);
}

static gboolean
drag (const TwStroke *stroke, GError **error)
{
  return tw_nib_drag (stroke, erase, error);
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  return tw_nib_release (stroke, erase, error);
}

const TwTool tw_erase_tool = {
  .name = "erase",
  .title = N_ ("Erase"),
  .icon = "tw-erase-symbolic",
  .shortcut = "e",
  .hint = N_ ("Click or drag to empty tiles. Shift drags a rectangle."),
  .undo_label = N_ ("Erase"),
  .press = press,
  .drag = drag,
  .release = release,
  .draw = tw_nib_draw,
};
