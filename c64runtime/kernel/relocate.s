; Moves a resource, and corrects every address of it: its own, the actors', and those on the stack.

.include "engine.inc"

.zeropage
block_start: .res 2
block_size:  .res 2
block_shift: .res 2

from = pointer
to   = temp + 2

.code

; Adds block_shift to the addresses in the resource at block_start.
; Changes: A, X, Y, temp, pointer.
.proc relocate
    entry = pointer
    place = temp + 2

    copy_word place, block_start
    ldy #0
    lda (place),y
    clc
    adc place
    sta entry
    iny
    lda (place),y
    adc place + 1
    sta entry + 1
    ldx #0
next:
    lda (entry,x)
    beq done
    sta temp
    and #RELOCATE_DISTANCE
    clc
    adc place
    sta place
    bcc :+
    inc place + 1
    clc
:   .assert RELOCATE_LOW = $40 && RELOCATE_WORD = $80 && RELOCATE_HIGH = $c0, error, "told apart by BIT"
    bit temp
    bpl low_or_skip
    bvs high
    lda (place,x)
    adc block_shift
    sta (place,x)
    lda (place),y
    adc block_shift + 1
    sta (place),y
    jmp step
high:
    lda (entry),y
    adc block_shift
    sta (entry),y
    lda (place,x)
    adc block_shift + 1
    sta (place,x)
    inc entry
    bne step
    inc entry + 1
    bne step
low_or_skip:
    bvc step
    lda (place,x)
    adc block_shift
    sta (place,x)
step:
    inc entry
    bne next
    inc entry + 1
    bne next
done:
    rts
.endproc

; Moves the resource at block_start up by block_shift.
; Changes: A, X, Y, temp, pointer, block_start.   14 cycles a byte, and 60 for each address in it.
.proc move_resource
    ldx #ACTOR_POINTERS - 1
:   lda actor_pointers_low,x
    ldy actor_pointers_high,x
    jsr shift_if_within
    sta actor_pointers_low,x
    tya
    sta actor_pointers_high,x
    dex
    bpl :-

    tsx
:   lda STACK + 1,x
    ldy STACK + 2,x
    jsr shift_if_within
    sta STACK + 1,x
    tya
    sta STACK + 2,x
    inx
    inx
    cpx #$fe
    bcc :-

    lda block_start ; the last, part page goes first
    sta from
    clc
    adc block_shift
    sta to
    sta block_start
    lda block_start + 1
    tay
    adc block_shift + 1
    sta block_start + 1
    adc block_size + 1
    sta to + 1
    tya
    adc block_size + 1
    sta from + 1
    ldx block_size + 1
    ldy block_size
    beq next_page
    dey
    beq last_byte
copy:
    lda (from),y
    sta (to),y
    dey
    bne copy
last_byte:
    lda (from),y
    sta (to),y
next_page:
    dec from + 1
    dec to + 1
    dey
    dex
    cpx #$ff
    bne copy
    jmp relocate
.endproc

; Out: carry set if the stack returns into the block.   Changes: A, X, Y, temp.
.proc is_running
    tsx
next:
    lda STACK + 1,x
    ldy STACK + 2,x
    jsr is_beyond
    bcc running
    inx
    inx
    cpx #$fe
    bcc next
    clc
    rts
running:
    sec
    rts
.endproc

; In and out: A and Y, an address's low and high byte.   Changes: temp.
.proc shift_if_within
    jsr is_beyond
    bcs done
    adc block_shift
    pha
    tya
    adc block_shift + 1
    tay
    pla
done:
    rts
.endproc

; In:  A and Y an address.   Out: carry clear if it is in the block.   Changes: temp.
.proc is_beyond
    pha
    sec
    sbc block_start
    sta temp
    tya
    sbc block_start + 1
    sta temp + 1
    lda temp
    cmp block_size
    lda temp + 1
    sbc block_size + 1
    pla
    rts
.endproc
