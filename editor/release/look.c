#include "editor/release/look.h"

#include <glib/gi18n.h>

#define RGB(rgb)                                                                                                       \
  {                                                                                                                    \
    ((rgb) >> 16) / 255.0F, ((rgb) >> 8 & 0xff) / 255.0F, ((rgb) &0xff) / 255.0F, 1                                    \
  }

const GdkRGBA tw_budget_excess_colour = RGB (0xe01b24);

static const TwPartLook looks[TW_N_PART_TYPES] = {
  [TW_PART_ENGINE] = { N_ ("Engine"), N_ ("The engine's own code and data. A game gets only the parts that it uses."),
                       RGB (0xa9b4c6) },
  [TW_PART_RESERVED] = { N_ ("Reserved"), N_ ("Set aside, so nothing else can use it."), { 0.5F, 0.5F, 0.5F, 0.3F } },
  [TW_PART_FREE] = { N_ ("Free"), N_ ("What is left for more."), { 0.5F, 0.5F, 0.5F, 0.12F } },
  [TW_PART_STATE] = { N_ ("State"), N_ ("What the game remembers: flags, variables, objects and placed actors."),
                      RGB (0xd9bf9c) },
  [TW_PART_SAVES] = { N_ ("Saves"), N_ ("Checkpoints and saved games."), RGB (0xc9a27a) },
  [TW_PART_FRONT] = { N_ ("Front end"), N_ ("The loading picture and the title menu. Neither stays in memory."),
                      RGB (0xc5d86d) },
  [TW_PART_MUSIC] = { N_ ("Music"), N_ ("Memory holds one song at a time, in room for the largest."), RGB (0xdc8add) },
  [TW_PART_SOUND] = { N_ ("Sound"), N_ ("Only the effects that the game plays are built."), RGB (0xf5a3c0) },
  [TW_PART_LEVEL] = { N_ ("Level"),
                      N_ ("The packed maps, objects and actors of all its areas. Fewer areas make it smaller."),
                      RGB (0x6fd69a) },
  [TW_PART_MAP] = { N_ ("Map"), N_ ("This area's tiles, unpacked."), RGB (0xa8e6b0) },
  [TW_PART_TILESET] = { N_ ("Tileset"), N_ ("Chars, tiles and their collision."), RGB (0x6fd3d8) },
  [TW_PART_SPRITE] = { N_ ("Sprite"), N_ ("Frames and animations. It is loaded in the areas that can show it."),
                       RGB (0x7db4f0) },
  [TW_PART_ACTOR_TYPE] = { N_ ("Actor type"), N_ ("Its numbers. Its sprite and scripts are parts of their own."),
                           RGB (0xb3a4f2) },
  [TW_PART_SCRIPT] = { N_ ("Script"), N_ ("Compiled commands and packed text."), RGB (0xf8d85c) },
  [TW_PART_MODULE] = { N_ ("Module"), N_ ("Assembled code. It is loaded in the areas that use it."), RGB (0xffad66) },
};

const TwPartLook *
tw_part_look (TwPartType type)
{
  return &looks[type];
}

G_GNUC_PRINTF (1, 2)
static TwWords
say (const char *format, ...)
{
  TwWords words;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (words.text, sizeof words.text, format, arguments);
  va_end (arguments);
  return words;
}

TwWords
tw_say_number (int number)
{
  if (number >= 1000000)
    return say ("%d,%03d,%03d", number / 1000000, number / 1000 % 1000, number % 1000);
  return number >= 1000 ? say ("%d,%03d", number / 1000, number % 1000) : say ("%d", number);
}

TwWords
tw_say_change (int change)
{
  return change != 0 ? say ("%s%s", change > 0 ? "+" : "−", tw_say_number (ABS (change)).text) : (TwWords){ "" };
}

TwWords
tw_say_amount (const TwBudgetSpace *space, int amount)
{
  return say (space->kind == TW_SPACE_DISK ? ngettext ("%s block", "%s blocks", amount)
                                           : ngettext ("%s byte", "%s bytes", amount),
              tw_say_number (amount).text);
}

TwWords
tw_say_left (const TwBudgetSpace *space)
{
  const int left = tw_budget_space_left (space);

  /* Translators: %s is an amount, such as "3 blocks". */
  return say (left < 0 ? _ ("%s too many") : _ ("%s free"), tw_say_amount (space, ABS (left)).text);
}

TwWords
tw_say_place (const TwBudgetSpace *space, const TwBudgetPart *part)
{
  const int last = part->start + part->size - 1;

  if (part->size == 0)
    return say ("%s", part->type != TW_PART_FREE ? _ ("Gone") : "");
  if (space->kind == TW_SPACE_DISK || tw_budget_space_left (space) < 0)
    return (TwWords){ "" };
  if (space->kind == TW_SPACE_MEMORY)
    return part->moves ? say (_ ("Any address")) : say ("$%04x–$%04x", (guint) part->start, (guint) last);
  if (part->start / space->bank_size == last / space->bank_size)
    return say (_ ("Bank %d"), last / space->bank_size);
  return say (_ ("Banks %d–%d"), part->start / space->bank_size, last / space->bank_size);
}

GtkWidget *
tw_budget_label_new (const char *style, float xalign, int chars)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", xalign, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", chars,
                       "max-width-chars", MAX (chars, 1), "hexpand", chars == 0, "css-classes",
                       (const char *[]){ "numeric", style, NULL }, NULL);
}

void
tw_show_change (GtkWidget *label, int change, const TwBudgetPart *part)
{
  const gboolean worse = (change > 0) != (part != NULL && part->type == TW_PART_FREE);

  gtk_label_set_text (GTK_LABEL (label), tw_say_change (change).text);
  gtk_widget_remove_css_class (label, worse ? "success" : "warning");
  gtk_widget_add_css_class (label, worse ? "warning" : "success");
}
