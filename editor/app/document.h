/* An open project and what the user is doing in it. Every editor, panel and action shares the window's one document and
 * follows its signals, so none needs to know another. Edits go straight to the project, which has its own signals.
 *
 * The document outlives the widgets that are made for it, so they may keep it without a reference.
 *
 * Properties:
 *   tool                          the name of the chosen world tool
 *
 * Signals:
 *   area-changed ()               another area is the current one, or the current one was edited
 *   tileset-changed ()            the current area's shapes are others, or look different
 *   brush-changed ()
 *   pointer-changed ()
 *   selection-changed ()          another record is selected, or none
 *   problems-changed ()
 *   run-reported ()               a Run has built its game or has failed
 *   path-changed ()               edits now go to another file
 *   cancel-gesture ()             whoever follows a drag must cancel it now
 *   reveal (const TwReveal *)     the editor that can show this should
 *   notice (const char *)         something to tell the user in passing; plain text
 *   failed (const GError *)       an edit could not be made or kept
 */
#pragma once

#include "model/problem.h"
#include "model/project.h"

#define TW_TYPE_DOCUMENT (tw_document_get_type ())
G_DECLARE_FINAL_TYPE (TwDocument, tw_document, TW, DOCUMENT, GObject)

typedef struct {
  TwId area; /* none: nowhere */
  TwPoint at;
} TwPlace;

typedef struct {
  TwId shape;
  TwPoint grip; /* the shape's tile that lies under the pointer */
} TwBrush;

typedef struct {
  TwKind kind; /* the record to show */
  TwId id;
  TwId area;    /* where it is on the map, if anywhere */
  TwRect cells; /* within that area; empty for all of it */

  const char *problem; /* the code of the problem that leads here, or NULL */
  int line, column;    /* in a script or module, from 1; 0 for none */
} TwReveal;

TwDocument *tw_document_new (TwProject *project);

TwProject *tw_document_get_project (TwDocument *self);

/* tw_project_peek of the project. */
TwSnapshot *tw_document_peek (TwDocument *self);

/* The area that the user works in. NULL only if the world has none. */
const TwArea *tw_document_get_area (TwDocument *self);
void tw_document_set_area (TwDocument *self, TwId area);

/* The shapes of the current area's tileset. */
TwList tw_document_get_shapes (TwDocument *self);

/* The brush is always a shape of the current area's tileset, if that has any. Each tileset remembers its own. */
const TwBrush *tw_document_get_brush (TwDocument *self);
const TwShape *tw_document_get_brush_shape (TwDocument *self);
void tw_document_set_brush (TwDocument *self, TwBrush brush);
gboolean tw_document_brush_suits (TwDocument *self, const TwArea *area);

/* A brush that is held by its middle. */
TwBrush tw_brush_for_shape (const TwShape *shape);

/* The record whose properties are shown, or NULL. Deleting it ends the selection. */
gconstpointer tw_document_get_selected (TwDocument *self);
void tw_document_select (TwDocument *self, TwKind kind, TwId id);

const char *tw_document_get_tool (TwDocument *self);
void tw_document_set_tool (TwDocument *self, const char *name);

/* The cell of the world that the pointer is over. */
const TwPlace *tw_document_get_pointer (TwDocument *self);
void tw_document_set_pointer (TwDocument *self, TwPlace place);

/* TwProblems, errors first: those that only the last Run met, and those of the latest check and search. */
GPtrArray *tw_document_get_problems (TwDocument *self);

/* Each replaces its own part of that list, and takes its own reference. */
void tw_document_report_check (TwDocument *self, GPtrArray *problems);
void tw_document_report_reach (TwDocument *self, GPtrArray *problems);
void tw_document_report_team (TwDocument *self, GPtrArray *problems);
void tw_document_report_plugins (TwDocument *self, GPtrArray *problems);
void tw_document_report_run (TwDocument *self, GPtrArray *problems, gboolean failed);

gboolean tw_document_is_checked (TwDocument *self);
gboolean tw_document_run_failed (TwDocument *self);

/* An edit that stays open for as long as a drag, and becomes one undo step. A failed write is reported. */
void tw_document_begin_gesture (TwDocument *self, const char *label);
void tw_document_end_gesture (TwDocument *self, gboolean keep);

/* Ends an edit that tw_project_begin has opened. A failure is reported. */
gboolean tw_document_commit (TwDocument *self);

/* Puts one record as one undo step, and takes the reference to it. A failure is reported. */
gboolean tw_document_put (TwDocument *self, const char *label, gpointer record);

/* A command that edits, undoes or saves calls this first, as its key may be pressed in the middle of a drag. */
void tw_document_cancel_gesture (TwDocument *self);

/* Takes up what other programs have done to the file. A lasting failure is reported once. */
void tw_document_refresh (TwDocument *self);

/* Goes on in a new file. */
gboolean tw_document_save_as (TwDocument *self, const char *path, GError **error);

/* Makes its area the current one too, and selects the record if it is placed there. */
void tw_document_reveal (TwDocument *self, TwReveal reveal);

/* It translates the format. */
void tw_document_tell (TwDocument *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void tw_document_report (TwDocument *self, const GError *error);

/* Whether a record of this kind is among them. */
gboolean tw_changes_have_kind (const TwChanges *changes, TwKind kind);
