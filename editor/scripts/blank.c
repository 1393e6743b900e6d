/* The blanks for numbers, texts, joystick buttons and typed code. */
#include "editor/scripts/blank.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "model/script/forms/phrase.h"
#include "model/script/names.h"

#define TEXT_HEIGHT 76

void
tw_filling_set (const TwFilling *filling, const char *value)
{
  g_free (*filling->value);
  *filling->value = g_strdup (value);
  filling->changed (filling->data);
}

static GtkWidget *
entry_new (const TwFilling *filling, const char *text, GCallback changed)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, "width-chars", 8,
                                   "truncate-multiline", TRUE, NULL);

  if (g_strcmp0 (filling->blank.parameter.fallback, "") == 0)
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ ("Optional"));
  tw_widget_describe (entry, filling->title, NULL);
  g_signal_connect (entry, "changed", changed, (gpointer) filling);
  return entry;
}

static void
on_typed (GtkEditable *entry, const TwFilling *filling)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  tw_filling_set (filling, text);
}

static GtkWidget *
typed_new (const TwFilling *filling)
{
  return entry_new (filling, *filling->value, G_CALLBACK (on_typed));
}

/* NULL if the value is neither empty nor one quotation. */
static char *
unquote (const char *value)
{
  g_auto (TwLexed) lexed = tw_lexed_new (value);
  const TwToken *token = lexed.phrase.first;

  if (token == lexed.phrase.end || (token + 1 == lexed.phrase.end && token->type == TW_TOKEN_QUOTE))
    return tw_script_unescape (token->text);
  return NULL;
}

static void
on_worded (GObject *holder, const TwFilling *filling)
{
  g_autofree char *text = NULL;
  g_autofree char *quoted = NULL;

  g_object_get (holder, "text", &text, NULL);
  quoted = tw_script_quote_text (text);
  tw_filling_set (filling, text[0] != '\0' ? quoted : "");
}

static GtkWidget *
text_new (const TwFilling *filling)
{
  g_autofree char *text = unquote (*filling->value);
  GtkWidget *view;

  if (text == NULL)
    return typed_new (filling);
  if (filling->blank.type == TW_BLANK_OPTION)
    return entry_new (filling, text, G_CALLBACK (on_worded));
  view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin", 6,
                       "bottom-margin", 6, "left-margin", 8, "right-margin", 8, NULL);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  g_signal_connect (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "changed", G_CALLBACK (on_worded),
                    (gpointer) filling);
  tw_widget_describe (view, filling->title, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "height-request", TEXT_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}

static GtkWidget *
number_new (const TwFilling *filling)
{
  const TwScriptParameter *parameter = &filling->blank.parameter;
  gint64 number = CLAMP (0, parameter->minimum, parameter->maximum);
  GtkWidget *spin;

  if (**filling->value != '\0' &&
      !g_ascii_string_to_signed (*filling->value, 10, parameter->minimum, parameter->maximum, &number, NULL))
    return typed_new (filling);
  spin = gtk_spin_button_new_with_range (parameter->minimum, parameter->maximum, 1);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), (double) number);
  g_object_set (spin, "width-chars", 4, "max-width-chars", 4, "halign", GTK_ALIGN_START, NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  tw_widget_describe (spin, filling->title, NULL);
  g_free (*filling->value);
  *filling->value = g_strdup_printf ("%d", (int) number);
  g_signal_connect (spin, "changed", G_CALLBACK (on_typed), (gpointer) filling);
  return spin;
}

static void
on_button_toggled (GtkWidget *toggle, const TwFilling *filling)
{
  const char *const *word = tw_argument_info (TW_ARGUMENT_BUTTONS)->words;
  g_autoptr (GString) sum = g_string_new (NULL);

  for (toggle = gtk_widget_get_first_child (gtk_widget_get_parent (toggle)); toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle), word++) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
      g_string_append_printf (sum, "%s%s", sum->len > 0 ? " + " : "", *word);
  }
  tw_filling_set (filling, sum->str);
}

static GtkWidget *
buttons_new (const TwFilling *filling)
{
  const char *const *words = tw_argument_info (TW_ARGUMENT_BUTTONS)->words;
  g_auto (TwLexed) lexed = tw_lexed_new (*filling->value);
  GtkWidget *row;

  for (const TwToken *token = lexed.phrase.first; token < lexed.phrase.end; token++) {
    if (!tw_token_is (token, "+") && !g_strv_contains (words, token->text))
      return typed_new (filling);
  }
  row = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "linked", "joystick", NULL }, NULL);
  for (; *words != NULL; words++) {
    g_autofree char *title = tw_script_title (*words);
    GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "active",
                                      tw_phrase_find (lexed.phrase, *words) < lexed.phrase.end, NULL);

    g_signal_connect (toggle, "toggled", G_CALLBACK (on_button_toggled), (gpointer) filling);
    gtk_box_append (GTK_BOX (row), toggle);
  }
  return row;
}

GtkWidget *
tw_blank_new (TwFilling filling)
{
  static GtkWidget *(*const for_blanks[]) (const TwFilling *) = {
    [TW_BLANK_OPTION] = text_new,
    [TW_BLANK_CONDITION] = tw_condition_blank_new,
    [TW_BLANK_TYPED] = typed_new,
    [TW_BLANK_NAME] = typed_new,
    [TW_BLANK_VARIABLE] = tw_name_blank_new,
    [TW_BLANK_FUNCTION] = tw_name_blank_new,
  };
  static GtkWidget *(*const for_arguments[TW_N_ARGUMENT_TYPES]) (const TwFilling *) = {
    [TW_ARGUMENT_NUMBER] = number_new,
    [TW_ARGUMENT_BUTTONS] = buttons_new,
    [TW_ARGUMENT_TEXT] = text_new,
  };
  GtkWidget *(*create) (const TwFilling *) = filling.blank.type != TW_BLANK_ARGUMENT
                                                 ? for_blanks[filling.blank.type]
                                                 : for_arguments[filling.blank.parameter.type];
  TwFilling *kept = g_memdup2 (&filling, sizeof filling);
  GtkWidget *control;

  kept->title = g_intern_string (filling.title);
  control = (create != NULL ? create : tw_name_blank_new) (kept);
  g_object_set_data_full (G_OBJECT (control), "filling", kept, g_free);
  return control;
}
