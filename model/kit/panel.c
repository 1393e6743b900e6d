#include "model/kit/panel.h"

#include <glib/gi18n.h>

#include "model/field.h"
#include "model/geometry.h"
#include "model/kit/weapons.h"
#include "model/text/font.h"
#include "model/world/actors/traits.h"

#define HEART "♥"
#define BAR_CHARS 10
#define AMMO_CHARS (C64_MAGAZINE_WIDTH + C64_AMMO_WIDTH - 1)
#define ARMOUR_CHARS (C64_ARMOUR_WIDTH - 2)
#define RIGHT (1 + C64_PANEL_WIDTH)

static const struct {
  const char *name;
  int colour, width;
} kinds[TW_N_PANEL_SHOWS] = {
  [TW_PANEL_TEXT] = { N_ ("text"), 10, 4 },
  [TW_PANEL_TITLE] = { N_ ("title"), 14, 12 },
  [TW_PANEL_MESSAGE] = { N_ ("message"), 1, C64_PANEL_WIDTH },
  [TW_PANEL_HEALTH] = { N_ ("health"), 5, BAR_CHARS },
  [TW_PANEL_BOSS_HEALTH] = { N_ ("boss’s health"), 10, C64_PANEL_WIDTH - C64_BOSS_NAME_WIDTH - 1 },
  [TW_PANEL_WEAPON] = { N_ ("weapon"), 14, C64_WEAPON_NAME_WIDTH },
  [TW_PANEL_AMMUNITION] = { N_ ("ammunition"), 7, AMMO_CHARS },
  [TW_PANEL_ARMOUR] = { N_ ("armour"), 15, ARMOUR_CHARS },
  [TW_PANEL_COUNT] = { N_ ("count"), 7, 3 },
};

gboolean
tw_panel_is_standard (TwSnapshot *snapshot)
{
  return tw_snapshot_game (snapshot)->presentation.panel->len == 0;
}

static const TwActorType *
find_item (TwSnapshot *snapshot, TwId id)
{
  const TwActorType *item = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, id);

  return item != NULL && item->item ? item : NULL;
}

gboolean
tw_panel_can_show (TwSnapshot *snapshot, TwPanelShows shows)
{
  const TwCombat *combat = &tw_snapshot_game (snapshot)->combat;

  if (shows == TW_PANEL_ARMOUR)
    return combat->on && find_item (snapshot, combat->armour) != NULL;
  if (shows != TW_PANEL_AMMUNITION)
    return TRUE;
  TW_EACH (TwActorType, type, tw_snapshot_list (snapshot, TW_KIND_ACTOR_TYPE)) {
    if (tw_weapon_ammo (snapshot, type) != NULL)
      return TRUE;
  }
  return FALSE;
}

static TwPanelPart *
append (GArray *parts, TwPanelShows shows, int column, int row, const char *text)
{
  const TwPanelPart part = { shows, column, row, kinds[shows].width, kinds[shows].colour, g_strdup (text), TW_ID_NONE };

  g_array_append_val (parts, part);
  return &g_array_index (parts, TwPanelPart, parts->len - 1);
}

/* As c64runtime/actors/status.s has them. */
static void
append_standard (TwSnapshot *snapshot, GArray *parts)
{
  const int ammo = tw_panel_can_show (snapshot, TW_PANEL_AMMUNITION) ? AMMO_CHARS + 1 : 0;
  const int armour = tw_panel_can_show (snapshot, TW_PANEL_ARMOUR) ? C64_ARMOUR_WIDTH : 0;

  append (parts, TW_PANEL_TEXT, 1, 0, HEART);
  append (parts, TW_PANEL_HEALTH, 2, 0, "");
  append (parts, TW_PANEL_WEAPON, RIGHT - C64_WEAPON_NAME_WIDTH, 0, "")->width -= ammo + armour;
  if (ammo > 0)
    append (parts, TW_PANEL_AMMUNITION, RIGHT - armour - AMMO_CHARS, 0, "");
  if (armour > 0) {
    append (parts, TW_PANEL_TEXT, RIGHT - ARMOUR_CHARS - 1, 0, HEART)->colour = kinds[TW_PANEL_ARMOUR].colour;
    append (parts, TW_PANEL_ARMOUR, RIGHT - ARMOUR_CHARS, 0, "");
  }
  append (parts, TW_PANEL_MESSAGE, 1, 1, "");
  append (parts, TW_PANEL_BOSS_HEALTH, RIGHT - kinds[TW_PANEL_BOSS_HEALTH].width, 1, "");
}

TwGame *
tw_panel_edit (TwSnapshot *snapshot)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (snapshot));

  if (tw_panel_is_standard (snapshot))
    append_standard (snapshot, game->presentation.panel);
  return game;
}

static void
clear_part (gpointer part)
{
  g_free (((TwPanelPart *) part)->text);
}

GArray *
tw_panel_parts (TwSnapshot *snapshot)
{
  const GArray *own = tw_snapshot_game (snapshot)->presentation.panel;
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (TwPanelPart));

  g_array_set_clear_func (parts, clear_part);
  for (guint i = 0; i < own->len; i++) {
    TwPanelPart part = g_array_index (own, TwPanelPart, i);

    part.text = g_strdup (part.text);
    g_array_append_val (parts, part);
  }
  if (own->len == 0)
    append_standard (snapshot, parts);
  return parts;
}

const TwPanelPart *
tw_panel_find (const GArray *parts, TwPanelShows shows)
{
  for (guint i = 0; i < parts->len; i++) {
    if (g_array_index (parts, TwPanelPart, i).shows == shows)
      return &g_array_index (parts, TwPanelPart, i);
  }
  return NULL;
}

/* The codes of a text's chars. */
static GString *
spell (const char *text)
{
  GString *codes = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    if (g_str_has_prefix (at, HEART))
      g_string_append_c (codes, (char) (C64_SIGN_HEART + C64_FONT_FIRST));
    else
      tw_font_spell (codes, g_utf8_get_char (at));
  }
  for (gsize i = 0; i < codes->len; i++)
    codes->str[i] = (char) ((guint8) codes->str[i] - C64_FONT_FIRST);
  return codes;
}

gboolean
tw_panel_has_width (TwPanelShows shows)
{
  return shows != TW_PANEL_TEXT && shows != TW_PANEL_AMMUNITION && shows != TW_PANEL_ARMOUR;
}

TwRect
tw_panel_part_bounds (const TwPanelPart *part)
{
  TwRect bounds = { part->column, part->row, part->width, 1 };

  if (part->shows == TW_PANEL_TEXT) {
    g_autoptr (GString) codes = spell (part->text);

    bounds.width = MAX ((int) codes->len, 1);
  } else if (!tw_panel_has_width (part->shows)) {
    bounds.width = kinds[part->shows].width;
  }
  return bounds;
}

static gboolean
is_single (TwPanelShows shows)
{
  return shows != TW_PANEL_TEXT && shows != TW_PANEL_TITLE && shows != TW_PANEL_COUNT;
}

/* A boss's bar takes the end of the message's place for as long as it shows. */
static gboolean
clash (const TwPanelPart *a, const TwPanelPart *b)
{
  const guint pair = 1U << a->shows | 1U << b->shows;

  return pair != (1U << TW_PANEL_MESSAGE | 1U << TW_PANEL_BOSS_HEALTH) &&
         tw_rect_overlaps (tw_panel_part_bounds (a), tw_panel_part_bounds (b));
}

static char *
describe_lacking (const char *text)
{
  const char *lacking = tw_font_find_lacking (text);

  while (lacking != NULL && g_str_has_prefix (lacking, HEART))
    lacking = tw_font_find_lacking (lacking + strlen (HEART));
  return lacking != NULL ? tw_font_describe_lacking (lacking) : NULL;
}

char *
tw_panel_describe_fault (TwSnapshot *snapshot, const GArray *parts, guint index)
{
  const TwPanelPart *part = &g_array_index (parts, TwPanelPart, index);
  const char *name = _ (kinds[part->shows].name);
  const int over = part->column + tw_panel_part_bounds (part).width - C64_PANEL_COLUMNS;

  if (over > 0)
    return g_strdup_printf (ngettext ("The panel’s %s in row %d ends %d char beyond its edge.",
                                      "The panel’s %s in row %d ends %d chars beyond its edge.", over),
                            name, part->row, over);
  if (is_single (part->shows) && tw_panel_find (parts, part->shows) != part)
    return g_strdup_printf (_ ("The panel shows the %s twice."), name);
  if (part->shows == TW_PANEL_COUNT && find_item (snapshot, part->item) == NULL)
    return g_strdup_printf (_ ("The panel’s count at column %d of row %d has no item to count."), part->column,
                            part->row);
  if (part->shows == TW_PANEL_COUNT && part->width > TW_PANEL_COUNT_DIGITS)
    return g_strdup_printf (_ ("The panel’s count at column %d of row %d has %d digits, %d more than the limit of %d."),
                            part->column, part->row, part->width, part->width - TW_PANEL_COUNT_DIGITS,
                            TW_PANEL_COUNT_DIGITS);
  for (guint i = 0; i < parts->len; i++) {
    const TwPanelPart *other = &g_array_index (parts, TwPanelPart, i);

    if (i != index && clash (part, other))
      return g_strdup_printf (_ ("The panel’s %s at column %d of row %d overlaps its %s."), name, part->column,
                              part->row, _ (kinds[other->shows].name));
  }
  return part->shows == TW_PANEL_TEXT ? describe_lacking (part->text) : NULL;
}

static const char *
longest_name (TwSnapshot *snapshot, TwPanelShows shows, TwPanelScene scene)
{
  const gboolean of_area = shows == TW_PANEL_MESSAGE && scene != TW_PANEL_IN_FIGHT;
  const char *longest = NULL;

  if (shows == TW_PANEL_TITLE)
    return tw_snapshot_game (snapshot)->base.name;
  TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, of_area ? TW_KIND_AREA : TW_KIND_ACTOR_TYPE)) {
    const TwActorType *type = (const TwActorType *) record;

    if ((of_area || (shows == TW_PANEL_WEAPON ? tw_actor_type_is_weapon (type) : type->boss)) &&
        (longest == NULL || strlen (record->name) > strlen (longest)))
      longest = record->name;
  }
  /* The stand-ins are untranslated, as the game's font draws them. */
  return longest != NULL ? longest : of_area ? "Area" : shows == TW_PANEL_WEAPON ? "Weapon" : "Boss";
}

static void
fill_part (TwSnapshot *snapshot, const TwPanelPart *part, TwPanelScene scene, TwPanelCells *cells)
{
  const int width = MIN (tw_panel_part_bounds (part).width, C64_PANEL_COLUMNS - part->column);
  guint8 codes[C64_PANEL_COLUMNS] = { 0 };

  if (part->shows == TW_PANEL_TEXT || part->shows == TW_PANEL_AMMUNITION) {
    g_autoptr (GString) text = spell (part->shows == TW_PANEL_TEXT ? part->text : "00/000");

    memcpy (codes, text->str, MIN (text->len, sizeof codes));
  } else if (part->shows == TW_PANEL_HEALTH || part->shows == TW_PANEL_BOSS_HEALTH) {
    memset (codes, C64_SIGN_BAR + 2, sizeof codes);
  } else if (part->shows == TW_PANEL_ARMOUR || part->shows == TW_PANEL_COUNT) {
    memset (codes, '0' - C64_FONT_FIRST, sizeof codes);
  } else {
    tw_font_fit_name (codes, part->shows == TW_PANEL_MESSAGE ? C64_PANEL_WIDTH : (guint) width,
                      longest_name (snapshot, part->shows, scene));
  }
  for (int i = 0; i < width; i++) {
    if (codes[i] != 0)
      cells->rows[part->row][part->column + i] = (TwPanelCell){ codes[i], (guint8) part->colour };
  }
}

TwPanelCells
tw_panel_fill (TwSnapshot *snapshot, TwPanelScene scene)
{
  g_autoptr (GArray) parts = tw_panel_parts (snapshot);
  const TwPanelPart *boss = tw_panel_find (parts, TW_PANEL_BOSS_HEALTH);
  TwPanelCells cells = { 0 };

  for (guint i = 0; i < parts->len; i++) {
    const TwPanelPart *part = &g_array_index (parts, TwPanelPart, i);

    if (part->shows == TW_PANEL_TEXT || part->shows == TW_PANEL_TITLE ||
        (scene != TW_PANEL_LABELS && part != boss && tw_panel_can_show (snapshot, part->shows)))
      fill_part (snapshot, part, scene, &cells);
  }
  if (scene == TW_PANEL_IN_FIGHT && boss != NULL)
    fill_part (snapshot, boss, scene, &cells);
  return cells;
}

void
tw_panel_render (TwSnapshot *snapshot, const TwPanelCells *cells, TwPicture *picture)
{
  const TwGlyphs glyphs = tw_game_glyphs (snapshot);

  tw_picture_reset (picture, C64_PANEL_COLUMNS * TW_CHAR_SIZE, C64_PANEL_ROWS * TW_CHAR_SIZE);
  for (int y = 0; y < picture->height; y++) {
    for (int x = 0; x < picture->width; x++) {
      const TwPanelCell cell = cells->rows[y / TW_CHAR_SIZE][x / TW_CHAR_SIZE];

      picture->pixels[y * picture->width + x] =
          glyphs.rows[cell.code][y % TW_CHAR_SIZE] & 0x80 >> x % TW_CHAR_SIZE ? cell.colour : 0;
    }
  }
}

static TwRect
find_widest_gap (const GArray *parts)
{
  TwRect widest = { 1, 0, 0, 1 };

  for (int row = 0; row < C64_PANEL_ROWS; row++) {
    for (int column = 0, run = 0; column < C64_PANEL_COLUMNS; column++) {
      run++;
      for (guint i = 0; i < parts->len && run > 0; i++) {
        if (tw_rect_contains (tw_panel_part_bounds (&g_array_index (parts, TwPanelPart, i)), (TwPoint){ column, row }))
          run = 0;
      }
      if (run > widest.width)
        widest = (TwRect){ column + 1 - run, row, run, 1 };
    }
  }
  return widest;
}

void
tw_panel_add_part (TwGame *game, TwPanelShows shows)
{
  const TwRect gap = find_widest_gap (game->presentation.panel);
  const int space = gap.x > 0 && gap.width > kinds[shows].width;
  TwPanelPart *part =
      append (game->presentation.panel, shows, gap.x + space, gap.y, shows == TW_PANEL_TEXT ? HEART : "");

  part->width = CLAMP (gap.width, 1, part->width);
  if (shows == TW_PANEL_COUNT)
    part->item = game->progress.money;
}
