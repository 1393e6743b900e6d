#include "editor/lab/expectations.h"

#include <glib/gi18n.h>

#include "model/field.h"

static const char *
name_of (TwSnapshot *snapshot, TwKind kind, TwId id)
{
  const TwRecord *record = tw_snapshot_get (snapshot, kind, id);

  return record != NULL ? record->name : "?";
}

const char *
tw_expectation_kind_name (TwExpectationKind kind)
{
  const TwField *list = tw_fields_find (tw_kind_info (TW_KIND_RECORDING)->fields, "expectations");

  return tw_fields_find (list->items, "kind")->names[kind];
}

/* The record that it is about; NULL if that has been deleted, or it needs none. */
static const TwRecord *
subject_of (TwSnapshot *snapshot, const TwExpectation *expectation)
{
  switch (expectation->kind) {
  case TW_EXPECT_AREA:
  case TW_EXPECT_TILE:
    return tw_snapshot_get (snapshot, TW_KIND_AREA, expectation->area);
  case TW_EXPECT_FLAG:
    return tw_snapshot_get (snapshot, TW_KIND_FLAG, expectation->flag);
  case TW_EXPECT_ITEM:
    return tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, expectation->item);
  default:
    return NULL;
  }
}

gboolean
tw_expectation_has_subject (TwSnapshot *snapshot, const TwExpectation *expectation)
{
  return expectation->kind == TW_EXPECT_FULL_RATE || subject_of (snapshot, expectation) != NULL;
}

char *
tw_expectation_describe (TwSnapshot *snapshot, const TwExpectation *expectation)
{
  const TwRecord *subject = subject_of (snapshot, expectation);
  const char *name = subject != NULL ? subject->name : "?";

  switch (expectation->kind) {
  case TW_EXPECT_AREA:
    return g_strdup_printf (_ ("Reaches \"%s\""), name);
  case TW_EXPECT_FLAG:
    return g_strdup_printf (_ ("Ends with flag \"%s\" set"), name);
  case TW_EXPECT_ITEM:
    return g_strdup_printf (_ ("Ends with \"%s\""), name);
  case TW_EXPECT_TILE:
    return g_strdup_printf (_ ("Ends in \"%s\" at %d,%d"), name, expectation->at.x, expectation->at.y);
  default:
    return g_strdup (_ ("Loses no frame"));
  }
}

static const TwMoment *
find_entry (const TwOutcome *outcome, TwId area)
{
  for (guint i = 0; i < outcome->entered->len; i++) {
    if (g_array_index (outcome->entered, TwMoment, i).area == area)
      return &g_array_index (outcome->entered, TwMoment, i);
  }
  return NULL;
}

static void
judge_rate (TwVerdict *verdict, TwSnapshot *snapshot, const GArray *lost)
{
  const TwMoment *where = &verdict->where;

  verdict->met = lost->len == 0;
  if (verdict->met)
    return;
  verdict->where = g_array_index (lost, TwMoment, 0);
  /* Translators: what it loses is frames of the display. */
  verdict->finding = g_strdup_printf (ngettext ("It loses %u, the first at frame %u, in \"%s\" at %d,%d.",
                                                "It loses %u, the first at frame %u, in \"%s\" at %d,%d.", lost->len),
                                      lost->len, where->turn, name_of (snapshot, TW_KIND_AREA, where->area),
                                      where->tile.x, where->tile.y);
}

static void
judge (TwVerdict *verdict, TwSnapshot *snapshot, const TwOutcome *outcome)
{
  const TwExpectation *expected = &verdict->expectation;
  const TwGameState *state = outcome->state;
  const TwMoment *entry = find_entry (outcome, expected->area);

  verdict->where = (TwMoment){ outcome->turns, state->area, tw_game_state_get_tile (state) };
  if (expected->kind == TW_EXPECT_FULL_RATE) {
    judge_rate (verdict, snapshot, outcome->lost);
  } else if (subject_of (snapshot, expected) == NULL) {
    verdict->finding = g_strdup (_ ("It names nothing, or something that has been deleted."));
  } else if (expected->kind == TW_EXPECT_AREA && entry != NULL) {
    verdict->met = TRUE;
    verdict->where = *entry;
    verdict->finding = g_strdup_printf (_ ("At frame %u."), entry->turn);
  } else if (expected->kind == TW_EXPECT_FLAG) {
    verdict->met = tw_game_state_has_flag (state, expected->flag);
    if (!verdict->met)
      verdict->finding = g_strdup (
          tw_state_map_has_flag (state->map, expected->flag) ? _ ("It is clear.") : _ ("Nothing in the game uses it."));
  } else if (expected->kind == TW_EXPECT_ITEM) {
    verdict->met = tw_game_state_count_item (state, expected->item) > 0 || state->weapon == expected->item;
    if (!verdict->met)
      verdict->finding = g_strdup (_ ("The player has none."));
  } else {
    verdict->met = expected->kind == TW_EXPECT_TILE && state->area == expected->area &&
                   verdict->where.tile.x == expected->at.x && verdict->where.tile.y == expected->at.y;
    if (!verdict->met)
      verdict->finding =
          g_strdup_printf (_ ("The player ends in \"%s\" at %d,%d."), name_of (snapshot, TW_KIND_AREA, state->area),
                           verdict->where.tile.x, verdict->where.tile.y);
  }
}

static void
clear_verdict (gpointer verdict)
{
  g_free (((TwVerdict *) verdict)->claim);
  g_free (((TwVerdict *) verdict)->finding);
}

GArray *
tw_expectations_judge (const GArray *expectations, const TwOutcome *outcome)
{
  TwSnapshot *snapshot = tw_state_map_get_snapshot (outcome->state->map);
  GArray *verdicts = g_array_new (FALSE, FALSE, sizeof (TwVerdict));

  g_array_set_clear_func (verdicts, clear_verdict);
  for (guint i = 0; i < expectations->len; i++) {
    TwVerdict verdict = { .expectation = g_array_index (expectations, TwExpectation, i) };

    verdict.claim = tw_expectation_describe (snapshot, &verdict.expectation);
    judge (&verdict, snapshot, outcome);
    if (verdict.finding == NULL)
      verdict.finding = g_strdup ("");
    g_array_append_val (verdicts, verdict);
  }
  return verdicts;
}

guint
tw_verdicts_count_failed (const GArray *verdicts)
{
  guint failed = 0;

  for (guint i = 0; i < verdicts->len; i++)
    failed += !g_array_index (verdicts, TwVerdict, i).met;
  return failed;
}

static void
expect (TwRecording *recording, TwExpectation expectation)
{
  if (recording->expectations->len < TW_MAX_LIST_LENGTH)
    g_array_append_val (recording->expectations, expectation);
}

void
tw_expectations_suggest (TwRecording *recording, const TwOutcome *outcome)
{
  const TwGameState *state = outcome->state;

  g_array_set_size (recording->expectations, 0);
  for (guint i = 1; i < outcome->entered->len; i++) {
    const TwMoment *entry = &g_array_index (outcome->entered, TwMoment, i);

    if (find_entry (outcome, entry->area) == entry)
      expect (recording, (TwExpectation){ TW_EXPECT_AREA, .area = entry->area });
  }
  for (guint i = 0; i < state->flags->len; i++)
    expect (recording, (TwExpectation){ TW_EXPECT_FLAG, .flag = g_array_index (state->flags, TwSetFlag, i).flag });
  for (guint i = 0; i < state->items->len; i++)
    expect (recording, (TwExpectation){ TW_EXPECT_ITEM, .item = g_array_index (state->items, TwHeldItem, i).item });
  expect (recording, (TwExpectation){ TW_EXPECT_TILE, .area = state->area, .at = tw_game_state_get_tile (state) });
  if (outcome->lost->len == 0)
    expect (recording, (TwExpectation){ .kind = TW_EXPECT_FULL_RATE });
}
