/* A module's problems, each at a line and column of its text. */
#pragma once

#include <glib/gi18n.h>

#include "model/problem.h"
#include "model/script/source.h"

#define TW_NOT_RELOCATABLE                                                                                              \
  N_ ("This cannot be relocated. A module can be anywhere in memory, so use an address in it only whole, or as <(…) " \
      "or "                                                                                                             \
      ">(…), with a number added inside the brackets.")

typedef struct {
  const TwSource *source;
  const char *text; /* as ca65 gets it: no comments, and all else in its line and column */
  GPtrArray *problems;
  guint count; /* of the problems that it has added */
  gboolean failed;
} TwModuleReport;

void tw_module_report (TwModuleReport *report, TwSeverity severity, const char *code, int line, int column,
                       const char *message);

/* Points at the word `subject` in the line, or else at the line's start. With no line, it looks in the whole text. */
void tw_module_report_near (TwModuleReport *report, TwSeverity severity, const char *code, int line,
                            const char *subject, const char *message);

/* Puts the messages of ca65 and ld65 in our words. */
void tw_module_report_messages (TwModuleReport *report, const char *messages);
