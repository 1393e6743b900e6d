#include "tests/vice/menu.h"

#include "tests/support/engine.h"

#define COLUMNS 40
#define MAX_ITEMS (C64_MAX_SAVE_SLOTS + 2)
#define FADE_FRAMES 22
#define KERNAL_IN 0x02 /* of $01 */

/* TRUE for the first label. */
static gboolean
run_to_either (TwVice *vice, const char *label, const char *other)
{
  guint16 reached;

  do
    reached = tw_vice_run_to_either (vice, tw_engine_address (label), tw_engine_address (other));
  while (reached >= C64_TILESET_START && (tw_vice_registers (vice).bank & KERNAL_IN) != 0);
  return reached == tw_engine_address (label);
}

void
tw_menu_run_to (TwVice *vice, const char *label)
{
  do
    tw_vice_run_to (vice, tw_engine_address (label));
  while ((tw_vice_registers (vice).bank & KERNAL_IN) != 0);
}

gboolean
tw_menu_comes (TwVice *vice)
{
  if (tw_vice_registers (vice).pc != tw_engine_address ("menu_frame") || (tw_vice_registers (vice).bank & KERNAL_IN))
    return run_to_either (vice, "menu_frame", "show_frame");
  return TRUE;
}

void
tw_menu_await (TwVice *vice)
{
  for (int i = 0; i < FADE_FRAMES; i++)
    tw_menu_run_to (vice, "menu_frame");
}

/* The cursor becomes a ">" straight before the text. */
static char *
read_item (TwVice *vice, int place)
{
  guint8 row[COLUMNS];
  GString *text = g_string_new (NULL);

  tw_vice_read (vice, TW_VICE_RAM, C64_SCREEN + (C64_ITEM_ROW + 2 * place) * COLUMNS, row, sizeof row);
  for (int i = 0; i < COLUMNS; i++) {
    g_string_append_c (text, (char) (row[i] == C64_SIGN_CURSOR ? '>' : row[i] + C64_FONT_FIRST));
    i += row[i] == C64_SIGN_CURSOR;
  }
  return g_strstrip (g_string_free (text, FALSE));
}

char *
tw_menu_read (TwVice *vice)
{
  GString *page = g_string_new (NULL);

  for (int place = 0; place < MAX_ITEMS; place++) {
    g_autofree char *item = read_item (vice, place);

    if (item[0] != '\0')
      g_string_append_printf (page, "%s%s", place > 0 ? ", " : "", item);
  }
  return g_string_free (page, FALSE);
}

void
tw_menu_push (TwVice *vice, guint switches)
{
  gboolean stays;

  tw_vice_set_joystick (vice, 0);
  tw_menu_run_to (vice, "menu_frame");
  tw_vice_set_joystick (vice, switches);
  stays = run_to_either (vice, "menu_frame", "leave_menu");
  tw_vice_set_joystick (vice, 0);
  if (stays)
    tw_menu_run_to (vice, "menu_frame");
}

void
tw_menu_choose (TwVice *vice, const char *pattern)
{
  for (int tries = 0; tries <= MAX_ITEMS; tries++) {
    g_autofree char *item = read_item (vice, tw_vice_peek (vice, tw_engine_address ("chosen_item")));

    if (g_pattern_match_simple (pattern, item + (item[0] == '>'))) {
      tw_menu_push (vice, TW_JOYSTICK_FIRE);
      return;
    }
    tw_menu_push (vice, TW_JOYSTICK_DOWN);
  }
  g_error ("\"%s\" cannot be chosen from: %s", pattern, tw_menu_read (vice));
}
