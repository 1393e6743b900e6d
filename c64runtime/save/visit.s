; Borrows the map's memory for the code that reads and writes slots, which is a file of its own.

.include "engine.inc"
.include "checkpoint.inc"

.assert SAVE_END - SAVE_BUFFER = $1000 && SAVE_END = SPRITE_CACHE, error, "the sprite cache takes it all"

.segment "SAVES"

save_slot: .byte 0

; See save.inc.
.proc start_slot
    stx save_slot
    rts
.endproc

; Writes the checkpoint to the slot, if the game has slots, and tells the player if that fails.
; Out: carry set if it is written.   Changes: A, X, Y.
.proc save_checkpoint
    clc
    lda game + Game::save_slots
    beq done
    jsr pause_video
    jsr flush_cache
    ldy #SLOT_STORE
    jsr visit_medium
    rol
    pha
    jsr start_video
    pla
    lsr
    bcs failed
    sec
done:
    rts
failed:
    copy_word type, #notice - .sizeof(Type)
    jsr show_notice
    clc
    rts

.define NOT_SAVED "The game could not be saved"
notice:
    .byte .strlen(NOT_SAVED)
  font_text NOT_SAVED
.endproc

; See save.inc.
.proc read_slots
    ldy #SLOT_LIST
    falls_into visit_medium
.endproc

; In:  Y a SLOT_ entry of slots.s.   Out: its carry.   Changes: A, X, Y.
.proc visit_medium
    sty entry
    lda #>SAVE_BUFFER
    jsr move_pages
    copy_word load_to, #SAVE_CODE
    lda game + Game::save_file
    jsr loader_load
entry = * + 1
    jsr SAVE_CODE
    lda #>SPRITE_CACHE
    falls_into move_pages
.endproc

; Copies the borrowed memory to the sprite cache, or back. It keeps the carry.
; In:  A the first page to copy from.   Changes: A, X, Y.
.proc move_pages
    move_borrowed SAVE_BUFFER, SAVE_END
    rts
.endproc
