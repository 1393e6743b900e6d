/* Drives the real tilewright with mouse and keys, on a screen of its own. Whatever goes wrong fails the test, and a
 * wait that runs out leaves a screenshot in the build folder.
 *
 *     g_autoptr (TwGui) gui = tw_gui_start (path, NULL);
 *
 *     tw_gui_click (gui, "Brick");
 *     tw_gui_drag (gui, 1, tw_gui_cell (gui, area, 2, 3), tw_gui_cell (gui, area, 9, 3));
 *     tw_gui_wait_for (gui, "Undo Paint*");
 *     TW_GUI_WAIT (gui, tw_gui_pixel (gui, somewhere) == red);
 *
 * Widgets are found by a pattern (with * and ?) for their text, tooltip, name or window title, in the topmost window.
 * Points and rectangles are pixels of the screen.
 */
#pragma once

#include "model/snapshot.h"

typedef struct TwGui TwGui;

/* `project` may be NULL. `environment` is NULL or holds "NAME=value" strings, and ends with NULL. The screen is
 * 1366x768, times GDK_SCALE. A GTK or GLib critical ends the editor, which fails the test. */
TwGui *tw_gui_start (const char *project, const char *const *environment);

/* Quits with Ctrl+Q, and expects the editor to end well. */
void tw_gui_quit (TwGui *gui);

/* The same with SIGTERM, whatever is open. */
void tw_gui_terminate (TwGui *gui);

/* Ends the editor with SIGKILL, and frees the driver. */
void tw_gui_kill (TwGui *gui);

int tw_gui_get_pid (TwGui *gui);

/* Polls until the condition holds. */
#define TW_GUI_WAIT(gui, condition)                                                                                    \
  for (gint64 tw_since = g_get_monotonic_time (); !(condition);)                                                       \
  tw_gui_keep_waiting (gui, tw_since, G_STRLOC ": " #condition)

void tw_gui_keep_waiting (TwGui *gui, gint64 since, const char *what);

gboolean tw_gui_shows (TwGui *gui, const char *pattern);

/* Waits for the widget, and gives its rectangle. */
TwRect tw_gui_wait_for (TwGui *gui, const char *pattern);

/* The same, and gives its middle. */
TwPoint tw_gui_middle (TwGui *gui, const char *pattern);

/* A numeric or boolean property of the widget. */
double tw_gui_number (TwGui *gui, const char *pattern, const char *property);

/* Runs xdotool with these arguments, quoted as for a shell, after giving the keyboard to the topmost window. */
void tw_gui_do (TwGui *gui, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Keys as xdotool names them, between spaces: "ctrl+z F5". */
void tw_gui_press (TwGui *gui, const char *keys);

/* Types the text, in which a tab moves on to the next field, and presses Return. */
void tw_gui_enter (TwGui *gui, const char *text);

/* Answers the dialog that has this heading in that way, and waits for it to go. */
void tw_gui_fill_in (TwGui *gui, const char *heading, const char *text);

void tw_gui_move (TwGui *gui, TwPoint to);
void tw_gui_click (TwGui *gui, const char *pattern);
void tw_gui_click_at (TwGui *gui, int button, TwPoint at);

/* In one jump, as the fastest hand would. */
void tw_gui_drag (TwGui *gui, int button, TwPoint from, TwPoint to);

/* Answers the file chooser that has this title. */
void tw_gui_choose_file (TwGui *gui, const char *title, const char *path);

/* Waits for an import's preview to be ready, presses Import, and waits for it to go. */
void tw_gui_accept_import (TwGui *gui);

/* Drags these files, which end with NULL, from another program to a point, and waits for `outcome` to show. */
void tw_gui_drop_files (TwGui *gui, const char *const *paths, TwPoint to, const char *outcome);

/* What tests/gui/audit.h finds wrong with the topmost window, between tabs; or "sound". */
char *tw_gui_audit (TwGui *gui);

/* What tests/gui/aims.h lists. */
char *tw_gui_list_aims (TwGui *gui);

/* Clicks the nth of the page's tabs and tool buttons. FALSE if it has fewer. */
gboolean tw_gui_click_switch (TwGui *gui, int n);

/* Where a pixel view shows its content now. */
typedef struct {
  TwRect bounds;  /* of the view */
  TwPoint origin; /* of the content */
  double zoom;    /* screen pixels to a content pixel */
} TwGuiView;

TwGuiView tw_gui_view (TwGui *gui, const char *name);

/* The same, once the view has `content` in its middle. */
TwGuiView tw_gui_await_fit (TwGui *gui, const char *name, TwRect content);

/* The middle of a content pixel. */
TwPoint tw_gui_view_point (const TwGuiView *view, int x, int y);

/* The middle of an area's cell on the world canvas, which must be in view. */
TwPoint tw_gui_cell (TwGui *gui, const TwArea *area, int x, int y);

void tw_gui_click_cell (TwGui *gui, const TwArea *area, int x, int y);
void tw_gui_drag_cells (TwGui *gui, const TwArea *area, TwPoint from, TwPoint to);

/* Drags the link handle of the selected object, which has these bounds in the area. */
void tw_gui_drag_link (TwGui *gui, const TwArea *area, TwRect bounds, TwPoint to);

/* Whether the canvas shows, in that cell, exactly the pixels of this tile (NULL: empty space). */
gboolean tw_gui_shows_tile (TwGui *gui, const TwArea *area, int x, int y, const TwTile *tile);

/* 0xRRGGBB. */
guint32 tw_gui_pixel (TwGui *gui, TwPoint at);
void tw_gui_save_png (TwGui *gui, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwGui, tw_gui_quit)
