/* The chosen recording's expectations, each with its verdict, and the form of the one that is selected. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/form/form.h"
#include "editor/lab/expectations.h"
#include "editor/lab/page/lab.h"

#define KINDS (TW_EXPECT_FULL_RATE + 1)

typedef struct {
  TwLab *lab;
  GActionMap *actions;
  GtkListBox *list;
  GtkWidget *heading, *forms[TW_EXPECT_FULL_RATE]; /* one for each kind that has fields */
} Verdicts;

static gboolean
is_item (TwSnapshot *snapshot, gconstpointer recording, gconstpointer type)
{
  return ((const TwActorType *) type)->behaviour == TW_BEHAVIOUR_PICKUP;
}

static const struct {
  const char *title;
  TwFormRow list;
} kinds[KINDS] = {
  [TW_EXPECT_AREA] = { N_ ("Reaches an Area"),
                       { "expectations", N_ ("Expected"),
                         .items = (const TwFormRow[]){ { .field = "area", .title = N_ ("Area") }, { 0 } } } },
  [TW_EXPECT_FLAG] = { N_ ("Ends with a Flag Set"),
                       { "expectations", N_ ("Expected"),
                         .items = (const TwFormRow[]){ { .field = "flag", .title = N_ ("Flag") }, { 0 } } } },
  [TW_EXPECT_ITEM] = { N_ ("Ends with an Item"),
                       { "expectations", N_ ("Expected"),
                         .items = (const TwFormRow[]){ { "item", N_ ("Item"), .offers = is_item }, { 0 } } } },
  [TW_EXPECT_TILE] = { N_ ("Ends on a Tile"),
                       { "expectations", N_ ("Expected"),
                         .items = (const TwFormRow[]){ { .field = "area", .title = N_ ("Last area") },
                                                       { "x", N_ ("Tile"), .second = "y" },
                                                       { 0 } } } },
  [TW_EXPECT_FULL_RATE] = { .title = N_ ("Loses No Frame") },
};

static const TwOutcome *
get_outcome (const Verdicts *self)
{
  const TwPlayed *played = tw_deck_get_result (self->lab->deck, self->lab->chosen, self->lab->ntsc);

  return played != NULL ? played->outcome : NULL;
}

/* -1 if there is none. */
static int
get_selected (const Verdicts *self)
{
  const TwRecording *recording = tw_lab_get_recording (self->lab);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  const int index = row != NULL ? gtk_list_box_row_get_index (row) : -1;

  return recording != NULL && index < (int) recording->expectations->len ? index : -1;
}

static void
show_selected (Verdicts *self)
{
  const TwRecording *recording = tw_lab_get_recording (self->lab);
  const int index = get_selected (self);
  const int kind = index >= 0 ? (int) g_array_index (recording->expectations, TwExpectation, index).kind : -1;

  for (int i = 0; i < (int) G_N_ELEMENTS (self->forms); i++)
    tw_form_set_item (self->forms[i], i == kind ? self->lab->chosen : TW_ID_NONE, (guint) MAX (index, 0));
  gtk_label_set_text (GTK_LABEL (self->heading), kind >= 0 ? _ (kinds[kind].title) : "");
  tw_command_set_enabled (self->actions, "remove", index >= 0);
  tw_command_set_enabled (self->actions, "show", index >= 0 && get_outcome (self) != NULL);
  tw_command_set_enabled (self->actions, "adopt", get_outcome (self) != NULL);
}

/* Rows are also unselected as the page is taken apart. */
static void
on_selected (GtkWidget *column)
{
  if (gtk_widget_get_mapped (column))
    show_selected (g_object_get_data (G_OBJECT (column), "part"));
}

static GtkWidget *
line_new (void)
{
  GtkWidget *claim =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  GtkWidget *finding = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                                     "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class (finding, "dim-label");
  return tw_row_new ("lab-verdict", gtk_image_new (), claim, finding, NULL);
}

/* `verdict` may be NULL. */
static void
show_line (GtkListBoxRow *row, const char *claim, const TwVerdict *verdict)
{
  static const struct {
    const char *icon, *style, *words;
  } marks[] = {
    { "radio-symbolic", "dim-label", N_ ("Not checked") },
    { "dialog-error-symbolic", "error", N_ ("Not met") },
    { "object-select-symbolic", "success", N_ ("Met") },
  };
  const int mark = verdict == NULL ? 0 : 1 + verdict->met;
  GtkWidget *line = gtk_list_box_row_get_child (row), *image = gtk_widget_get_first_child (line);

  g_object_set (image, "icon-name", marks[mark].icon, "css-classes", (const char *[]){ marks[mark].style, NULL }, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (marks[mark].words), -1);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (image)), claim);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (line)), verdict != NULL ? verdict->finding : "");
}

static void
update (Verdicts *self)
{
  const TwRecording *recording = tw_lab_get_recording (self->lab);
  const guint count = recording != NULL ? recording->expectations->len : 0;
  const TwOutcome *outcome = get_outcome (self);
  g_autoptr (GArray) verdicts =
      count > 0 && outcome != NULL ? tw_expectations_judge (recording->expectations, outcome) : NULL;

  tw_list_box_truncate (self->list, count);
  for (guint i = 0; i < count; i++) {
    g_autofree char *claim = tw_expectation_describe (tw_document_peek (self->lab->document),
                                                      &g_array_index (recording->expectations, TwExpectation, i));

    if (gtk_list_box_get_row_at_index (self->list, (int) i) == NULL)
      gtk_list_box_append (self->list, line_new ());
    show_line (gtk_list_box_get_row_at_index (self->list, (int) i), claim,
               verdicts != NULL ? &g_array_index (verdicts, TwVerdict, i) : NULL);
  }
  show_selected (self);
}

static TwId
first_of (const Verdicts *self, TwKind kind)
{
  TwSnapshot *snapshot = tw_document_peek (self->lab->document);

  TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind)) {
    if (kind != TW_KIND_ACTOR_TYPE || is_item (snapshot, NULL, record))
      return record->id;
  }
  return TW_ID_NONE;
}

static void
add (GSimpleAction *action, GVariant *kind, gpointer data)
{
  Verdicts *self = data;
  TwRecording *changed = tw_record_copy (tw_lab_get_recording (self->lab));
  const TwOutcome *outcome = get_outcome (self);
  const int index = (int) changed->expectations->len;
  TwExpectation added = { .kind = g_variant_get_int32 (kind) };

  if (added.kind == TW_EXPECT_AREA || added.kind == TW_EXPECT_TILE)
    added.area = outcome != NULL ? outcome->state->area : first_of (self, TW_KIND_AREA);
  if (added.kind == TW_EXPECT_TILE && outcome != NULL)
    added.at = tw_game_state_get_tile (outcome->state);
  if (added.kind == TW_EXPECT_FLAG)
    added.flag = first_of (self, TW_KIND_FLAG);
  if (added.kind == TW_EXPECT_ITEM)
    added.item = first_of (self, TW_KIND_ACTOR_TYPE);
  g_array_append_val (changed->expectations, added);
  if (tw_document_put (self->lab->document, _ ("Add Expectation"), changed))
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
}

static void
remove_selected (gpointer data)
{
  const Verdicts *self = data;
  TwRecording *changed = tw_record_copy (tw_lab_get_recording (self->lab));

  g_array_remove_index (changed->expectations, (guint) get_selected (self));
  tw_document_put (self->lab->document, _ ("Remove Expectation"), changed);
}

static void
adopt (gpointer data)
{
  const Verdicts *self = data;
  TwRecording *changed = tw_record_copy (tw_lab_get_recording (self->lab));

  tw_expectations_suggest (changed, get_outcome (self));
  tw_document_put (self->lab->document, _ ("Expect What Happened"), changed);
}

static void
show_place (gpointer data)
{
  const Verdicts *self = data;
  g_autoptr (GArray) verdicts =
      tw_expectations_judge (tw_lab_get_recording (self->lab)->expectations, get_outcome (self));
  const TwMoment where = g_array_index (verdicts, TwVerdict, get_selected (self)).where;

  tw_document_reveal (self->lab->document, (TwReveal){ .kind = TW_KIND_AREA,
                                                       .id = where.area,
                                                       .area = where.area,
                                                       .cells = { where.tile.x, where.tile.y, 1, 1 } });
}

static const TwCommand commands[] = {
  { "remove", N_ ("Remove Expectation"), NULL, remove_selected },
  { "adopt", N_ ("Expect What Happened"), NULL, adopt },
  { "show", N_ ("Show the Place on the Map"), NULL, show_place },
  { 0 },
};

static GtkWidget *
tools_new (void)
{
  GMenu *menu = g_menu_new ();

  for (int kind = 0; kind < KINDS; kind++) {
    g_autofree char *action = g_strdup_printf ("expect.add(%d)", kind);

    g_menu_append (menu, _ (kinds[kind].title), action);
  }
  return tw_row_new (NULL, tw_heading_new (_ ("Expectations")),
                     tw_flat_menu_new (menu, _ ("Add"), _ ("Add Expectation")),
                     g_object_new (GTK_TYPE_BUTTON, "label", _ ("Expect What Happened"), "action-name", "expect.adopt",
                                   "has-frame", FALSE, NULL),
                     tw_flat_button_new ("find-location-symbolic", "expect.show"),
                     tw_flat_button_new ("list-remove-symbolic", "expect.remove"), NULL);
}

GtkWidget *
tw_lab_verdicts_new (TwLab *lab, GtkWidget **forms)
{
  static const GActionEntry add_entry = { "add", add, .parameter_type = "i" };
  Verdicts *self = g_memdup2 (&(Verdicts){ .lab = lab }, sizeof *self);
  GtkWidget *column;

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "valign", GTK_ALIGN_START, "css-classes",
                             (const char *[]){ "navigation-sidebar", NULL }, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Expectations"), -1);
  column = tw_column_new (NULL, tools_new (),
                          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                        GTK_POLICY_NEVER, "vexpand", TRUE, NULL),
                          NULL);
  self->heading = tw_heading_new ("");
  *forms = tw_column_new ("lab-tools", self->heading, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (self->forms); i++) {
    self->forms[i] = tw_form_new_for_item (lab->document, TW_KIND_RECORDING, &kinds[i].list);
    gtk_box_append (GTK_BOX (*forms), self->forms[i]);
  }
  self->actions = tw_commands_install (column, "expect", commands, self);
  g_action_map_add_action_entries (self->actions, &add_entry, 1, self);
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (on_selected), column, G_CONNECT_SWAPPED);
  tw_lab_follow (lab, column, self, G_CALLBACK (update));
  return column;
}
