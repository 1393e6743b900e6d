#include "editor/plugins/checks.h"

#include "editor/app/background.h"
#include "plugins/host/run.h"

struct TwPluginChecks {
  TwDocument *document;
  GPtrArray *plugins;
  TwBackground *background;
  gboolean has_problems;
};

static gpointer
ref_plugins (gpointer owner)
{
  return g_ptr_array_ref (((TwPluginChecks *) owner)->plugins);
}

static gpointer
check (TwSnapshot *snapshot, gpointer plugins, GCancellable *cancellable)
{
  GPtrArray *problems = tw_problems_new ();

  tw_plugins_check (plugins, snapshot, problems, cancellable);
  return problems;
}

static void
on_checked (gpointer owner, gpointer result)
{
  g_autoptr (GPtrArray) problems = result;
  TwPluginChecks *self = owner;

  if (problems->len > 0 || self->has_problems) {
    self->has_problems = problems->len > 0;
    tw_document_report_plugins (self->document, problems);
  }
}

static void
start_over (TwPluginChecks *self)
{
  tw_background_cancel_run (self->background);
  if (self->plugins != NULL)
    tw_background_await_pause (self->background);
}

TwPluginChecks *
tw_plugin_checks_new (TwDocument *document)
{
  static const TwBackgroundWork work = {
    ref_plugins, (GDestroyNotify) g_ptr_array_unref, check, (GDestroyNotify) g_ptr_array_unref, on_checked,
  };
  TwPluginChecks *self = g_new0 (TwPluginChecks, 1);

  self->document = document;
  self->background = tw_background_new (tw_document_get_project (document), &work, self);
  g_signal_connect_swapped (tw_document_get_project (document), "changed", G_CALLBACK (start_over), self);
  return self;
}

void
tw_plugin_checks_use (TwPluginChecks *self, GPtrArray *plugins)
{
  g_clear_pointer (&self->plugins, g_ptr_array_unref);
  self->plugins = g_ptr_array_ref (plugins);
  start_over (self);
}

void
tw_plugin_checks_free (TwPluginChecks *self)
{
  g_signal_handlers_disconnect_by_data (tw_document_get_project (self->document), self);
  tw_background_free (self->background);
  g_clear_pointer (&self->plugins, g_ptr_array_unref);
  g_free (self);
}
