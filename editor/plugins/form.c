#include "editor/plugins/form.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/form/chooser.h"
#include "editor/form/colour-button.h"
#include "editor/form/number.h"
#include "model/field.h"

#define SPACING 6
#define MAX_HEIGHT 440

typedef struct {
  const TwPluginSetting *setting;
  TwSnapshot *snapshot;
  GtkWidget *control;
  guint64 chosen; /* a colour, a choice's place, or a record's id */
} Row;

static void
row_free (gpointer row)
{
  tw_snapshot_unref (((Row *) row)->snapshot);
  g_free (row);
}

static char *
label_record (const Row *row, const TwRecord *record)
{
  const TwKindInfo *info = tw_kind_info (row->setting->kind);
  const TwRecord *owner =
      record != NULL && info->owned ? tw_snapshot_get (row->snapshot, info->owner, record->owner) : NULL;
  const char *name = record == NULL ? _ ("None") : record->name[0] != '\0' ? record->name : _ ("Unnamed");

  return owner != NULL ? g_strdup_printf ("%s: %s", owner->name, name) : g_strdup (name);
}

static void
on_fill (TwChooser *chooser, const Row *row)
{
  if (row->setting->type == TW_SETTING_CHOICE) {
    for (guint i = 0; row->setting->words[i] != NULL; i++)
      tw_chooser_add (chooser, row->setting->words[i], i);
    return;
  }
  if (row->setting->optional)
    tw_chooser_add (chooser, _ ("None"), TW_ID_NONE);
  TW_EACH (TwRecord, record, tw_snapshot_list (row->snapshot, row->setting->kind)) {
    g_autofree char *label = label_record (row, record);

    tw_chooser_add (chooser, label, record->id);
  }
}

static void
on_chosen (TwChooser *chooser, guint64 value, Row *row)
{
  g_autofree char *label = row->setting->type == TW_SETTING_CHOICE
                               ? g_strdup (row->setting->words[value])
                               : label_record (row, tw_snapshot_get (row->snapshot, row->setting->kind, value));

  row->chosen = value;
  tw_chooser_show (chooser, label, value);
}

static GtkWidget *
chooser_new (Row *row, guint64 value)
{
  GtkWidget *chooser = tw_chooser_new (row->setting->title);

  g_signal_connect (chooser, "fill", G_CALLBACK (on_fill), row);
  g_signal_connect (chooser, "chosen", G_CALLBACK (on_chosen), row);
  on_chosen (TW_CHOOSER (chooser), value, row);
  return chooser;
}

static guint
first_choice (const TwPluginSetting *setting, const char *last)
{
  const char *wanted = g_strv_contains ((const char *const *) setting->words, last) ? last : setting->initial;

  for (guint i = 0; setting->words[i] != NULL; i++) {
    if (g_str_equal (setting->words[i], wanted))
      return i;
  }
  return 0;
}

/* One that must be chosen starts as what the user is working on. */
static TwId
first_record (const Row *row, TwDocument *document, const char *last)
{
  const TwKind kind = row->setting->kind;
  const TwRecord *selected = tw_document_get_selected (document);
  const TwArea *area = tw_document_get_area (document);
  const TwRecord *first = tw_snapshot_list (row->snapshot, kind).items[0];
  TwId id = TW_ID_NONE;

  if (!tw_id_parse (last, strlen (last), &id) || tw_snapshot_get (row->snapshot, kind, id) == NULL)
    id = TW_ID_NONE;
  if (row->setting->optional)
    return id;
  if (selected != NULL && selected->kind == kind)
    return selected->id;
  if (kind == TW_KIND_AREA && area != NULL)
    return area->base.id;
  return id != TW_ID_NONE || first == NULL ? id : first->id;
}

static void
on_colour (TwColourButton *button, int colour, Row *row)
{
  row->chosen = (guint64) colour;
  tw_colour_button_set_colour (button, colour);
}

static GtkWidget *
control_new (Row *row, TwDocument *document, const char *last)
{
  const TwPluginSetting *setting = row->setting;
  const gint64 number = g_ascii_strtoll (last, NULL, 10);
  GtkWidget *control;

  switch (setting->type) {
  case TW_SETTING_CHOICE:
    return chooser_new (row, first_choice (setting, last));
  case TW_SETTING_RECORD:
    return chooser_new (row, first_record (row, document, last));
  case TW_SETTING_COLOUR:
    control = tw_colour_button_new (setting->title, TRUE);
    g_signal_connect (control, "chosen", G_CALLBACK (on_colour), row);
    on_colour (TW_COLOUR_BUTTON (control), (int) CLAMP (number, 0, 15), row);
    return control;
  case TW_SETTING_BOOLEAN:
    control = g_object_new (GTK_TYPE_SWITCH, "active", g_str_equal (last, "yes"), "halign", GTK_ALIGN_START, NULL);
    break;
  case TW_SETTING_INTEGER:
    control = tw_number_new (setting->min, setting->max);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), (double) number);
    break;
  default:
    control = g_object_new (GTK_TYPE_ENTRY, "text", last, "activates-default", TRUE, NULL);
    break;
  }
  tw_widget_describe (control, setting->title, NULL);
  return control;
}

static char *
read_row (const Row *row)
{
  switch (row->setting->type) {
  case TW_SETTING_CHOICE:
    return g_strdup (row->setting->words[row->chosen]);
  case TW_SETTING_RECORD:
    return g_strdup (row->chosen != TW_ID_NONE ? tw_id_to_text (row->chosen).text : "");
  case TW_SETTING_COLOUR:
    return g_strdup_printf ("%d", (int) row->chosen);
  case TW_SETTING_BOOLEAN:
    return g_strdup (gtk_switch_get_active (GTK_SWITCH (row->control)) ? "yes" : "no");
  case TW_SETTING_INTEGER:
    gtk_spin_button_update (GTK_SPIN_BUTTON (row->control));
    return g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (row->control)));
  default:
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (row->control)));
  }
}

static void
attach (GtkGrid *grid, const Row *row, int line)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", row->setting->title, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL),
                   0, line, 1, 1);
  gtk_grid_attach (grid, row->control, 1, line, 1, 1);
  gtk_widget_set_hexpand (row->control, TRUE);
  if (row->setting->hint[0] != '\0')
    tw_widget_set_tooltip (row->control, row->setting->hint);
}

GtkWidget *
tw_plugin_form_new (TwDocument *document, const TwPluginAction *action, GHashTable *settings)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (row_free);
  g_autoptr (GtkGrid) grid =
      g_object_ref_sink (g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", 2 * SPACING, NULL));
  GtkWidget *form;

  for (guint i = 0; i < action->settings->len; i++) {
    const TwPluginSetting *setting = action->settings->pdata[i];
    const char *last = g_hash_table_lookup (settings, setting->name);
    Row *row;

    if (tw_plugin_setting_is_path (setting))
      continue;
    row = g_new0 (Row, 1);
    row->setting = setting;
    row->snapshot = tw_project_snapshot (tw_document_get_project (document));
    row->control = control_new (row, document, last != NULL ? last : setting->initial);
    attach (grid, row, (int) rows->len);
    g_ptr_array_add (rows, row);
  }
  if (rows->len == 0)
    return NULL;
  form = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, "width-request", 440, NULL);
  g_object_set_data_full (G_OBJECT (form), "rows", g_steal_pointer (&rows), (GDestroyNotify) g_ptr_array_unref);
  return form;
}

void
tw_plugin_form_read (GtkWidget *form, GHashTable *settings)
{
  const GPtrArray *rows = g_object_get_data (G_OBJECT (form), "rows");

  for (guint i = 0; i < rows->len; i++)
    g_hash_table_insert (settings, g_strdup (((const Row *) rows->pdata[i])->setting->name), read_row (rows->pdata[i]));
}
