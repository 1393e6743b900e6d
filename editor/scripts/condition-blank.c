/* The blank for a condition: a line of controls for each of its terms. */
#include <glib/gi18n.h>
#include <string.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/chooser.h"
#include "editor/scripts/blank.h"
#include "model/script/forms/condition.h"

#define TERMS_HEIGHT 280

/* A subject's value is the id of a value in the table, or one of these. */
#define TYPED TW_N_SCRIPT_COMMANDS
#define FIRST_VARIABLE (TYPED + 1)

static const char *const tests[TW_N_TESTS] = { N_ ("yes"),          N_ ("no"),           N_ ("is"),
                                               N_ ("is not"),       N_ ("is less than"), N_ ("is at most"),
                                               N_ ("is more than"), N_ ("is at least") };
static const char *const joiners[] = { N_ ("All of these hold"), N_ ("Any of these holds") };

typedef struct {
  const TwFilling *filling;
  TwCondition condition;
  GtkWidget *lines, *joiner;
} Builder;

typedef struct {
  Builder *builder;
  TwTerm *term;
  guint number; /* in its controls' names */
  GtkWidget *subject, *arguments, *test, *compared;
} Line;

static void
on_changed (gpointer data)
{
  const Builder *self = data;
  g_autofree char *text = tw_condition_write (&self->condition);

  tw_filling_set (self->filling, text);
}

static void
show_joiner (const Builder *self)
{
  gboolean several = self->condition.terms->len > 1;

  tw_chooser_show (TW_CHOOSER (self->joiner), _ (joiners[self->condition.any]), (guint64) self->condition.any);
  gtk_widget_set_visible (self->joiner, several);
  for (GtkWidget *line = gtk_widget_get_first_child (self->lines); line != NULL;
       line = gtk_widget_get_next_sibling (line))
    gtk_widget_set_visible (gtk_widget_get_last_child (line), several);
}

static const char *
name_control (const Line *line, const char *title)
{
  /* Translators: names a control of the nth condition, such as "Condition 2 Test". */
  g_autofree char *name = g_strdup_printf (_ ("Condition %u %s"), line->number, title);

  return g_intern_string (name);
}

static GtkWidget *
blank_new (const Line *line, TwBlank blank, char **value)
{
  g_autofree char *title = tw_script_title (blank.parameter.name);

  return tw_blank_new ((TwFilling){ line->builder->filling->context, blank, name_control (line, title), value,
                                    on_changed, line->builder });
}

static void
show_test (const Line *line)
{
  tw_chooser_show (TW_CHOOSER (line->test), _ (tests[line->term->test]), line->term->test);
  gtk_widget_set_visible (line->compared, line->term->test >= TW_TEST_EQUAL);
}

static void
show_term (const Line *line)
{
  const TwScriptCommand *value = line->term->value;
  g_autofree char *title = tw_script_title (value != NULL ? value->name : "value");

  tw_chooser_show (TW_CHOOSER (line->subject), title, value != NULL ? value->id : TYPED);
  tw_box_empty (GTK_BOX (line->arguments));
  for (guint i = 0; line->term->arguments[i] != NULL; i++) {
    TwBlank blank = value != NULL ? (TwBlank){ .parameter = value->parameters[i] }
                                  : (TwBlank){ TW_BLANK_TYPED, { .name = "expression" } };
    GtkWidget *control = blank_new (line, blank, &line->term->arguments[i]);

    gtk_widget_set_hexpand (control, i == 0);
    gtk_box_append (GTK_BOX (line->arguments), control);
  }
  show_test (line);
}

static void
fill_subjects (const Line *line, TwChooser *chooser)
{
  const GPtrArray *variables = line->builder->filling->context->variables;

  for (guint i = 0; i < TW_N_SCRIPT_COMMANDS; i++) {
    const TwScriptCommand *value = &tw_script_commands[i];
    g_autofree char *title = tw_script_title (value->name);
    const char *help = _ (value->help);
    g_autofree char *text = g_strdup_printf ("%s: %.*s", title, (int) strcspn (help, "."), help);

    if (value->role == TW_ROLE_GIVES && value->parameters[0].name != NULL)
      tw_chooser_add (chooser, text, i);
  }
  for (guint i = 0; i < variables->len; i++) {
    g_autofree char *text = g_strdup_printf (_ ("Variable: %s"), (const char *) variables->pdata[i]);

    tw_chooser_add (chooser, text, FIRST_VARIABLE + i);
  }
  tw_chooser_add (chooser, _ ("Value: Anything that you type"), TYPED);
}

/* The term stays where it is, as the control for its number points into it. */
static void
on_subject (const Line *line, guint64 subject)
{
  TwTerm *term = line->term, *fresh = tw_term_new (subject < TYPED ? &tw_script_commands[subject] : NULL);
  GStrv old = term->arguments;

  if (subject >= FIRST_VARIABLE) {
    g_free (fresh->arguments[0]);
    fresh->arguments[0] = g_strdup (line->builder->filling->context->variables->pdata[subject - FIRST_VARIABLE]);
  }
  *term = (TwTerm){ fresh->value, fresh->arguments, fresh->test, term->number };
  fresh->arguments = old;
  show_term (line);
  tw_term_free (fresh);
  on_changed (line->builder);
}

static void
fill_tests (const Line *line, TwChooser *chooser)
{
  for (TwTest test = 0; test < (tw_term_is_yes_or_no (line->term) ? TW_TEST_EQUAL : TW_N_TESTS); test++)
    tw_chooser_add (chooser, _ (tests[test]), test);
}

static void
on_test (const Line *line, guint64 test)
{
  line->term->test = (TwTest) test;
  show_test (line);
  on_changed (line->builder);
}

static void
on_remove (const Line *line, GtkWidget *button)
{
  Builder *self = line->builder;
  TwTerm *term = line->term;

  gtk_box_remove (GTK_BOX (self->lines), gtk_widget_get_parent (button));
  g_ptr_array_remove (self->condition.terms, term);
  show_joiner (self);
  on_changed (self);
}

static GtkWidget *
chooser_new (const char *title, GCallback fill, GCallback chosen, gpointer data)
{
  GtkWidget *chooser = tw_chooser_new (title);

  g_object_connect (chooser, "swapped-signal::fill", fill, data, "swapped-signal::chosen", chosen, data, NULL);
  gtk_widget_set_hexpand (chooser, FALSE);
  return chooser;
}

static void
add_line (Builder *self, TwTerm *term)
{
  const TwBlank number = { .parameter = { "number", TW_ARGUMENT_NUMBER, NULL, G_MININT16, G_MAXINT16 } };
  GtkWidget *last = gtk_widget_get_last_child (self->lines);
  GtkWidget *remove = tw_flat_button_new ("user-trash-symbolic", NULL), *row;
  Line *line = g_new (Line, 1);

  *line = (Line){ self, term, .number = 1 };
  if (last != NULL)
    line->number += ((const Line *) g_object_get_data (G_OBJECT (last), "line"))->number;
  line->subject =
      chooser_new (name_control (line, _ ("Subject")), G_CALLBACK (fill_subjects), G_CALLBACK (on_subject), line);
  line->arguments = tw_row_new ("spaced", NULL);
  line->test = chooser_new (name_control (line, _ ("Test")), G_CALLBACK (fill_tests), G_CALLBACK (on_test), line);
  line->compared = blank_new (line, number, &term->number);
  gtk_widget_set_size_request (line->subject, 104, -1);
  tw_widget_describe (remove, name_control (line, _ ("Remove")), NULL);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), line);
  row = tw_row_new ("spaced", line->subject, line->arguments, line->test, line->compared, remove, NULL);
  g_object_set_data_full (G_OBJECT (row), "line", line, g_free);
  gtk_box_append (GTK_BOX (self->lines), row);
  show_term (line);
  show_joiner (self);
}

static void
on_add (Builder *self)
{
  TwTerm *term = tw_term_new (&tw_script_commands[TW_SCRIPT_FLAG]);

  g_ptr_array_add (self->condition.terms, term);
  add_line (self, term);
  on_changed (self);
}

static void
fill_joiners (const Builder *self, TwChooser *chooser)
{
  for (guint i = 0; i < G_N_ELEMENTS (joiners); i++)
    tw_chooser_add (chooser, _ (joiners[i]), i);
}

static void
on_joiner (Builder *self, guint64 any)
{
  self->condition.any = any != 0;
  show_joiner (self);
  on_changed (self);
}

static void
free_builder (gpointer self)
{
  g_ptr_array_unref (((Builder *) self)->condition.terms);
  g_free (self);
}

GtkWidget *
tw_condition_blank_new (const TwFilling *filling)
{
  Builder *self = g_new (Builder, 1);
  GtkWidget *add = gtk_button_new_with_label (_ ("Add a Condition")), *column;

  *self = (Builder){ filling, tw_condition_read (*filling->value), tw_column_new ("spaced", NULL),
                     chooser_new (_ ("All or Any"), G_CALLBACK (fill_joiners), G_CALLBACK (on_joiner), self) };
  for (guint i = 0; i < self->condition.terms->len; i++)
    add_line (self, self->condition.terms->pdata[i]);
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
  gtk_widget_set_size_request (self->joiner, 190, -1);
  column = tw_column_new ("spaced",
                          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->lines, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                                        TERMS_HEIGHT, NULL),
                          tw_row_new ("spaced", add, self->joiner, NULL), NULL);
  g_object_set_data_full (G_OBJECT (column), "builder", self, free_builder);
  return column;
}
