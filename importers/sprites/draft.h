/* What a sprite file holds, before it is in a project. Reading and fitting may run on any thread.
 *
 *     g_autoptr (TwSpriteDraft) draft = tw_sprite_file_read (file, &options, error);
 *     tw_sprite_draft_fit (draft, snapshot);
 *     tw_sprite_draft_put (draft, project, "Hero", NULL, error);
 */
#pragma once

#include "importers/sprites/options.h"
#include "model/project.h"

#define TW_MAX_DRAFT_FRAMES 4096
#define TW_MAX_DRAFT_ANIMATIONS 256
#define TW_MAX_DRAFT_WIDTH 512 /* of a frame */
#define TW_MAX_DRAFT_HEIGHT 256
#define TW_MAX_DRAFT_PIXELS (4 * 1024 * 1024) /* of all frames */
#define TW_DRAFT_DURATION 5                   /* video frames a step, where a file does not say */

/* Why a pixel deserves the artist's look. */
typedef enum {
  TW_PIXEL_COLOUR = 1 << 0, /* the PNG's colour is not in the palette */
  TW_PIXEL_PAIR = 1 << 1,   /* it differs from the other half of its multicolour pixel */
  TW_PIXEL_CLASH = 1 << 2,  /* the file shares its colour, and the project does not */
  TW_PIXEL_CROWD = 1 << 3,  /* its line or its frame needs more hardware sprites than there are */
} TwPixelMark;

typedef struct {
  TwFrame *frame;
  TwPoint cell;   /* its column and row in a sheet */
  TwPoint origin; /* of its picture, in a PNG's pixels */
  guint8 *marks;  /* TwPixelMarks for each pixel */
} TwDraftFrame;

typedef enum {
  TW_SOURCE_HARDWARE, /* SpritePad and Spritemate */
  TW_SOURCE_GRID,
  TW_SOURCE_ASEPRITE,
} TwDraftSource;

typedef struct {
  GFile *file; /* for a PNG that Aseprite's JSON describes, that JSON */
  char *file_name;
  TwDraftSource source;
  TwSpriteOptions options; /* with each guess settled */
  GArray *frames;          /* TwDraftFrame */
  GPtrArray *animations;   /* TwAnimation */
  GPtrArray *notes;        /* sentences */
  const char *palette;     /* the name of the one that a PNG fits best */
  gboolean opaque;         /* the PNG has no transparency of its own */
  guint tiles;             /* how many a SpritePad file has */
  int shared[2];           /* the file's shared colours; for a PNG, once fitted, those that suit it best */

  /* Set by tw_sprite_draft_fit. */
  int fitted[2]; /* the shared colours that the parts rely on */
  gboolean clash;
} TwSpriteDraft;

TwSpriteDraft *tw_sprite_draft_new (GFile *file, TwDraftSource source, const TwSpriteOptions *options);
void tw_sprite_draft_free (TwSpriteDraft *draft);

static inline TwDraftFrame *
tw_draft_frame (const TwSpriteDraft *draft, guint index)
{
  return &g_array_index (draft->frames, TwDraftFrame, index);
}

void tw_draft_note (TwSpriteDraft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Fails if so many frames of this size, or so many animations, are past a limit. Readers ask before they add any. */
gboolean tw_draft_check_frames (const TwSpriteDraft *draft, guint count, int width, int height, GError **error);
gboolean tw_draft_check_animations (const TwSpriteDraft *draft, guint count, GError **error);

/* Adds a transparent frame. Without a name it is called "frame N". The result lasts until the next is added. */
TwDraftFrame *tw_draft_add_frame (TwSpriteDraft *draft, const char *name, int width, int height);

/* Without a name it is called "animation N". */
TwAnimation *tw_draft_add_animation (TwSpriteDraft *draft, const char *name, TwRepeat repeat);
void tw_draft_add_step (const TwSpriteDraft *draft, TwAnimation *animation, guint frame, int duration);

/* How many pixels have the mark. If any has, `frame` and `at` get the first. */
guint tw_draft_count_marks (const TwSpriteDraft *draft, TwPixelMark mark, guint *frame, TwPoint *at);

/* Settles the shared colours, gives each frame parts that show it, and marks and notes what the C64 will find hard.
 * Call it once. */
void tw_sprite_draft_fit (TwSpriteDraft *draft, TwSnapshot *snapshot);

/* Adds a fitted draft to the project as a new sprite, called `name` or that with a number. If `link_from`, the
 * project's folder, is not NULL, the sprite follows the draft's sheet. One undo step. Returns the sprite, or none. */
TwId tw_sprite_draft_put (TwSpriteDraft *draft, TwProject *project, const char *name, GFile *link_from, GError **error);

/* The same, but adds its frames and animations to a sprite that the project has. */
gboolean tw_sprite_draft_append (TwSpriteDraft *draft, TwProject *project, TwId sprite, GError **error);

/* Puts a copy of a draft's frame or animation into a sprite, under a name that the sprite has not used. */
void tw_draft_put_child (TwProject *project, TwId sprite, gconstpointer record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSpriteDraft, tw_sprite_draft_free)
