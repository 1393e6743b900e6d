/* How many hits the chosen one takes and needs. A click goes to the other party. */
#include <glib/gi18n.h>

#include "editor/actors/cast.h"
#include "editor/app/widgets.h"
#include "editor/form/picture-list.h"
#include "model/world/actors/hits.h"

typedef struct {
  TwCastView *view;
  TwPictureList *list;
  GtkWidget *none;
  GArray *matches;
} Matches;

static const TwMatch *
match_at (const Matches *self, guint position)
{
  return &g_array_index (self->matches, TwMatch, position);
}

static gboolean
is_attacked (const Matches *self, guint position)
{
  return match_at (self, position)->target == self->view->chosen;
}

static TwId
other_at (const Matches *self, guint position)
{
  return is_attacked (self, position) ? match_at (self, position)->attacker : match_at (self, position)->target;
}

static guint
count (gpointer data)
{
  return ((Matches *) data)->matches->len;
}

static guint
chosen (gpointer data)
{
  return GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer data, guint position)
{
  const Matches *self = data;
  const TwId other = other_at (self, position);

  if (other == TW_ID_GAME)
    return g_strdup (is_attacked (self, position) ? _ ("By the player’s shot") : _ ("Defeats the player"));
  /* Translators: these follow the heading "Hits to Defeat", and %s is an actor type. */
  return g_strdup_printf (is_attacked (self, position) ? _ ("By %s") : _ ("Defeats %s"),
                          tw_cast_view_name (self->view, other));
}

static char *
detail (gpointer data, guint position)
{
  const TwMatch *match = match_at (data, position);

  /* Translators: the numbers are of hits. */
  if (match->hits == 0)
    return match->weak_hits > 0 ? g_strdup_printf (_ ("%d on a weak point"), match->weak_hits) : g_strdup (_ ("Never"));
  if (match->weak_hits > 0)
    return g_strdup_printf (_ ("%d, weak point %d"), match->hits, match->weak_hits);
  return g_strdup_printf (ngettext ("%d hit", "%d hits", match->hits), match->hits);
}

static char *
describe (gpointer data, guint position)
{
  g_autofree char *who = name (data, position);
  g_autofree char *hits = detail (data, position);

  return g_strjoin (": ", who, hits, NULL);
}

static void
draw (gpointer data, guint position, cairo_t *cr, int width, int height)
{
  tw_cast_view_draw (((Matches *) data)->view, other_at (data, position), cr, (TwRect){ 0, 0, width, height });
}

static void
choose (gpointer data, guint position)
{
  tw_cast_view_choose (((Matches *) data)->view, other_at (data, position));
}

static void
update (Matches *self)
{
  g_array_unref (self->matches);
  self->matches = tw_matches_list (tw_cast_view_peek (self->view),
                                   self->view->chosen != TW_ID_KIT ? self->view->chosen : TW_ID_GAME);
  gtk_widget_set_visible (self->none, self->matches->len == 0);
  tw_picture_list_update (self->list);
}

static void
free_matches (gpointer data)
{
  g_array_unref (((Matches *) data)->matches);
  g_free (data);
}

GtkWidget *
tw_cast_matches_new (TwCastView *view)
{
  static const TwPictureSource source = {
    N_ ("Hits"),          GTK_ORIENTATION_VERTICAL, 24, 22, count, chosen, name, draw, choose,
    .describe = describe, .detail = detail,
  };
  Matches *self = g_memdup2 (&(Matches){ view, .matches = g_array_new (FALSE, FALSE, sizeof (TwMatch)) }, sizeof *self);
  GtkWidget *column;

  self->list = tw_picture_list_new (&source, self);
  self->none = g_object_new (GTK_TYPE_LABEL, "label", _ ("It takes part in no fight."), "xalign", 0.0, "margin-start",
                             12, "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  column = tw_column_new (NULL, tw_row_new ("panel-heading", tw_heading_new (_ ("Hits to Defeat")), NULL), self->none,
                          self->list, NULL);
  tw_cast_view_follow (view, column, self, G_CALLBACK (update), free_matches);
  return column;
}
