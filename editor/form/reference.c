/* The control for a reference: a drop-down of records by name. */
#include <glib/gi18n.h>

#include "editor/form/chooser.h"
#include "editor/form/control.h"
#include "editor/form/titles.h"

static char *
name_of (const TwControl *control, const TwRecord *record)
{
  TwSnapshot *snapshot = tw_document_peek (control->document);
  TwList siblings;
  guint index = 0;

  if (control->row->describe != NULL)
    return control->row->describe (snapshot, record);
  if (record->name[0] != '\0')
    return g_strdup (record->name);
  siblings = tw_kind_info (record->kind)->owned ? tw_snapshot_children (snapshot, record->kind, record->owner)
                                                : tw_snapshot_list (snapshot, record->kind);
  while (siblings.items[index] != record)
    index++;
  return g_strdup_printf ("%s %u", tw_kind_title (record->kind), index + 1);
}

static gboolean
offers (const TwControl *control, gconstpointer record, gconstpointer candidate)
{
  return control->row->offers == NULL || control->row->offers (tw_document_peek (control->document), record, candidate);
}

static TwList
candidates (const TwControl *control)
{
  return tw_snapshot_list (tw_document_peek (control->document), control->field->target);
}

TwId
tw_control_first_offer (const TwControl *control, gconstpointer record)
{
  TW_EACH (TwRecord, candidate, candidates (control)) {
    if (offers (control, record, candidate))
      return candidate->id;
  }
  return TW_ID_NONE;
}

static void
show (const TwControl *control, gconstpointer record)
{
  TwId id = TW_CONTROL_VALUE (TwId, control, record);
  const TwRecord *target = tw_snapshot_get (tw_document_peek (control->document), control->field->target, id);
  g_autofree char *name = target != NULL ? name_of (control, target) : NULL;
  const char *none = control->row->none != NULL ? _ (control->row->none) : _ ("Choose…");

  tw_chooser_show (TW_CHOOSER (control->widget), name != NULL ? name : id != TW_ID_NONE ? _ ("Missing") : none, id);
}

static void
fill (const TwControl *control, TwChooser *chooser)
{
  gconstpointer record = tw_form_get_record (control->form);

  if (control->row->none != NULL)
    tw_chooser_add (chooser, _ (control->row->none), TW_ID_NONE);
  TW_EACH (TwRecord, candidate, candidates (control)) {
    if (offers (control, record, candidate)) {
      g_autofree char *name = name_of (control, candidate);

      tw_chooser_add (chooser, name, candidate->id);
    }
  }
}

static void
on_chosen (const TwControl *control, TwId id)
{
  gpointer changed = tw_form_begin_change (control);

  if (changed == NULL)
    return;
  TW_CONTROL_VALUE (TwId, control, changed) = id;
  tw_form_store (control, changed);
}

static void
draw (gpointer data, TwId id, cairo_t *cr, int width, int height)
{
  const TwControl *control = data;
  TwSnapshot *snapshot = tw_document_peek (control->document);
  gconstpointer candidate = tw_snapshot_get (snapshot, control->field->target, id);
  gconstpointer record = tw_form_get_record (control->form);

  if (candidate != NULL && record != NULL)
    control->row->draw (snapshot, record, candidate, cr, (TwRect){ 0, 0, width, height });
}

void
tw_control_offer_in (TwControl *control, GtkWidget *chooser)
{
  g_signal_connect_swapped (chooser, "fill", G_CALLBACK (fill), control);
  if (control->row->draw != NULL)
    tw_chooser_set_pictures (TW_CHOOSER (chooser), draw, control);
}

void
tw_control_init_reference (TwControl *control)
{
  control->widget = tw_chooser_new (control->name);
  control->show = show;
  gtk_widget_set_hexpand (control->widget, TRUE);
  tw_control_offer_in (control, control->widget);
  g_signal_connect_swapped (control->widget, "chosen", G_CALLBACK (on_chosen), control);
}
