/* The tabs of the Lab page, beside the list of recordings. At 1366x768 each has about 1,100 by 600 pixels. */
#pragma once

#include "editor/lab/page/lab.h"

typedef struct {
  const char *title;
  GtkWidget *(*create) (TwLab *lab);
} TwLabSection;

/* Ends with an empty one. */
extern const TwLabSection tw_lab_sections[];
