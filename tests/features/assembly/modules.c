/* Assembly modules: what they do on the 6502 core, their problems, and their interface. */
#include <glib/gstdio.h>

#include "exporters/assembly/interface.h"
#include "exporters/assembly/tools.h"
#include "model/text/order.h"
#include "tests/c64runtime/player.h"
#include "tests/features/assembly/scene.h"
#include "tests/model/sample.h"

#define TICK 2 /* frames */
#define WHITE 1

static TwMachine *
start (const TwScene *scene)
{
  return tw_machine_new (tw_test_snapshot (scene->world), scene->area, TW_SCENE_START);
}

static guint8 *
own (const TwMachine *machine, const char *name)
{
  return &machine->cpu->memory[tw_interface_value (name) + TW_SCENE_ACTOR];
}

/* Of the parts that were drawn last, counting back from the end. */
static int
part_byte (const TwMachine *machine, const char *label, int back)
{
  return tw_machine_at (machine, label)[tw_machine_byte (machine, "sprites_end") - back];
}

static void
test_example (void)
{
  g_auto (TwScene) scene = tw_scene_new (NULL);
  g_autoptr (GPtrArray) problems = tw_check (tw_test_snapshot (scene.world));
  g_autoptr (TwMachine) machine = start (&scene);
  const int row = *own (machine, "actor_y_high");

  g_assert_cmpuint (problems->len, ==, 0);
  play (machine, 0, 64 * TICK);
  g_assert_cmpint (*own (machine, "actor_x_high"), ==, TW_SCENE_START.x);
  g_assert_cmpint (*own (machine, "actor_y_high"), ==, row);
}

static const char twins[] = ".proc update\n"
                            "    lda #<marks\n"
                            "    sta scratch\n"
                            "    lda #>marks\n"
                            "    sta scratch + 1\n"
                            "    ldy #255\n"
                            "    lda (scratch),y\n"
                            "    sta actor_data_1,x\n"
                            "    inc calls\n"
                            "    lda calls\n"
                            "    sta actor_data_4,x\n"
                            "    rts\n"
                            ".endproc\n"
                            "draw:\n"
                            "    lda #0\n"
                            "    tay\n"
                            "    jsr draw_frame\n"
                            "    lda #ANIMATION(\"Glow\")\n"
                            "    ldy #2\n"
                            "    jsr choose_frame\n"
                            "    lda offset\n"
                            "    ldy offset + 1\n"
                            "    jmp draw_frame\n"
                            ".rodata\n"
                            "offset: .lobytes 30, -25\n"
                            "marks: .res 255\n"
                            "    .byte 99\n"
                            ".bss\n"
                            "calls: .res 1\n";

static void
assert_twins_work (TwMachine *machine)
{
  for (int left = 0; left < 2; left++) {
    const int calls = *own (machine, "actor_data_4");

    *own (machine, "actor_data_1") = 0;
    *own (machine, "actor_facing") = (guint8) (left * C64_FACING_LEFT);
    play (machine, 0, 3 * TICK);
    g_assert_cmpint (*own (machine, "actor_data_4"), ==, calls + 3);
    g_assert_cmpint (*own (machine, "actor_data_1"), ==, 99);
    g_assert_cmpint (*own (machine, "actor_x_high"), ==, TW_SCENE_PLACE.x);
    g_assert_cmpint (part_byte (machine, "sprite_colour", 2) & 15, ==, 2);
    g_assert_cmpint (part_byte (machine, "sprite_colour", 1) & 15, ==, 7);
    g_assert_cmpint (part_byte (machine, "sprite_x", 1) - part_byte (machine, "sprite_x", 2), ==, left ? -30 : 30);
    g_assert_cmpint (part_byte (machine, "sprite_y", 1) - part_byte (machine, "sprite_y", 2), ==, -25);
  }
}

static void
put_word_at (const TwMachine *machine, const char *label, int value)
{
  tw_put_word (tw_machine_at (machine, label), value);
}

/* As the engine does to close a gap. They go behind the small map, and their old place is wiped. */
static void
move_resources (TwMachine *machine, int distance)
{
  for (guint i = 0; i < machine->game->resources->len; i++) {
    const TwCompiledResource *resource = machine->game->resources->pdata[i];
    guint8 *low = tw_machine_at (machine, "resource_low") + resource->file_number;
    guint8 *high = tw_machine_at (machine, "resource_high") + resource->file_number;
    const int address = *low | *high << 8, size = (int) g_bytes_get_size (resource->file);

    g_assert_cmpint (address + distance, >, C64_MAP_START + 256);
    put_word_at (machine, "block_start", address);
    put_word_at (machine, "block_size", size);
    put_word_at (machine, "block_shift", distance);
    tw_machine_call (machine, "move_resource", 0, 0, 0);
    memset (&machine->cpu->memory[address], 0, (gsize) size);
    *low = (guint8) (address + distance);
    *high = (guint8) ((address + distance) >> 8);
  }
}

static void
test_update_and_draw (void)
{
  g_auto (TwScene) scene = tw_scene_new (twins);
  g_autoptr (TwMachine) machine = start (&scene);

  play (machine, 0, TICK);
  assert_twins_work (machine);
  move_resources (machine, 0x10a7);
  assert_twins_work (machine);

  *own (machine, "actor_flash") = 2;
  play (machine, 0, TICK);
  g_assert_cmpint (part_byte (machine, "sprite_colour", 1) & 15, ==, WHITE);
  g_assert_cmpint (part_byte (machine, "sprite_colour", 2) & 15, ==, WHITE);
  g_assert_cmpint (*own (machine, "actor_flash"), ==, 1);
}

static void
test_either_routine_alone (void)
{
  g_auto (TwScene) scene = tw_scene_new ("update: rts");
  g_autoptr (TwMachine) drawn = start (&scene), unseen = NULL;

  tw_scene_set_text (&scene, "draw: rts");
  unseen = start (&scene);
  play (drawn, 0, TICK);
  play (unseen, 0, TICK);
  g_assert_cmpint (tw_machine_count_parts (drawn), ==, tw_machine_count_parts (unseen) + 1);
  g_assert_cmpuint (tw_machine_word (drawn, "actor_drawer"), ==, tw_engine_address ("draw_actor"));
  g_assert_cmpuint (
      tw_machine_call (unseen, "draw_any_actor", 0, 0, 0) - tw_machine_call (unseen, "draw_actor", 0, 0, 0), <=, 32);
}

static const char layer[] = "update:\n"
                            "    lda #<FLAG(\"Laid\")\n"
                            "    ldy #>FLAG(\"Laid\")\n"
                            "    jsr flag_is_set\n"
                            "    bne :+\n"
                            "    lda #<FLAG(\"Laid\")\n"
                            "    ldy #>FLAG(\"Laid\")\n"
                            "    jsr set_flag\n"
                            "    lda #<TYPE(\"Egg\")\n"
                            "    ldy #>TYPE(\"Egg\") ; not TYPE(\"Hen\")\n"
                            "    jsr create_actor\n"
                            "    lda #12\n"
                            "    sta actor_x_high,x\n"
                            "    lda #4\n"
                            "    sta actor_y_high,x\n"
                            ":   rts\n";

static void
assert_lays_one_egg (const TwScene *scene)
{
  g_autoptr (TwMachine) machine = start (scene);

  play (machine, 0, 5 * TICK);
  g_assert_cmpint (own (machine, "actor_sprite_high")[1], !=, 0);
  g_assert_cmpint (own (machine, "actor_sprite_high")[2], ==, 0);
  g_assert_cmpint (part_byte (machine, "sprite_colour", 1) & 15, ==, 5);
}

static void
test_names (void)
{
  g_auto (TwScene) scene = tw_scene_new (layer);
  TwProject *project = scene.world->project;
  const TwId sprite = tw_test_add_scribbled_sprite (scene.world, "Egg", &(TwPart){ .colour = 5 }, 1, ORIGIN, 1);
  TwRecord *egg = tw_test_edit (project, TW_KIND_ACTOR_TYPE, tw_test_add_type (scene.world, sprite));

  tw_sample_add (project, TW_KIND_FLAG, TW_ID_NONE, "Laid");
  assert_lays_one_egg (&scene);
  egg->order = -1;
  tw_record_set_name (egg, "A \"golden\" egg; large");
  tw_test_put (project, egg);
  assert_lays_one_egg (&scene);
}

typedef struct {
  const char *text, *code;
  int line, column;
  const char *words;
} Fault;

static void
assert_problem (const TwScene *scene, TwSeverity severity, const Fault *fault)
{
  g_autoptr (GPtrArray) problems = NULL;
  const TwProblem *problem;

  g_test_message ("%s", fault->words);
  tw_scene_set_text (scene, fault->text);
  problems = tw_check (tw_test_snapshot (scene->world));
  g_assert_cmpuint (problems->len, ==, 1);
  problem = problems->pdata[0];
  tw_sample_assert_holds (problem->message, fault->words);
  g_assert_null (strstr (problem->message, "module.s"));
  g_assert_cmpstr (problem->code, ==, fault->code);
  g_assert_cmpint (problem->severity, ==, severity);
  g_assert_cmpuint (problem->id, ==, scene->module);
  g_assert_cmpint (problem->line, ==, fault->line);
  g_assert_cmpint (problem->column, ==, fault->column);
}

#define UPDATE "update: rts\n"

static void
test_errors (void)
{
  static const Fault faults[] = {
    { UPDATE "\n  jsr nowhere", "assembly", 3, 7, "“nowhere” is not defined" },
    { "\xef\xbb\xbf; Höhle\r\n" UPDATE "\r\tjump away\r\n", "assembly", 4, 2, "not an instruction" },
    { UPDATE "lda actor_order", "assembly", 2, 5, "“actor_order” is not defined" },
    { UPDATE "  temp: rts", "assembly", 2, 3, "already defined" },
    { UPDATE "lda #300", "assembly", 2, 1, "comes to 300, but must be from 0 to 255" },
    { UPDATE ".byte “a”", "assembly", 2, 1, "curly quote" },
    { UPDATE "lda #update", "assembly", 2, 1, "<(…)" },
    { UPDATE ".macro m\nsta #1\n.endmacro\n m", "assembly", 5, 2, "addressing mode" },
    { UPDATE ".import far\njmp far", "assembly", 2, 9, "cannot import" },
    { UPDATE ".zeropage\nv: .res 1", "assembly", 2, 2, "segment ZEROPAGE" },
    { UPDATE ".proc open\nrts\n", "assembly", 2, 2, ".endproc" },
    { UPDATE ".macro open\nrts\n", "assembly", 2, 2, "no .endmacro" },
    { UPDATE ".fatal \"Stop\"", "assembly", 2, 2, "Stop" },
    { UPDATE ".res 20000", "module-too-large", 1, 1, "too large" },
    { UPDATE "lda #<TYPE(\"Nobody\")", "unknown-name", 2, 12, "no actor type named “Nobody”" },
    { UPDATE "lda #ANIMATION(\"fly\")", "unknown-name", 2, 16, "no animation named “fly”" },
    { UPDATE "nop\n  lda #<(update / 256)", "not-relocatable", 3, 3, "cannot be relocated" },
    { UPDATE "lda #<update + 1", "not-relocatable", 2, 1, "cannot be relocated" },
    { UPDATE ".rodata\n.res 9\n .word $f000 - update", "not-relocatable", 4, 2, "cannot be relocated" },
    { UPDATE ".macro m\n.word $f000 - update\n.endmacro\nnop\nm", "not-relocatable", 6, 1, "cannot be relocated" },
    { ".org $1000\n" UPDATE, "not-relocatable", 2, 1, "no .org" },
    { UPDATE " .align 256", "refused-command", 2, 2, "aligned" },
    { UPDATE ".dword .time", "refused-command", 2, 8, "time" },
    { UPDATE ".include \"main.s\"", "refused-command", 2, 1, "cannot read files" },
    { UPDATE "data:.InCbIn \"main.s\"", "refused-command", 2, 6, "cannot read files" },
    { UPDATE ".define get .incbin\nget \"main.s\"", "refused-command", 2, 13, "cannot read files" },
    { UPDATE ".byte ';', 0\n.feature c_comments\n/* \" */ .incbin \"main.s\"", "refused-command", 4, 9, "cannot read" },
    { UPDATE ".ident(.concat(\".inc\", \"bin\")) \"main.s\"", "assembly", 2, 1, "" },
    { UPDATE ".macpack cbm", "refused-command", 2, 1, "cannot read files" },
  };
  g_auto (TwScene) scene = tw_scene_new ("");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_problem (&scene, TW_SEVERITY_ERROR, &faults[i]);
}

static void
test_warnings (void)
{
  static const Fault faults[] = {
    { ".include \"module.inc\" ; no .incbin here\n.macpack longbranch\n" UPDATE "jeq update\n.warning \"Mind\"",
      "assembly", 5, 1, "Mind" },
    { UPDATE "jmp (update)", "assembly", 2, 1, "Jump through “scratch”" },
    { "\nUpdate: rts", "idle-module", 2, 1, "Letter case counts" },
  };
  g_auto (TwScene) scene = tw_scene_new ("");

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    assert_problem (&scene, TW_SEVERITY_WARNING, &faults[i]);
  tw_test_delete (scene.world->project, TW_KIND_ACTOR_TYPE, scene.type);
  tw_test_delete (scene.world->project, TW_KIND_ACTOR,
                  ((const TwRecord *) tw_snapshot_list (tw_test_snapshot (scene.world), TW_KIND_ACTOR).items[0])->id);
  assert_problem (&scene, TW_SEVERITY_WARNING, &(Fault){ UPDATE "jmp unused", "assembly", 2, 5, "not defined" });
}

static void
test_limits (void)
{
  g_auto (TwScene) scene = tw_scene_new ("");
  g_auto (TwTools) tools = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean succeeded;

  assert_problem (&scene, TW_SEVERITY_ERROR,
                  &(Fault){ ".repeat 100000000\n.res 60000, 1\n.endrepeat", "module-too-large", 1, 2, ".repeat" });
  g_assert_true (tw_tools_open (&tools, NULL));
  g_assert_true (tw_tools_write (&tools, "a.s", ".repeat 2000000000\n.out \"\"\n.endrepeat\n", NULL));
  tools.milliseconds = 20;
  g_assert_null (tw_tools_run (&tools, (const char *const[]){ "ca65", "a.s", NULL }, &succeeded, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
}

static GBytes *
build_image (const TwScene *scene, gboolean no_cache)
{
  g_autoptr (TwBuild) build = tw_build (tw_test_snapshot (scene->world), &(TwBuildOptions){ .no_cache = no_cache });

  return g_steal_pointer (&build->image);
}

static void
test_cache_and_no_assembler (void)
{
  g_auto (TwScene) scene = tw_scene_new (twins);
  g_autofree char *path = g_strdup (g_getenv ("PATH")), *nowhere = tw_test_path ("nowhere");
  g_autoptr (GBytes) first = build_image (&scene, FALSE), cached = NULL, without = NULL;

  g_setenv ("PATH", nowhere, TRUE);
  cached = build_image (&scene, FALSE);
  g_assert_true (g_bytes_equal (first, cached));
  g_assert_null (build_image (&scene, TRUE));
  assert_problem (&scene, TW_SEVERITY_ERROR, &(Fault){ UPDATE, "no-assembler", 1, 1, "Install cc65" });
  tw_test_delete (scene.world->project, TW_KIND_MODULE, scene.module);
  without = build_image (&scene, FALSE);
  g_assert_nonnull (without);
  g_setenv ("PATH", path, TRUE);
}

static char *
sorted (GStrv names)
{
  qsort (names, g_strv_length (names), sizeof *names, tw_compare_strings);
  return g_strjoinv (" ", names);
}

/* Those in the first column of each table under the heading. */
static GStrv
documented_names (const char *page)
{
  g_auto (GStrv) lines = g_strsplit (strstr (page, "\n## The interface\n"), "\n", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **line = lines + 2; *line != NULL && !g_str_has_prefix (*line, "## "); line++) {
    g_autofree char *cell = g_str_has_prefix (*line, "| `") ? g_strndup (*line, strcspn (*line + 1, "|")) : NULL;
    g_auto (GStrv) pieces = g_strsplit (cell != NULL ? cell : "", "`", -1);

    for (guint i = 1; i < g_strv_length (pieces); i += 2)
      g_strv_builder_add (names, pieces[i]);
  }
  return g_strv_builder_end (names);
}

static void
test_interface (void)
{
  static const char *const released[] = {
    "pointer",      "temp",         "use_resource", "call_resource",  "current_actor", "actor_sprite_high",
    "actor_x_low",  "actor_x_high", "actor_y_low",  "actor_y_high",   "actor_speed_x", "actor_speed_y",
    "actor_facing", "actor_flash",  "actor_flags",  "actor_count",    "create_actor",  "remove_actor",
    "move_actor",   "find_hit",     "probe_x",      "play_animation", "probe_y",       "is_solid",
  };
  g_autofree char *page = tw_sample_read (TW_SOURCE_DIR "/docs/assembly.md");
  g_auto (GStrv) offered = tw_interface_names (), documented = documented_names (page);
  g_autofree char *all_offered = sorted (offered), *all_documented = sorted (documented);

  g_assert_cmpstr (all_documented, ==, all_offered);
  for (gsize i = 0; i < G_N_ELEMENTS (released); i++)
    g_assert_true (g_strv_contains ((const char *const *) offered, released[i]));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/modules/example", test_example);
  g_test_add_func ("/modules/update-and-draw", test_update_and_draw);
  g_test_add_func ("/modules/either-routine-alone", test_either_routine_alone);
  g_test_add_func ("/modules/names", test_names);
  g_test_add_func ("/modules/errors", test_errors);
  g_test_add_func ("/modules/warnings", test_warnings);
  g_test_add_func ("/modules/limits", test_limits);
  g_test_add_func ("/modules/cache-and-no-assembler", test_cache_and_no_assembler);
  g_test_add_func ("/modules/interface", test_interface);
  return g_test_run ();
}
