; What the files of save/ share.

.include "save.inc"

.global checkpoint, copy_state, save_slot, save_checkpoint, visit_medium

; The entry points of slots.s, from SAVE_CODE
SLOT_LIST  = 0
SLOT_LOAD  = 3
SLOT_STORE = 6
