/* What plays the chosen song or sound. Each is a button that goes there. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/sound/desk.h"
#include "model/field.h"
#include "model/script/names.h"
#include "model/text/capitals.h"
#include "model/world/placed.h"
#include "model/world/things/delete.h"
#include "model/world/things/placing.h"

#define MOST_SHOWN 30

typedef struct {
  TwDesk *desk;
  GtkBox *list;
  GtkLabel *remark;
} Uses;

static GPtrArray *
find_users (TwSnapshot *snapshot, gconstpointer record)
{
  GPtrArray *users = tw_record_find_users (snapshot, record);
  g_autoptr (GPtrArray) sources = tw_sources_list (snapshot);

  for (guint i = 0; i < sources->len; i++) {
    if (tw_source_names_record (snapshot, sources->pdata[i], record))
      g_ptr_array_add (users, sources->pdata[i]);
  }
  return users;
}

static void
on_clicked (GObject *button, TwDocument *document)
{
  tw_document_reveal (document, *(const TwReveal *) g_object_get_data (button, "reveal"));
}

static char *
describe (const TwRecord *user)
{
  g_autofree char *text = tw_record_describe (user);

  return tw_capitalise (text);
}

/* The game has the player's sounds, which are set beside the actor types, and the title's song, beside its picture. */
static GtkWidget *
user_new (const Uses *self, const TwRecord *user, TwKind used)
{
  TwSnapshot *snapshot = tw_document_peek (self->desk->document);
  const gboolean is_player = user->kind == TW_KIND_GAME && used == TW_KIND_SOUND;
  TwReveal reveal = { user->kind, .id = user->id };
  g_autofree char *name = user->kind == TW_KIND_GAME       ? g_strdup (is_player ? _ ("The player") : _ ("The title"))
                          : tw_kind_is_placed (user->kind) ? tw_thing_describe (snapshot, user)
                                                           : describe (user);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  if (user->kind == TW_KIND_GAME)
    reveal = (TwReveal){ .kind = is_player ? TW_KIND_ACTOR_TYPE : TW_KIND_BITMAP };
  else if (user->kind == TW_KIND_OBJECT)
    reveal = (TwReveal){ user->kind, user->id, user->owner, .cells = ((const TwObject *) user)->bounds };
  else if (user->kind == TW_KIND_AREA)
    reveal.area = user->id;
  g_object_set_data_full (G_OBJECT (button), "reveal", g_memdup2 (&reveal, sizeof reveal), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), self->desk->document);
  return button;
}

static char *
remark_on (const TwRecord *record, guint count)
{
  if (count > 0)
    return count > MOST_SHOWN
               ? g_strdup_printf (ngettext ("And %u more.", "And %u more.", count - MOST_SHOWN), count - MOST_SHOWN)
               : NULL;
  if (record->kind == TW_KIND_SONG)
    return g_strdup (_ ("Nothing yet. Choose it as an area’s music on the World page, or start it from a script."));
  return g_strdup (
      _ ("Nothing yet. Give it to the player or an actor type on the Actors page or to an object on the map, "
         "or play it from a script."));
}

static void
update (Uses *self)
{
  const TwRecord *record = tw_desk_get_chosen (self->desk);
  g_autoptr (GPtrArray) users = NULL;
  g_autofree char *remark = NULL;

  if (record == NULL || tw_project_is_editing (tw_document_get_project (self->desk->document)))
    return;
  users = find_users (tw_document_peek (self->desk->document), record);
  tw_box_empty (self->list);
  for (guint i = 0; i < MIN (users->len, MOST_SHOWN); i++)
    gtk_box_append (self->list, user_new (self, users->pdata[i], record->kind));
  remark = remark_on (record, users->len);
  gtk_label_set_text (self->remark, remark != NULL ? remark : "");
}

GtkWidget *
tw_desk_uses_new (TwDesk *desk)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *remark = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, "css-classes",
                                    (const char *[]){ "dim-label", NULL }, NULL);
  GtkWidget *uses = tw_column_new ("sound-uses", tw_heading_new (_ ("Played By")), list, remark, NULL);

  tw_desk_follow (desk, uses, g_memdup2 (&(Uses){ desk, GTK_BOX (list), GTK_LABEL (remark) }, sizeof (Uses)),
                  G_CALLBACK (update));
  return uses;
}
