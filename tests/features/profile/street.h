/* A quiet area, "Lane", and to its right "Market", in another level. Both scroll, and have one floor. */
#pragma once

#include "exporters/profile/profile.h"
#include "tests/support/cast.h"

#define TW_STREET_FLOOR 10    /* the row */
#define TW_STREET_CROWD 26    /* the column of Market at which tw_street_crowd puts its first actor */
#define TW_STREET_WALK "R280" /* from the start to past the crowd */

typedef struct {
  TwTestWorld *world;
  TwId lane, market;
} TwStreet;

TwStreet tw_street_new (void);
void tw_street_clear (TwStreet *street);

/* A harmless type of one part, which a module runs. */
TwId tw_street_add_type (const TwStreet *street, const char *name, const char *module);

/* Plants a fault: so many Jugglers in Market that it loses frames on NTSC, but not on PAL. Returns their type. */
TwId tw_street_crowd (const TwStreet *street);

/* Adds a recording "Walk" of TW_STREET_WALK, which expects full rate, and gives the path of a project file. */
char *tw_street_save (const TwStreet *street);

TwBuild *tw_street_build (const TwStreet *street, TwTarget target);
TwProfile *tw_street_profile (const TwStreet *street, const char *joystick, gboolean ntsc);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwStreet, tw_street_clear)
