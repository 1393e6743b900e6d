#include <glib/gi18n.h>

#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/question.h"
#include "model/kind-count.h"
#include "model/world/areas/area.h"
#include "model/world/areas/level.h"
#include "model/world/areas/resize.h"
#include "model/world/areas/search.h"
#include "model/world/areas/space.h"
#include "model/world/placed.h"

static void
add_link (GPtrArray *lines, TwSnapshot *snapshot, const TwObject *link)
{
  const TwRecord *from = tw_snapshot_get (snapshot, TW_KIND_AREA, link->base.owner);
  g_autofree char *label = tw_world_label (snapshot, link);

  g_ptr_array_add (lines, g_strdup_printf (_ ("The link from %s in “%s”"), label, from->name));
}

/* Links from the areas of `doomed_level` are left out. */
static void
add_area_losses (GPtrArray *lines, TwSnapshot *snapshot, const TwArea *area, TwId doomed_level)
{
  g_autoptr (GPtrArray) links = tw_area_incoming_links (snapshot, area->base.id);

  if (tw_snapshot_game (snapshot)->start_area == area->base.id)
    g_ptr_array_add (lines, g_strdup (_ ("The game’s start")));
  for (guint i = 0; i < links->len; i++) {
    const TwObject *link = links->pdata[i];
    const TwArea *from = tw_snapshot_get (snapshot, TW_KIND_AREA, link->base.owner);

    if (doomed_level == TW_ID_NONE || from->level != doomed_level)
      add_link (lines, snapshot, link);
  }
}

static void
add_level_losses (GPtrArray *lines, TwSnapshot *snapshot, TwId level)
{
  g_autoptr (GPtrArray) areas = tw_level_areas (snapshot, level);

  for (guint i = 0; i < areas->len; i++)
    g_ptr_array_add (lines, g_strdup_printf (_ ("The area “%s”"), ((const TwRecord *) areas->pdata[i])->name));
  for (guint i = 0; i < areas->len; i++)
    add_area_losses (lines, snapshot, areas->pdata[i], level);
}

static void
add_thing_counts (GPtrArray *lines, TwSnapshot *snapshot, TwId area)
{
  for (TwKind kind = 0; kind < TW_N_KINDS; kind++) {
    guint count = tw_kind_is_placed (kind) ? tw_snapshot_children (snapshot, kind, area).length : 0;

    if (count > 0)
      g_ptr_array_add (lines, tw_kind_count (kind, count));
  }
}

static gboolean
delete_record (const TwQuestion *question, GError **error)
{
  TwProject *project = tw_document_get_project (question->document);

  return (question->kind == TW_KIND_LEVEL ? tw_level_delete : tw_area_delete) (project, question->id, error);
}

void
tw_ask_delete (GtkWidget *parent, TwDocument *document, TwKind kind, TwId id)
{
  TwSnapshot *snapshot = tw_document_peek (document);
  const TwRecord *record = tw_snapshot_get (snapshot, kind, id);

  if (record == NULL)
    return;

  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), record->name);
  g_autofree char *done = g_strdup_printf (_ ("Deleted “%s”"), record->name);
  TwQuestion question = { parent,
                          document,
                          heading,
                          _ ("These go with it. Undo brings all back."),
                          .accept = _ ("_Delete"),
                          .destructive = TRUE,
                          .act = delete_record,
                          .kind = kind,
                          .id = id };
  g_autoptr (GError) error = NULL;

  if (kind == TW_KIND_LEVEL) {
    add_level_losses (lines, snapshot, id);
  } else {
    add_area_losses (lines, snapshot, (const TwArea *) record, TW_ID_NONE);
    add_thing_counts (lines, snapshot, id);
  }
  if (lines->len > 0) {
    question.content = tw_question_list_new (lines);
    tw_question_ask (question);
  } else if (delete_record (&question, &error)) {
    tw_document_tell (document, "%s", done);
  } else {
    tw_document_report (document, error);
  }
}

static void
add_lost_things (GPtrArray *lines, TwSnapshot *snapshot, GPtrArray *things)
{
  for (guint i = 0; i < things->len; i++) {
    g_autofree char *label = tw_world_label (snapshot, things->pdata[i]);
    TwRect place = tw_placed_bounds (things->pdata[i]);

    g_ptr_array_add (lines, g_strdup_printf (_ ("%s at %d, %d"), label, place.x, place.y));
  }
  TW_EACH (TwObject, object, tw_snapshot_list (snapshot, TW_KIND_OBJECT)) {
    gconstpointer target = tw_snapshot_get (snapshot, TW_KIND_OBJECT, object->target);

    if (g_ptr_array_find (things, target, NULL) && !g_ptr_array_find (things, object, NULL))
      add_link (lines, snapshot, object);
  }
}

static gboolean
resize (const TwQuestion *question, GError **error)
{
  return tw_area_resize (tw_document_get_project (question->document), question->id, question->bounds, error);
}

gboolean
tw_resize_or_ask (GtkWidget *parent, TwDocument *document, const TwArea *area, TwRect bounds, GError **error)
{
  TwSnapshot *snapshot = tw_document_peek (document);
  g_auto (TwLosses) losses = tw_area_losses (snapshot, area, bounds);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *heading = g_strdup_printf (_ ("Shrink “%s”?"), area->base.name);
  TwQuestion question = { parent,
                          document,
                          heading,
                          _ ("These would be lost. Undo brings all back."),
                          .accept = _ ("_Shrink"),
                          .destructive = TRUE,
                          .act = resize,
                          .id = area->base.id,
                          .bounds = bounds };

  if (!tw_area_check_bounds (snapshot, area, bounds, error))
    return FALSE;
  if (losses.things->len == 0 && !losses.moves_start) {
    if (!resize (&question, error))
      return FALSE;
    if (losses.tiles > 0)
      tw_document_tell (document, ngettext ("Cut off %u painted tile", "Cut off %u painted tiles", losses.tiles),
                        losses.tiles);
    return TRUE;
  }
  if (losses.tiles > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (ngettext ("%u painted tile", "%u painted tiles", losses.tiles), losses.tiles));
  if (losses.moves_start)
    g_ptr_array_add (lines, g_strdup (_ ("The place of the game’s start, which moves inside")));
  add_lost_things (lines, snapshot, losses.things);
  question.content = tw_question_list_new (lines);
  tw_question_ask (question);
  return TRUE;
}
