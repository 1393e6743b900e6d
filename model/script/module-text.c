#include "model/script/module-text.h"

/* Strings and characters are matched only to be passed over. */
#define PIECE                                                                                                          \
  "\"[^\"\r\n]*+\"?|'[^\r\n]'|(;)[^\r\n]*+|"                                                                           \
  "(?<![\\w.@])(?:(TYPE)|(FLAG)|ANIMATION)[ \t]*+\\([ \t]*+(\"(?:[^\"\\\\\r\n]++|\\\\[^\r\n])*+\")[ \t]*+\\)"

enum {
  COMMENT = 1,
  TYPE,
  FLAG,
  NAME
};

static gboolean
find_group (const GMatchInfo *match, int group, gsize *start, gsize *end)
{
  int from = -1, to = -1;

  if (!g_match_info_fetch_pos (match, group, &from, &to) || from < 0)
    return FALSE;
  if (start != NULL) {
    *start = (gsize) from;
    *end = (gsize) to;
  }
  return TRUE;
}

GArray *
tw_module_text_pieces (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (PIECE, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (TwModulePiece));

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL)) {
    TwModulePiece piece = { .kind = find_group (match, TYPE, NULL, NULL)   ? TW_KIND_ACTOR_TYPE
                                    : find_group (match, FLAG, NULL, NULL) ? TW_KIND_FLAG
                                                                           : TW_KIND_ANIMATION };

    find_group (match, 0, &piece.start, &piece.end);
    if (find_group (match, COMMENT, NULL, NULL) || find_group (match, NAME, &piece.name_start, &piece.name_end))
      g_array_append_val (pieces, piece);
  }
  return pieces;
}

const char *
tw_module_text_example (void)
{
  /* It is stored in the project, and so untranslated. */
  return "; Hovers, and drifts towards the player while they are near.\n"
         "; To use it, give an actor type the behaviour Assembly and choose this module.\n"
         "\n"
         "NEAR_TILES = 6\n"
         "\n"
         "; Runs once a tick, with X the actor.\n"
         ".proc update\n"
         "    lda #0\n"
         "    sta actor_speed_x,x\n"
         "    lda #NEAR_TILES\n"
         "    jsr sees_player\n"
         "    bcc hover\n"
         "\n"
         "    jsr face_player\n"
         "    lda actor_x_low + PLAYER\n"
         "    sta probe_x\n"
         "    lda actor_x_high + PLAYER\n"
         "    sta probe_x + 1\n"
         "    lda actor_pace,x        ; the type's speed\n"
         "    jsr toward_x\n"
         "    sta actor_speed_x,x\n"
         "\n"
         "hover:\n"
         "    lda actor_count,x\n"
         "    inc actor_count,x\n"
         "    lsr\n"
         "    lsr\n"
         "    and #7\n"
         "    tay\n"
         "    lda bob,y\n"
         "    sta actor_speed_y,x\n"
         "    jsr move_actor\n"
         "    jmp harm_player\n"
         ".endproc\n"
         "\n"
         "; Sixteenths of a pixel a frame\n"
         "bob: .lobytes -4, -8, -8, -4, 4, 8, 8, 4\n";
}
