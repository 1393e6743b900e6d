#include "editor/scripts/preview.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "model/script/assist.h"
#include "model/text/dialogue.h"
#include "model/text/preview.h"
#include "model/world/things/delete.h"

#define ZOOM 2
#define LINES_BACK 3
#define HEIGHT 72 /* of the game's pixels: the panel, and a portrait of two sprites' height */

typedef struct {
  TwDocument *document;
  GtkWidget *picture, *pager, *tally;
  GStrv texts; /* what is said, or the options */
  gboolean choice;
  TwId portrait;
  int line;
  guint page;
} Preview;

static guint
count_pages (const Preview *self)
{
  if (self->texts == NULL)
    return 0;
  return self->choice ? g_strv_length (self->texts) : tw_dialogue_count_pages (self->texts[0]);
}

static void
draw (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  const Preview *self = data;
  const TwArea *area = tw_document_get_area (self->document);
  const GdkRGBA background = tw_display_colour (area != NULL ? area->colours[0] : 0);
  TwSnapshot *snapshot = tw_document_peek (self->document);
  TwPicture picture = { 0 };

  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &background);
  if (self->texts == NULL)
    return;
  if (self->choice)
    tw_dialogue_render_choice (snapshot, self->portrait, (const char *const *) self->texts, self->page, &picture);
  else
    tw_dialogue_render_page (snapshot, self->portrait, self->texts[0], self->page, &picture);
  tw_draw_picture (cr, &picture,
                   (TwRect){ 0, height - picture.height * ZOOM, picture.width * ZOOM, picture.height * ZOOM }, 1);
  g_free (picture.pixels);
}

static void
turn_to (Preview *self, guint page)
{
  guint count = count_pages (self);
  g_autofree char *tally = NULL;

  self->page = count > 0 ? page % count : 0;
  tally = g_strdup_printf (self->choice ? _ ("Option %u of %u") : _ ("Page %u of %u"), self->page + 1, count);
  gtk_label_set_text (GTK_LABEL (self->tally), tally);
  gtk_widget_set_visible (self->pager, count > 1);
  gtk_widget_queue_draw (self->picture);
}

static void
turn_forward (gpointer data)
{
  Preview *self = data;

  turn_to (self, self->page + 1);
}

static void
turn_back (gpointer data)
{
  Preview *self = data;

  turn_to (self, self->page + count_pages (self) - 1);
}

/* Of an actor or an actor type; none for anything else. */
static TwId
portrait_of (TwSnapshot *snapshot, const TwRecord *record)
{
  if (record != NULL && record->kind == TW_KIND_ACTOR)
    record = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, ((const TwActor *) record)->type);
  return record != NULL && record->kind == TW_KIND_ACTOR_TYPE ? ((const TwActorType *) record)->portrait : TW_ID_NONE;
}

/* A choice keeps the portrait of whoever has just spoken. NULL if nobody has. */
static const TwNode *
find_speaker (const TwScript *script, const TwNode *dialogue)
{
  for (int line = dialogue->span.line; line >= dialogue->span.line - LINES_BACK; line--) {
    const TwNode *said = tw_script_dialogue_at (script, line);

    if (said != NULL && said->type == TW_NODE_COMMAND)
      return said->children[0];
  }
  return NULL;
}

/* `self` is the first actor that runs the script and has a portrait. */
static TwId
find_portrait (TwSnapshot *snapshot, const TwSource *source, const TwNode *speaker)
{
  g_autoptr (GPtrArray) users = NULL;
  TwId portrait = TW_ID_NONE;

  if (speaker == NULL || speaker->type != TW_NODE_COMMAND)
    return portrait_of (snapshot, speaker != NULL ? speaker->record : NULL);
  if (speaker->command->id == TW_SCRIPT_PLAYER)
    return tw_snapshot_game (snapshot)->portrait;
  users = tw_record_find_users (snapshot, source);
  for (guint i = 0; speaker->command->id == TW_SCRIPT_SELF && i < users->len && portrait == TW_ID_NONE; i++)
    portrait = portrait_of (snapshot, users->pdata[i]);
  return portrait;
}

gboolean
tw_dialogue_preview_show (GtkWidget *preview, const TwSource *source, const TwScript *script, int line)
{
  Preview *self = g_object_get_data (G_OBJECT (preview), "preview");
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwNode *node = tw_script_dialogue_at (script, line);
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  guint page = 0;

  g_clear_pointer (&self->texts, g_strfreev);
  self->choice = node != NULL && node->type == TW_NODE_CHOOSE;
  for (guint i = !self->choice; node != NULL && i < node->n_children; i += 2) {
    g_autofree char *text = tw_script_text_sample (node->children[i], "{}");

    g_strv_builder_add (texts, text);
    if (node->children[i]->span.line == line)
      page = i / 2;
  }
  if (node != NULL) {
    self->texts = g_strv_builder_end (texts);
    self->portrait = find_portrait (snapshot, source, find_speaker (script, node));
  }
  turn_to (self, line == self->line && self->page < count_pages (self) ? self->page : page);
  self->line = line;
  return node != NULL;
}

static void
free_preview (gpointer self)
{
  g_strfreev (((Preview *) self)->texts);
  g_free (self);
}

static const TwCommand commands[] = {
  { "back", N_ ("Previous Page of the Dialogue"), NULL, turn_back },
  { "forward", N_ ("Next Page of the Dialogue"), NULL, turn_forward },
  { 0 },
};

GtkWidget *
tw_dialogue_preview_new (TwDocument *document)
{
  Preview *self = g_new0 (Preview, 1);
  GtkWidget *preview;

  self->document = document;
  /* Its name is untranslated. */
  self->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", C64_VIEW_WIDTH * ZOOM, "content-height",
                                HEIGHT * ZOOM, "name", "Dialogue Preview", NULL);
  self->tally = gtk_label_new (NULL);
  self->pager = tw_row_new ("pager", tw_flat_button_new ("go-previous-symbolic", "dialogue.back"), self->tally,
                            tw_flat_button_new ("go-next-symbolic", "dialogue.forward"), NULL);
  g_object_set (self->pager, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->pager, "osd");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  preview = g_object_new (GTK_TYPE_OVERLAY, "child", self->picture, "halign", GTK_ALIGN_CENTER, "valign",
                          GTK_ALIGN_CENTER, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (preview), self->pager);
  tw_commands_install (preview, "dialogue", commands, self);
  g_object_set_data_full (G_OBJECT (preview), "preview", self, free_preview);
  return preview;
}
