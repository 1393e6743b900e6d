; Random numbers. They depend only on how many have been drawn, so the same play gives the same game.

.include "engine.inc"

.segment "ACTOR_VARIABLES"
random_state: .word $2b6d

.segment "ACTORS"

; A 16-bit xorshift, by 7, 9 and 8.
; Out: A.   30 cycles and the call.
.proc random
    lda random_state + 1
    lsr
    lda random_state
    ror
    eor random_state + 1
    sta random_state + 1
    ror
    eor random_state
    sta random_state
    eor random_state + 1
    sta random_state + 1
    rts
.endproc

; In:  A a count.   Out: A from 0 to one less.   Changes: Y, temp.
.proc random_below
    sta temp
    jsr random
    sta temp + 1
    lda #0
    ldy #8
next:
    lsr temp + 1
    bcc :+
    clc
    adc temp
:   ror
    dey
    bne next
    rts
.endproc

; In:  pointer to Choices.   Out: A and Y the low and high byte of one's number.   Changes: pointer.
.proc choose_number
    jsr random
    sta roll
    ldy #Choice::limit
next:
    lda (pointer),y
roll = * + 1
    cmp #0
    bcs found
    offset_word pointer, pointer, .sizeof(Choice)
    jmp next
found:
    iny
    lda (pointer),y
    pha
    iny
    lda (pointer),y
    tay
    pla
    rts
.endproc
