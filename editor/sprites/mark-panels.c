/* The Marks and Parts tabs: a list of what the frame has, and the fields of the chosen one. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/chooser.h"
#include "editor/form/form.h"
#include "editor/form/picture-list.h"
#include "editor/world/things/looks.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/library.h"

#define ON_HOTSPOT _ ("The hotspot")

typedef struct {
  TwFrameEditor *editor;
  TwStudio *studio;
  TwMarkKind first, last; /* the kinds that it lists */
  GtkWidget *forms[TW_N_MARK_KINDS];
  GtkWidget *anchor_row;
  TwChooser *anchor;
} Panel;

static gboolean
offers_limb (TwSnapshot *snapshot, gconstpointer frame, gconstpointer candidate)
{
  return !tw_frame_holds (snapshot, candidate, ((const TwRecord *) frame)->id);
}

static char *
describe_limb (TwSnapshot *snapshot, gconstpointer frame)
{
  const TwRecord *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, ((const TwRecord *) frame)->owner);
  g_autofree char *title = tw_sprites_title (snapshot, frame);

  return g_strjoin (": ", sprite->name, title, NULL);
}

static const TwFormRow hotspot_rows[] = {
  { "hotspot_x", N_ ("Hotspot"), N_ ("The pixel that is put at the actor’s position"), .second = "hotspot_y",
    .put = tw_sprites_put },
  { 0 },
};

static const TwFormRow point_rows[] = {
  { "name", N_ ("Name"), .hint = N_ ("Limbs hang on a point by its name. Shots start at “muzzle”.") },
  { "x", N_ ("Place"), .second = "y" },
  { 0 },
};

static const TwFormRow box_rows[] = {
  { "kind", N_ ("Kind"), .hint = N_ ("A body is bumped into, a weak point takes hits, and an attack deals them"),
    .titles = (const char *const[]){ N_ ("Body"), N_ ("Weak point"), N_ ("Attack") } },
  { "x", N_ ("Place"), .second = "y" },
  { "width", N_ ("Size"), .second = "height" },
  { 0 },
};

static const TwFormRow limb_rows[] = {
  { "frame", N_ ("Frame"), .offers = offers_limb, .describe = describe_limb, .draw = tw_thumbnail_frame },
  { "x", N_ ("Offset"), N_ ("From the point that it hangs on to its own hotspot"), .second = "y" },
  { "mirrored", .title = N_ ("Mirrored") },
  { "behind", .title = N_ ("Behind what is drawn before it") },
  { 0 },
};

static const TwFormRow part_rows[] = {
  { "x", N_ ("Place"), .second = "y" },
  { "colour", N_ ("Colour"), .colour = TRUE },
  { "multicolour", .title = N_ ("Multicolour") },
  { "expanded", .title = N_ ("Twice as wide") },
  { "pinned", .title = N_ ("Pinned: Cover leaves it as it is") },
  { 0 },
};

static const TwFormRow lists[TW_N_MARK_KINDS] = {
  [TW_MARK_POINT] = { "connect_points", N_ ("Point"), .items = point_rows, .put = tw_sprites_put },
  [TW_MARK_BOX] = { "boxes", N_ ("Box"), .items = box_rows, .put = tw_sprites_put },
  [TW_MARK_LIMB] = { "limbs", N_ ("Limb"), .items = limb_rows, .put = tw_sprites_put },
  [TW_MARK_PART] = { "parts", N_ ("Part"), .items = part_rows, .put = tw_sprites_put },
};

static const TwFrame *
frame_of (const Panel *self)
{
  return tw_studio_get (self->studio, TW_KIND_FRAME);
}

/* How many marks the list has before those of this kind. */
static guint
count_before (const Panel *self, TwMarkKind end)
{
  guint count = 0;

  for (TwMarkKind kind = self->first; frame_of (self) != NULL && kind < end; kind++)
    count += tw_mark_count (frame_of (self), kind);
  return count;
}

static TwMark
mark_at (const Panel *self, guint position)
{
  TwMarkKind kind = self->last;

  while (count_before (self, kind) > position)
    kind--;
  return (TwMark){ kind, position - count_before (self, kind) };
}

static guint
count_marks (gpointer data)
{
  return count_before (data, ((Panel *) data)->last + 1);
}

static guint
find_chosen (gpointer data)
{
  const Panel *self = data;
  const TwMark mark = self->studio->mark;

  if (mark.kind < self->first || mark.kind > self->last)
    return GTK_INVALID_LIST_POSITION;
  return count_before (self, mark.kind) + mark.index;
}

static char *
name_mark (gpointer data, guint position)
{
  return tw_mark_describe (tw_studio_peek (((Panel *) data)->studio), frame_of (data), mark_at (data, position));
}

static void
draw_mark (gpointer data, guint position, cairo_t *cr, int width, int height)
{
  const TwMark mark = mark_at (data, position);
  const GdkRGBA colour = tw_mark_colour (frame_of (data), mark);
  const TwRect rect = tw_rect_grow ((TwRect){ 0, 0, width, height }, mark.kind <= TW_MARK_POINT ? -4 : -1);

  tw_draw_outline (cr, rect, 2, &colour);
  if (mark.kind != TW_MARK_BOX)
    tw_draw_fill (cr, rect, &colour);
}

static void
choose_mark (gpointer data, guint position)
{
  tw_frame_editor_choose_mark (((Panel *) data)->editor, mark_at (data, position));
}

static GPtrArray *
list_anchors (const Panel *self)
{
  GPtrArray *names = tw_limb_list_points (tw_studio_peek (self->studio), frame_of (self), self->studio->mark.index);

  g_ptr_array_insert (names, 0, g_strdup (""));
  return names;
}

static void
fill_anchors (const Panel *self)
{
  g_autoptr (GPtrArray) names = list_anchors (self);

  for (guint i = 0; i < names->len; i++)
    tw_chooser_add (self->anchor, i > 0 ? names->pdata[i] : ON_HOTSPOT, i);
}

static void
show_anchor (const Panel *self)
{
  g_autoptr (GPtrArray) names = list_anchors (self);
  const char *name = g_array_index (frame_of (self)->limbs, TwLimb, self->studio->mark.index).point;
  guint index = names->len - 1;

  while (index > 0 && g_ascii_strcasecmp (names->pdata[index], name) != 0)
    index--;
  tw_chooser_show (self->anchor, index > 0 ? name : ON_HOTSPOT, index);
}

static void
on_anchor_chosen (const Panel *self, guint64 index)
{
  g_autoptr (GPtrArray) names = list_anchors (self);
  TwFrame *frame = tw_record_copy (frame_of (self));
  TwLimb *limb = &g_array_index (frame->limbs, TwLimb, self->studio->mark.index);

  g_free (limb->point);
  limb->point = g_strdup (names->pdata[MIN (index, names->len - 1)]);
  limb->x = limb->y = 0;
  tw_frame_editor_put (self->editor, TW_MARK_HUNG, frame, self->studio->mark);
}

static void
fill_limbs (const Panel *self, TwChooser *chooser)
{
  TwSnapshot *snapshot = tw_studio_peek (self->studio);

  TW_EACH (TwRecord, sprite, tw_snapshot_list (snapshot, TW_KIND_SPRITE)) {
    TW_EACH (TwRecord, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->id)) {
      g_autofree char *name = describe_limb (snapshot, frame);

      if (frame_of (self) != NULL && offers_limb (snapshot, frame_of (self), frame))
        tw_chooser_add (chooser, name, frame->id);
    }
  }
}

static void
draw_limb (gpointer studio, TwId id, cairo_t *cr, int width, int height)
{
  const TwFrame *frame = tw_snapshot_get (tw_studio_peek (studio), TW_KIND_FRAME, id);

  if (frame != NULL)
    tw_thumbnail_frame (tw_studio_peek (studio), NULL, frame, cr, (TwRect){ 0, 0, width, height });
}

static void
on_limb_chosen (const Panel *self, TwId limb)
{
  TwFrame *frame = tw_record_copy (frame_of (self));

  tw_frame_editor_put (self->editor, TW_MARK_ADDED, frame,
                       tw_frame_add_limb (tw_studio_peek (self->studio), frame, limb));
}

static void
update (GtkWidget *widget)
{
  const Panel *self = g_object_get_data (G_OBJECT (widget), "panel");
  const TwMark mark = self->studio->mark;

  for (TwMarkKind kind = self->first; kind <= self->last; kind++)
    tw_form_set_item (self->forms[kind], kind == mark.kind ? self->studio->frame : TW_ID_NONE, mark.index);
  if (self->anchor == NULL)
    return;
  gtk_widget_set_visible (self->anchor_row, mark.kind == TW_MARK_LIMB);
  if (mark.kind == TW_MARK_LIMB)
    show_anchor (self);
}

/* Takes `self`. */
static GtkWidget *
panel_new (Panel *self, const TwPictureSource *source, GtkWidget *buttons)
{
  TwDocument *document = self->studio->document;
  TwPictureList *list = tw_picture_list_new (source, self);
  GtkWidget *fields = tw_column_new ("studio-panel", NULL);
  GtkWidget *panel = tw_column_new (NULL, buttons, list, fields, NULL);

  for (TwMarkKind kind = self->first; kind <= self->last; kind++) {
    self->forms[kind] = kind == TW_MARK_HOTSPOT ? tw_form_new (document, TW_KIND_FRAME, hotspot_rows)
                                                : tw_form_new_for_item (document, TW_KIND_FRAME, &lists[kind]);
    gtk_box_append (GTK_BOX (fields), self->forms[kind]);
  }
  if (self->anchor_row != NULL)
    gtk_box_prepend (GTK_BOX (fields), self->anchor_row);
  gtk_widget_set_vexpand (GTK_WIDGET (list), TRUE);
  tw_shortcut_claim (GTK_WIDGET (list), "Return", "studio.play");
  g_object_set_data_full (G_OBJECT (panel), "panel", self, g_free);
  tw_studio_follow (self->studio, list, G_CALLBACK (tw_picture_list_update));
  tw_studio_follow (self->studio, panel, G_CALLBACK (update));
  return panel;
}

static GtkWidget *
buttons_new (GtkWidget *first, GtkWidget *second, GtkWidget *third)
{
  return tw_row_new ("status-line", first, second, tw_heading_new (""), third,
                     tw_flat_button_new ("pan-up-symbolic", "marks.forward"),
                     tw_flat_button_new ("pan-down-symbolic", "marks.back"),
                     tw_flat_button_new ("user-trash-symbolic", "marks.remove"), NULL);
}

GtkWidget *
tw_marks_panel_new (TwFrameEditor *editor)
{
  static const TwPictureSource source = {
    N_ ("Marks"), GTK_ORIENTATION_VERTICAL,      14, 14, count_marks, find_chosen, name_mark, draw_mark,
    choose_mark,  .activate = "marks.open-limb",
  };
  Panel *self = g_memdup2 (&(Panel){ editor, editor->studio, TW_MARK_HOTSPOT, .last = TW_MARK_LIMB }, sizeof *self);
  GtkWidget *limbs = tw_chooser_new_with_icon (_ ("Add a Limb"), "tw-limb-symbolic");
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ ("Hangs on"), "xalign", 0.0, "width-request", 90, NULL);

  self->anchor = TW_CHOOSER (tw_chooser_new (_ ("Limb Hangs On")));
  self->anchor_row =
      tw_row_new ("form", title, self->anchor, tw_flat_button_new ("document-edit-symbolic", "marks.open-limb"), NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->anchor), TRUE);
  gtk_widget_set_margin_bottom (self->anchor_row, 4);
  g_signal_connect_swapped (self->anchor, "fill", G_CALLBACK (fill_anchors), self);
  g_signal_connect_swapped (self->anchor, "chosen", G_CALLBACK (on_anchor_chosen), self);
  tw_chooser_set_pictures (TW_CHOOSER (limbs), draw_limb, self->studio);
  g_signal_connect_swapped (limbs, "fill", G_CALLBACK (fill_limbs), self);
  g_signal_connect_swapped (limbs, "chosen", G_CALLBACK (on_limb_chosen), self);
  return panel_new (self, &source,
                    buttons_new (tw_flat_menu_new (tw_studio_menu_new ("add"), _ ("Add"), _ ("Add a Point or Box")),
                                 limbs, tw_flat_button_new ("edit-copy-symbolic", "marks.copy-to-all")));
}

GtkWidget *
tw_parts_panel_new (TwFrameEditor *editor)
{
  static const TwPictureSource source = {
    N_ ("Parts"), GTK_ORIENTATION_VERTICAL, 14, 14, count_marks, find_chosen, name_mark,
    draw_mark,    .choose = choose_mark,
  };
  Panel *self = g_memdup2 (&(Panel){ editor, editor->studio, TW_MARK_PART, .last = TW_MARK_PART }, sizeof *self);
  GtkWidget *cover =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Cover"), "action-name", "marks.cover", "focus-on-click", FALSE, NULL);

  return panel_new (self, &source,
                    buttons_new (cover, tw_flat_menu_new (tw_studio_menu_new ("cover"), NULL, _ ("More Ways to Cover")),
                                 tw_flat_button_new ("list-add-symbolic", "marks.add-part")));
}
