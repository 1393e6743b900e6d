/* The Sprites page's canvas: a pixel editor for the chosen frame, and what goes around it. */
#pragma once

#include "editor/drawing/pixel-editor.h"
#include "editor/sprites/sheet.h"

typedef struct {
  TwStudio *studio;
  TwPixelEditor *pixels; /* which owns this */
  TwId sprite, frame;    /* as last shown */
  TwPoint size;
  TwSheet sheet;
} TwFrameEditor;

TwFrameEditor *tw_frame_editor_new (TwStudio *studio);

/* The kind of mark that the chosen tool handles, or none. */
TwMarkKind tw_frame_editor_get_mark_kind (const TwFrameEditor *self);

/* Chooses the mark, and the tool that handles it. */
void tw_frame_editor_choose_mark (TwFrameEditor *self, TwMark mark);

/* A tool for each kind of mark, in the order of TwMarkKind. */
extern const TwPixelTool tw_mark_tools[];

void tw_frame_editor_draw (gpointer self, cairo_t *cr, const TwViewport *viewport);

/* By TwBoxKind. */
extern const GdkRGBA tw_box_colours[];

/* The colour in which the canvas draws a mark. */
GdkRGBA tw_mark_colour (const TwFrame *frame, TwMark mark);

/* How many of the frame's pixels its parts fail to show. `wrong` is as for tw_cut_parts. */
guint tw_count_unshown (TwSnapshot *snapshot, const TwFrame *frame, guint8 *wrong);

/* Pens and switches. It gives `owner`, which must come to hold it, their keys. */
GtkWidget *tw_frame_options_new (TwFrameEditor *editor, GtkWidget *owner);
GtkWidget *tw_frame_status_new (TwFrameEditor *editor);

/* The bars, which are to be as high as the canvas and level with it; what goes above them; and what goes below. */
void tw_gauge_new (TwFrameEditor *editor, GtkWidget **bars, GtkWidget **heading, GtkWidget **readings);

/* The actions "marks.*", for `owner` and the two panels in it. */
void tw_mark_commands_install (GtkWidget *owner, TwFrameEditor *editor);
GtkWidget *tw_marks_panel_new (TwFrameEditor *editor);
GtkWidget *tw_parts_panel_new (TwFrameEditor *editor);

typedef enum {
  TW_MARK_ADDED,
  TW_MARK_REMOVED,
  TW_MARK_RESTACKED,
  TW_MARK_HUNG,
} TwMarkEdit;

/* Stores a changed copy of the chosen frame as an undo step such as "Add Box", and chooses the mark. */
void tw_frame_editor_put (TwFrameEditor *self, TwMarkEdit edit, TwFrame *changed, TwMark mark);
