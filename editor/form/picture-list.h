/* A scrolling list of pictures with names, which keeps no items of its own: it asks its source for those in view. One
 * may be chosen, and they can be dragged into another order. */
#pragma once

#include <adwaita.h>

#define TW_TYPE_PICTURE_LIST (tw_picture_list_get_type ())
G_DECLARE_FINAL_TYPE (TwPictureList, tw_picture_list, TW, PICTURE_LIST, AdwBin)

typedef struct {
  const char *title;          /* accessible; the list translates it */
  GtkOrientation orientation; /* in a row, the name is under the picture */
  int width, height;          /* of a picture */

  guint (*count) (gpointer data);
  guint (*chosen) (gpointer data); /* GTK_INVALID_LIST_POSITION if none is */
  char *(*name) (gpointer data, guint position);
  void (*draw) (gpointer data, guint position, cairo_t *cr, int width, int height);
  void (*choose) (gpointer data, guint position);

  /* The rest may be NULL. */
  void (*move) (gpointer data, guint from, guint to);
  const char *activate;                              /* the action for a double click */
  int (*stretch) (gpointer data, guint position);    /* more width */
  char *(*describe) (gpointer data, guint position); /* the tooltip, in place of the name */
  char *(*detail) (gpointer data, guint position);   /* a dim word or two after the name */
  int columns;                                       /* of a grid, with the names under the pictures; 0 for a list */
} TwPictureSource;

/* `source` is static. */
TwPictureList *tw_picture_list_new (const TwPictureSource *source, gpointer data);

/* The owner calls this when anything that the source says has changed. */
void tw_picture_list_update (TwPictureList *self);

/* Underlines one item, as the one that is playing; or none, for GTK_INVALID_LIST_POSITION. */
void tw_picture_list_set_playing (TwPictureList *self, guint position);
