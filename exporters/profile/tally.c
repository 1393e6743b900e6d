#include "exporters/profile/tally.h"

#include <glib/gi18n.h>

#include "exporters/profile/branches.h"
#include "exporters/profile/dropped.h"
#include "exporters/profile/labels.h"
#include "exporters/profile/loader.h"
#include "exporters/watch/state.h"
#include "model/cpu/instructions.h"

#define SPARE G_MAXUINT
#define IN_CORE 0
#define QUEUE_SIZE 4 /* as in engine.inc */

/* What it means that the processor is at an address. Less than these is a TwOwner. */
enum {
  MARK_SPARE = TW_N_FIXED_OWNERS,
  MARK_BEHAVIOUR,
  MARK_NEXT_ACTOR,
  MARK_PAUSE,
  MARK_TICK_MADE,
  MARK_FRAME_SHOWN,
  MARK_FRAME_LOST,
  MARK_ACTOR_HIDDEN,
  MARK_ACTOR_DRAWN,
  MARK_PART_DROPPED,
  MARK_NONE,
};

static const struct {
  const char *label;
  guint8 mark;
  int feature; /* without which it is not in memory */
} marks[] = {
  { "start_redraw", TW_OWNER_SCROLLING, IN_CORE },
  { "move_camera", TW_OWNER_SCROLLING, IN_CORE },
  { "queue_camera", TW_OWNER_SCROLLING, IN_CORE },
  { "draw_actors", TW_OWNER_SPRITES, IN_CORE },
  { "sort_sprites", TW_OWNER_SPRITES, IN_CORE },
  { "step_0", TW_OWNER_SPRITES, IN_CORE },
  { "step_1", TW_OWNER_SPRITES, IN_CORE },
  { "step_2", TW_OWNER_SPRITES, IN_CORE },
  { "step_3", TW_OWNER_SPRITES, IN_CORE },
  { "step_4", TW_OWNER_SPRITES, IN_CORE },
  { "step_5", TW_OWNER_SPRITES, IN_CORE },
  { "step_6", TW_OWNER_SPRITES, IN_CORE },
  { "step_7", TW_OWNER_SPRITES, IN_CORE },
  { "await_split", TW_OWNER_DISPLAY, IN_CORE },
  { "tick_actors", TW_OWNER_ACTORS, C64_FEATURE_ACTORS },
  { "tick_actors_call", MARK_BEHAVIOUR, C64_FEATURE_ACTORS },
  { "tick_actors_next", MARK_NEXT_ACTOR, C64_FEATURE_ACTORS },
  { "visit_placed", TW_OWNER_ACTORS, C64_FEATURE_ACTORS },
  { "tick_scripts", TW_OWNER_SCRIPTS, C64_FEATURE_SCRIPTS },
  { "start_own_script", TW_OWNER_SCRIPTS, C64_FEATURE_SCRIPTS },
  { "play_objects", TW_OWNER_OBJECTS, IN_CORE },
  { "play_char_animations", TW_OWNER_OBJECTS, IN_CORE },
  { "await_queue", MARK_SPARE, IN_CORE },
  { "enter_place", MARK_PAUSE, IN_CORE },
  { "pause_video", MARK_PAUSE, IN_CORE },
  { "start_fade", MARK_PAUSE, C64_FEATURE_SCRIPTS },
  { "plan_sprites", MARK_TICK_MADE, IN_CORE },
  { "ready", MARK_FRAME_SHOWN, IN_CORE },
  { "not_ready", MARK_FRAME_LOST, IN_CORE },
  { "draw_actor_hidden", MARK_ACTOR_HIDDEN, IN_CORE },
  { "draw_actor_full", MARK_ACTOR_DRAWN, IN_CORE },
  { "plan_frame_drop", MARK_PART_DROPPED, IN_CORE },
};

static const char *const owner_names[TW_N_FIXED_OWNERS] = {
  [TW_OWNER_SCROLLING] = N_ ("Scrolling"),
  [TW_OWNER_SPRITES] = N_ ("Sprites"),
  [TW_OWNER_ACTORS] = N_ ("Actors in common"),
  [TW_OWNER_SCRIPTS] = N_ ("Scripts"),
  [TW_OWNER_MUSIC] = N_ ("Music"),
  [TW_OWNER_PLAYER] = N_ ("Player"),
  [TW_OWNER_OBJECTS] = N_ ("Objects"),
  [TW_OWNER_DISPLAY] = N_ ("Display"),
};

typedef enum {
  PAUSED,
  RESUMING, /* the first tick after a pause is made, but not yet on display */
  RUNNING,
} Phase;

typedef struct {
  guint owner;
  int stack; /* it ends when the stack pointer rises above this */
} Scope;

struct TwTally {
  TwProfile *profile;
  const TwCompiledGame *game;
  TwC64 *c64;
  TwBranches *branches;
  guint *type_owners; /* for each of the game's types */
  guint16 next_handler, type_low, type_high, resource_low, resource_high;

  Scope scopes[0x100 + 1];
  int depth;
  int interrupted_depth; /* that of the outermost interrupt's scope, or 0 */
  guint16 last_pc;       /* outside interrupts */

  Phase phase;
  guint8 first_frame; /* when resuming */
  TwTick tick;
  guint64 *cycles;                        /* of each owner, in that */
  guint64 bad_line_cycles, sprite_cycles; /* the machine's, at its start */
  guint unlisted;                         /* parts, in the tick that is being made */
  guint dropped[QUEUE_SIZE];

  guint8 marks[TW_CPU_MEMORY_SIZE];
};

static guint8 *
at (const TwTally *self, const char *label)
{
  return &self->c64->cpu->memory[tw_profile_address (label)];
}

/* A type's variants, for phases and placed actors, share its owner. */
static void
list_owners (TwTally *self)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  GPtrArray *owners = self->profile->owners;
  const GPtrArray *types = self->game->types;

  for (int i = 0; i < TW_N_FIXED_OWNERS; i++)
    g_ptr_array_add (owners, g_strdup (_ (owner_names[i])));
  self->type_owners = g_new (guint, types->len);
  for (guint i = 0; i < types->len; i++) {
    const TwUnit *unit = ((const TwCompiledType *) types->pdata[i])->unit;
    gpointer key = unit->source != NULL ? (gpointer) unit->source : (gpointer) unit;

    if (!g_hash_table_contains (known, key)) {
      g_hash_table_insert (known, key, GUINT_TO_POINTER (owners->len));
      g_ptr_array_add (owners, g_strdup (unit->name));
    }
    self->type_owners[i] = GPOINTER_TO_UINT (g_hash_table_lookup (known, key));
  }
}

TwTally *
tw_tally_new (TwProfile *profile, const TwBuild *build, TwC64 *c64)
{
  TwTally *self = g_new0 (TwTally, 1);

  self->profile = profile;
  self->game = build->compiled;
  self->c64 = c64;
  self->branches = tw_branches_new (build, c64->cpu);
  self->next_handler = tw_profile_address ("handle") + 1;
  self->type_low = tw_profile_address ("actor_type_low");
  self->type_high = tw_profile_address ("actor_type_high");
  self->resource_low = tw_profile_address ("resource_low");
  self->resource_high = tw_profile_address ("resource_high");
  self->scopes[0] = (Scope){ TW_OWNER_PLAYER, G_MAXINT };
  list_owners (self);
  self->cycles = g_new0 (guint64, profile->owners->len);
  memset (self->marks, MARK_NONE, sizeof self->marks);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    if ((self->game->features & marks[i].feature) == marks[i].feature)
      self->marks[tw_profile_address (marks[i].label)] = marks[i].mark;
  }
  self->marks[C64_HEAP_START + offsetof (C64Game, play_sound)] = TW_OWNER_MUSIC;
  return self;
}

void
tw_tally_free (TwTally *self)
{
  self->profile->crossings = tw_branches_list_hot (self->branches);
  tw_branches_free (self->branches);
  g_free (self->type_owners);
  g_free (self->cycles);
  g_free (self);
}

void
tw_tally_unwind (TwTally *self)
{
  while (self->scopes[self->depth].stack < self->c64->cpu->s)
    self->depth--;
  if (self->depth < self->interrupted_depth)
    self->interrupted_depth = 0;
}

/* A jump from one marked routine to another replaces it. */
static void
enter (TwTally *self, guint owner)
{
  tw_tally_unwind (self);
  if (self->scopes[self->depth].stack != self->c64->cpu->s)
    self->depth++;
  self->scopes[self->depth] = (Scope){ owner, self->c64->cpu->s };
}

/* The player's slot has the area's spawner. */
static guint
find_actor_owner (const TwTally *self, guint8 slot)
{
  const guint8 *memory = self->c64->cpu->memory;
  const guint address = memory[self->type_low + slot] | memory[self->type_high + slot] << 8;

  for (guint i = 0; slot != 0 && i < self->game->types->len; i++) {
    const TwUnit *unit = ((const TwCompiledType *) self->game->types->pdata[i])->unit;
    const guint file = unit->resource != NULL ? unit->resource->file_number : 0;

    if ((memory[self->resource_low + file] | memory[self->resource_high + file] << 8) + unit->offset == address)
      return self->type_owners[i];
  }
  return TW_OWNER_ACTORS;
}

static int
read_tile (const guint8 *position)
{
  return (position[0] | position[1] << 8) / TW_POSITION_TILE;
}

static void
keep_tick (TwTally *self, guint turn)
{
  TwTick *tick = &self->tick;

  self->cycles[TW_OWNER_DISPLAY] += self->c64->bad_line_cycles - self->bad_line_cycles;
  self->cycles[TW_OWNER_SPRITES] += self->c64->sprite_cycles - self->sprite_cycles;
  tick->turn = turn;
  tick->first_share = self->profile->shares->len;
  for (guint i = 0; i < self->profile->owners->len; i++) {
    if (self->cycles[i] > 0) {
      g_array_append_val (self->profile->shares, ((TwShare){ i, (guint32) self->cycles[i] }));
      tick->cycles += self->cycles[i];
      tick->share_count++;
    }
  }
  g_array_append_val (self->profile->ticks, *tick);
}

static void
start_tick (TwTally *self, guint8 frame)
{
  const TwCompiledArea *area = tw_destination_area (self->game, (const C64Place *) at (self, "destination"));

  self->phase = area != NULL ? RUNNING : PAUSED;
  self->tick = (TwTick){ .area = area != NULL ? area->source->base.id : TW_ID_NONE,
                         .tile = { read_tile (at (self, "player_x")), read_tile (at (self, "player_y")) },
                         .dropped = MAX (self->dropped[frame % QUEUE_SIZE], self->dropped[(frame + 1) % QUEUE_SIZE]) };
  memset (self->cycles, 0, self->profile->owners->len * sizeof *self->cycles);
  self->bad_line_cycles = self->c64->bad_line_cycles;
  self->sprite_cycles = self->c64->sprite_cycles;
}

static void
show_frame (TwTally *self, guint turn)
{
  const guint8 frame = *at (self, "frames_shown");

  if (frame % 2 != 0)
    return;
  if (self->phase == RUNNING)
    keep_tick (self, turn);
  if (self->phase == RUNNING || (self->phase == RESUMING && frame == self->first_frame))
    start_tick (self, frame);
}

static void
finish_making (TwTally *self)
{
  const guint8 frame = *at (self, "frames_ready");

  self->dropped[frame % QUEUE_SIZE] = self->dropped[(frame + 1) % QUEUE_SIZE] = self->unlisted;
  self->unlisted = 0;
  if (self->phase == PAUSED) {
    self->phase = RESUMING;
    self->first_frame = frame;
  }
}

static void
follow_mark (TwTally *self, guint mark, guint turn)
{
  const TwCpu *cpu = self->c64->cpu;

  switch (mark) {
  case MARK_SPARE:
    enter (self, SPARE);
    break;
  case MARK_BEHAVIOUR:
    enter (self, find_actor_owner (self, cpu->x));
    break;
  case MARK_NEXT_ACTOR:
    enter (self, TW_OWNER_ACTORS);
    break;
  case MARK_PAUSE:
    if (self->phase == RUNNING && self->tick.lost > 0)
      keep_tick (self, turn);
    self->phase = PAUSED;
    tw_branches_forget_addresses (self->branches);
    break;
  case MARK_TICK_MADE:
    enter (self, TW_OWNER_SPRITES);
    finish_making (self);
    break;
  case MARK_FRAME_SHOWN:
    show_frame (self, turn);
    break;
  case MARK_FRAME_LOST:
    self->tick.lost += *at (self, "view_hidden") == 0;
    break;
  case MARK_ACTOR_HIDDEN:
    self->unlisted += self->last_pc == cpu->pc - 2 ? tw_count_refused_parts (cpu) : 0;
    break;
  case MARK_ACTOR_DRAWN:
    self->unlisted += tw_count_cut_parts (cpu);
    break;
  case MARK_PART_DROPPED:
    self->dropped[*at (self, "planned") % QUEUE_SIZE]++;
    break;
  default:
    enter (self, mark);
  }
}

/* An interrupt is the multiplexer's from its first cycle if it will go there. */
static void
enter_interrupt (TwTally *self)
{
  const guint8 *handler = &self->c64->cpu->memory[self->next_handler];

  enter (self, self->marks[handler[0] | handler[1] << 8] == TW_OWNER_SPRITES ? TW_OWNER_SPRITES : TW_OWNER_DISPLAY);
  if (self->interrupted_depth == 0)
    self->interrupted_depth = self->depth;
}

TwCpuStatus
tw_tally_step (TwTally *self, guint turn)
{
  TwCpu *cpu = self->c64->cpu;
  const gboolean interrupted = self->c64->interrupt_due;
  const guint16 pc = cpu->pc;
  const guint8 opcode = cpu->memory[pc];
  const guint64 start = cpu->cycles;
  TwCpuStatus status;
  guint owner;

  if (self->marks[pc] != MARK_NONE && !interrupted)
    follow_mark (self, self->marks[pc], turn);
  status = tw_c64_step (self->c64);
  if (interrupted)
    enter_interrupt (self);
  else if (self->interrupted_depth == 0)
    self->last_pc = pc;
  owner = self->scopes[self->depth].owner;
  if (owner != SPARE)
    self->cycles[owner] += cpu->cycles - start;
  if (interrupted)
    return status;
  if ((opcode & 0x1f) == 0x10 && cpu->cycles - start == 4 && owner != SPARE && self->phase == RUNNING)
    tw_branches_count (self->branches, pc, self->profile->ticks->len);
  else if (opcode == TW_OPCODE_RTS || opcode == TW_OPCODE_RTI || opcode == TW_OPCODE_TXS)
    tw_tally_unwind (self);
  return status;
}
