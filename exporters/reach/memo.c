/* For each start there is a tree. An entry holds a run's questions from where it forked off another, and its outcome.
 * Entries never change but for the heads of lists, so readers take no lock. */
#include "exporters/reach/memo.h"

#define BUCKETS 0x10000
#define MOST_BYTES (48 << 20)

typedef struct {
  TwBody body; /* within its tile */
  TwTechnique technique;
  guint16 touch_links;
  GQuark rules;
} Start;

G_STATIC_ASSERT (sizeof (Start) == sizeof (TwBody) + sizeof (TwTechnique) + sizeof (guint16) + sizeof (GQuark));

typedef struct Entry Entry;

struct Entry {
  Entry *sibling;
  guint16 fork_at, fork_answer; /* the question of its parent's that had another answer here */
  guint16 count;
  Entry *forks;
  TwOutcome outcome;
  TwQuestion questions[]; /* and then the trail */
};

typedef struct Root {
  struct Root *next;
  Start start;
  Entry *entry;
} Root;

struct TwMemo {
  GMutex lock; /* for adding */
  GPtrArray *blocks;
  gsize bytes;
  guint runs;
  Root *buckets[BUCKETS];
};

/* Where a look-up that failed left the tree. */
typedef struct {
  Entry *entry;
  guint at, asked;
} Miss;

TwMemo *
tw_memo_new (void)
{
  TwMemo *memo = g_new0 (TwMemo, 1);

  g_mutex_init (&memo->lock);
  memo->blocks = g_ptr_array_new_with_free_func (g_free);
  return memo;
}

void
tw_memo_free (TwMemo *memo)
{
  g_ptr_array_unref (memo->blocks);
  g_mutex_clear (&memo->lock);
  g_free (memo);
}

void
tw_memo_make_room (TwMemo *memo)
{
  if (memo->bytes < MOST_BYTES)
    return;
  g_ptr_array_set_size (memo->blocks, 0);
  memset ((void *) memo->buckets, 0, sizeof memo->buckets);
  memo->bytes = 0;
}

guint
tw_memo_count_runs (const TwMemo *memo)
{
  return memo->runs;
}

static Root **
bucket_of (TwMemo *memo, const Start *start)
{
  guint64 words[2] = { 0 }, technique;

  G_STATIC_ASSERT (sizeof words >= sizeof start->technique);
  memcpy (words, &start->technique, sizeof start->technique);
  technique = words[0] + 257 * words[1] + start->rules;
  return &memo->buckets[(tw_body_hash (&start->body) + (technique * 0x9e3779b97f4a7c15U >> 40)) % BUCKETS];
}

static const Entry *
look_up (TwMemo *memo, const Start *start, const TwCourse *course, const TwBody *from, Miss *miss)
{
  const guint8 x = from->x >> 8, y = from->y >> 8;
  const Root *root = g_atomic_pointer_get (bucket_of (memo, start));

  while (root != NULL && memcmp (&root->start, start, sizeof *start) != 0)
    root = root->next;
  *miss = (Miss){ 0 };
  for (Entry *entry = root != NULL ? root->entry : NULL; entry != NULL;) {
    guint16 answer = 0;
    guint at;

    for (at = 0; at < entry->count; at++) {
      const TwQuestion *question = &entry->questions[at];

      answer = tw_course_answer (course, question->topic, x + question->at.x, y + question->at.y);
      if (answer != question->answer)
        break;
    }
    if (at == entry->count)
      return entry;
    *miss = (Miss){ entry, at, miss->asked + at + 1 };
    entry = g_atomic_pointer_get (&entry->forks);
    while (entry != NULL && (entry->fork_at != at || entry->fork_answer != answer))
      entry = entry->sibling;
  }
  return NULL;
}

static gpointer
allocate (TwMemo *memo, gsize size)
{
  gpointer block = g_malloc0 (size);

  g_ptr_array_add (memo->blocks, block);
  memo->bytes += size;
  return block;
}

static void
add (TwMemo *memo, const Start *start, const Miss *miss, const TwRun *run)
{
  const guint count = run->question_count - miss->asked;
  const gsize trail_size = sizeof (TwOffset) * run->outcome.trail_length;
  Entry *entry = allocate (memo, sizeof *entry + sizeof (TwQuestion) * count + trail_size);

  entry->count = count;
  memcpy (entry->questions, run->questions + miss->asked, sizeof (TwQuestion) * count);
  entry->outcome = run->outcome;
  entry->outcome.trail = (const TwOffset *) &entry->questions[count];
  if (trail_size > 0)
    memcpy (&entry->questions[count], run->outcome.trail, trail_size);
  if (miss->entry != NULL) {
    entry->fork_at = miss->at;
    entry->fork_answer = run->questions[miss->asked - 1].answer;
    entry->sibling = miss->entry->forks;
    g_atomic_pointer_set (&miss->entry->forks, entry);
  } else {
    Root *root = allocate (memo, sizeof *root);

    *root = (Root){ *bucket_of (memo, start), *start, entry };
    g_atomic_pointer_set (bucket_of (memo, start), root);
  }
}

const TwOutcome *
tw_memo_run (TwMemo *memo, const TwCourse *course, const TwBody *from, TwTechnique technique)
{
  Start start = { *from, technique, course->touch_links, course->rules_key };
  const Entry *known;
  const TwRun *run;
  Miss miss;

  start.body.x &= 0xff;
  start.body.y &= 0xff;
  known = memo != NULL ? look_up (memo, &start, course, from, &miss) : NULL;
  if (known != NULL)
    return &known->outcome;
  run = tw_run_technique (course, from, technique, NULL);
  if (memo != NULL) {
    g_mutex_lock (&memo->lock);
    memo->runs++;
    /* Another thread may have grown the tree meanwhile. A run from outside the area may have left it elsewhere. */
    if (memo->bytes < MOST_BYTES && run->question_count > 0 && look_up (memo, &start, course, from, &miss) == NULL &&
        run->question_count >= miss.asked)
      add (memo, &start, &miss, run);
    g_mutex_unlock (&memo->lock);
  }
  return &run->outcome;
}
