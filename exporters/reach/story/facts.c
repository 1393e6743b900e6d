/* What is known to be possible, and which deeds made it so. */
#include <glib/gi18n.h>

#include "exporters/reach/story/story.h"
#include "model/kit/weapons.h"

#define MAX_GROWTHS 12 /* then a variable is taken to go on growing */

static guint
hash_fact (gconstpointer data)
{
  const TwFact *fact = data;

  return g_direct_hash (fact->subject) * 31 + fact->aspect;
}

static gboolean
is_same_fact (gconstpointer a, gconstpointer b)
{
  const TwFact *first = a, *second = b;

  return first->subject == second->subject && first->aspect == second->aspect;
}

static void
free_fact (gpointer data)
{
  TwFact *fact = data;

  g_clear_pointer (&fact->deeds, g_ptr_array_unref);
  g_free (fact);
}

GHashTable *
tw_facts_new (void)
{
  return g_hash_table_new_full (hash_fact, is_same_fact, free_fact, NULL);
}

void
tw_deed_free (TwDeed *deed)
{
  g_ptr_array_unref (deed->needs);
  g_free (deed);
}

void
tw_deed_gather (const TwDeed *deed, GHashTable *deeds)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  g_ptr_array_add (waiting, (gpointer) deed);
  for (guint i = 0; i < waiting->len; i++) {
    TwDeed *next = waiting->pdata[i];

    if (next != NULL && g_hash_table_add (deeds, next))
      g_ptr_array_extend (waiting, next->needs, NULL, NULL);
  }
}

TwFact *
tw_story_fact (TwStory *story, gconstpointer subject, guint aspect)
{
  const TwFact fresh = { subject, aspect, .range = aspect >= TW_ASPECT_RESULT ? TW_NO_NUMBER : (TwRange){ 0, 0 } };
  TwFact *fact = g_hash_table_lookup (story->facts, &fresh);

  if (fact == NULL) {
    fact = g_memdup2 (&fresh, sizeof fresh);
    g_hash_table_add (story->facts, fact);
  }
  return fact;
}

TwRange
tw_story_read (TwStory *story, gconstpointer subject, guint aspect)
{
  TwFact *fact = tw_story_fact (story, subject, aspect);

  if (story->event != NULL && fact->deeds != NULL)
    g_ptr_array_add (story->read, fact);
  return fact->range;
}

gboolean
tw_story_can_be (TwStory *story, gconstpointer subject, guint aspect)
{
  return tw_story_read (story, subject, aspect).high > 0;
}

TwDeed *
tw_story_deed (TwStory *story)
{
  if (story->deed == NULL) {
    story->deed = g_new (TwDeed, 1);
    *story->deed = (TwDeed){ story->event, story->deeds->len, g_ptr_array_new () };
    g_ptr_array_add (story->deeds, story->deed);
  }
  for (guint i = 0; i < story->read->len; i++)
    g_ptr_array_extend (story->deed->needs, ((const TwFact *) story->read->pdata[i])->deeds, NULL, NULL);
  g_ptr_array_set_size (story->read, 0);
  return story->deed;
}

static void
widen (TwStory *story, TwFact *fact, TwRange range)
{
  fact->range = range;
  story->changed = TRUE;
  if (fact->aspect >= TW_ASPECT_RESULT)
    return;
  if (fact->deeds == NULL)
    fact->deeds = g_ptr_array_new ();
  g_ptr_array_add (fact->deeds, tw_story_deed (story));
}

void
tw_story_learn (TwStory *story, gconstpointer subject, guint aspect, TwRange range)
{
  TwFact *fact = tw_story_fact (story, subject, aspect);
  const TwRange old = fact->range;

  if (range.low > range.high || (range.low >= old.low && range.high <= old.high))
    return;
  if (++fact->growths > MAX_GROWTHS)
    range = (TwRange){ range.low < old.low ? G_MININT16 : old.low, range.high > old.high ? G_MAXINT16 : old.high };
  widen (story, fact, (TwRange){ MIN (range.low, old.low), MAX (range.high, old.high) });
}

void
tw_story_allow (TwStory *story, gconstpointer subject, guint aspect)
{
  tw_story_learn (story, subject, aspect, (TwRange){ 1, 1 });
}

void
tw_story_give (TwStory *story, gconstpointer giver, const TwActorType *item, int amount, gboolean repeats)
{
  TwEvent *event = story->event;
  TwFact *fact = tw_story_fact (story, item, TW_ASPECT_VALUE);
  const int limit = tw_item_limit (story->snapshot, item), most = limit > 0 ? limit : G_MAXINT16;
  int counted;

  if (event->gifts == NULL)
    event->gifts = g_hash_table_new (NULL, NULL);
  counted = GPOINTER_TO_INT (g_hash_table_lookup (event->gifts, giver));
  if (amount > 0 && repeats)
    amount = G_MAXINT16;
  if (amount <= counted)
    return;
  g_hash_table_insert (event->gifts, (gpointer) giver, GINT_TO_POINTER (amount));
  if (fact->range.high < most)
    widen (story, fact, (TwRange){ 0, MIN (fact->range.high + amount - counted, most) });
  if (item->projectile != TW_ID_NONE)
    tw_story_allow (story, NULL, TW_ASPECT_ARMED);
}

TwProblem *
tw_story_assume (TwStory *story, const char *code, gconstpointer record, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  if (story->supposing || !g_hash_table_add (story->assumed, g_strdup_printf ("%s %p", code, record)))
    return NULL;
  va_start (arguments, format);
  message = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  return tw_problems_add (story->assumptions, TW_SEVERITY_WARNING, code, record, "%s", message);
}
