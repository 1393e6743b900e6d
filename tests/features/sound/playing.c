/* Effects in the game, on the 6502 core: what the SID is given, and what makes each play. */
#include <math.h>

#include "exporters/sound/effects.h"
#include "model/sound/effect.h"
#include "tests/c64runtime/scripted.h"

#define SID 0xd400
#define GATE 0x01
#define PAL_CLOCK 985248.0
#define NTSC_CLOCK 1022727.0
#define NTSC_LINE_CYCLES 65

enum {
  FREQUENCY = 0,
  PULSE = 2,
  CONTROL = 4,
  ATTACK_DECAY,
  SUSTAIN_RELEASE
};

static const C64Game *
game_of (const TwMachine *machine)
{
  return (const C64Game *) &machine->cpu->memory[C64_HEAP_START];
}

static const guint8 *
registers (const TwMachine *machine, int voice)
{
  return &machine->cpu->memory[SID + (voice - 1) * C64_VOICE_REGISTERS];
}

static int
word (const guint8 *bytes)
{
  return bytes[0] | bytes[1] << 8;
}

static guint
call (TwMachine *machine, gsize entry)
{
  guint64 cycles;

  g_assert_cmpint (tw_cpu_call (machine->cpu, (guint16) (C64_HEAP_START + entry), 5000, &cycles), ==, TW_CPU_OK);
  return (guint) cycles;
}

/* Returns the cycles of the dearest. */
static guint
play_effects (TwMachine *machine, int frames)
{
  guint most = 0;

  for (int i = 0; i < frames; i++) {
    const guint cycles = call (machine, offsetof (C64Game, play_effects));

    most = MAX (most, cycles);
  }
  return most;
}

static guint
start (TwMachine *machine, TwId sound)
{
  guint cycles;

  machine->cpu->a = tw_cast_sound (machine->game, sound);
  machine->cpu->x = 77;
  machine->cpu->y = 88;
  cycles = call (machine, offsetof (C64Game, start_sound));
  g_assert_true (machine->cpu->x == 77 && machine->cpu->y == 88);
  return cycles;
}

/* Its pulse width is its `mark`, which tells it from others. */
static TwSound *
new_tone (int mark, int priority, int frames)
{
  g_autofree char *name = g_strdup_printf ("Tone %d", mark);
  TwSound *sound = tw_record_new (TW_KIND_SOUND, TW_ID_NONE, name);

  sound->priority = priority;
  sound->pulse_width = mark;
  g_array_append_vals (sound->steps, &(TwSoundStep){ 0, TW_WAVE_PULSE, FALSE, frames }, 1);
  return sound;
}

static TwId
tone (Scene *s, int mark)
{
  return keep (s, new_tone (mark, 8, 1));
}

/* The mark of the tone that has been asked for since the last call, or 0. */
static int
heard (TwMachine *machine)
{
  memset (&machine->cpu->memory[SID], 0, C64_VOICES * C64_VOICE_REGISTERS);
  play_effects (machine, C64_EFFECT_RESTART_FRAMES + 2);
  return word (registers (machine, 3) + PULSE);
}

/* Plays until there is something to hear. */
static int
hear_next (TwMachine *machine, guint joystick)
{
  int mark = 0;

  for (int i = 0; i < 300 && mark == 0; i++) {
    play (machine, joystick, 1);
    mark = heard (machine);
  }
  return mark;
}

/* A script that never gets to them puts all the sounds in the game. */
static TwMachine *
begin_with_all (Scene *s)
{
  g_autoptr (GString) text = g_string_new ("wait 30000\n");

  TW_EACH (TwRecord, sound, tw_snapshot_list (tw_test_snapshot (s->world), TW_KIND_SOUND))
    g_string_append_printf (text, "sound \"%s\"\n", sound->name);
  set_entry_script (s, s->area, add_script (s, text->str));
  return begin (s);
}

static void
assert_frame (const TwMachine *machine, const TwSound *sound, const TwSoundStep *frame, double clock)
{
  const guint8 *sid = registers (machine, sound->voice);
  const double wanted = MIN (440 * exp2 ((frame->note - 57) / 12.0) * (1 << 24) / clock, G_MAXUINT16);

  g_assert_cmpfloat_with_epsilon (word (sid + FREQUENCY), wanted, 1 + wanted / 10000);
  g_assert_cmphex (sid[CONTROL], ==, frame->waveform << 4 | !frame->released);
  g_assert_cmphex (sid[ATTACK_DECAY], ==, sound->attack << 4 | sound->decay);
  g_assert_cmphex (sid[SUSTAIN_RELEASE], ==, sound->sustain << 4 | sound->release);
  if (frame->waveform & TW_WAVE_PULSE)
    g_assert_cmpint (word (sid + PULSE), ==, sound->pulse_width);
}

static void
follow (TwMachine *machine, const TwSound *sound, double clock)
{
  g_autoptr (GArray) frames = tw_sound_get_frames (sound);
  const guint8 *sid = registers (machine, sound->voice);

  start (machine, sound->base.id);
  for (int i = 0; i < C64_EFFECT_RESTART_FRAMES; i++) {
    play_effects (machine, 1);
    g_assert_cmphex (sid[CONTROL] | sid[ATTACK_DECAY] | sid[SUSTAIN_RELEASE], ==, 0);
  }
  for (guint i = 0; i < frames->len; i++) {
    play_effects (machine, 1);
    assert_frame (machine, sound, &g_array_index (frames, TwSoundStep, i), clock);
    g_assert_cmpint (game_of (machine)->voice_priorities[sound->voice - 1], ==, sound->priority);
  }
  play_effects (machine, 1);
  g_assert_cmphex (sid[CONTROL], ==, g_array_index (frames, TwSoundStep, frames->len - 1).waveform << 4);
  g_assert_cmpint (game_of (machine)->voice_priorities[sound->voice - 1], ==, 0);
}

/* The presets, every note, and the longest step. */
static void
test_registers (Scene *s, gconstpointer data)
{
  TwSound *scale = new_tone (4095, 15, 1);

  for (int note = 1; note < TW_SOUND_NOTES; note++)
    g_array_append_vals (scale->steps, &(TwSoundStep){ note, note % 16, note % 3 == 0, 1 + note % 2 }, 1);
  scale->attack = 13;
  keep (s, scale);
  keep (s, new_tone (1, 1, TW_MAX_SOUND_FRAMES));
  for (int preset = 0; tw_sound_preset_title (preset) != NULL; preset++) {
    TwSound *sound = tw_sound_new_from_preset (preset);

    sound->voice = 1 + preset % C64_VOICES;
    keep (s, sound);
  }
  begin_with_all (s);
  TW_EACH (TwSound, sound, tw_snapshot_list (s->machine->snapshot, TW_KIND_SOUND)) {
    *tw_machine_at (s->machine, "line_cycles") = C64_PAL_LINE_CYCLES;
    follow (s->machine, sound, PAL_CLOCK);
    *tw_machine_at (s->machine, "line_cycles") = NTSC_LINE_CYCLES;
    follow (s->machine, sound, NTSC_CLOCK);
  }
}

static void
test_priority (Scene *s, gconstpointer data)
{
  TwSound *aside = new_tone (4, 1, 20);
  const TwId low = keep (s, new_tone (1, 4, 20)), high = keep (s, new_tone (2, 5, 20));
  const TwId equal = keep (s, new_tone (3, 5, 20));
  TwId other;

  aside->voice = 1;
  other = keep (s, aside);
  start (begin_with_all (s), low);
  g_assert_cmpint (heard (s->machine), ==, 1);
  g_assert_cmpmem (game_of (s->machine)->voice_offsets, 3, ((guint8[]){ 0, 7, C64_VOICE_TAKEN }), 3);
  g_assert_cmphex (game_of (s->machine)->song_voices[0], ==, 0xfb);
  start (s->machine, high);
  start (s->machine, low); /* in the same frame */
  g_assert_cmpint (heard (s->machine), ==, 2);
  start (s->machine, low);
  start (s->machine, other);
  g_assert_cmpint (heard (s->machine), ==, 0);
  g_assert_cmpint (word (registers (s->machine, 1) + PULSE), ==, 4);
  start (s->machine, equal);
  g_assert_cmpint (heard (s->machine), ==, 3);
  play_effects (s->machine, 20);
  start (s->machine, low);
  g_assert_cmpint (heard (s->machine), ==, 1);
}

/* The interrupt comes after each instruction of start_sound in turn, just as the effect before it ends. */
static void
test_interrupted (Scene *s, gconstpointer data)
{
  const TwId first = tone (s, 1), second = keep (s, new_tone (2, 8, 9));
  TwCpu *cpu = begin_with_all (s)->cpu;

  for (int steps = 0, returned = FALSE; !returned; steps++) {
    const guint8 stack = cpu->s;
    g_autofree TwCpu *held = NULL;

    start (s->machine, first);
    play_effects (s->machine, C64_EFFECT_RESTART_FRAMES + 1);
    cpu->a = tw_cast_sound (s->machine->game, second);
    cpu->pc = C64_HEAP_START + offsetof (C64Game, start_sound);
    cpu->s -= 2;
    for (int i = 0; i < steps; i++)
      tw_cpu_step (cpu);
    returned = cpu->s == stack;
    held = g_memdup2 (cpu, sizeof *cpu);
    play_effects (s->machine, 1);
    memcpy (cpu, held, offsetof (TwCpu, cycles));
    while (cpu->s != stack)
      tw_cpu_step (cpu);
    g_assert_cmpint (heard (s->machine), ==, 2);
    play_effects (s->machine, 9);
    g_assert_cmpint (game_of (s->machine)->voice_priorities[2], ==, 0);
  }
}

/* The lowest note takes the longest to work out. docs/performance.md has these figures. */
static void
test_cycles (Scene *s, gconstpointer data)
{
  TwSound *sound = new_tone (1, 1, 5);
  TwId id;

  g_array_append_vals (sound->steps, &(TwSoundStep){ 1, TW_WAVE_NOISE, FALSE, 5 }, 1);
  id = keep (s, sound);
  begin_with_all (s);
  g_assert_cmpuint (play_effects (s->machine, 1), ==, 55);
  g_assert_cmpuint (start (s->machine, id), ==, 96);
  g_assert_cmpuint (play_effects (s->machine, C64_EFFECT_RESTART_FRAMES + 1), ==, 502);
  g_assert_cmpuint (play_effects (s->machine, 10), ==, 338);
}

static void
test_player (Scene *s, gconstpointer data)
{
  TwGame *game = edit (s, TW_KIND_GAME, TW_ID_GAME);

  game->jump_sound = tone (s, 1);
  game->hurt_sound = tone (s, 2);
  game->defeat_sound = tone (s, 3);
  game->shot_sound = tone (s, 4);
  game->shot = game->player;
  keep (s, game);
  enter (s, "wait 200\nhurt player, 1\nwait 10\nhurt player, 7", 10);
  g_assert_cmpint (heard (s->machine), ==, 0);
  g_assert_cmpint (hear_next (s->machine, UP), ==, 1);
  g_assert_cmpint (hear_next (s->machine, FIRE), ==, 4);
  g_assert_cmpint (hear_next (s->machine, 0), ==, 2);
  g_assert_cmpint (hear_next (s->machine, 0), ==, 3);
}

/* This game has neither actors nor scripts. */
static void
test_hazard (Scene *s, gconstpointer data)
{
  TwGame *game = edit (s, TW_KIND_GAME, TW_ID_GAME);

  game->hurt_sound = tone (s, 2);
  keep (s, game);
  s->area = tw_test_add_drawn_area (s->world, "Pit", (TwPoint){ 0, 50 }, ROWS ("         ^", LONG_FLOOR));
  g_assert_cmpint (hear_next (begin (s), RIGHT), ==, 2);
  g_assert_cmphex (s->machine->game->features, ==, C64_FEATURE_SOUND);
}

static void
test_enemy (Scene *s, gconstpointer data)
{
  TwActorType *foe = new_foe (s, "Foe", 2), *mute = new_foe (s, "Plain", 1), *gunner = new_foe (s, "Gunner", 1);
  TwActorType *gun = tw_test_new_weapon (s->world, 0, FALSE);

  foe->fire_sound = tone (s, 1);
  foe->hurt_sound = tone (s, 2);
  foe->defeat_sound = tone (s, 3);
  mute->hurt_sound = tone (s, 4);
  gun->fire_sound = tone (s, 5);
  tw_test_add_choice (gunner->weapons, keep (s, gun), 1);
  add_actor (s, foe, 10);
  add_actor (s, mute, 12);
  add_actor (s, gunner, 14);
  enter (s,
         "wait 30\nattack \"Foe\"\nwait 10\nhurt \"Foe\"\nwait 10\nhurt \"Foe\"\nwait 10\nhurt \"Plain\"\nwait 10\n"
         "attack \"Gunner\"",
         0);
  for (int mark = 1; mark <= 5; mark++)
    g_assert_cmpint (hear_next (s->machine, 0), ==, mark);
  g_assert_cmpint (count_of (s->machine, "Gunner"), ==, 1);
}

static void
test_pickup_and_talker (Scene *s, gconstpointer data)
{
  TwActorType *coin = tw_test_new_type (s->world, "Coin", TW_BEHAVIOUR_PICKUP);
  TwActorType *talker = tw_test_new_type (s->world, "Talker", TW_BEHAVIOUR_TALKER);

  coin->sound = tone (s, 1);
  talker->sound = tone (s, 2);
  talker->speed = 1;
  add_actor (s, coin, 9);
  add_actor (s, talker, 6);
  play (begin (s), 0, 20);
  g_assert_cmpint (hear_next (s->machine, UP), ==, 2);
  g_assert_cmpint (hear_next (s->machine, RIGHT), ==, 1);
  g_assert_cmpint (count_of (s->machine, "Coin"), ==, 0);
}

static void
give_sound (Scene *s, TwId id, TwActivation activation, int mark)
{
  TwObject *object = edit (s, TW_KIND_OBJECT, id);

  object->activation = activation;
  object->sound = tone (s, mark);
  keep (s, object);
}

/* None has frames, a target or a script. */
static void
test_objects (Scene *s, gconstpointer data)
{
  give_sound (s, add_door (s, add_cellar (s)), TW_ACTIVATION_MANUAL, 1);
  give_sound (s, tw_test_add_object (s->world, s->area, TW_OBJECT_TRIGGER, (TwRect){ 8, 8, 3, 2 }), TW_ACTIVATION_TOUCH,
              2);
  give_sound (s, tw_test_add_object (s->world, s->area, TW_OBJECT_SWITCH, (TwRect){ 20, 8, 40, 2 }),
              TW_ACTIVATION_TOGGLE, 3);
  g_assert_cmpint (hear_next (begin (s), RIGHT), ==, 2);
  g_assert_cmpint (hear_next (s->machine, RIGHT), ==, 0);
  g_assert_cmpint (hear_next (s->machine, UP), ==, 3);
  g_assert_cmpint (hear_next (s->machine, UP), ==, 0);
  play (begin (s), 0, 4);
  g_assert_cmpint (hear_next (s->machine, UP), ==, 1);
  g_assert_cmpstr (area_name (s->machine), ==, "Cellar");
}

static void
test_script (Scene *s, gconstpointer data)
{
  tone (s, 1);
  tone (s, 2);
  enter (s, "var sound = 5\nsound \"Tone 2\"\na = sound", 4);
  g_assert_cmpint (heard (s->machine), ==, 2);
  g_assert_cmpint (global (s->machine, "a"), ==, 5);
  g_assert_cmpuint (s->machine->game->sounds->len, ==, 1);
}

/* Scripts from before there was such a command keep their meaning. */
static void
test_own_function (Scene *s, gconstpointer data)
{
  enter (s, "function sound(n)\na += n\nend\nfunction save\nreturn 7\nend\nsound 2\nb = save", 4);
  g_assert_cmpint (global (s->machine, "a"), ==, 2);
  g_assert_cmpint (global (s->machine, "b"), ==, 7);
}

static void
test_unused (Scene *s, gconstpointer data)
{
  gsize size = g_bytes_get_size (begin (s)->files->pdata[C64_GAME_FILE]);

  give_sound (s, tw_test_add_object (s->world, s->area, TW_OBJECT_BARRIER, (TwRect){ 8, 8, 1, 2 }), TW_ACTIVATION_NONE,
              1);
  add_script (s, "sound \"Tone 1\"");
  g_assert_cmpuint (g_bytes_get_size (begin (s)->files->pdata[C64_GAME_FILE]), ==, size);
}

static void
assert_error (Scene *s, const char *code, const char *words)
{
  g_autoptr (GPtrArray) problems = find_problems (s);
  const TwProblem *problem = tw_test_find_problem (problems, code);

  g_assert_nonnull (problem);
  g_assert_cmpint (problem->severity, ==, TW_SEVERITY_ERROR);
  g_assert_nonnull (strstr (problem->message, words));
}

static void
test_limits (Scene *s, gconstpointer data)
{
  TwId last = TW_ID_NONE;
  TwGame *game;

  for (int i = 1; i <= C64_MAX_EFFECTS; i++)
    last = tone (s, i);
  start (begin_with_all (s), last);
  g_assert_cmpint (heard (s->machine), ==, C64_MAX_EFFECTS);
  game = edit (s, TW_KIND_GAME, TW_ID_GAME);
  game->jump_sound = keep (s, new_tone (999, 1, TW_MAX_SOUND_FRAMES + 1));
  keep (s, game);
  assert_error (s, "too-many-sounds", "128 different sounds, 1 more than");
  assert_error (s, "sound-too-long", "\"Tone 999\" lasts 251 frames, 1 more than");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  ADD_SCENE ("/sound/registers", test_registers);
  ADD_SCENE ("/sound/priority", test_priority);
  ADD_SCENE ("/sound/interrupted", test_interrupted);
  ADD_SCENE ("/sound/cycles", test_cycles);
  ADD_SCENE ("/sound/player", test_player);
  ADD_SCENE ("/sound/hazard", test_hazard);
  ADD_SCENE ("/sound/enemy", test_enemy);
  ADD_SCENE ("/sound/pickup-and-talker", test_pickup_and_talker);
  ADD_SCENE ("/sound/objects", test_objects);
  ADD_SCENE ("/sound/script", test_script);
  ADD_SCENE ("/sound/own-function", test_own_function);
  ADD_SCENE ("/sound/unused", test_unused);
  ADD_SCENE ("/sound/limits", test_limits);
  return g_test_run ();
}
