#include "editor/release/front.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/canvas/draw.h"
#include "exporters/front/front.h"
#include "exporters/front/preview.h"
#include "importers/import.h"
#include "importers/picture/picture.h"
#include "model/sound/song.h"

#define IMPORT_FAILURE _ ("Could Not Import the Picture")

static const TwRect screen = { 0, 0, 2 * TW_BITMAP_WIDTH, TW_BITMAP_HEIGHT };

static gboolean
has_menu (TwSnapshot *snapshot, gconstpointer game)
{
  return ((const TwGame *) game)->title_menu;
}

static int
count_title_tunes (TwSnapshot *snapshot, gconstpointer game)
{
  return tw_song_count_tunes (tw_snapshot_get (snapshot, TW_KIND_SONG, ((const TwGame *) game)->title_music));
}

static gboolean
has_music (TwSnapshot *snapshot, gconstpointer game)
{
  return has_menu (snapshot, game) && ((const TwGame *) game)->title_music != TW_ID_NONE;
}

const TwFormRow tw_loading_picture_rows[] = {
  { "loading_picture", N_ ("Picture"), N_ ("Fades in at power-on, and stays while the game loads"),
    .none = N_ ("None") },
  { 0 },
};

const TwFormRow tw_title_menu_rows[] = {
  { "title_menu", N_ ("Show the menu"),
    .hint = N_ ("New game, Continue if the game has save slots, and Options if it has sound") },
  { "title_music", N_ ("Title music"), .none = N_ ("None"), .shown = has_menu },
  { "title_tune", N_ ("Title tune"), N_ ("Which of the song's tunes"), .shown = has_music, .most = count_title_tunes },
  { 0 },
};

static GtkWidget *
screen_new (const char *title, GtkDrawingAreaDrawFunc draw, gpointer data, GDestroyNotify free_data)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", screen.width, "content-height", screen.height,
                                  "halign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  tw_widget_describe (area, title, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, free_data);
  return area;
}

/* With a frame around each cell that has too many colours. */
static void
draw_bitmap (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA mark = { 1, 0, 0, 1 };
  const TwBitmap *bitmap = data;

  if (bitmap == NULL || !tw_bitmap_is_full_size (bitmap))
    return;
  tw_draw_picture (cr, &bitmap->picture, screen, 1);
  for (int cell = 0; cell < TW_BITMAP_CELLS; cell++) {
    const int side = TW_CELL_HEIGHT, x = cell % TW_BITMAP_COLUMNS * side, y = cell / TW_BITMAP_COLUMNS * side;

    if (tw_bitmap_is_crowded (bitmap, cell))
      tw_draw_outline (cr, (TwRect){ x - 2, y - 2, side + 4, side + 4 }, 2, &mark);
  }
}

static void
draw_loading_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer document)
{
  draw_bitmap (area, cr, width, height, (gpointer) tw_front_find_picture (tw_document_peek (document)));
}

static void
draw_menu (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer document)
{
  g_auto (TwPicture) picture = { 0 };

  tw_front_render_menu (tw_document_peek (document), &picture);
  tw_draw_picture (cr, &picture, screen, 1);
}

/* Takes the reference to `bitmap`. */
static void
show_clashes (GtkWindow *window, TwBitmap *bitmap, const char *message)
{
  AdwMessageDialog *dialog = tw_dialog_tell (window, IMPORT_FAILURE, "");

  adw_message_dialog_set_body (dialog, message);
  adw_message_dialog_set_extra_child (
      dialog, screen_new (_ ("Cells with Too Many Colours"), draw_bitmap, bitmap, (GDestroyNotify) tw_record_unref));
}

static gboolean
import_path (GtkWindow *window, const char *path, gpointer document, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  TwBitmap *clashing;

  if (tw_import (tw_document_get_project (document), file, &(TwImportOptions){ .notes = notes, .picture = TRUE },
                 error)) {
    tw_dialog_tell_notes (window, _ ("Imported, with Notes"), notes);
    return TRUE;
  }
  clashing = tw_picture_read_clashing (file);
  if (clashing == NULL)
    return FALSE;
  show_clashes (window, clashing, (*error)->message);
  g_clear_error (error);
  return TRUE;
}

static void
import_picture (GtkWidget *button, TwDocument *document)
{
  tw_dialog_choose_file (GTK_WINDOW (gtk_widget_get_root (button)),
                         (TwFileRequest){ .title = _ ("Choose a Loading Picture"),
                                          .accept = _ ("_Import"),
                                          .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                          .kind = _ ("Koala and PNG pictures"),
                                          .extensions = (const char *[]){ "png", "kla", "koa", "prg", NULL },
                                          .chosen = import_path,
                                          .failure = IMPORT_FAILURE,
                                          .data = g_object_ref (document),
                                          .free_data = g_object_unref });
}

static void
delete_picture (TwDocument *document)
{
  TwProject *project = tw_document_get_project (document);
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_document_peek (document)));

  tw_project_begin (project, _ ("Delete Picture"));
  tw_project_delete (project, TW_KIND_BITMAP, game->loading_picture);
  game->loading_picture = TW_ID_NONE;
  tw_project_put (project, game);
  tw_document_commit (document);
}

static void
show_with_picture (GtkWidget *widget, const TwChanges *changes, TwProject *project)
{
  gtk_widget_set_visible (widget, tw_front_find_picture (tw_project_peek (project)) != NULL);
  gtk_widget_queue_draw (widget);
}

static void
show_with_menu (GtkWidget *widget, const TwChanges *changes, TwProject *project)
{
  gtk_widget_set_visible (widget, tw_snapshot_game (tw_project_peek (project))->title_menu);
  gtk_widget_queue_draw (widget);
}

static void
show_with_either (GtkWidget *widget, const TwChanges *changes, TwProject *project)
{
  gtk_widget_set_visible (widget, tw_front_count_files (tw_project_peek (project)) > 0);
}

static GtkWidget *
follow (TwDocument *document, GtkWidget *widget, void (*update) (GtkWidget *, const TwChanges *, TwProject *))
{
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (update), widget,
                           G_CONNECT_SWAPPED);
  update (widget, NULL, tw_document_get_project (document));
  return widget;
}

static GtkWidget *
button_new (const char *label, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);

  tw_widget_set_tooltip (button, tooltip);
  return button;
}

GtkWidget *
tw_loading_picture_card_new (TwDocument *document)
{
  GtkWidget *preview = screen_new (_ ("Preview of the Loading Picture"), draw_loading_picture, document, NULL);
  GtkWidget *import =
      button_new (_ ("Import Picture…"), _ ("A Koala file, or a multicolour PNG of 320x200 or 160x200 pixels"));
  GtkWidget *delete = button_new (_ ("Delete Picture"), _ ("Remove this picture from the project"));

  g_signal_connect (import, "clicked", G_CALLBACK (import_picture), document);
  g_signal_connect_swapped (delete, "clicked", G_CALLBACK (delete_picture), document);
  return tw_column_new ("front-card", follow (document, preview, show_with_picture),
                        tw_row_new ("front-card", import, follow (document, delete, show_with_picture), NULL), NULL);
}

GtkWidget *
tw_title_menu_card_new (TwDocument *document)
{
  GtkWidget *preview = screen_new (_ ("Preview of the Title Menu"), draw_menu, document, NULL);
  GtkWidget *run = button_new (_ ("Run from the Title"), _ ("Run itself skips the picture and the menu"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (run), "run.from-title");
  return tw_column_new ("front-card", follow (document, preview, show_with_menu),
                        follow (document, run, show_with_either), NULL);
}
