/* The colours and words of a budget. */
#pragma once

#include <gtk/gtk.h>

#include "exporters/budget/budget.h"

/* Its words are marked with N_(). */
typedef struct {
  const char *title;
  const char *hint; /* what it is, or what makes it smaller */
  GdkRGBA colour;   /* dark text shows on it, unless it is translucent */
} TwPartLook;

const TwPartLook *tw_part_look (TwPartType type);

extern const GdkRGBA tw_budget_excess_colour;

typedef struct {
  char text[128];
} TwWords;

/* "12,345" */
TwWords tw_say_number (int number);

/* "+1,200" or "−3"; nothing for 0. */
TwWords tw_say_change (int change);

/* "1 block", "12,345 bytes" */
TwWords tw_say_amount (const TwBudgetSpace *space, int amount);

/* "9,648 bytes free", "3 blocks too many" */
TwWords tw_say_left (const TwBudgetSpace *space);

/* "$0800–$3eff", "Banks 1–2"; nothing for a file on a disk. */
TwWords tw_say_place (const TwBudgetSpace *space, const TwBudgetPart *part);

/* A label of one line and so many chars; for 0, it takes the spare width. `style` is a CSS class, or NULL. */
GtkWidget *tw_budget_label_new (const char *style, float xalign, int chars);

/* It is green if it leaves more room. `part` is NULL for a whole space. */
void tw_show_change (GtkWidget *label, int change, const TwBudgetPart *part);
