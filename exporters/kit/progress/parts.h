/* What the files of exporters/kit/progress share. screens.def describes the bytes that they make. */
#pragma once

#include "exporters/kit/kit.h"
#include "model/script/tree.h"

static inline const TwProgress *
tw_progress_of (const TwCompiledGame *game)
{
  return &tw_snapshot_game (game->snapshot)->progress;
}

/* NULL unless the id is an item's. */
static inline const TwActorType *
tw_find_item (const TwCompiledGame *game, TwId id)
{
  const TwActorType *type = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, id);

  return type != NULL && type->item ? type : NULL;
}

static inline gboolean
tw_is_skill (const TwActorType *type)
{
  return type->item && type->progress.skill != TW_SKILL_NONE;
}

/* Whether the inventory shows it while the player has any. */
static inline gboolean
tw_is_listed (const TwCompiledGame *game, const TwActorType *type)
{
  return type->item && !type->progress.unlisted && !tw_is_skill (type) && type->base.id != tw_progress_of (game)->money;
}

/* levels.c: experience, skills and difficulty.  */
void tw_begin_levels (TwCompiledGame *game, GPtrArray *problems);

/* pages.c. The second adds a page's overlay, and what every page needs. The third casts the wares of all shops, and
 * gives the number of this one. */
void tw_begin_pages (TwCompiledGame *game, GPtrArray *problems);
void tw_add_page (TwCompiledGame *game, const char *module);
int tw_cast_shop (TwCompiledGame *game, const TwActorType *keeper);
void tw_finish_pages (TwCompiledGame *game, GPtrArray *problems);

/* map.c */
void tw_begin_map (TwCompiledGame *game);
void tw_finish_map (TwCompiledGame *game, GPtrArray *problems);

/* list.c: a page's list. Each `record` is what a problem blames. */
typedef struct TwPageList TwPageList;

TwPageList *tw_page_list_new (TwCompiledGame *game, GPtrArray *problems);
void tw_page_list_add (TwPageList *list, C64Listing entry, gconstpointer record, const char *name, guint width,
                       const char *description, TwId sprite);

/* Makes the last entry's `more` the offset of this name. */
void tw_page_list_add_title (TwPageList *list, const char *name);

/* Gives it to the kit as a table of a page, and frees it. `what` is as in "The inventory". */
void tw_page_list_finish (TwPageList *list, const char *table, const char *page, const char *what);

/* picture.c: appends the Picture of a sprite. It has no parts if there is no sprite; or if that does not fit, which
 * gives FALSE. */
gboolean tw_append_picture (GByteArray *bytes, TwSnapshot *snapshot, TwId sprite);

/* texts.c. The first appends a name and TEXT_END, and the second rows from tw_dialogue_wrap. */
void tw_append_name (GByteArray *codes, const char *name, guint width);
void tw_append_rows (GByteArray *codes, const char *const *rows, guint count);
void tw_pack_codes (const TwCompiledGame *game, GByteArray *codes);

/* What `read` and `ending` show. Gives NULL if the title is more than a row. */
GBytes *tw_pack_reading (const TwCompiledGame *game, const TwNode *title, const TwNode *text, gboolean centred);

/* The ending's last words. */
void tw_draw_banner (TwSnapshot *snapshot, guint8 chars[C64_BANNER_ROWS][C64_BANNER_WIDTH]);
