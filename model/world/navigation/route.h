/* An enemy's shortest way between two places of an area. */
#pragma once

#include "model/world/navigation/navigation.h"

typedef enum {
  TW_ROUTE_FOUND,
  TW_ROUTE_NO_START, /* there is no platform at or below that point */
  TW_ROUTE_NO_END,
  TW_ROUTE_BLOCKED, /* there would be a way, but for a junction that is disabled or stops enemies */
  TW_ROUTE_APART,
} TwRouteOutcome;

typedef struct {
  TwPoint tile;
  const TwFoundJunction *by; /* the junction that leads here; NULL for a step along a platform */
} TwRouteStep;

/* It borrows from the navigation. */
typedef struct {
  TwRouteOutcome outcome;
  TwPoint from, to;                /* on their platforms, if they have any */
  GArray *steps;                   /* TwRouteStep, from `from` to `to` or to the obstacle; otherwise empty */
  const TwFoundJunction *obstacle; /* the first, on the way that has the fewest */
  int length;                      /* of the steps, in tiles: a junction counts its columns and its rows */
} TwRoute;

TwRoute *tw_route_find (const TwNavigation *navigation, TwPoint from, TwPoint to);
void tw_route_free (TwRoute *route);

/* A sentence: how long the route is, or why there is none. */
char *tw_route_describe (const TwRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRoute, tw_route_free)
