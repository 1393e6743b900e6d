/* Bytecode for the script commands of progress. */
#include <glib/gi18n.h>

#include "exporters/kit/progress/parts.h"
#include "exporters/kit/progress/progress.h"

static void
report (TwGenerator *self, const TwNode *node, const char *code, char *message)
{
  tw_generator_report (self, TW_SEVERITY_ERROR, code, node->span, message);
}

static void
end_game (TwGenerator *self)
{
  TwSnapshot *snapshot = self->game->snapshot;
  const TwFlag *flag = tw_snapshot_get (snapshot, TW_KIND_FLAG, tw_snapshot_game (snapshot)->ending);

  if (flag != NULL) {
    tw_emit_number (self, tw_is_cast (self) ? tw_state_bit (self->game->state, flag) : 0);
    tw_emit (self, TW_OP_SET, FALSE);
  }
}

static void
emit_reading (TwGenerator *self, const TwNode *node, const char *page)
{
  GBytes *text =
      tw_pack_reading (self->game, node->children[0], node->children[1], node->command->id == TW_SCRIPT_ENDING);

  if (text == NULL)
    report (self, node->children[0], "title-too-long",
            g_strdup_printf (_ ("A title is one row of up to %d characters."), C64_TITLE_WIDTH));
  if (tw_is_cast (self))
    tw_add_page (self->game, page);
  tw_emit_text_numbers (self, node->children[0]);
  tw_emit_text_numbers (self, node->children[1]);
  tw_emit_data (self, text != NULL ? text : g_bytes_new ("", 1), NULL);
}

static void
emit_shop (TwGenerator *self, const TwNode *node)
{
  const TwActorType *keeper = (const TwActorType *) node->children[0]->record;

  if (keeper->progress.wares->len == 0)
    report (self, node->children[0], "shop-is-empty",
            g_strdup_printf (_ ("\"%s\" has no wares. Add them on the Actors page."), keeper->base.name));
  else if (tw_find_item (self->game, tw_progress_of (self->game)->money) == NULL)
    report (self, node, "missing-money",
            g_strdup (_ ("A shop needs an item for money. Choose it under Kit on the Actors page.")));
  tw_emit_number (self, tw_is_cast (self) ? tw_cast_shop (self->game, keeper) : 0);
}

void
tw_emit_progress_command (TwGenerator *self, const TwNode *node)
{
  const TwScriptCommandId id = node->command->id;
  const gboolean opens_screen = id == TW_SCRIPT_READ || id == TW_SCRIPT_ENDING || id == TW_SCRIPT_SHOP;
  g_autofree char *setting = g_strconcat ("uses_", node->command->name, NULL);

  if (id == TW_SCRIPT_ENDING)
    end_game (self);
  if (id == TW_SCRIPT_SHOP)
    emit_shop (self, node);
  else if (opens_screen)
    emit_reading (self, node, id == TW_SCRIPT_READ ? "screen-text" : "screen-ending");
  else if (node->n_children > 0)
    tw_emit_value (self, node->children[0]);
  if (tw_is_cast (self))
    tw_kit_set (self->game, opens_screen ? "script_screens" : setting, TRUE);
  tw_emit_kit_routine (self, node, node->n_children > 0);
}
