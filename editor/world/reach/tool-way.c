/* Records a way from the game's start to the place that is clicked. The search runs in another thread. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/reach/parts.h"
#include "exporters/reach/way.h"

#define SEARCH_KEY "tw-way-search"
#define RETRY_MILLISECONDS 100

typedef struct {
  TwDocument *document; /* only until the search is cancelled */
  TwSnapshot *snapshot;
  TwPlace place;
  TwRecording *recording;
  GError *error;
} Search;

static void
free_search (gpointer data)
{
  Search *search = data;

  tw_snapshot_unref (search->snapshot);
  tw_record_unref (search->recording);
  g_clear_error (&search->error);
  g_free (search);
}

static void
run_search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_autoptr (TwMoves) moves = tw_moves_new ();

  search->recording =
      tw_way_record (search->snapshot, moves, tw_snapshot_get (search->snapshot, TW_KIND_AREA, search->place.area),
                     search->place.at, NULL, cancellable, &search->error);
  g_task_return_boolean (task, TRUE);
}

/* It waits for the end of a drag. */
static gboolean
keep_recording (gpointer task)
{
  Search *search = g_task_get_task_data (task);
  g_autofree char *name = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    return G_SOURCE_REMOVE;
  if (tw_project_is_editing (tw_document_get_project (search->document)))
    return G_SOURCE_CONTINUE;
  if (search->recording == NULL) {
    tw_document_tell (search->document, "%s", search->error->message);
    return G_SOURCE_REMOVE;
  }
  name = tw_snapshot_unique_name (tw_document_peek (search->document), TW_KIND_RECORDING, search->recording->base.name);
  tw_record_set_name (search->recording, name);
  if (tw_document_put (search->document, _ ("Record a Way"), g_steal_pointer (&search->recording)))
    tw_document_tell (search->document, "The recording “%s” is on the Lab page.", name);
  return G_SOURCE_REMOVE;
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_timeout_add_full (G_PRIORITY_DEFAULT, RETRY_MILLISECONDS, keep_recording, g_object_ref (result), g_object_unref);
}

static void
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

/* In place of any search that is running. */
static void
record_way (TwDocument *document, TwPlace place)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_searched, NULL);
  const Search search = { document, tw_project_snapshot (tw_document_get_project (document)), .place = place };

  g_object_set_data_full (G_OBJECT (document), SEARCH_KEY, cancellable, cancel);
  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), free_search);
  g_task_run_in_thread (task, run_search);
  tw_document_tell (document, "Looking for a way to %d, %d…", place.at.x, place.at.y);
}

static gboolean
release (const TwStroke *stroke, GError **error)
{
  const TwPlace *pointer = tw_document_get_pointer (stroke->document);

  if (pointer->area != TW_ID_NONE)
    record_way (stroke->document, *pointer);
  return TRUE;
}

static void
draw (const TwScene *scene, const TwArea *area, const TwStroke *stroke)
{
  tw_tool_draw_cell (scene, area, stroke);
  tw_scene_draw_name (scene, tw_scene_place_cell (scene, area, stroke->at), _ ("Record a way here"));
}

const TwTool tw_way_tool = {
  .name = "way",
  .title = N_ ("Record a Way Here"),
  .icon = "tw-way-symbolic",
  .shortcut = "<Shift>y",
  .hint = N_ ("Click where the player should get to from the start."),
  .momentary = TRUE,
  .release = release,
  .draw = draw,
};

static void
record_here (gpointer document)
{
  const TwPlace *pointer = tw_document_get_pointer (document);

  tw_document_cancel_gesture (document);
  if (pointer->area == TW_ID_NONE)
    tw_document_set_tool (document, tw_way_tool.name);
  else
    record_way (document, *pointer);
}

void
tw_way_tool_install (const TwWorldParts *parts)
{
  static const TwCommand commands[] = { { "here", N_ ("Record a Way Here"), "<Shift>y", record_here }, { 0 } };

  tw_commands_install (parts->page, "way", commands, parts->document);
}
