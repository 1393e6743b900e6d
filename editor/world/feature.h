/* A feature of the world editor: a folder's tools, overlays and panels. features.c lists them. */
#pragma once

#include "editor/world/overlay.h"
#include "editor/world/tool.h"
#include "editor/world/view.h"

/* A tab of the sidebar. The action "world.panel", with its name, shows it. */
typedef struct {
  const char *name, *title;
  GtkWidget *(*create) (TwDocument *document);
} TwPanel;

/* What the sidebar's "properties" tab shows while a record of this kind is selected. It scrolls. With nothing
 * selected, the tab shows the inspector of TW_KIND_AREA, which then stands for the current area. */
typedef struct {
  TwKind kind;
  GtkWidget *(*create) (TwDocument *document);
} TwInspector;

typedef struct {
  TwDocument *document;
  GtkWidget *page; /* the owner for commands */
  TwWorldView *view;
  GtkBox *left;    /* a column beside the toolbar */
  GtkBox *options; /* a row above the canvas, for the chosen tool's settings */
  GtkBox *bottom;  /* a column below the canvas */
  GMenu *menu;     /* the Edit menu: append a section */
} TwWorldParts;

/* Any member may be NULL. Each list ends with NULL or an empty row. */
typedef struct {
  const TwTool *const *tools;
  const TwOverlay *const *overlays;
  const TwPanel *panels;
  const TwInspector *inspectors;
  void (*install) (const TwWorldParts *parts); /* `parts` itself lasts only for the call */
} TwWorldFeature;

/* Ends with NULL. */
const TwWorldFeature *const *tw_world_features (void);
