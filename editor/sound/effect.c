/* A sound's tools, which stand above its graph, and its form. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/form.h"
#include "editor/form/number.h"
#include "editor/sound/desk.h"
#include "exporters/sound/effects.h"

#define FULL_SUSTAIN 15
#define FULL_PULSE 4096

typedef struct {
  TwDesk *desk;
  GtkSpinButton *length;
  GtkLabel *cost;
} Tools;

static GArray *
frames_of (const Tools *self)
{
  return tw_sound_get_frames (tw_desk_get (self->desk, TW_KIND_SOUND));
}

static void
transpose (const Tools *self, int semitones)
{
  g_autoptr (GArray) frames = frames_of (self);

  if (tw_sound_frames_transpose (frames, semitones))
    tw_desk_put_frames (self->desk, _ ("Transpose Sound"), frames);
  else
    tw_document_tell (self->desk->document,
                      semitones > 0 ? _ ("The sound cannot go any higher") : _ ("The sound cannot go any lower"));
}

static void
raise_pitch (gpointer self)
{
  transpose (self, 1);
}

static void
lower_pitch (gpointer self)
{
  transpose (self, -1);
}

static void
stretch (const Tools *self, int numerator, int denominator)
{
  g_autoptr (GArray) frames = frames_of (self);
  const int length = ((int) frames->len * numerator + (numerator > denominator ? denominator - 1 : 0)) / denominator;

  tw_sound_frames_stretch (frames, CLAMP (length, 1, TW_MAX_SOUND_FRAMES));
  tw_desk_put_frames (self->desk, _ ("Stretch Sound"), frames);
}

static void
slow_down (gpointer self)
{
  stretch (self, 5, 4);
}

static void
speed_up (gpointer self)
{
  stretch (self, 4, 5);
}

static void
reverse (gpointer data)
{
  const Tools *self = data;
  g_autoptr (GArray) frames = frames_of (self);

  tw_sound_frames_reverse (frames);
  tw_desk_put_frames (self->desk, _ ("Reverse Sound"), frames);
}

static const TwCommand commands[] = {
  { "lower", N_ ("Lower by a Semitone"), "<Alt>Down", lower_pitch },
  { "higher", N_ ("Raise by a Semitone"), "<Alt>Up", raise_pitch },
  { "faster", N_ ("Make Faster"), "<Alt>Left", speed_up },
  { "slower", N_ ("Make Slower"), "<Alt>Right", slow_down },
  { "reverse", N_ ("Reverse the Sound"), "<Alt>r", reverse },
  { 0 },
};

static void
on_length (const Tools *self)
{
  g_autoptr (GArray) frames = NULL;

  if (tw_desk_get (self->desk, TW_KIND_SOUND) == NULL)
    return;
  frames = frames_of (self);
  tw_sound_frames_resize (frames, gtk_spin_button_get_value_as_int (self->length));
  tw_desk_put_frames (self->desk, _ ("Change Length"), frames);
}

static void
update (Tools *self)
{
  const TwSound *sound = tw_desk_get (self->desk, TW_KIND_SOUND);
  g_autoptr (GByteArray) bytes = NULL;
  g_autofree char *time = NULL;
  g_autofree char *cost = NULL;

  if (sound == NULL)
    return;
  bytes = tw_sound_compile (sound);
  time = tw_desk_read_frames (tw_sound_length (sound));
  /* Translators: it follows the number of frames, and %s is their time. */
  cost = g_strdup_printf (ngettext ("frames: %s, %u byte", "frames: %s, %u bytes", bytes->len), time, bytes->len);
  gtk_label_set_text (self->cost, cost);
  g_signal_handlers_block_by_func (self->length, on_length, self);
  gtk_spin_button_set_value (self->length, tw_sound_length (sound));
  g_signal_handlers_unblock_by_func (self->length, on_length, self);
}

static GtkWidget *
button_new (const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "focus-on-click", FALSE, NULL);
}

GtkWidget *
tw_desk_effect_new (TwDesk *desk)
{
  GtkWidget *length = tw_number_new (1, TW_MAX_SOUND_FRAMES);
  GtkWidget *cost = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "css-classes", (const char *[]){ "dim-label", NULL }, NULL);
  Tools *self = g_memdup2 (&(Tools){ desk, GTK_SPIN_BUTTON (length), GTK_LABEL (cost) }, sizeof *self);
  GtkWidget *tools = tw_row_new (
      "sound-tools", length, cost,
      tw_row_new ("linked", button_new (_ ("Lower"), "effect.lower"), button_new (_ ("Higher"), "effect.higher"), NULL),
      tw_row_new ("linked", button_new (_ ("Faster"), "effect.faster"), button_new (_ ("Slower"), "effect.slower"),
                  NULL),
      button_new (_ ("Reverse"), "effect.reverse"), NULL);

  tw_widget_describe (length, _ ("Length"), NULL);
  tw_commands_install (tools, "effect", commands, self);
  g_signal_connect_swapped (length, "value-changed", G_CALLBACK (on_length), self);
  tw_desk_follow (desk, tools, self, G_CALLBACK (update));
  return tw_column_new (NULL, tools, tw_desk_graph_new (desk), NULL);
}

static char *
read_ms (int ms)
{
  return ms < 1000 ? g_strdup_printf (_ ("%d ms"), ms) : g_strdup_printf (_ ("%g s"), ms / 1000.0);
}

static char *
read_attack (int rate)
{
  return read_ms (tw_attack_ms (rate));
}

static char *
read_fall (int rate)
{
  return read_ms (tw_fall_ms (rate));
}

static char *
read_sustain (int level)
{
  return g_strdup_printf ("%d%%", 100 * level / FULL_SUSTAIN);
}

static char *
read_pulse (int width)
{
  return g_strdup_printf ("%d%%", 100 * width / FULL_PULSE);
}

static gboolean
uses_pulse (TwSnapshot *snapshot, gconstpointer sound)
{
  return tw_sound_uses_pulse (sound);
}

static const TwFormRow rows[] = {
  { "name", N_ ("Name"), .none = N_ ("Unnamed") },
  { "voice", N_ ("Voice"), N_ ("The SID voice that it takes over. The music goes on in the other two."),
    .unit = N_ ("of 3") },
  { "priority", N_ ("Priority"),
    N_ ("It interrupts a sound on its voice that has no more, and is left out for one that has."),
    .unit = N_ ("of 15") },
  { "attack", N_ ("Attack"), N_ ("How long it takes to get loud once the gate opens"), .reading = read_attack },
  { "decay", N_ ("Decay"), N_ ("How long it would then take to fall silent"), .reading = read_fall },
  { "sustain", N_ ("Sustain"), N_ ("Where the decay stops, while the gate is open"), .reading = read_sustain },
  { "release", N_ ("Release"), N_ ("How long it takes to fall silent once the gate closes"), .reading = read_fall },
  { "pulse_width", N_ ("Pulse width"), N_ ("Half is a square wave; less or more is thinner"), .shown = uses_pulse,
    .reading = read_pulse },
  { 0 },
};

GtkWidget *
tw_desk_effect_form_new (TwDesk *desk)
{
  return tw_form_new (desk->document, TW_KIND_SOUND, rows);
}
