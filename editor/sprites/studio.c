#include "editor/sprites/studio.h"

#include "editor/sprites/backdrop.h"
#include "model/sprites/studio/frame-canvas.h"
#include "model/sprites/studio/library.h"
#include "model/world/areas/ways.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TwStudio, tw_studio, G_TYPE_OBJECT)

static const GActionEntry options[] = {
  { "wide", .state = "true" },        { "symmetry-x", .state = "false" }, { "symmetry-y", .state = "false" },
  { "onion-skin", .state = "false" }, { "mirror", .state = "false" },     { "side-by-side", .state = "false" },
  { "marks", .state = "true" },       { "parts", .state = "false" },      { "grid", .state = "true" },
  { "backdrop", .state = "false" },   { "play", .state = "true" },        { "face-left", .state = "false" },
};

TwSnapshot *
tw_studio_peek (TwStudio *self)
{
  return tw_project_peek (self->project);
}

static TwId *
choice_of (TwStudio *self, TwKind kind)
{
  return kind == TW_KIND_SPRITE ? &self->sprite : kind == TW_KIND_FRAME ? &self->frame : &self->animation;
}

gconstpointer
tw_studio_get (TwStudio *self, TwKind kind)
{
  return tw_snapshot_get (tw_studio_peek (self), kind, *choice_of (self, kind));
}

TwList
tw_studio_list (TwStudio *self, TwKind kind)
{
  return tw_sprites_list (tw_studio_peek (self), kind, self->sprite);
}

gboolean
tw_studio_is_on (TwStudio *self, const char *option)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->options), option);

  return g_variant_get_boolean (state);
}

static const TwFrame *
frame_of_step (TwStudio *self, guint step)
{
  const TwAnimation *animation = tw_studio_get (self, TW_KIND_ANIMATION);

  if (animation == NULL || step >= animation->steps->len)
    return NULL;
  return tw_snapshot_get (tw_studio_peek (self), TW_KIND_FRAME,
                          g_array_index (animation->steps, TwAnimationStep, step).frame);
}

static void
settle_choice (TwStudio *self, TwKind kind)
{
  const TwList list = tw_studio_list (self, kind);
  const TwRecord *record = tw_studio_get (self, kind);

  if (record == NULL || (kind != TW_KIND_SPRITE && record->owner != self->sprite))
    record = list.length > 0 ? list.items[record == NULL ? MIN (self->positions[kind], list.length - 1) : 0] : NULL;
  *choice_of (self, kind) = record != NULL ? record->id : TW_ID_NONE;
  self->positions[kind] = record != NULL ? tw_sprites_position (tw_studio_peek (self), record) : 0;
}

static void
settle_step (TwStudio *self)
{
  const TwAnimation *animation = tw_studio_get (self, TW_KIND_ANIMATION);

  self->step = animation != NULL ? MIN (self->step, (int) animation->steps->len - 1) : -1;
  if (frame_of_step (self, (guint) self->step) != NULL)
    self->frame = frame_of_step (self, (guint) self->step)->base.id;
}

static void
settle_backdrop (TwStudio *self)
{
  TwSnapshot *snapshot = tw_studio_peek (self);
  TwPoint start;

  if (tw_snapshot_get (snapshot, TW_KIND_AREA, self->backdrop) == NULL) {
    const TwArea *area = tw_world_start (snapshot, &start);

    self->backdrop = area != NULL ? area->base.id : TW_ID_NONE;
    self->place = area != NULL ? tw_backdrop_find_place (snapshot, area) : (TwPoint){ 0, 0 };
  }
}

/* Mends what is chosen, and tells everyone. */
static void
settle (TwStudio *self)
{
  const TwFrame *frame;

  settle_choice (self, TW_KIND_SPRITE);
  settle_choice (self, TW_KIND_ANIMATION);
  settle_step (self);
  settle_choice (self, TW_KIND_FRAME);
  settle_backdrop (self);
  frame = tw_studio_get (self, TW_KIND_FRAME);
  if (frame == NULL || self->mark.index >= tw_mark_count (frame, self->mark.kind))
    self->mark = (TwMark){ TW_MARK_NONE, 0 };
  else if (self->mark.kind == TW_MARK_BOX)
    self->box_kind = g_array_index (frame->boxes, TwBox, self->mark.index).kind;
  g_signal_emit (self, changed_signal, 0);
}

static void
visit_first_actor (TwStudio *self)
{
  TwSnapshot *snapshot = tw_studio_peek (self);

  TW_EACH (TwActor, actor, tw_snapshot_list (snapshot, TW_KIND_ACTOR)) {
    const TwActorType *type = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, actor->type);

    if (type != NULL && type->sprite == self->sprite) {
      self->backdrop = actor->base.owner;
      self->place = tw_backdrop_place_on (actor->at);
      return;
    }
  }
}

/* A sprite starts with its first frame, with the pixels that this has, and where it stands in the world. */
static void
enter_sprite (TwStudio *self, TwId sprite)
{
  const TwFrame *first = tw_snapshot_children (tw_studio_peek (self), TW_KIND_FRAME, sprite).items[0];

  if (sprite == self->sprite)
    return;
  self->sprite = sprite;
  visit_first_actor (self);
  self->step = -1;
  self->mark = (TwMark){ TW_MARK_NONE, 0 };
  self->positions[TW_KIND_FRAME] = self->positions[TW_KIND_ANIMATION] = 0;
  g_action_group_change_action_state (G_ACTION_GROUP (self->options), "wide",
                                      g_variant_new_boolean (first == NULL || tw_frame_is_mostly_wide (first)));
}

void
tw_studio_choose (TwStudio *self, TwKind kind, TwId id)
{
  const TwRecord *record = tw_snapshot_get (tw_studio_peek (self), kind, id);

  if (record == NULL)
    return;
  enter_sprite (self, kind == TW_KIND_SPRITE ? id : record->owner);
  if (kind != TW_KIND_SPRITE)
    self->step = kind == TW_KIND_ANIMATION ? 0 : -1;
  *choice_of (self, kind) = id;
  settle (self);
}

void
tw_studio_choose_step (TwStudio *self, int step)
{
  self->step = step;
  settle (self);
}

void
tw_studio_choose_mark (TwStudio *self, TwMark mark)
{
  self->mark = mark;
  settle (self);
}

void
tw_studio_set_backdrop (TwStudio *self, TwId area, TwPoint place)
{
  self->backdrop = area;
  self->place = place;
  settle (self);
}

guint
tw_studio_sequence_length (TwStudio *self)
{
  if (self->step < 0)
    return tw_studio_list (self, TW_KIND_FRAME).length;
  return ((const TwAnimation *) tw_studio_get (self, TW_KIND_ANIMATION))->steps->len;
}

guint
tw_studio_sequence_position (TwStudio *self)
{
  return self->step < 0 ? self->positions[TW_KIND_FRAME] : (guint) self->step;
}

const TwFrame *
tw_studio_sequence_get (TwStudio *self, guint position)
{
  if (position == tw_studio_sequence_position (self))
    return tw_studio_get (self, TW_KIND_FRAME);
  return self->step < 0 ? tw_studio_list (self, TW_KIND_FRAME).items[position] : frame_of_step (self, position);
}

void
tw_studio_sequence_choose (TwStudio *self, guint position)
{
  if (self->step < 0)
    tw_studio_choose (self, TW_KIND_FRAME, tw_studio_sequence_get (self, position)->base.id);
  else
    tw_studio_choose_step (self, (int) position);
}

void
tw_studio_follow (TwStudio *self, gpointer widget, GCallback update)
{
  g_object_set_data (widget, "studio", self);
  g_signal_connect_object (self, "changed", update, widget, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) update) (widget);
}

TwStudio *
tw_studio_of (gpointer widget)
{
  return g_object_get_data (widget, "studio");
}

void
tw_studio_report (TwStudio *self, GError **error)
{
  if (*error != NULL)
    tw_document_report (self->document, *error);
  g_clear_error (error);
}

/* The first sprite that an edit adds, as an import does, becomes the chosen one. */
static void
on_project_changed (TwStudio *self, const TwChanges *changes)
{
  const TwRecord *added = NULL;

  for (guint i = 0; i < changes->length; i++) {
    const TwChange *change = &changes->items[i];

    if (change->kind == TW_KIND_SPRITE && change->before == NULL && change->after != NULL &&
        (added == NULL || ((const TwRecord *) change->after)->order < added->order))
      added = change->after;
  }
  if (added != NULL)
    enter_sprite (self, added->id);
  settle (self);
}

TwStudio *
tw_studio_for (TwDocument *document)
{
  TwStudio *self = g_object_get_data (G_OBJECT (document), "studio");

  if (self != NULL)
    return self;
  self = g_object_new (TW_TYPE_STUDIO, NULL);
  self->document = document;
  self->project = tw_document_get_project (document);
  g_object_set_data_full (G_OBJECT (document), "studio", self, g_object_unref);
  g_signal_connect_object (self->project, "changed", G_CALLBACK (on_project_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "action-state-changed", G_CALLBACK (settle), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (tw_studio_list (self, TW_KIND_SPRITE).length > 0)
    enter_sprite (self, ((const TwRecord *) tw_studio_list (self, TW_KIND_SPRITE).items[0])->id);
  settle (self);
  return self;
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_STUDIO (object)->options);
  G_OBJECT_CLASS (tw_studio_parent_class)->finalize (object);
}

static void
tw_studio_class_init (TwStudioClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", TW_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("played", TW_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
tw_studio_init (TwStudio *self)
{
  self->step = -1;
  self->options = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->options), options, G_N_ELEMENTS (options), NULL);
}

GMenu *
tw_studio_menu_new (const char *name)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCES "/sprites/menus.ui");

  return g_object_ref (G_MENU (gtk_builder_get_object (builder, name)));
}
