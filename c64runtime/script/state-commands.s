; The commands and values that work on the game's state, and chance.

.include "kit.inc"

budget_title "Script commands"
.export command_set, command_clear, command_test, command_give, command_take, command_random

first  = script_arguments
amount = script_arguments + 2

; The argument of these three is a state bit.
.proc command_set
    lda first
    ldy first + 1
    jmp set_bit
.endproc

new_part
.proc command_clear
    lda first
    ldy first + 1
    jmp clear_bit
.endproc

new_part
.proc command_test
    lda first
    ldy first + 1
    jsr is_set
    cmp #1
    jmp script_give_carry
.endproc

new_part
; The arguments of these two are an item's variable and an amount.
.proc command_give
    jsr find_count
    clc
    adc amount
    tax
    iny
    lda (state_byte),y
    adc amount + 1
    bpl put_count
    ldx #$ff
    lda #$7f
    bne put_count
.endproc

.proc command_take
    jsr find_count
    sec
    sbc amount
    tax
    iny
    lda (state_byte),y
    sbc amount + 1
    bcs put_count
    lda #0
    tax
    falls_into put_count
.endproc

; Stores a count, unless the amount is negative.
; In:  X and A its low and high byte, state_byte, Y 1.   Changes: A, Y.
.proc put_count
    bit amount + 1
    bmi done
    sta (state_byte),y
    dey
    txa
    sta (state_byte),y
done:
    rts
.endproc

; Out: A the count's low byte, at Y from state_byte.
.proc find_count
    lda first
    ldy first + 1
    jsr find_variable
    lda (state_byte),y
    rts
.endproc

new_part
; Draws numbers of as many bits as the limit has, until one is below it.
.proc command_random
    mask = amount

    lda first
    ldx first + 1
    bmi none
    ora first + 1
    beq none
    lda #0
    sta mask
    sta mask + 1
widen:
    sec
    rol mask
    rol mask + 1
    lda mask
    cmp first
    lda mask + 1
    sbc first + 1
    bcc widen
draw:
    jsr random
    and mask + 1
    tay
    jsr random
    and mask
    tax
    cmp first
    tya
    sbc first + 1
    bcs draw
    txa
    jmp script_give
none:
    clc
    jmp script_give_carry
.endproc
