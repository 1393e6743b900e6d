/* The questions that the library's commands ask. */
#include "editor/sprites/library.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/canvas/draw.h"
#include "editor/form/number.h"
#include "editor/world/areas/question.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/rotate.h"
#include "model/sprites/studio/transform.h"

#define LONGEST_NAME 100
#define PREVIEW_COLUMNS 8

static gpointer
add_field (GtkWidget *grid, const char *title, GtkWidget *control)
{
  int row = 0;

  while (gtk_grid_get_child_at (GTK_GRID (grid), 0, row) != NULL)
    row++;
  tw_question_add_row (GTK_GRID (grid), row, title, control);
  tw_widget_describe (control, title, NULL);
  return control;
}

static gpointer
field_at (GtkWidget *grid, int row)
{
  return gtk_grid_get_child_at (GTK_GRID (grid), 1, row);
}

static GtkWidget *
add_number (GtkWidget *grid, const char *title, int least, int most, int value)
{
  GtkSpinButton *number = add_field (grid, title, tw_number_new (least, most));

  gtk_spin_button_set_value (number, value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (number))), TRUE);
  return GTK_WIDGET (number);
}

static int
number_at (GtkWidget *grid, int row)
{
  gtk_spin_button_update (field_at (grid, row));
  return gtk_spin_button_get_value_as_int (field_at (grid, row));
}

static GtkWidget *
add_choice (GtkWidget *grid, const char *title, const char *const *choices)
{
  return add_field (grid, title, gtk_drop_down_new_from_strings (choices));
}

static guint
choice_at (GtkWidget *grid, int row)
{
  return gtk_drop_down_get_selected (field_at (grid, row));
}

static AdwMessageDialog *
ask (GtkWidget *parent, TwQuestion question)
{
  AdwMessageDialog *dialog;

  question.parent = parent;
  question.document = tw_studio_of (parent)->document;
  dialog = tw_question_ask (question);
  if (GTK_IS_GRID (question.content))
    gtk_widget_grab_focus (field_at (question.content, 0));
  return dialog;
}

static gboolean
add_sprite (const TwQuestion *question, GError **error)
{
  GtkWidget *grid = question->content;

  return tw_sprite_add (tw_document_get_project (question->document), gtk_editable_get_text (field_at (grid, 0)),
                        (TwPoint){ number_at (grid, 1), number_at (grid, 2) }, error) != TW_ID_NONE;
}

void
tw_studio_ask_new_sprite (GtkWidget *parent, TwKind kind)
{
  g_autofree char *name =
      tw_sprites_free_name (tw_studio_peek (tw_studio_of (parent)), TW_KIND_SPRITE, TW_ID_NONE, _ ("Sprite"));
  GtkWidget *grid = gtk_grid_new ();

  add_field (grid, _ ("Name"),
             g_object_new (GTK_TYPE_ENTRY, "text", name, "max-length", LONGEST_NAME, "activates-default", TRUE, NULL));
  add_number (grid, _ ("Width"), 1, TW_CANVAS_WIDTH, TW_PART_WIDTH);
  add_number (grid, _ ("Height"), 1, TW_CANVAS_HEIGHT, TW_PART_HEIGHT);
  ask (parent, (TwQuestion){ .heading = _ ("New Sprite"),
                             .body = _ ("One hardware sprite is 24 × 21 pixels. A canvas can be up to 192 × 126."),
                             .content = grid,
                             .accept = _ ("C_reate"),
                             .act = add_sprite });
}

static gboolean
add_animation (GtkWindow *parent, const char *name, gpointer data, GError **error)
{
  TwStudio *studio = data;
  const TwId id = tw_animation_add (studio->project, studio->frame, name, error);

  tw_studio_choose (studio, TW_KIND_ANIMATION, id);
  return id != TW_ID_NONE;
}

void
tw_studio_ask_new_animation (GtkWidget *parent, TwKind kind)
{
  TwStudio *studio = tw_studio_of (parent);
  g_autofree char *name = tw_sprites_free_name (tw_studio_peek (studio), TW_KIND_ANIMATION, studio->sprite,
                                                studio->animation == TW_ID_NONE ? "stand" : "animation");

  tw_dialog_ask_name (
      GTK_WINDOW (gtk_widget_get_root (parent)),
      (TwNameRequest){
          _ ("New Animation"), _ ("It starts with the chosen frame. The player uses stand, run, jump, fall and climb."),
          _ ("C_reate"), name, LONGEST_NAME, add_animation, _ ("Could Not Add the Animation"), .data = studio });
}

typedef struct {
  TwProject *project;
  TwKind kind;
  TwId id;
} Subject;

static gboolean
rename_subject (GtkWindow *parent, const char *name, gpointer data, GError **error)
{
  const Subject *subject = data;

  return tw_sprites_rename (subject->project, subject->kind, subject->id, name, error);
}

void
tw_studio_ask_rename (GtkWidget *parent, TwKind kind)
{
  TwStudio *studio = tw_studio_of (parent);
  const TwRecord *record = tw_studio_get (studio, kind);
  g_autofree char *title = tw_sprites_title (tw_studio_peek (studio), record);
  /* Translators: a kind of record, and its name. */
  g_autofree char *heading = g_strdup_printf (_ ("Rename the %s “%s”"), tw_kind_name (kind), title);

  tw_dialog_ask_name (
      GTK_WINDOW (gtk_widget_get_root (parent)),
      (TwNameRequest){ heading, NULL, _ ("_Rename"), title, LONGEST_NAME, rename_subject, _ ("Could Not Rename"),
                       g_memdup2 (&(Subject){ studio->project, kind, record->id }, sizeof (Subject)), g_free });
}

static gboolean
delete_subject (const TwQuestion *question, GError **error)
{
  return tw_sprites_delete (tw_document_get_project (question->document), question->kind, question->id, error);
}

void
tw_studio_ask_delete (GtkWidget *parent, TwKind kind)
{
  TwStudio *studio = tw_studio_of (parent);
  const TwRecord *record = tw_studio_get (studio, kind);
  g_autoptr (GPtrArray) uses = tw_sprites_list_uses (tw_studio_peek (studio), record);
  g_autofree char *title = tw_sprites_title (tw_studio_peek (studio), record);
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), title);
  GError *error = NULL;

  if (kind == TW_KIND_SPRITE || (uses->len > 0 && tw_studio_list (studio, kind).length > 1))
    ask (parent,
         (TwQuestion){ .heading = heading,
                       .body = uses->len > 0 ? NULL : _ ("Nothing uses it. Its frames and animations go with it."),
                       .content = uses->len > 0 ? tw_question_list_new (uses) : NULL,
                       .accept = _ ("_Delete"),
                       .destructive = TRUE,
                       .act = delete_subject,
                       .kind = kind,
                       .id = record->id });
  else
    tw_sprites_delete (studio->project, kind, record->id, &error);
  tw_studio_report (studio, &error);
}

static gboolean
resize (const TwQuestion *question, GError **error)
{
  const TwStudio *studio = tw_studio_for (question->document);
  GtkWidget *grid = question->content;
  const gboolean all = choice_at (grid, 4) == 0;

  return tw_frames_resize (studio->project, all ? TW_KIND_SPRITE : TW_KIND_FRAME, all ? studio->sprite : studio->frame,
                           (TwPoint){ number_at (grid, 0), number_at (grid, 1) },
                           (TwPoint){ (int) choice_at (grid, 2), (int) choice_at (grid, 3) }, error);
}

void
tw_studio_ask_canvas_size (GtkWidget *parent, TwKind kind)
{
  const TwFrame *frame = tw_studio_get (tw_studio_of (parent), TW_KIND_FRAME);
  GtkWidget *grid = gtk_grid_new ();

  add_number (grid, _ ("Width"), 1, TW_CANVAS_WIDTH, frame->picture.width);
  add_number (grid, _ ("Height"), 1, TW_CANVAS_HEIGHT, frame->picture.height);
  g_object_set (add_choice (grid, _ ("Across"),
                            (const char *[]){ _ ("Keep left"), _ ("Keep in the middle"), _ ("Keep right"), NULL }),
                "selected", 1, NULL);
  g_object_set (
      add_choice (grid, _ ("Down"),
                  (const char *[]){ _ ("Keep at the top"), _ ("Keep in the middle"), _ ("Keep at the bottom"), NULL }),
      "selected", 2, NULL);
  add_choice (grid, _ ("Resize"), (const char *[]){ _ ("All the sprite’s frames"), _ ("Only this frame"), NULL });
  ask (parent, (TwQuestion){ .heading = _ ("Canvas Size"),
                             .body = _ ("The hotspot, points and boxes move with the picture."),
                             .content = grid,
                             .accept = _ ("_Resize"),
                             .act = resize });
}

static TwRotation
read_rotation (GtkWidget *grid)
{
  return (TwRotation){ gtk_spin_button_get_value_as_int (field_at (grid, 0)),
                       gtk_spin_button_get_value_as_int (field_at (grid, 1)), choice_at (grid, 2) == 0 };
}

static gboolean
rotate (const TwQuestion *question, GError **error)
{
  TwStudio *studio = tw_studio_for (question->document);
  TwId animation;

  number_at (question->content, 0);
  number_at (question->content, 1);
  animation = tw_frame_add_rotations (studio->project, studio->frame, read_rotation (question->content), error);
  tw_studio_choose (studio, TW_KIND_ANIMATION, animation);
  return animation != TW_ID_NONE;
}

static void
draw_rotations (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer studio)
{
  const GPtrArray *frames = g_object_get_data (G_OBJECT (area), "frames");
  const int count = frames != NULL ? (int) frames->len : 0;
  const int columns = count > 12 ? PREVIEW_COLUMNS : PREVIEW_COLUMNS / 2, rows = (count + columns - 1) / columns;

  for (int i = 0; i < count; i++)
    tw_studio_draw_thumbnail (studio, frames->pdata[i], cr,
                              (TwRect){ i % columns * (width / columns), i / columns * (height / rows),
                                        width / columns - 2, height / rows - 2 });
}

static void
preview_rotations (GtkWidget *grid)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_widget_get_root (grid));
  TwStudio *studio = tw_studio_for (g_object_get_data (G_OBJECT (grid), "document"));
  const TwFrame *frame = tw_studio_get (studio, TW_KIND_FRAME);
  g_autoptr (GError) error = NULL;
  GPtrArray *frames =
      frame != NULL ? tw_frame_rotate (tw_studio_peek (studio), frame, read_rotation (grid), &error) : NULL;

  g_object_set_data_full (field_at (grid, 3), "frames", frames, (GDestroyNotify) g_ptr_array_unref);
  gtk_widget_queue_draw (field_at (grid, 3));
  adw_message_dialog_set_response_enabled (dialog, "accept", frames != NULL);
  adw_message_dialog_set_body (
      dialog, error != NULL ? error->message : _ ("Adds turned copies of this frame, and an animation of them."));
}

void
tw_studio_ask_rotation (GtkWidget *parent, TwKind kind)
{
  GtkWidget *grid = gtk_grid_new ();
  GtkWidget *preview = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 400, "content-height", 200, NULL);

  add_number (grid, _ ("Frames"), 2, TW_MAX_ROTATION_FRAMES, 8);
  add_number (grid, _ ("Degrees clockwise"), -360, 360, 360);
  add_choice (grid, _ ("Turn about"), (const char *[]){ _ ("The middle of the picture"), _ ("The hotspot"), NULL });
  gtk_grid_attach (GTK_GRID (grid), preview, 0, 3, 2, 1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (preview), draw_rotations, tw_studio_of (parent), NULL);
  g_object_set_data (G_OBJECT (grid), "document", tw_studio_of (parent)->document);
  for (int row = 0; row < 3; row++)
    g_signal_connect_object (field_at (grid, row), row < 2 ? "value-changed" : "notify::selected",
                             G_CALLBACK (preview_rotations), grid, G_CONNECT_SWAPPED);
  ask (parent,
       (TwQuestion){ .heading = _ ("Generate Rotations"), .content = grid, .accept = _ ("_Generate"), .act = rotate });
  preview_rotations (grid);
}
