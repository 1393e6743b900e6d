/* Short words for the tests of saves. */
#pragma once

#include "tests/c64runtime/scripted.h"

static inline void
set_slots (Scene *s, int slots)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_test_snapshot (s->world)));

  game->save_slots = slots;
  game->start_area = s->area;
  game->start = (TwPoint){ 5, FLOOR - 1 };
  keep (s, game);
}

static inline TwId
make_checkpoint (Scene *s, TwId id)
{
  TwArea *area = edit (s, TW_KIND_AREA, id);

  area->checkpoint = TRUE;
  return keep (s, area);
}

/* Each push down counts a up, and saves. b says whether that worked. */
static inline void
save_on_down (Scene *s, int slots)
{
  set_slots (s, slots);
  set_entry_script (s, s->area,
                    add_script (s, "while true\nif pressed down\na += 1\nb = save\nwhile pressed down\nwait 2\nend\n"
                                   "end\nwait 2\nend"));
}

/* Makes the game's state larger by so many bytes. */
static inline void
add_state (Scene *s, guint bytes)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < bytes / 2; i++)
    g_string_append_printf (text, "global g%u\ng%u += %u\n", i, i, i % 100);
  for (guint i = 0; i < bytes % 2 * 8; i++) {
    g_autofree char *name = g_strdup_printf ("Padding %u", i);

    add_flag (s, name);
    g_string_append_printf (text, "set \"%s\"\n", name);
  }
  set_game_scripts (s, add_named_script (s, "Padding", text->str), TW_ID_NONE);
}
