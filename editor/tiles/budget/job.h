/* Work that a widget does off the main thread, and only while it is on screen. Requests in quick succession, or while
 * the work runs, become one. */
#pragma once

#include <gtk/gtk.h>

#include "editor/app/document.h"

#define TW_TYPE_JOB (tw_job_get_type ())
G_DECLARE_FINAL_TYPE (TwJob, tw_job, TW, JOB, GObject)

typedef struct {
  gpointer (*prepare) (gpointer owner); /* gathers the input; NULL if there is nothing to do */
  void (*run) (gpointer work);          /* on another thread */
  void (*show) (gpointer owner, gpointer work);
  GDestroyNotify free; /* the job keeps what was shown until it shows the next */
} TwJobSteps;

/* The job belongs to `owner`, and runs when that is first mapped. `steps` is static. */
TwJob *tw_job_new (GtkWidget *owner, const TwJobSteps *steps);
void tw_job_request (TwJob *self);

/* Requests the job after each edit of tilesets, maps or objects. */
void tw_job_follow_art (TwJob *self, TwDocument *document);

/* Whether a request is still to be answered. Within `show`, whether the work is already out of date. */
gboolean tw_job_is_pending (TwJob *self);
