/* The areas, the pickups and the ending that the walk did not come to. */
#include <glib/gi18n.h>

#include "exporters/reach/story/story.h"

static gboolean
is_known (const GPtrArray *known, const TwArea *area)
{
  for (guint i = 0; i < known->len; i++) {
    const TwProblem *problem = known->pdata[i];

    if (problem->id == area->base.id && g_str_equal (problem->code, "unreachable-area"))
      return TRUE;
  }
  return FALSE;
}

static void
check_pickups (TwStory *story, const TwRoom *room, GPtrArray *problems)
{
  for (guint i = 0; i < room->events->len; i++) {
    const TwEvent *event = room->events->pdata[i];
    g_autofree char *name = NULL;

    if (event->kind != TW_EVENT_PICKUP || event->fired)
      continue;
    name = tw_story_name (story->snapshot, event->record);
    tw_story_locate (story->snapshot,
                     tw_problems_add (problems, TW_SEVERITY_WARNING, "unreachable-item", event->record,
                                      event->node == TW_NO_NODE
                                          ? N_ ("The player cannot take %s in \"%s\": they cannot get to it.")
                                          : N_ ("The player cannot take %s in \"%s\": it is hidden, and nothing they "
                                                "can do reveals it."),
                                      name, room->area->source->base.name),
                     event->record);
  }
}

static const TwNode *
find_setting (const TwScript *script, const TwFlag *flag)
{
  for (guint i = 0; script->valid && i < script->nodes->len; i++) {
    const TwNode *node = script->nodes->pdata[i];

    if (node->type != TW_NODE_COMMAND)
      continue;
    if (node->command->id == TW_SCRIPT_ENDING ||
        (node->command->id == TW_SCRIPT_SET && node->children[0]->record == &flag->base))
      return node;
  }
  return NULL;
}

/* At a script that sets it; one that runs, if there is any. */
static void
report_ending (TwStory *story, const TwFlag *flag, GPtrArray *problems)
{
  const TwSource *setter = NULL;
  const TwNode *line = NULL;
  gboolean runs = FALSE;

  TW_EACH (TwSource, source, tw_snapshot_list (story->snapshot, TW_KIND_SCRIPT)) {
    const gboolean has_run = g_hash_table_contains (story->scripts, source);
    const TwNode *found = find_setting (tw_story_script (story, source), flag);

    if (found != NULL && (setter == NULL || (has_run && !runs))) {
      setter = source;
      line = found;
      runs = has_run;
    }
  }
  if (setter == NULL) {
    tw_problems_add (problems, TW_SEVERITY_WARNING, "unreachable-ending", flag,
                     "The game cannot be finished: no script sets its ending, \"%s\".", flag->base.name);
    return;
  }
  tw_problem_locate_in_text (
      tw_problems_add (problems, TW_SEVERITY_WARNING, "unreachable-ending", setter,
                       runs
                           ? N_ ("The game cannot be finished: \"%s\" never gets to where it sets \"%s\".")
                           : N_ ("The game cannot be finished: the player gets to nothing that runs \"%s\", which sets "
                                 "\"%s\"."),
                       setter->base.name, flag->base.name),
      line->span.line, line->span.column);
}

void
tw_story_find_missing (TwStory *story, const GPtrArray *known, GPtrArray *problems)
{
  const TwFlag *ending = tw_story_ending (story);

  if (ending == NULL)
    tw_story_assume (story, "no-ending", NULL,
                     "No story flag is the game's ending, so a last area with no way back is taken to be meant.");
  else if (!tw_story_can_be (story, ending, TW_ASPECT_VALUE))
    report_ending (story, ending, problems);
  for (guint i = 0; i < story->rooms->len; i++) {
    const TwRoom *room = story->rooms->pdata[i];
    const TwArea *area = room->area->source;

    if (room->layers->len > 0)
      check_pickups (story, room, problems);
    else if (!is_known (known, area))
      tw_problems_add (problems, TW_SEVERITY_WARNING, "unreachable-area", area,
                       "The player cannot get to \"%s\": each way there is locked or out of reach.", area->base.name);
  }
}
