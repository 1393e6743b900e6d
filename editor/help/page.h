/* A page of the manual, read from Markdown into a flat list of blocks. */
#pragma once

#include <glib.h>

typedef enum {
  TW_MANUAL_PARAGRAPH,
  TW_MANUAL_HEADING,
  TW_MANUAL_ITEM, /* of a list */
  TW_MANUAL_CODE,
  TW_MANUAL_PICTURE,
  TW_MANUAL_TABLE_HEAD,
  TW_MANUAL_TABLE_ROW,
} TwManualBlockKind;

typedef struct {
  TwManualBlockKind kind;
  guint level;      /* of a heading from 1; for the others, how many lists they are in */
  guint number;     /* of an item; 0 if its list has bullets */
  GPtrArray *cells; /* markup for a GtkLabel: one string, or one for each column of a table */
  GString *text;    /* the same without markup */
  char *name;       /* a heading's anchor, or a picture's path */
} TwManualBlock;

typedef struct {
  char *target; /* as written, such as "engine.md#memory" */
  char *text;
  guint block;
} TwManualLink;

typedef struct {
  char *name;        /* of its file */
  GPtrArray *blocks; /* TwManualBlock */
  GPtrArray *links;  /* TwManualLink */
} TwManualPage;

TwManualPage *tw_manual_page_new (const char *name, GBytes *markdown);
void tw_manual_page_free (TwManualPage *page);

/* The text of its first block. */
const char *tw_manual_page_title (const TwManualPage *page);

/* Finds a heading's block. Anchors are GitHub's: "An area's properties" has "an-areas-properties". */
gboolean tw_manual_page_find (const TwManualPage *page, const char *anchor, guint *block);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwManualPage, tw_manual_page_free)
