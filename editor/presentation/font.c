/* The font as one sheet of chars. The first stroke on the built-in one makes it the game's own. */
#include "editor/presentation/parts.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "model/graphics/char-picture.h"
#include "model/kit/panel.h"
#include "model/text/font.h"
#include "model/text/preview.h"

#define INK (C64_SPEECH_COLOUR + 1)
/* The game's font has few letters, so this stays untranslated. */
#define SAMPLE "Pack my box with five dozen liquor jugs: 0123456789. Why? GO, JINX!"
#define SAMPLE_ZOOM 2

typedef struct {
  TwDocument *document;
  TwPixelEditor *pixels;
  GtkLabel *status;
  GtkWidget *sample;
  GActionMap *actions;
} Editor;

static const TwFont *
own_font (const Editor *self)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);

  return tw_snapshot_get (snapshot, TW_KIND_FONT, tw_snapshot_game (snapshot)->presentation.font);
}

static TwFont *
copy_font (const Editor *self)
{
  return own_font (self) != NULL ? tw_record_copy (own_font (self)) : tw_font_new (_ ("Font"));
}

static gboolean
is_locked (TwPoint cell)
{
  const int index = cell.y * TW_FONT_COLUMNS + cell.x;

  return index == 0 || index >= TW_FONT_CHARS;
}

static TwCanvas *
open_canvas (gpointer self, gboolean blocks)
{
  g_autoptr (TwRecord) font = (TwRecord *) copy_font (self);

  return tw_char_canvas_new (&((TwFont *) font)->picture, (TwPoint){ TW_FONT_COLUMNS, TW_FONT_ROWS }, is_locked);
}

static gboolean
store_canvas (gpointer data, const TwCanvas *canvas, GError **error)
{
  const Editor *self = data;
  TwProject *project = tw_document_get_project (self->document);
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  TwFont *font = copy_font (self);

  tw_char_canvas_read (canvas, &font->picture);
  tw_project_begin (project, _ ("Draw"));
  game->presentation.font = tw_project_put (project, font);
  tw_project_put (project, game);
  return tw_project_commit (project, error);
}

static void
draw (gpointer data, cairo_t *cr, const TwViewport *viewport)
{
  static const GdkRGBA grey = { 0.3F, 0.3F, 0.3F, 1 };
  g_auto (TwPicture) picture = { 0 };

  tw_char_canvas_read (tw_pixel_editor_peek (((Editor *) data)->pixels), &picture);
  tw_char_sheet_draw (cr, viewport, &picture, 0, (TwPoint){ 0 });
  for (int i = 0; i < TW_FONT_COLUMNS * TW_FONT_ROWS; i++) {
    const TwPoint cell = { i % TW_FONT_COLUMNS, i / TW_FONT_COLUMNS };
    const TwRect pixels = { cell.x * TW_CHAR_SIZE, cell.y * TW_CHAR_SIZE, TW_CHAR_SIZE, TW_CHAR_SIZE };

    if (is_locked (cell))
      tw_draw_fill (cr, tw_viewport_place (viewport, pixels), &grey);
  }
}

static char *
describe_char (TwPoint cell)
{
  static const char *const signs[] = {
    N_ ("The solid block"),         N_ ("A menu’s cursor"),    N_ ("The sign for more below"),
    N_ ("The sign for more above"), N_ ("A bar’s empty char"), N_ ("A bar’s half-full char"),
    N_ ("A bar’s full char"),       N_ ("The heart"),
  };
  const guint index = (guint) (cell.y * TW_FONT_COLUMNS + cell.x), first_sign = TW_FONT_CHARS - G_N_ELEMENTS (signs);

  if (is_locked (cell))
    return g_strdup (index == 0 ? _ ("The space stays blank") : _ ("Not part of the font"));
  if (index >= first_sign)
    return g_strdup (_ (signs[index - first_sign]));
  return g_strdup_printf (_ ("The character %c"), index + C64_FONT_FIRST);
}

static void
show_status (Editor *self)
{
  TwPoint at;
  g_autofree char *text = tw_pixel_editor_get_pointer (self->pixels, &at)
                              ? describe_char ((TwPoint){ at.x / TW_CHAR_SIZE, at.y / TW_CHAR_SIZE })
                              : NULL;

  gtk_label_set_text (self->status, text != NULL ? text
                                    : own_font (self) != NULL
                                        ? _ ("The game’s own font, for its panel, dialogue and menus")
                                        : _ ("The built-in font. Draw to make it the game’s own."));
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TwSnapshot *snapshot = tw_document_peek (((Editor *) data)->document);
  const TwPanelCells cells = tw_panel_fill (snapshot, TW_PANEL_IN_PLAY);
  g_auto (TwPicture) panel = { 0 };
  g_auto (TwPicture) page = { 0 };

  tw_panel_render (snapshot, &cells, &panel);
  tw_dialogue_render_page (snapshot, TW_ID_NONE, SAMPLE, 0, &page);
  tw_draw_picture (cr, &panel, (TwRect){ 0, 0, width, panel.height * SAMPLE_ZOOM }, 1);
  tw_draw_picture (cr, &page, (TwRect){ 0, panel.height * SAMPLE_ZOOM, width, page.height * SAMPLE_ZOOM }, 1);
}

static void
update (gpointer data)
{
  Editor *self = data;

  tw_pixel_editor_refresh (self->pixels, FALSE);
  tw_command_set_enabled (self->actions, "reset", own_font (self) != NULL);
  gtk_widget_queue_draw (self->sample);
  show_status (self);
}

static void
reset (gpointer data)
{
  const Editor *self = data;
  TwProject *project = tw_document_get_project (self->document);
  TwGame *game;

  tw_document_cancel_gesture (self->document);
  game = tw_record_copy (tw_snapshot_game (tw_project_peek (project)));
  tw_project_begin (project, _ ("Use the Built-in Font"));
  if (own_font (self) != NULL)
    tw_project_delete (project, TW_KIND_FONT, game->presentation.font);
  game->presentation.font = TW_ID_NONE;
  tw_project_put (project, game);
  tw_document_commit (self->document);
}

static const TwCommand commands[] = {
  { "reset", N_ ("Use the Built-in Font"), NULL, reset },
  { 0 },
};

/* Picking from a blank pixel must not leave the brush without ink. */
static void
keep_ink (TwPixelEditor *pixels)
{
  if (tw_pixel_editor_get_pen (pixels) != INK)
    g_object_set (pixels, "pen", INK, NULL);
}

GtkWidget *
tw_font_editor_new (TwDocument *document)
{
  static const TwPixelHost host = { N_ ("Font canvas"), open_canvas, store_canvas, .draw = draw };
  Editor *self = g_memdup2 (&(Editor){ .document = document }, sizeof *self);
  GtkWidget *editor = adw_bin_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Use the Built-in Font"), "action-name", "font.reset",
                                    "has-frame", FALSE, NULL);

  self->pixels = tw_pixel_editor_new (document, &host, self);
  self->status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
  self->sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", C64_VIEW_WIDTH * SAMPLE_ZOOM, "content-height",
                               (2 * C64_PANEL_ROWS * TW_CHAR_SIZE + C64_PANEL_GAP) * SAMPLE_ZOOM, "halign",
                               GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sample), draw_sample, self, NULL);
  adw_bin_set_child (ADW_BIN (editor), tw_char_sheet_new (self->pixels, editor,
                                                          tw_row_new (NULL, self->status, button, NULL), self->sample));
  self->actions = tw_commands_install (editor, "font", commands, self);
  keep_ink (self->pixels);
  tw_pixel_editor_fit (self->pixels);
  g_signal_connect (self->pixels, "notify::pen", G_CALLBACK (keep_ink), NULL);
  g_signal_connect_swapped (self->pixels, "pointer-changed", G_CALLBACK (show_status), self);
  tw_presentation_follow (document, editor, self, update);
  return editor;
}
