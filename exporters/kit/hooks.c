/* Leads the engine's code through the modules' hooks. Those at one site form a chain, which ends in what was there. */
#include "exporters/kit/kit-private.h"
#include "model/cpu/instructions.h"

#define JMP_SIZE 3
#define BRANCH_SENSE 0x20

static const TwKitPiece *
piece_of (const TwKitSum *site)
{
  return site->terms[0].kind == TW_TERM_PIECE ? &tw_kit_code.pieces[site->terms[0].index] : NULL;
}

gboolean
tw_kit_has_site (const TwKit *kit, const TwKitSum *site)
{
  if (site->terms[0].kind == TW_TERM_PIECE)
    return kit->linked[site->terms[0].index] && kit->modules[piece_of (site)->module].home == TW_HOME_RESIDENT;
  return site->constant >= C64_ENGINE_START && (guint) site->constant < kit->start;
}

static gboolean
is_linked (const TwKit *kit, const TwKitHook *hook)
{
  return kit->linked[hook->piece] && kit->modules[tw_kit_code.pieces[hook->piece].module].home == TW_HOME_RESIDENT &&
         tw_kit_has_site (kit, &hook->sites[0]);
}

/* The next linked hook at the same site, or NULL. */
static const TwKitHook *
find_next (const TwKit *kit, const TwKitHook *hook)
{
  for (const TwKitHook *next = hook + 1; next < tw_kit_code.hooks + tw_kit_code.n_hooks; next++) {
    if (is_linked (kit, next) && next->at_calls == hook->at_calls &&
        next->sites[0].constant == hook->sites[0].constant && piece_of (next->sites) == piece_of (hook->sites))
      return next;
  }
  return NULL;
}

static void
append_jump (GByteArray *code, guint target)
{
  g_byte_array_append (code, (guint8[]){ TW_OPCODE_JMP, (guint8) target, (guint8) (target >> 8) }, JMP_SIZE);
}

/* The instructions in the first three bytes of `code`, which is at `address`, in a form that runs anywhere. */
static GByteArray *
move_instructions (const guint8 *code, guint address)
{
  GByteArray *moved = g_byte_array_new ();
  guint at;

  for (at = 0; at < JMP_SIZE; at += tw_instruction_size (code[at])) {
    if (tw_is_branch (code[at])) {
      g_byte_array_append (moved, (guint8[]){ code[at] ^ BRANCH_SENSE, JMP_SIZE }, 2);
      append_jump (moved, address + at + 2 + (guint) (gint8) code[at + 1]);
    } else {
      g_byte_array_append (moved, &code[at], tw_instruction_size (code[at]));
    }
  }
  append_jump (moved, address + at);
  return moved;
}

static gboolean
goes_on (const TwKit *kit, guint hook)
{
  for (guint i = 0; i < tw_kit_code.n_pieces; i++) {
    for (guint j = 0; kit->linked[i] && j < tw_kit_code.pieces[i].n_operands; j++) {
      const TwKitTerm *term = &tw_kit_code.pieces[i].operands[j].sum.terms[0];

      if (term->kind == TW_TERM_ONWARD && term->index == hook)
        return TRUE;
    }
  }
  return FALSE;
}

guint
tw_kit_place_hooks (TwKit *kit, guint module, guint address)
{
  for (guint i = 0; i < tw_kit_code.n_hooks; i++) {
    const TwKitHook *hook = &tw_kit_code.hooks[i];
    const gboolean in_module = hook->sites[0].terms[0].kind == TW_TERM_PIECE;
    const guint8 *code = (in_module ? piece_of (hook->sites)->bytes : kit->memory) + hook->sites[0].constant;

    if (tw_kit_code.pieces[hook->piece].module != module || !is_linked (kit, hook))
      continue;
    kit->chains[i].linked = TRUE;
    if (!hook->at_calls && find_next (kit, hook) == NULL && goes_on (kit, i) &&
        (code[0] != TW_OPCODE_JMP || in_module)) {
      g_autoptr (GByteArray) moved = move_instructions (code, 0);

      kit->chains[i].moved = address;
      address += moved->len;
    }
  }
  return address;
}

/* Where the JSR or JMP at that address leads, once the hooks at calls are in. */
static guint
find_target (const TwKit *kit, guint address, gboolean hooked)
{
  for (guint i = 0; hooked && i < tw_kit_code.n_hooks; i++) {
    const TwKitHook *hook = &tw_kit_code.hooks[i];

    for (guint j = 0; kit->chains[i].linked && hook->at_calls && j < hook->n_sites; j++) {
      if ((guint) hook->sites[j].constant == address)
        return (guint) tw_kit_evaluate (kit, NULL, &hook->routine);
    }
  }
  return kit->memory[address + 1] | (guint) kit->memory[address + 2] << 8;
}

void
tw_kit_chain_hooks (TwKit *kit)
{
  for (guint i = 0; i < tw_kit_code.n_hooks; i++) {
    const TwKitHook *hook = &tw_kit_code.hooks[i];
    TwKitChain *chain = &kit->chains[i];
    const TwKitHook *next = chain->linked ? find_next (kit, hook) : NULL;

    if (next != NULL)
      chain->onward = (guint) tw_kit_evaluate (kit, NULL, &next->routine);
    else if (chain->moved != 0)
      chain->onward = chain->moved;
    else if (chain->linked)
      chain->onward = find_target (kit, (guint) tw_kit_evaluate (kit, NULL, hook->sites), !hook->at_calls);
  }
}

static void
put_hook (TwKit *kit, guint index)
{
  const TwKitHook *hook = &tw_kit_code.hooks[index];

  for (guint i = 0; i < hook->n_sites; i++) {
    const guint site = (guint) tw_kit_evaluate (kit, NULL, &hook->sites[i]);

    if (kit->chains[index].moved != 0) {
      g_autoptr (GByteArray) moved = move_instructions (&kit->memory[site], site);

      memcpy (&kit->memory[kit->chains[index].moved], moved->data, moved->len);
    }
    if (!hook->at_calls)
      kit->memory[site] = TW_OPCODE_JMP;
    tw_put_word (&kit->memory[site + 1], tw_kit_evaluate (kit, NULL, &hook->routine));
  }
}

/* Calls come first, as a hook may move one. Each chain is put in from its end, so its first hook has the site. */
void
tw_kit_put_hooks (TwKit *kit)
{
  for (int at_calls = TRUE; at_calls >= FALSE; at_calls--) {
    for (guint i = tw_kit_code.n_hooks; i-- > 0;) {
      if (kit->chains[i].linked && tw_kit_code.hooks[i].at_calls == at_calls)
        put_hook (kit, i);
    }
  }
}
