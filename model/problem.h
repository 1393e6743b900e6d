/* Whatever cannot fit or cannot work, in words for a designer, with a place that the editor can jump to. */
#pragma once

#include "model/record.h"

typedef enum {
  TW_SEVERITY_ERROR, /* stops a build */
  TW_SEVERITY_WARNING,
} TwSeverity;

typedef struct {
  TwSeverity severity;
  const char *code; /* a static string such as "too-many-chars" */
  char *message;
  char *where; /* names the thing */
  TwKind kind; /* the record at fault; TW_KIND_GAME for the project as a whole */
  TwId id;
  TwId area;        /* none if the problem has no place on the map */
  gboolean located; /* at one tile of that area, rather than in all of it */
  TwPoint at;
  int line, column; /* in a script or a module, from 1; 0 if not known */
} TwProblem;

TwProblem *tw_problem_ref (const TwProblem *problem);
void tw_problem_unref (gpointer problem);

/* Whether two TwProblems say the same of the same place. */
gboolean tw_problem_equal (gconstpointer a, gconstpointer b);

/* An array that holds a reference to each of its TwProblems. */
GPtrArray *tw_problems_new (void);

/* Adds a problem with a record, or with the whole project if that is NULL. An area is its own place. */
TwProblem *tw_problems_add (GPtrArray *problems, TwSeverity severity, const char *code, gconstpointer record,
                            const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Gives the problem a place on the map, and adds it to `where`. */
void tw_problem_locate (TwProblem *problem, gconstpointer area, TwPoint at);

/* Gives the problem a place in its record's text, and adds it to `where`. `column` may be 0. */
void tw_problem_locate_in_text (TwProblem *problem, int line, int column);

guint tw_problems_count (const GPtrArray *problems, TwSeverity severity);
