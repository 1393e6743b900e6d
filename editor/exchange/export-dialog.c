/* Asks what to export and in which format, then where. */
#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/exchange/exchange.h"
#include "editor/form/chooser.h"
#include "editor/plugins/menu.h"
#include "editor/tiles/budget/parts.h"
#include "editor/world/areas/question.h"
#include "exporters/formats.h"

#define FIRST_PLUGIN 0x10000 /* among the choices of format */
#define ALL_FRAMES _ ("All frames")

static const struct {
  TwKind kind;
  TwExportSubjects flag;
  const char *title;
} subjects[] = {
  { TW_KIND_AREA, TW_EXPORT_AREA, N_ ("Area") },
  { TW_KIND_TILESET, TW_EXPORT_TILESET, N_ ("Tileset") },
  { TW_KIND_SPRITE, TW_EXPORT_SPRITES, N_ ("Sprite") },
};

typedef struct {
  TwSnapshot *snapshot;
  const TwExportFormat *format;
  GPtrArray *exporters;           /* the plug-ins' */
  const TwPluginAction *exporter; /* chosen in place of the format, or NULL */
  const TwRecord *subject;        /* NULL: all that the format takes */
  const TwAnimation *animation;   /* NULL: all frames */
  TwId usual_area;
  TwChooser *formats, *subjects, *animations;
  GtkLabel *summary;
} Choice;

static void
choice_clear (gpointer choice)
{
  tw_snapshot_unref (((Choice *) choice)->snapshot);
  g_ptr_array_unref (((Choice *) choice)->exporters);
}

static void
choice_release (gpointer choice)
{
  g_rc_box_release_full (choice, choice_clear);
}

/* NULL for a format that holds only one thing. */
static const char *
title_for_all (const TwExportFormat *format)
{
  if (format->subjects & TW_EXPORT_PROJECT)
    return _ ("The whole project");
  return format->subjects & TW_EXPORT_SPRITES ? _ ("All sprites") : NULL;
}

/* NULL if the format does not take it. */
static char *
subject_title (const TwExportFormat *format, const TwRecord *subject)
{
  for (gsize i = 0; subject != NULL && i < G_N_ELEMENTS (subjects); i++)
    if (subjects[i].kind == subject->kind && (format->subjects & subjects[i].flag) != 0)
      return g_strdup_printf ("%s: %s", _ (subjects[i].title), subject->name);
  return subject == NULL ? g_strdup (title_for_all (format)) : NULL;
}

static void
fill_formats (Choice *choice)
{
  for (guint i = 0; tw_export_formats[i].name != NULL; i++)
    tw_chooser_add (choice->formats, _ (tw_export_formats[i].title), i);
  for (guint i = 0; i < choice->exporters->len; i++)
    tw_chooser_add (choice->formats, ((const TwPluginAction *) choice->exporters->pdata[i])->title, FIRST_PLUGIN + i);
}

static void
fill_subjects (Choice *choice)
{
  if (title_for_all (choice->format) != NULL)
    tw_chooser_add (choice->subjects, title_for_all (choice->format), TW_ID_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    TW_EACH (TwRecord, record, tw_snapshot_list (choice->snapshot, subjects[i].kind)) {
      g_autofree char *title = subject_title (choice->format, record);

      if (title != NULL)
        tw_chooser_add (choice->subjects, title, record->id);
    }
  }
}

static void
fill_animations (Choice *choice)
{
  tw_chooser_add (choice->animations, ALL_FRAMES, TW_ID_NONE);
  TW_EACH (TwRecord, record, tw_snapshot_children (choice->snapshot, TW_KIND_ANIMATION, choice->subject->id)) {
    g_autofree char *title = tw_record_title (record);

    tw_chooser_add (choice->animations, title, record->id);
  }
}

static void
choose_animation (Choice *choice, guint64 id)
{
  const TwAnimation *animation = tw_snapshot_get (choice->snapshot, TW_KIND_ANIMATION, id);
  g_autofree char *title = animation != NULL ? tw_record_title (&animation->base) : g_strdup (ALL_FRAMES);

  choice->animation = animation;
  tw_chooser_show (choice->animations, title, id);
}

static void
choose_subject (Choice *choice, guint64 id)
{
  const TwRecord *before = choice->subject;
  g_autofree char *title = NULL;

  choice->subject = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (subjects) && choice->subject == NULL; i++)
    if (choice->format->subjects & subjects[i].flag)
      choice->subject = tw_snapshot_get (choice->snapshot, subjects[i].kind, id);
  title = subject_title (choice->format, choice->subject);
  tw_chooser_show (choice->subjects, title != NULL ? title : _ ("Nothing"), id);
  gtk_widget_set_sensitive (GTK_WIDGET (choice->animations),
                            choice->subject != NULL && choice->subject->kind == TW_KIND_SPRITE);
  if (choice->subject != before || before == NULL)
    choose_animation (choice, TW_ID_NONE);
}

/* A plug-in asks for its own settings. */
static void
choose_exporter (Choice *choice, guint64 index)
{
  choice->exporter = choice->exporters->pdata[index - FIRST_PLUGIN];
  tw_chooser_show (choice->formats, choice->exporter->title, index);
  tw_chooser_show (choice->subjects, _ ("As the plug-in asks"), TW_ID_NONE);
  gtk_label_set_text (choice->summary, choice->exporter->description);
  gtk_widget_set_sensitive (GTK_WIDGET (choice->subjects), FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (choice->animations), FALSE);
}

static void
choose_built_in (Choice *choice, guint64 index)
{
  const TwExportFormat *format = &tw_export_formats[index];

  choice->format = format;
  choice->exporter = NULL;
  gtk_widget_set_sensitive (GTK_WIDGET (choice->subjects), TRUE);
  tw_chooser_show (choice->formats, _ (format->title), index);
  gtk_label_set_text (choice->summary, _ (format->summary));
  choose_subject (choice, choice->subject != NULL ? choice->subject->id : TW_ID_NONE);
  if (choice->subject == NULL && (format->subjects & TW_EXPORT_PROJECT) == 0)
    choose_subject (choice, format->subjects & TW_EXPORT_AREA ? choice->usual_area : TW_ID_NONE);
}

static void
choose_format (Choice *choice, guint64 index)
{
  (index >= FIRST_PLUGIN ? choose_exporter : choose_built_in) (choice, index);
}

static TwChooser *
add_chooser (GtkWidget *grid, int row, const char *title, Choice *choice, GCallback fill, GCallback chosen)
{
  GtkWidget *chooser = tw_chooser_new (title);

  gtk_widget_set_hexpand (chooser, TRUE);
  g_signal_connect_swapped (chooser, "fill", fill, choice);
  g_signal_connect_swapped (chooser, "chosen", chosen, choice);
  tw_question_add_row (GTK_GRID (grid), row, title, chooser);
  return TW_CHOOSER (chooser);
}

static gconstpointer
subject_if (const Choice *choice, TwKind kind)
{
  return choice->subject != NULL && choice->subject->kind == kind ? choice->subject : NULL;
}

static gboolean
write_out (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  const Choice *choice = data;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  const TwExportJob job = { .snapshot = choice->snapshot,
                            .path = path,
                            .notes = notes,
                            .area = subject_if (choice, TW_KIND_AREA),
                            .tileset = subject_if (choice, TW_KIND_TILESET),
                            .sprite = subject_if (choice, TW_KIND_SPRITE),
                            .animation = choice->animation };

  if (!tw_export (choice->format, &job, error))
    return FALSE;
  tw_window_tell (TW_WINDOW (window), text);
  tw_dialog_tell_notes (window, _ ("Exported, with Notes"), notes);
  return TRUE;
}

static void
ask_where (GtkWindow *window, Choice *choice)
{
  const TwRecord *named = choice->subject != NULL ? choice->subject : &tw_snapshot_game (choice->snapshot)->base;
  g_autofree char *name = g_strjoin (" ", named->name[0] != '\0' ? named->name : "game",
                                     choice->animation != NULL ? choice->animation->base.name : NULL, NULL);
  const char *const extensions[] = { choice->format->extension, NULL };
  const gboolean folder = extensions[0] == NULL;

  tw_dialog_choose_file (
      window, (TwFileRequest){ .title = folder ? _ ("Choose a Folder for the Export") : _ ("Save the Export"),
                               .accept = _ ("_Export"),
                               .action = folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE,
                               .kind = _ (choice->format->title),
                               .extensions = folder ? NULL : extensions,
                               .name = g_strdelimit (name, "/\\:", '-'),
                               .chosen = write_out,
                               .failure = _ ("Could Not Export"),
                               .data = g_rc_box_acquire (choice),
                               .free_data = choice_release });
}

static void
on_export (GtkWindow *dialog, const char *response, Choice *choice)
{
  GtkWindow *window = gtk_window_get_transient_for (dialog);

  if (choice->exporter != NULL)
    tw_plugin_menu_start (tw_window_get_document (TW_WINDOW (window)), choice->exporter);
  else
    ask_where (window, choice);
}

void
tw_export_dialog_show (TwWindow *window, gconstpointer subject)
{
  TwDocument *document = tw_window_get_document (window);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  Choice *choice = g_rc_box_new0 (Choice);
  AdwMessageDialog *dialog = tw_dialog_new (GTK_WINDOW (window), _ ("Export"), NULL, _ ("_Export…"), FALSE);

  tw_document_cancel_gesture (document);
  choice->snapshot = tw_project_snapshot (tw_document_get_project (document));
  choice->subject = subject;
  choice->exporters = tw_plugin_menu_list_exporters (document);
  choice->usual_area = tw_document_get_area (document) != NULL ? tw_document_get_area (document)->base.id : TW_ID_NONE;
  choice->formats = add_chooser (grid, 0, _ ("Format"), choice, G_CALLBACK (fill_formats), G_CALLBACK (choose_format));
  choice->subjects = add_chooser (grid, 1, _ ("What"), choice, G_CALLBACK (fill_subjects), G_CALLBACK (choose_subject));
  choice->animations =
      add_chooser (grid, 2, _ ("Animation"), choice, G_CALLBACK (fill_animations), G_CALLBACK (choose_animation));
  choice->summary = tw_paragraph_new ("", "dim-label");
  g_object_set (choice->summary, "width-chars", 40, "max-width-chars", 40, NULL);
  gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (choice->summary), 0, 3, 2, 1);
  choose_format (choice, tw_export_format_find ("png") - tw_export_formats);
  choose_animation (choice, TW_ID_NONE);

  adw_message_dialog_set_extra_child (dialog, grid);
  g_object_set_data_full (G_OBJECT (dialog), "choice", choice, choice_release);
  g_signal_connect (dialog, "response::accept", G_CALLBACK (on_export), choice);
  gtk_window_present (GTK_WINDOW (dialog));
}
