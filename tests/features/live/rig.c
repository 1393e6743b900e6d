#include "tests/features/live/rig.h"

#include "c64runtime/include/layout.h"
#include "editor/run/game-memory.h"
#include "editor/run/vice.h"
#include "exporters/link/address.h"
#include "tests/support/support.h"

#define JOYPORT_2 1
#define OPCODE_JMP 0x4c
#define SPARE_BYTES 0x0110 /* at the bottom of the stack */

static gpointer
run_vice (gpointer data)
{
  const TwLiveRig *rig = data;
  const TwViceChoices choices = {
    .video = TW_VIDEO_PAL, .sides = rig->build->sides, .saves = rig->saves, .monitor_port = rig->port
  };
  g_autoptr (GError) error = NULL;

  if (!tw_vice_run (rig->build->image, rig->build->options.target, &choices, rig->cancellable, &error))
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  return NULL;
}

TwLiveRig *
tw_live_rig_launch (TwSnapshot *snapshot, const TwBuildOptions *build_options, const char *options)
{
  static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME" };
  g_autofree char *home = tw_test_path (NULL);
  TwLiveRig *rig = g_new0 (TwLiveRig, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  g_setenv ("TILEWRIGHT_VICE_OPTIONS", options, TRUE);
  rig->build = tw_build (snapshot, build_options);
  g_assert_nonnull (rig->build->image);
  rig->saves = tw_test_path ("saves");
  rig->port = tw_monitor_free_port (NULL);
  rig->cancellable = g_cancellable_new ();
  rig->link = tw_live_link_new (rig->port, rig->build);
  tw_live_hurry_start (rig->link);
  rig->thread = g_thread_new ("vice", run_vice, rig);
  return rig;
}

void
tw_live_rig_free (TwLiveRig *rig)
{
  g_cancellable_cancel (rig->cancellable);
  tw_live_link_close (rig->link);
  g_thread_join (rig->thread);
  while (tw_live_link_get_state (rig->link) != TW_LIVE_CLOSED)
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_object_unref (rig->link);
  g_object_unref (rig->cancellable);
  tw_build_unref (rig->build);
  g_free (rig->saves);
  g_free (rig);
}

static void
keep_result (GObject *link, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

gboolean
tw_live_link_run (TwLiveLink *link, TwLiveWhen when, TwLiveJob job, gpointer data, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GAsyncResult) result = NULL;

  g_main_context_push_thread_default (context);
  tw_live_link_queue (link, when, job, data, NULL, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);
  return tw_live_link_finish (result, NULL, error);
}

void
tw_live_rig_run (TwLiveRig *rig, TwLiveWhen when, TwLiveJob job, gpointer data)
{
  g_autoptr (GError) error = NULL;

  tw_live_link_run (rig->link, when, job, data, &error);
  g_assert_no_error (error);
}

/* Lets the game go until it has come to an address once more than `passes`. */
typedef struct {
  const char *label;
  guint passes;
  const guint8 *joystick;
  guint trap;
  GAsyncQueue *arrived;
} Leg;

static void
steer (TwLiveMachine *machine, Leg *leg)
{
  if (leg->joystick != NULL)
    tw_monitor_tell (machine->monitor, TW_MONITOR_JOYPORT, "ww", JOYPORT_2, ~*leg->joystick++ & 0xff);
}

static void
on_pass (TwLiveMachine *machine, gpointer data)
{
  Leg *leg = data;

  if (leg->passes-- > 0) {
    steer (machine, leg);
    return;
  }
  tw_live_remove_trap (machine, leg->trap);
  tw_live_hold (machine, TRUE);
  g_async_queue_push (leg->arrived, leg);
}

static gboolean
set_off (TwLiveMachine *machine, gpointer data, GError **error)
{
  Leg *leg = data;

  steer (machine, leg);
  leg->trap = tw_live_add_trap (machine, tw_engine_address (leg->label), NULL, on_pass, leg, NULL);
  tw_live_hold (machine, FALSE);
  return TRUE;
}

static void
go (TwLiveRig *rig, TwLiveJob job, Leg leg)
{
  g_autoptr (GAsyncQueue) arrived = leg.arrived = g_async_queue_new ();

  tw_live_rig_run (rig, TW_LIVE_NOW, job, &leg);
  g_assert_nonnull (g_async_queue_timeout_pop (arrived, 120 * G_TIME_SPAN_SECOND));
}

static gboolean
power_on (TwLiveMachine *machine, gpointer leg, GError **error)
{
  tw_monitor_tell (machine->monitor, TW_MONITOR_JOYPORT, "ww", JOYPORT_2, 0xff);
  set_off (machine, leg, error);
  if (!tw_target_info (machine->build->options.target)->is_disk)
    tw_monitor_tell (machine->monitor, TW_MONITOR_RESET, "b", TRUE);
  return TRUE;
}

TwLiveRig *
tw_live_rig_start (TwSnapshot *snapshot, const TwBuildOptions *build_options)
{
  TwLiveRig *rig =
      tw_live_rig_launch (snapshot, build_options, "-console -warp +sound -sounddev dummy -controlport2device 37");

  go (rig, power_on, (Leg){ .label = "play" });
  return rig;
}

void
tw_live_rig_play (TwLiveRig *rig, const guint8 *joystick, guint turns)
{
  g_autofree guint8 *none = g_malloc0 (turns);

  go (rig, set_off, (Leg){ "play", turns - 1, .joystick = joystick != NULL ? joystick : none });
}

static gboolean
find_place (TwLiveMachine *machine, gpointer place, GError **error)
{
  *(int *) place = tw_monitor_stopped_at (machine->monitor);
  return TRUE;
}

TwLiveEditResult
tw_live_rig_edit (TwLiveRig *rig, TwBuild *build)
{
  TwLiveEdit edit = { .build = build, .may_restart = TRUE };
  int place = 0;

  tw_live_rig_run (rig, TW_LIVE_AT_TURN, tw_live_edit, &edit);
  tw_live_rig_run (rig, TW_LIVE_NOW, find_place, &place);
  if (place != tw_engine_address ("play"))
    go (rig, set_off, (Leg){ .label = "play" });
  if (edit.obstacle != NULL)
    g_test_message ("Restarted: %s", edit.obstacle);
  return edit.result;
}

static gboolean
read_state (TwLiveMachine *machine, gpointer state, GError **error)
{
  const TwGameMemory memory = tw_game_memory_of_monitor (machine->monitor);

  *(TwGameState **) state = tw_game_state_read (machine->build->state_map, &memory, error);
  return *(TwGameState **) state != NULL;
}

TwGameState *
tw_live_rig_state (TwLiveRig *rig)
{
  TwGameState *state = NULL;

  tw_live_rig_run (rig, TW_LIVE_AT_TURN, read_state, &state);
  return state;
}

/* The interrupts go on. */
static gboolean
idle (TwLiveMachine *machine, gpointer leg, GError **error)
{
  TwRegisters registers = tw_monitor_registers (machine->monitor);

  registers.pc = SPARE_BYTES;
  tw_monitor_poke (machine->monitor, SPARE_BYTES, OPCODE_JMP);
  tw_monitor_poke_word (machine->monitor, SPARE_BYTES + 1, SPARE_BYTES);
  tw_monitor_set_registers (machine->monitor, &registers);
  return set_off (machine, leg, error);
}

static gboolean
take_picture (TwLiveMachine *machine, gpointer picture, GError **error)
{
  *(GBytes **) picture =
      g_byte_array_free_to_bytes (tw_monitor_ask (machine->monitor, TW_MONITOR_DISPLAY, "bb", TRUE, 0));
  tw_monitor_poke_word (machine->monitor, SPARE_BYTES + 1, tw_engine_address ("play"));
  return TRUE;
}

GBytes *
tw_live_rig_picture (TwLiveRig *rig)
{
  GBytes *picture = NULL;

  go (rig, idle, (Leg){ .label = "show_frame", .passes = 6 });
  tw_live_rig_run (rig, TW_LIVE_NOW, take_picture, &picture);
  go (rig, set_off, (Leg){ .label = "play" });
  return picture;
}

guint8
tw_live_rig_pixel (TwMonitor *monitor, int x, int y)
{
  enum {
    FIRST_X = 24,
    FIRST_LINE = 52
  };
  g_autoptr (GByteArray) answer = tw_monitor_ask (monitor, TW_MONITOR_DISPLAY, "bb", TRUE, 0);
  const gsize column = C64_VIEW_LEFT + x - FIRST_X + tw_monitor_number (answer, 8, 2);
  const gsize row = C64_VIEW_TOP + y - FIRST_LINE + tw_monitor_number (answer, 10, 2);

  return tw_monitor_number (answer,
                            8 + tw_monitor_number (answer, 0, 4) + row * tw_monitor_number (answer, 4, 2) + column, 1);
}
