/* What a song is and costs, and the choice of its tune. */
#include "exporters/music/song.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/number.h"
#include "editor/sound/desk.h"

#define SPACING 12

typedef enum {
  TITLE,
  AUTHOR,
  CONTENTS,
  MEMORY,
  PLAYER,
  N_FACTS
} Fact;

typedef struct {
  TwDesk *desk;
  GtkLabel *facts[N_FACTS];
  GtkSpinButton *tune;
  GtkLabel *tune_count;
} Sheet;

G_GNUC_PRINTF (2, 3)
static void
print (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (label, text[0] != '\0' ? text : "—");
}

static void
on_tune (const Sheet *self)
{
  self->desk->tune = gtk_spin_button_get_value_as_int (self->tune);
  tw_desk_choose (self->desk, self->desk->chosen);
}

static void
show_score (const Sheet *self, const TwScore *score)
{
  g_autofree char *patterns =
      g_strdup_printf (ngettext ("%d pattern", "%d patterns", score->pattern_count), score->pattern_count);
  g_autofree char *instruments =
      g_strdup_printf (ngettext ("%d instrument", "%d instruments", score->instrument_count), score->instrument_count);

  print (self->facts[TITLE], "%s", score->title);
  print (self->facts[AUTHOR], "%s", score->author);
  print (self->facts[CONTENTS], "%s, %s", patterns, instruments);
  print (self->tune_count, _ ("of %d"), score->tune_count);
  self->desk->tune = MIN (self->desk->tune, score->tune_count);
  g_signal_handlers_block_by_func (self->tune, on_tune, (gpointer) self);
  gtk_spin_button_set_range (self->tune, 1, score->tune_count);
  gtk_spin_button_set_value (self->tune, self->desk->tune);
  g_signal_handlers_unblock_by_func (self->tune, on_tune, (gpointer) self);
}

static void
update (Sheet *self)
{
  const TwSong *song = tw_desk_get (self->desk, TW_KIND_SONG);
  g_autoptr (TwScore) score = NULL;
  g_autoptr (TwCompiledSong) compiled = NULL;
  g_autoptr (GError) error = NULL;

  if (song == NULL)
    return;
  for (Fact fact = 0; fact < N_FACTS; fact++)
    print (self->facts[fact], "%s", "");
  score = tw_song_read (song, &error);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tune), score != NULL);
  if (score != NULL) {
    show_score (self, score);
    compiled = tw_song_compile (song, tw_snapshot_game (tw_document_peek (self->desk->document))->filter_8580, &error);
  }
  if (compiled == NULL) {
    print (self->facts[PLAYER], "%s", error->message);
    return;
  }
  print (self->facts[MEMORY], _ ("%u bytes, of which its player takes %u"), compiled->module->bytes->len,
         compiled->player_bytes);
  print (self->facts[PLAYER], "%s", compiled->features[0] != '\0' ? compiled->features : _ ("Plain notes"));
}

static void
replace (gpointer self)
{
  tw_desk_replace_song (((Sheet *) self)->desk);
}

static const TwCommand commands[] = {
  { "replace", N_ ("Replace the Song’s File"), NULL, replace },
  { 0 },
};

static void
add_line (GtkGrid *grid, int line, const char *title, GtkWidget *value)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "valign", GTK_ALIGN_BASELINE,
                                 "css-classes", (const char *[]){ "dim-label", NULL }, NULL),
                   0, line, 1, 1);
  gtk_widget_set_valign (value, GTK_ALIGN_BASELINE);
  gtk_grid_attach (grid, value, 1, line, 1, 1);
}

GtkWidget *
tw_desk_song_new (TwDesk *desk)
{
  static const char *const titles[N_FACTS] = { N_ ("Title"), N_ ("Author"), N_ ("Holds"), N_ ("Memory"),
                                               N_ ("Player") };
  GtkWidget *tune = tw_number_new (1, TW_SONG_MAX_TUNES), *count = gtk_label_new (NULL);
  Sheet *self = g_memdup2 (&(Sheet){ desk, .tune = GTK_SPIN_BUTTON (tune), GTK_LABEL (count) }, sizeof *self);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", 2 * SPACING, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Replace…"), "action-name", "song.replace", NULL);
  GtkWidget *advice = g_object_new (GTK_TYPE_LABEL, "label", _ ("Areas and scripts then play the new file."),
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *sheet = tw_column_new ("card", GTK_WIDGET (grid), NULL);

  add_line (grid, 0, _ ("Tune to hear"), tw_row_new ("sound-tools", tune, count, NULL));
  for (Fact fact = 0; fact < N_FACTS; fact++) {
    self->facts[fact] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, NULL);
    add_line (grid, 1 + (int) fact, _ (titles[fact]), GTK_WIDGET (self->facts[fact]));
  }
  add_line (grid, 1 + N_FACTS, _ ("File"), tw_row_new ("sound-tools", button, advice, NULL));
  tw_widget_describe (tune, _ ("Tune"), NULL);
  tw_commands_install (sheet, "song", commands, self);
  g_signal_connect_swapped (tune, "value-changed", G_CALLBACK (on_tune), self);
  tw_desk_follow (desk, sheet, self, G_CALLBACK (update));
  return sheet;
}
