/* Bytecode for commands and values, and what they add to the game. */
#include <glib/gi18n.h>

#include "exporters/compile/cast.h"
#include "exporters/compile/saves.h"
#include "exporters/kit/effects.h"
#include "exporters/kit/kit.h"
#include "exporters/kit/progress/progress.h"
#include "exporters/music/songs.h"
#include "exporters/script/generator.h"
#include "exporters/sound/effects.h"
#include "model/kit/weapons.h"
#include "model/world/actors/traits.h"

G_STATIC_ASSERT (C64_ANIMATION_STAND == 0 && C64_ANIMATION_ATTACK == 5); /* as TW_ARGUMENT_POSE has them */

/* TW_OP_PUSH, which is 0, for those that emit_composite makes */
static const TwOpcode opcodes[TW_N_SCRIPT_COMMANDS] = {
  [TW_SCRIPT_WAIT] = TW_OP_WAIT,
  [TW_SCRIPT_RUN] = TW_OP_RUN,
  [TW_SCRIPT_WALK] = TW_OP_WALK,
  [TW_SCRIPT_FACE] = TW_OP_FACE,
  [TW_SCRIPT_ANIMATE] = TW_OP_ANIMATE,
  [TW_SCRIPT_ATTACK] = TW_OP_ATTACK,
  [TW_SCRIPT_SPAWN] = TW_OP_SPAWN,
  [TW_SCRIPT_HIDE] = TW_OP_HIDE,
  [TW_SCRIPT_REVEAL] = TW_OP_REVEAL,
  [TW_SCRIPT_REMOVE] = TW_OP_REMOVE,
  [TW_SCRIPT_HURT] = TW_OP_HURT,
  [TW_SCRIPT_HEAL] = TW_OP_HEAL,
  [TW_SCRIPT_JOYSTICK] = TW_OP_JOYSTICK,
  [TW_SCRIPT_FREEZE] = TW_OP_FREEZE,
  [TW_SCRIPT_RELEASE] = TW_OP_RELEASE,
  [TW_SCRIPT_GIVE] = TW_OP_GIVE,
  [TW_SCRIPT_TAKE] = TW_OP_TAKE,
  [TW_SCRIPT_SET] = TW_OP_SET,
  [TW_SCRIPT_CLEAR] = TW_OP_CLEAR,
  [TW_SCRIPT_OPEN] = TW_OP_SET,
  [TW_SCRIPT_CLOSE] = TW_OP_CLEAR,
  [TW_SCRIPT_ENABLE] = TW_OP_CLEAR,
  [TW_SCRIPT_DISABLE] = TW_OP_SET,
  [TW_SCRIPT_GO] = TW_OP_GO,
  [TW_SCRIPT_SHAKE] = TW_OP_SHAKE,
  [TW_SCRIPT_FLASH] = TW_OP_FLASH,
  [TW_SCRIPT_FADE_OUT] = TW_OP_FADE_OUT,
  [TW_SCRIPT_FADE_IN] = TW_OP_FADE_IN,
  [TW_SCRIPT_PRESSED] = TW_OP_PRESSED,
  [TW_SCRIPT_FLAG] = TW_OP_TEST,
  [TW_SCRIPT_IS_OPEN] = TW_OP_TEST,
  [TW_SCRIPT_DEFEATED] = TW_OP_DEFEATED,
  [TW_SCRIPT_HEALTH] = TW_OP_HEALTH,
  [TW_SCRIPT_X_OF] = TW_OP_X_OF,
  [TW_SCRIPT_Y_OF] = TW_OP_Y_OF,
  [TW_SCRIPT_DISTANCE] = TW_OP_DISTANCE,
  [TW_SCRIPT_RANDOM] = TW_OP_RANDOM,
  [TW_SCRIPT_SELF] = TW_OP_SELF,
  [TW_SCRIPT_CHECKPOINT] = TW_OP_CHECKPOINT,
  [TW_SCRIPT_SAVE] = TW_OP_SAVE,
};

/* The commands that kit modules export. */
static const struct {
  const char *routine;
  const char *module;   /* that the game must have turned on, or NULL */
  const char *mechanic; /* its name in the window */
} kit_routines[TW_N_SCRIPT_COMMANDS] = {
  [TW_SCRIPT_SOUND] = { "command_sound", NULL, NULL },
  [TW_SCRIPT_WIELDING] = { "command_wielding", "combat", N_ ("Combat") },
  [TW_SCRIPT_KILLS] = { "command_kills", NULL, NULL },
  [TW_SCRIPT_KNOCKOUTS] = { "command_knockouts", NULL, NULL },
  [TW_SCRIPT_NOISE] = { "command_noise", "stealth", N_ ("Stealth") },
  [TW_SCRIPT_ALERT] = { "command_alert", "stealth", N_ ("Stealth") },
  [TW_SCRIPT_CALM] = { "command_calm", "stealth", N_ ("Stealth") },
  [TW_SCRIPT_ALERTNESS] = { "command_alertness", "stealth", N_ ("Stealth") },
  [TW_SCRIPT_SPOTTED] = { "command_spotted", "stealth", N_ ("Stealth") },
  [TW_SCRIPT_CROUCHING] = { "command_crouching", "crouch", N_ ("Crouch") },
  [TW_SCRIPT_ROLLING] = { "command_rolling", "roll", N_ ("Roll") },
  [TW_SCRIPT_SWINGING] = { "command_swinging", "grapple", N_ ("Swing on a rope") },
  [TW_SCRIPT_IN_COVER] = { "command_in_cover", "stealth", N_ ("Stealth") },
  [TW_SCRIPT_READ] = { "command_read", NULL, NULL },
  [TW_SCRIPT_SHOP] = { "command_shop", NULL, NULL },
  [TW_SCRIPT_ENDING] = { "command_ending", NULL, NULL },
  [TW_SCRIPT_REWARD] = { "command_reward", "experience", N_ ("Experience and Skills") },
  [TW_SCRIPT_PLAYER_LEVEL] = { "command_player_level", "experience", N_ ("Experience and Skills") },
  [TW_SCRIPT_DIFFICULTY] = { "command_difficulty", "difficulty", N_ ("Difficulty") },
  [TW_SCRIPT_SET_DIFFICULTY] = { "command_set_difficulty", "difficulty", N_ ("Difficulty") },
  [TW_SCRIPT_EFFECT] = { "command_effect", NULL, NULL },
  [TW_SCRIPT_EFFECT_ON] = { "command_effect_on", NULL, NULL },
};

static int
variable_of (TwGenerator *self, gconstpointer item)
{
  return tw_is_cast (self) ? tw_state_variable (self->game->state, item) : 0;
}

int
tw_global_number (TwGenerator *self, const TwNode *global)
{
  return tw_is_cast (self) ? tw_state_global (self->game->state, global->text) : 0;
}

int
tw_record_bit (TwGenerator *self, const TwNode *record)
{
  return tw_is_cast (self) ? tw_state_bit (self->game->state, record->record) : 0;
}

void
tw_emit_text_numbers (TwGenerator *self, const TwNode *text)
{
  for (guint i = 0; i < text->n_children; i++) {
    if (text->children[i]->type != TW_NODE_WORDS)
      tw_emit_value (self, text->children[i]);
  }
}

/* That of a speaker who is named, and so need not be live; or NULL. */
static TwUnit *
cast_portrait (TwGenerator *self, const TwNode *speaker)
{
  const TwActor *actor =
      tw_is_cast (self) && speaker->type == TW_NODE_RECORD ? (const TwActor *) speaker->record : NULL;
  const TwActorType *type =
      actor != NULL ? tw_snapshot_get (self->game->snapshot, TW_KIND_ACTOR_TYPE, actor->type) : NULL;

  return type != NULL ? tw_cast_portrait (self->game, type->portrait) : NULL;
}

/* The numbers in the line stay on the stack. */
static void
emit_say (TwGenerator *self, const TwNode *speaker, const TwNode *text)
{
  TwUnit *portrait = cast_portrait (self, speaker);
  const TwSpeech *speech = self->game->scripts->speech;

  tw_emit_text_numbers (self, text);
  tw_emit_value (self, speaker);
  tw_emit_data (self,
                portrait != NULL ? tw_speech_packed_with_portrait (speech, text) : tw_speech_packed (speech, text),
                portrait);
  tw_emit (self, TW_OP_SAY, FALSE);
}

static void
emit_script (TwGenerator *self, const TwRecord *script)
{
  tw_emit_data (self, g_bytes_new (&(C64Far){ 0 }, sizeof (C64Far)),
                tw_is_cast (self) ? tw_cast_script (self->game, script->id, script, self->problems) : NULL);
}

/* The script goes on there, so that area needs it too. */
static void
emit_area (TwGenerator *self, const TwRecord *record)
{
  TwCompiledArea *area = tw_is_cast (self) ? g_hash_table_lookup (self->game->by_id, &record->id) : NULL;
  const TwGrid *grid = &((const TwArea *) record)->grid;
  C64Move move = { .width = { (guint8) grid->width }, .height = { (guint8) grid->height } };
  guint level = 0;

  if (area != NULL) {
    g_ptr_array_find (self->game->levels, area->level, &level);
    move.level[0] = (guint8) level;
    move.area[0] = area->index;
    tw_area_need (area, self->entry->unit);
    g_ptr_array_add (self->entry->moves, area);
  }
  tw_emit_data (self, g_bytes_new (&move, sizeof move), NULL);
}

static void
emit_type (TwGenerator *self, const TwActorType *source)
{
  const TwCompiledType *type = tw_is_cast (self) ? tw_cast_type (self->game, source) : NULL;

  tw_emit_number (self, type != NULL ? tw_unit_cast (self->entry->unit, type) : 0);
}

static void
emit_argument (TwGenerator *self, TwArgumentType type, const TwNode *node)
{
  switch ((int) type) {
  case TW_ARGUMENT_ITEM:
    tw_emit_number (self, variable_of (self, node->record));
    break;
  case TW_ARGUMENT_ACTOR_TYPE:
    emit_type (self, (const TwActorType *) node->record);
    break;
  case TW_ARGUMENT_SPAWN_POINT:
    tw_emit_number (self, tw_record_bit (self, node) + C64_SPAWN_OFF_BIT);
    break;
  case TW_ARGUMENT_AREA:
    emit_area (self, node->record);
    break;
  case TW_ARGUMENT_SOUND:
    tw_emit_number (self, tw_is_cast (self) ? tw_cast_sound (self->game, node->record->id) : 0);
    break;
  case TW_ARGUMENT_EFFECT:
    tw_emit_number (self, tw_is_cast (self) ? tw_cast_effect (self->game, node->record->id, self->entry->unit) : 0);
    break;
  case TW_ARGUMENT_SCRIPT:
    emit_script (self, node->record);
    break;
  default:
    tw_emit_value (self, node);
  }
}

/* After `give`: the count comes back down to the most that the player can carry. */
static void
emit_limit (TwGenerator *self, const TwActorType *item)
{
  const int limit = tw_item_limit (self->game->snapshot, item);
  TwLabel end;

  if (limit == 0)
    return;
  end = tw_bytecode_new_label (self->code);
  tw_emit_variable (self, TW_OP_GET, variable_of (self, item));
  tw_emit_number (self, limit);
  tw_emit (self, TW_OP_GREATER, TRUE);
  tw_emit_jump (self, TW_OP_UNLESS, end);
  tw_emit_number (self, limit);
  tw_emit_variable (self, TW_OP_PUT, variable_of (self, item));
  tw_bytecode_put_label (self->code, end);
}

/* Giving a weapon puts it in the player's hands, and taking their last one takes it out of them. */
static void
emit_arming (TwGenerator *self, const TwNode *node)
{
  const TwActorType *item = (const TwActorType *) node->children[0]->record;
  const gboolean gives = node->command->id != TW_SCRIPT_TAKE;
  const TwCompiledType *weapon = tw_is_cast (self) ? tw_cast_player_weapon (self->game, item) : NULL;
  TwLabel end = tw_bytecode_new_label (self->code);

  if (weapon == NULL)
    return;
  tw_emit_variable (self, TW_OP_GET, variable_of (self, item));
  tw_emit_jump (self, gives ? TW_OP_UNLESS : TW_OP_IF, end);
  tw_emit_number (self, weapon->number);
  tw_emit (self, gives ? TW_OP_ARM : TW_OP_DISARM, FALSE);
  tw_bytecode_put_label (self->code, end);
}

static void
emit_wield (TwGenerator *self, const TwNode *node)
{
  if (!tw_actor_type_is_weapon ((const TwActorType *) node->children[0]->record))
    tw_generator_report (self, TW_SEVERITY_WARNING, "script-no-effect", node->span,
                         g_strdup (_ ("This does nothing: the item is no weapon.")));
  emit_arming (self, node);
}

static void
check_destination (TwGenerator *self, const TwNode *node)
{
  const TwArea *area = (const TwArea *) node->children[0]->record;
  const int limits[] = { area->grid.width - 1, area->grid.height };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    const TwNode *place = node->children[1 + i];

    if (place->type == TW_NODE_NUMBER && place->number > limits[i])
      tw_generator_report (self, TW_SEVERITY_ERROR, "script-outside-area", place->span,
                           g_strdup_printf (_ ("This is outside \"%s\", which is %d tiles wide and %d high."),
                                            area->base.name, area->grid.width, area->grid.height));
  }
}

static gboolean
is_player (const TwNode *node)
{
  return node->type == TW_NODE_COMMAND && node->command->id == TW_SCRIPT_PLAYER;
}

static void
cast_checkpoint (TwGenerator *self, const TwNode *node)
{
  const gboolean writes = node->command->id == TW_SCRIPT_SAVE;

  if (tw_is_cast (self))
    tw_use_checkpoints (self->game, writes);
  if (tw_is_cast (self) && writes && tw_save_slots (self->game) == 0)
    tw_generator_report (
        self, TW_SEVERITY_WARNING, "no-save-slots", node->span,
        g_strdup (_ ("This only makes a checkpoint, as the game has no save slots. They are set on the "
                     "Release page.")));
}

/* What a command means to the rest of the build. */
static void
follow_up (TwGenerator *self, const TwNode *node)
{
  switch ((int) node->command->id) {
  case TW_SCRIPT_GIVE:
    emit_limit (self, (const TwActorType *) node->children[0]->record);
    emit_arming (self, node);
    break;
  case TW_SCRIPT_TAKE:
    emit_arming (self, node);
    break;
  case TW_SCRIPT_OPEN:
  case TW_SCRIPT_CLOSE:
    if (tw_is_cast (self))
      g_hash_table_add (self->game->scripts->switched, (gpointer) node->children[0]->record);
    break;
  case TW_SCRIPT_HURT:
    if (tw_is_cast (self) && node->children[0]->type != TW_NODE_RECORD)
      self->game->features |= C64_FEATURE_HARM;
    break;
  case TW_SCRIPT_WALK:
    if (tw_is_cast (self) && !is_player (node->children[0]))
      self->entry->unit->finds_ways = TRUE;
    break;
  case TW_SCRIPT_HIDE:
  case TW_SCRIPT_REMOVE:
    if (is_player (node->children[0]))
      tw_generator_report (self, TW_SEVERITY_WARNING, "script-no-effect", node->span,
                           g_strdup (_ ("This does nothing: the player cannot be hidden or removed.")));
    break;
  case TW_SCRIPT_CHECKPOINT:
  case TW_SCRIPT_SAVE:
    cast_checkpoint (self, node);
    break;
  case TW_SCRIPT_GO:
    check_destination (self, node);
    break;
  default:
    break;
  }
}

static void
emit_music (TwGenerator *self, const TwRecord *source, const TwNode *tune)
{
  TwGameSong *song = tw_is_cast (self) ? tw_cast_song (self->game, (const TwSong *) source, self->problems) : NULL;
  char *fault = NULL;

  if (tune->type != TW_NODE_NUMBER)
    fault = g_strdup (_ ("The tune must be a number that is written out."));
  else if (song != NULL)
    fault = tw_check_tune (song, tune->number);
  if (song != NULL)
    g_ptr_array_add (song->scripts, self->entry->unit);
  tw_emit_number (self, fault == NULL ? tw_music_word (self->game, source->id, tune->number) : C64_MUSIC_GOES_ON);
  tw_emit (self, TW_OP_MUSIC, FALSE);
  if (fault != NULL)
    tw_generator_report (self, TW_SEVERITY_ERROR, "missing-tune", tune->span, fault);
}

static void
emit_composite (TwGenerator *self, const TwNode *node)
{
  const TwScriptCommandId id = node->command->id;

  if (id == TW_SCRIPT_SAY) {
    emit_say (self, node->children[0], node->children[1]);
  } else if (id == TW_SCRIPT_MUSIC) {
    emit_music (self, node->children[0]->record, node->children[1]);
  } else if (id == TW_SCRIPT_STOP_MUSIC) {
    tw_emit_number (self, C64_MUSIC_STOPS);
    tw_emit (self, TW_OP_MUSIC, FALSE);
  } else if (id == TW_SCRIPT_WIELD) {
    emit_wield (self, node);
  } else if (id == TW_SCRIPT_PLAYER) {
    tw_emit_number (self, C64_PLAYER_ID);
  } else if (id == TW_SCRIPT_NEAR) {
    tw_emit_value (self, node->children[0]);
    tw_emit (self, TW_OP_DISTANCE, TRUE);
    tw_emit_value (self, node->children[1]);
    tw_emit (self, TW_OP_GREATER, TRUE);
    tw_emit (self, TW_OP_NOT, TRUE);
  } else {
    g_assert (id == TW_SCRIPT_HAS || id == TW_SCRIPT_COUNT);
    tw_emit_variable (self, TW_OP_GET, variable_of (self, node->children[0]->record));
    if (id == TW_SCRIPT_HAS) {
      tw_emit_number (self, 0);
      tw_emit (self, TW_OP_GREATER, TRUE);
    }
  }
}

void
tw_emit_kit_routine (TwGenerator *self, const TwNode *node, int arguments)
{
  const char *module = kit_routines[node->command->id].module;
  const gboolean is_off = module != NULL && !tw_kit_is_used (self->game, module);

  if (is_off)
    tw_generator_report (
        self, TW_SEVERITY_ERROR, "script-needs-kit", node->span,
        g_strdup_printf (_ ("This needs \"%s\", which is off. Turn it on under Kit on the Actors page."),
                         _ (kit_routines[node->command->id].mechanic)));
  tw_emit_number (self, tw_is_cast (self) && !is_off
                            ? tw_kit_command (self->game, kit_routines[node->command->id].routine, arguments)
                            : 0);
  self->depth -= arguments;
  tw_emit (self, TW_OP_KIT, (node->command->role & TW_ROLE_GIVES) != 0);
}

void
tw_emit_command (TwGenerator *self, const TwNode *node)
{
  const TwScriptCommand *command = node->command;

  if (command->category == TW_CATEGORY_PROGRESS) {
    tw_emit_progress_command (self, node);
    return;
  }
  if (opcodes[command->id] == TW_OP_PUSH && kit_routines[command->id].routine == NULL) {
    emit_composite (self, node);
    return;
  }
  for (guint i = 0; i < node->n_children; i++)
    emit_argument (self, command->parameters[i].type, node->children[i]);
  if (kit_routines[command->id].routine != NULL)
    tw_emit_kit_routine (self, node, (int) node->n_children);
  else
    tw_emit (self, opcodes[command->id], (command->role & TW_ROLE_GIVES) != 0);
  follow_up (self, node);
}

void
tw_emit_choice (TwGenerator *self, const TwNode *node)
{
  const int slot = self->depth;

  for (guint i = 0; i < node->n_children; i += 2)
    tw_emit_text_numbers (self, node->children[i]);
  tw_emit_data (self, tw_speech_packed (self->game->scripts->speech, node), NULL);
  tw_emit (self, TW_OP_CHOOSE, TRUE);
  if (self->depth > slot + 1)
    tw_emit_store (self, slot);
  while (self->depth > slot + 1)
    tw_emit (self, TW_OP_DROP, FALSE);
}
