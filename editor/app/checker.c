#include "editor/app/checker.h"

#include "editor/app/background.h"
#include "editor/app/explorer.h"

struct _TwChecker {
  GObject parent;
  TwDocument *document;
  TwBackground *background;
};

G_DEFINE_FINAL_TYPE (TwChecker, tw_checker, G_TYPE_OBJECT)

static gpointer
check (TwSnapshot *snapshot, gpointer input, GCancellable *cancellable)
{
  return tw_checked_game_new (snapshot);
}

static void
on_checked (gpointer owner, gpointer result)
{
  TwCheckedGame *checked = result;
  TwChecker *self = owner;

  tw_document_report_check (self->document, checked->problems);
  tw_explorer_take (tw_explorer_get (self->document), checked);
}

static void
await_pause (TwChecker *self)
{
  tw_background_await_pause (self->background);
}

TwChecker *
tw_checker_new (TwDocument *document)
{
  static const TwBackgroundWork work = { .run = check,
                                         .free_result = (GDestroyNotify) tw_checked_game_free,
                                         .take = on_checked };
  TwChecker *self = g_object_new (TW_TYPE_CHECKER, NULL);
  TwProject *project = tw_document_get_project (document);

  self->document = document;
  self->background = tw_background_new (project, &work, self);
  g_signal_connect_object (project, "changed", G_CALLBACK (await_pause), self, G_CONNECT_SWAPPED);
  await_pause (self);
  return self;
}

static void
finalize (GObject *object)
{
  TwChecker *self = TW_CHECKER (object);

  tw_background_free (self->background);
  tw_explorer_stop (tw_explorer_get (self->document));
  G_OBJECT_CLASS (tw_checker_parent_class)->finalize (object);
}

static void
tw_checker_class_init (TwCheckerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_checker_init (TwChecker *self)
{
}
