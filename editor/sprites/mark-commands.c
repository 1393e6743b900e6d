/* The commands that add, remove, order and cover a frame's marks. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "model/sprites/compose.h"
#include "model/sprites/studio/edit.h"
#include "model/sprites/studio/frame-canvas.h"

static TwStudio *
prepare (TwFrameEditor *editor)
{
  tw_document_cancel_gesture (editor->studio->document);
  return editor->studio;
}

static TwFrame *
copy_frame (TwFrameEditor *editor)
{
  return tw_record_copy (tw_studio_get (prepare (editor), TW_KIND_FRAME));
}

/* Where a new mark goes: on the selected pixels, or else on what is drawn. */
static TwRect
target_of (TwFrameEditor *editor, const TwFrame *frame)
{
  g_auto (TwComposedFrame) composed = tw_frame_compose (tw_studio_peek (editor->studio), frame);
  const TwRect selection = tw_pixel_editor_get_selection (editor->pixels), ink = tw_picture_ink (&composed.picture);

  if (selection.width > 0)
    return selection;
  return ink.width > 0 ? ink : (TwRect){ 0, 0, frame->picture.width, frame->picture.height };
}

static TwPoint
middle_of (TwRect rect)
{
  return (TwPoint){ (rect.x + rect.width / 2) & ~1, rect.y + rect.height / 2 };
}

static void
add_point (gpointer editor)
{
  TwFrame *frame = copy_frame (editor);

  tw_frame_editor_put (editor, TW_MARK_ADDED, frame, tw_frame_add_point (frame, middle_of (target_of (editor, frame))));
}

static void
add_box (TwFrameEditor *editor, TwBoxKind kind)
{
  TwFrame *frame = copy_frame (editor);

  tw_frame_editor_put (editor, TW_MARK_ADDED, frame, tw_frame_add_box (frame, kind, target_of (editor, frame)));
}

static void
add_body (gpointer editor)
{
  add_box (editor, TW_BOX_BODY);
}

static void
add_weak_point (gpointer editor)
{
  add_box (editor, TW_BOX_WEAK_POINT);
}

static void
add_attack (gpointer editor)
{
  add_box (editor, TW_BOX_ATTACK);
}

static void
add_part (gpointer data)
{
  TwFrameEditor *editor = data;
  TwFrame *frame = copy_frame (editor);

  tw_frame_editor_put (editor, TW_MARK_ADDED, frame,
                       tw_frame_add_part (frame, middle_of (target_of (editor, frame)),
                                          tw_frame_pen_colour (tw_pixel_editor_get_pen (editor->pixels)),
                                          tw_studio_is_on (editor->studio, "wide")));
}

static void
remove_mark (gpointer editor)
{
  TwFrame *frame = copy_frame (editor);
  const TwMark mark = prepare (editor)->mark;

  if (mark.kind == TW_MARK_NONE) {
    tw_record_unref (frame); /* it was being added by the drag that has just been cancelled */
    return;
  }
  tw_mark_remove (frame, mark);
  tw_frame_editor_put (editor, TW_MARK_REMOVED, frame, (TwMark){ mark.kind, G_MAXUINT });
}

/* Parts are listed from front to back, and limbs the other way. */
static void
restack (TwFrameEditor *editor, int forward)
{
  TwFrame *frame = copy_frame (editor);
  const TwMark mark = editor->studio->mark;

  if (mark.kind == TW_MARK_NONE)
    tw_record_unref (frame);
  else
    tw_frame_editor_put (editor, TW_MARK_RESTACKED, frame,
                         tw_mark_restack (frame, mark, mark.kind == TW_MARK_PART ? -forward : forward));
}

static void
bring_forward (gpointer editor)
{
  restack (editor, 1);
}

static void
send_back (gpointer editor)
{
  restack (editor, -1);
}

static void
copy_to_all (gpointer editor)
{
  TwStudio *studio = prepare (editor);
  GError *error = NULL;

  if (tw_mark_copy_to_all (studio->project, studio->frame, studio->mark, &error))
    tw_document_tell (studio->document, "Copied to all the sprite’s frames.");
  tw_studio_report (studio, &error);
}

static void
open_limb (gpointer editor)
{
  TwStudio *studio = prepare (editor);
  const TwFrame *frame = tw_studio_get (studio, TW_KIND_FRAME);

  tw_studio_choose (studio, TW_KIND_FRAME, g_array_index (frame->limbs, TwLimb, studio->mark.index).frame);
}

static void
cover (TwFrameEditor *editor, TwKind kind, gboolean unpin)
{
  TwStudio *studio = prepare (editor);
  GError *error = NULL;

  tw_sprites_cover (studio->project, kind, kind == TW_KIND_FRAME ? studio->frame : studio->sprite, unpin, &error);
  tw_studio_report (studio, &error);
}

static void
cover_frame (gpointer editor)
{
  cover (editor, TW_KIND_FRAME, FALSE);
}

static void
cover_all (gpointer editor)
{
  cover (editor, TW_KIND_SPRITE, FALSE);
}

static void
cover_afresh (gpointer editor)
{
  cover (editor, TW_KIND_FRAME, TRUE);
}

static const TwCommand commands[] = {
  { "add-point", N_ ("Add a Connect Point"), NULL, add_point },
  { "add-body", N_ ("Add a Body Box"), NULL, add_body },
  { "add-weak-point", N_ ("Add a Weak Point Box"), NULL, add_weak_point },
  { "add-attack", N_ ("Add an Attack Box"), NULL, add_attack },
  { "add-part", N_ ("Add a Part in the Pen’s Colour"), NULL, add_part },
  { "remove", N_ ("Remove from the Frame"), NULL, remove_mark },
  { "forward", N_ ("Bring Forward"), "Page_Up", bring_forward },
  { "back", N_ ("Send Back"), "Page_Down", send_back },
  { "copy-to-all", N_ ("Copy to All Frames"), NULL, copy_to_all },
  { "open-limb", N_ ("Edit the Limb’s Own Frame"), NULL, open_limb },
  { "cover", N_ ("Cover the Picture with Parts"), "<Shift>a", cover_frame },
  { "cover-all", N_ ("Cover All Frames"), NULL, cover_all },
  { "cover-afresh", N_ ("Unpin All Parts and Cover"), NULL, cover_afresh },
  { 0 },
};

static void
update (GActionMap *actions)
{
  const TwStudio *studio = tw_studio_of (actions);
  const TwMarkKind kind = studio->mark.kind;

  for (const TwCommand *command = commands; command->name != NULL; command++) {
    gboolean enabled = studio->frame != TW_ID_NONE;

    if (command->run == remove_mark)
      enabled = kind > TW_MARK_HOTSPOT;
    else if (command->run == bring_forward || command->run == send_back)
      enabled = kind >= TW_MARK_LIMB;
    else if (command->run == copy_to_all)
      enabled = kind != TW_MARK_NONE && kind <= TW_MARK_BOX;
    else if (command->run == open_limb)
      enabled = kind == TW_MARK_LIMB;
    tw_command_set_enabled (actions, command->name, enabled);
  }
}

void
tw_mark_commands_install (GtkWidget *owner, TwFrameEditor *editor)
{
  tw_studio_follow (editor->studio, tw_commands_install (owner, "marks", commands, editor), G_CALLBACK (update));
  tw_shortcut_override (owner, "Delete", "marks.remove", _ ("Remove the Chosen Point, Box, Limb or Part"));
}
