#include "tests/features/profile/street.h"

#include "model/playtest/joystick.h"
#include "model/playtest/recording.h"
#include "model/script/library.h"
#include "model/script/source.h"
#include "tests/support/support.h"

#define LANE_WIDTH 24
#define MARKET_WIDTH 80
#define JUGGLERS 4

static TwId
add_area (TwTestWorld *world, const char *name, int left, int width)
{
  g_autofree char *floor = g_strnfill (width, '#');

  return tw_test_add_drawn_area (world, name, (TwPoint){ left, 0 }, (const char *[]){ floor, NULL });
}

TwStreet
tw_street_new (void)
{
  TwStreet street = { .world = tw_test_world_new (0) };
  TwProject *project = street.world->project;
  TwGame *game;

  street.lane = add_area (street.world, "Lane", 0, LANE_WIDTH);
  street.world->level = tw_test_put (project, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Town"));
  street.market = add_area (street.world, "Market", LANE_WIDTH, MARKET_WIDTH);
  game = tw_test_edit (project, TW_KIND_GAME, TW_ID_GAME);
  game->start_area = street.lane;
  game->start = (TwPoint){ LANE_WIDTH - 6, TW_STREET_FLOOR - 1 };
  tw_test_put (project, game);
  return street;
}

void
tw_street_clear (TwStreet *street)
{
  tw_test_world_free (street->world);
}

TwId
tw_street_add_type (const TwStreet *street, const char *name, const char *module)
{
  g_autofree char *module_name = g_strconcat (name, " code", NULL);
  TwActorType *type = tw_test_new_type (street->world, name, TW_BEHAVIOUR_ASSEMBLY);

  type->module = tw_source_add (street->world->project, TW_KIND_MODULE, module_name, module, NULL);
  type->damage = 0;
  return tw_test_put (street->world->project, type);
}

TwId
tw_street_crowd (const TwStreet *street)
{
  const TwId type = tw_street_add_type (street, "Juggler",
                                        "update:\n"
                                        "    ldy #200\n"
                                        "juggle:\n"
                                        "    .res 7, $ea\n"
                                        "    dey\n"
                                        "    bne juggle\n"
                                        "    rts\n");

  for (int i = 0; i < JUGGLERS; i++)
    tw_test_place (street->world, street->market, type, (TwPoint){ TW_STREET_CROWD + i, 3 + i });
  return type;
}

char *
tw_street_save (const TwStreet *street)
{
  TwRecording *recording = tw_record_new (TW_KIND_RECORDING, TW_ID_NONE, "Walk");
  char *path = tw_test_path ("street.twp");

  g_free (recording->joystick);
  recording->joystick = g_strdup (TW_STREET_WALK);
  g_array_append_val (recording->expectations, ((TwExpectation){ .kind = TW_EXPECT_FULL_RATE }));
  tw_test_put (street->world->project, recording);
  g_assert_true (tw_project_save_copy (street->world->project, path, NULL));
  return path;
}

TwBuild *
tw_street_build (const TwStreet *street, TwTarget target)
{
  return tw_build (tw_test_snapshot (street->world), &(TwBuildOptions){ .target = target, .skip_front = TRUE });
}

TwProfile *
tw_street_profile (const TwStreet *street, const char *joystick, gboolean ntsc)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwBuild) build = tw_street_build (street, TW_TARGET_EASYFLASH);
  g_autoptr (GByteArray) held = tw_joystick_read (joystick, NULL);
  TwProfile *profile = tw_profile (build, held, ntsc, NULL, &error);

  g_assert_no_error (error);
  return profile;
}
