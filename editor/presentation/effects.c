/* The effects: their list, the chosen one's frames side by side, and how it plays. */
#include "editor/presentation/parts.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "editor/form/colour-button.h"
#include "editor/form/picture-list.h"
#include "editor/presentation/presentation.h"
#include "editor/world/things/confirm.h"
#include "model/kit/effect.h"

#define SIDEBAR_WIDTH 300
#define PREVIEW_SIDE 96
#define REST_STEPS 3 /* between two showings */

typedef struct {
  TwDocument *document;
  TwId chosen;
  TwId shown;
  TwPoint shown_size;
  int step;
  TwPictureList *list;
  TwPixelEditor *pixels;
  TwSwatches *swatches;
  GtkWidget *form, *preview, *cost, *sheet, *empty;
  GActionMap *actions;
} Editor;

static TwList
effects_of (const Editor *self)
{
  return tw_snapshot_list (tw_document_peek (self->document), TW_KIND_EFFECT);
}

/* The first if the chosen one is gone, or NULL. */
static const TwEffect *
chosen_effect (const Editor *self)
{
  const TwEffect *effect = tw_snapshot_get (tw_document_peek (self->document), TW_KIND_EFFECT, self->chosen);

  return effect != NULL ? effect : effects_of (self).items[0];
}

static int
background_of (const Editor *self)
{
  const TwArea *area = tw_document_get_area (self->document);

  return area != NULL ? area->colours[0] : 0;
}

static void
draw_frame (cairo_t *cr, const TwEffect *effect, int frame, int background, TwRect to)
{
  const GdkRGBA behind = tw_display_colour (background);
  g_auto (TwPicture) picture = { 0 };

  tw_draw_fill (cr, to, &behind);
  if (frame >= effect->frames)
    return;
  tw_effect_render (effect, frame, &picture);
  tw_draw_picture (cr, &picture, tw_thumbnail_fit (picture.width, picture.height, to), 1);
}

void
tw_thumbnail_effect (TwSnapshot *snapshot, gconstpointer record, gconstpointer effect, cairo_t *cr, TwRect to)
{
  draw_frame (cr, effect, ((const TwEffect *) effect)->frames * 2 / 3, 0, to);
}

static void
update (gpointer data)
{
  Editor *self = data;
  const TwEffect *effect = chosen_effect (self);
  const TwId id = effect != NULL ? effect->base.id : TW_ID_NONE;
  const TwPoint size = effect != NULL ? (TwPoint){ effect->frames * effect->columns, effect->rows } : (TwPoint){ 0 };
  g_autofree char *cost = effect != NULL
                              ? g_strdup_printf (_ ("Different chars: %u. They count towards the 256 of each tileset "
                                                    "where it can play. An empty char leaves the map as it is."),
                                                 tw_effect_count_chars (effect))
                              : NULL;

  tw_pixel_editor_refresh (self->pixels, id != self->shown || !tw_point_equal (size, self->shown_size));
  self->shown = id;
  self->shown_size = size;
  tw_form_set_record (self->form, id);
  tw_picture_list_update (self->list);
  gtk_label_set_text (GTK_LABEL (self->cost), cost != NULL ? cost : "");
  gtk_widget_set_visible (self->sheet, effect != NULL);
  gtk_widget_set_visible (self->empty, effect == NULL);
  gtk_widget_queue_draw (self->preview);
  tw_command_set_enabled (self->actions, "duplicate", effect != NULL);
  tw_command_set_enabled (self->actions, "delete", effect != NULL);
}

void
tw_effect_editor_choose (GtkWidget *editor, TwId effect)
{
  Editor *self = g_object_get_data (G_OBJECT (editor), "editor");

  self->chosen = effect;
  update (self);
}

static guint
count (gpointer self)
{
  return effects_of (self).length;
}

static guint
chosen (gpointer self)
{
  for (guint i = 0; i < count (self); i++) {
    if (effects_of (self).items[i] == chosen_effect (self))
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer self, guint position)
{
  return g_strdup (((const TwRecord *) effects_of (self).items[position])->name);
}

static void
draw_listed (gpointer self, guint position, cairo_t *cr, int width, int height)
{
  tw_thumbnail_effect (NULL, NULL, effects_of (self).items[position], cr, (TwRect){ 0, 0, width, height });
}

static void
choose (gpointer data, guint position)
{
  Editor *self = data;

  self->chosen = ((const TwRecord *) effects_of (self).items[position])->id;
  update (self);
}

static TwCanvas *
open_canvas (gpointer self, gboolean blocks)
{
  const TwEffect *effect = chosen_effect (self);

  if (effect == NULL)
    return NULL;
  return tw_char_canvas_new (&effect->picture, (TwPoint){ effect->frames * effect->columns, effect->rows }, NULL);
}

static gboolean
store_canvas (gpointer data, const TwCanvas *canvas, GError **error)
{
  TwProject *project = tw_document_get_project (((Editor *) data)->document);
  TwEffect *effect = tw_record_copy (chosen_effect (data));

  tw_char_canvas_read (canvas, &effect->picture);
  tw_project_begin (project, _ ("Draw"));
  tw_project_put (project, effect);
  return tw_project_commit (project, error);
}

static void
draw_sheet (gpointer data, cairo_t *cr, const TwViewport *viewport)
{
  const Editor *self = data;
  const TwEffect *effect = chosen_effect (self);
  g_auto (TwPicture) picture = { 0 };

  tw_char_canvas_read (tw_pixel_editor_peek (self->pixels), &picture);
  tw_char_sheet_draw (cr, viewport, &picture, background_of (self), (TwPoint){ effect->columns, effect->rows });
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Editor *self = data;

  if (chosen_effect (self) != NULL)
    draw_frame (cr, chosen_effect (self), self->step, background_of (self), (TwRect){ 0, 0, width, height });
}

static gboolean
play (GtkWidget *preview, GdkFrameClock *clock, gpointer data)
{
  Editor *self = data;
  const TwEffect *effect = chosen_effect (self);
  const gint64 frames = gdk_frame_clock_get_frame_time (clock) * TW_PAL_FRAME_RATE / G_USEC_PER_SEC;
  const int step = effect != NULL ? (int) (frames / ((effect->duration + 1) & ~1) % (effect->frames + REST_STEPS)) : 0;

  if (step != self->step)
    gtk_widget_queue_draw (preview);
  self->step = step;
  return G_SOURCE_CONTINUE;
}

static void
put_new (Editor *self, const char *label, TwEffect *effect)
{
  g_autofree char *unique =
      tw_snapshot_unique_name (tw_document_peek (self->document), TW_KIND_EFFECT, effect->base.name);

  tw_record_set_name (effect, unique);
  self->chosen = effect->base.id;
  tw_document_put (self->document, label, effect);
}

static void
add (GSimpleAction *action, GVariant *number, gpointer self)
{
  const TwEffectPreset preset = (TwEffectPreset) g_variant_get_int32 (number);

  tw_document_cancel_gesture (((Editor *) self)->document);
  put_new (self, _ ("New Effect"),
           tw_effect_new (preset, preset == TW_EFFECT_BLANK ? _ ("Effect") : tw_effect_preset_title (preset)));
}

static void
duplicate (gpointer self)
{
  TwEffect *copy;

  tw_document_cancel_gesture (((Editor *) self)->document);
  copy = tw_record_copy (chosen_effect (self));
  copy->base.id = tw_id_new ();
  copy->base.order = 0;
  put_new (self, _ ("Duplicate Effect"), copy);
}

static void
delete_chosen (gpointer data)
{
  const Editor *self = data;

  tw_document_cancel_gesture (self->document);
  tw_thing_confirm_delete (self->form, self->document, chosen_effect (self));
}

static const TwCommand commands[] = {
  { "duplicate", N_ ("Duplicate Effect"), NULL, duplicate },
  { "delete", N_ ("Delete Effect"), NULL, delete_chosen },
  { 0 },
};

static gboolean
put_resized (TwProject *project, gpointer changed, GError **error)
{
  tw_effect_fit_picture (changed,
                         tw_snapshot_get (tw_project_peek (project), TW_KIND_EFFECT, ((TwRecord *) changed)->id));
  tw_project_put (project, changed);
  return TRUE;
}

static const TwFormRow rows[] = {
  { "name", .title = N_ ("Name") },
  { "columns", N_ ("Width"), .unit = N_ ("chars"), .put = put_resized },
  { "rows", N_ ("Height"), .unit = N_ ("chars"), .put = put_resized },
  { "frames", N_ ("Frames"), .put = put_resized },
  { "duration", N_ ("Each lasts"), N_ ("An odd number is rounded up"), .unit = N_ ("video frames") },
  { 0 },
};

static GtkWidget *
sidebar_new (Editor *self)
{
  static const TwPictureSource source = {
    N_ ("List of Effects"), GTK_ORIENTATION_VERTICAL, 40, 34, count, chosen, name, draw_listed, .choose = choose,
  };
  GMenu *menu = g_menu_new ();
  GtkWidget *sidebar;

  for (TwEffectPreset preset = 0; preset < TW_N_EFFECT_PRESETS; preset++) {
    g_autofree char *action = g_strdup_printf ("effects.add(%d)", preset);

    g_menu_append (menu, tw_effect_preset_title (preset), action);
  }
  self->list = tw_picture_list_new (&source, self);
  self->form = tw_form_new (self->document, TW_KIND_EFFECT, rows);
  sidebar = tw_column_new (NULL,
                           tw_row_new ("status-line", tw_heading_new (_ ("The Game’s Effects")),
                                       tw_flat_menu_new (menu, _ ("Add"), _ ("Add an Effect")),
                                       tw_flat_button_new ("edit-copy-symbolic", "effects.duplicate"),
                                       tw_flat_button_new ("user-trash-symbolic", "effects.delete"), NULL),
                           self->list, self->form, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  g_object_set (self->form, "margin-start", 12, "margin-end", 12, "margin-top", 6, "margin-bottom", 12, NULL);
  g_object_set (sidebar, "hexpand", FALSE, "width-request", SIDEBAR_WIDTH, NULL);
  return sidebar;
}

static void
on_colour_chosen (Editor *self, int colour)
{
  tw_pixel_editor_choose_pen (self->pixels, colour + 1);
}

static void
show_pen (Editor *self)
{
  tw_swatches_set_colour (self->swatches, tw_pixel_editor_get_pen (self->pixels) - 1);
}

static GtkWidget *
sheet_new (Editor *self, GtkWidget *owner)
{
  static const TwPixelHost host = { N_ ("Effect canvas"), open_canvas, store_canvas, .draw = draw_sheet };

  self->pixels = tw_pixel_editor_new (self->document, &host, self);
  self->swatches = TW_SWATCHES (tw_swatches_new (TW_N_COLOURS));
  self->cost = tw_remark_new (NULL);
  gtk_widget_set_margin_start (self->cost, 12);
  self->preview =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_SIDE, "content-height", PREVIEW_SIDE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  gtk_widget_add_tick_callback (self->preview, play, self, NULL);
  for (int colour = TW_EFFECT_COLOURS; colour < TW_N_COLOURS; colour++)
    gtk_widget_hide (gtk_grid_get_child_at (GTK_GRID (self->swatches), colour, 0));
  g_object_set (self->swatches, "column-homogeneous", FALSE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER,
                NULL);
  g_signal_connect_swapped (self->swatches, "chosen", G_CALLBACK (on_colour_chosen), self);
  g_signal_connect_swapped (self->pixels, "notify::pen", G_CALLBACK (show_pen), self);
  on_colour_chosen (self, 1);
  return tw_char_sheet_new (self->pixels, owner, GTK_WIDGET (self->swatches),
                            tw_row_new ("status-line", self->preview, self->cost, NULL));
}

GtkWidget *
tw_effect_editor_new (TwDocument *document)
{
  static const GActionEntry add_entry = { "add", add, .parameter_type = "i" };
  Editor *self = g_memdup2 (&(Editor){ .document = document }, sizeof *self);
  GtkWidget *editor;

  self->sheet = g_object_new (ADW_TYPE_BIN, "hexpand", TRUE, NULL);
  self->empty = g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("No Effects Yet"), "description",
                              _ ("An effect is a spark or an explosion made of chars, so it takes no sprite. Add one, "
                                 "then choose it for an actor type or the player, or play it from a script."),
                              "hexpand", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (self->sheet), sheet_new (self, self->sheet));
  editor = tw_row_new (NULL, self->sheet, self->empty, tw_separator_new (), sidebar_new (self), NULL);
  self->actions = tw_commands_install (editor, "effects", commands, self);
  g_action_map_add_action_entries (self->actions, &add_entry, 1, self);
  tw_presentation_follow (document, editor, self, update);
  return editor;
}
