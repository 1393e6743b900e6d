; Keeps the images in use where the VIC can see them, under the I/O registers. It unpacks and mirrors them on demand.

.include "engine.inc"
.include "story.inc"

SLOTS      = 64
FIRST_SLOT = (SPRITE_CACHE - VIDEO_BANK) / SPRITE_BYTES

.assert FIRST_SLOT = SLOTS, error, "0 means not cached, and slots wrap by a mask"
.assert SLOTS > 2 * MAX_SPRITES, error, "two ticks' images must leave a slot free"

.segment "FLIPS"
hires_flips:       .res $100
multicolour_flips: .res $100
.assert <hires_flips = 0, lderror, "a byte is the low half of an address there"

.zeropage
image: .res 2

.bss
times:       .res SLOTS ; frames_queued, when last drawn
owners_low:  .res SLOTS ; the bank's byte that names the slot; 0 if none does
owners_high: .res SLOTS
last_slot:   .res 1
slices:      .res 2
key:         .res 1
kept_x:      .res 1

slot_times = times - FIRST_SLOT ; by sprite pointer

.rodata
; Where each slice goes in a slot, from the last to the first: as it is, and mirrored.
.macro slice_places first, step
  .repeat 9, i
    .byte (2 - i / 3) * 3 * SLICE_LINES + first + step * (i .mod 3)
  .endrepeat
.endmacro
places:
    slice_places 2, -1
mirrored_places:
    slice_places 0, 1

.segment "ONCE"

; Changes: A, X, Y.
.proc init_cache
    ldx #SLOTS - 1
    lda #<-QUEUE_SIZE
:   sta times,x
    dex
    bpl :-
    jmp make_flips
.endproc

.code

; Fills hires_flips and multicolour_flips, at the start and after their memory has been borrowed.
; Changes: A, X, Y, temp.
.proc make_flips
    ldx #0
next:
    stx temp
    ldy #8
:   lsr temp
    rol
    dey
    bne :-
    sta hires_flips,x
    lsr ; a multicolour pixel's two bits keep their order
    eor hires_flips,x
    and #%01010101
    sta temp
    asl
    ora temp
    eor hires_flips,x
    sta multicolour_flips,x
    inx
    bne next
    rts
.endproc

; Once a tick: keeps the time of one slot after another from coming round to the present.
; Changes: A, X.
.proc age_cache
    lda frames_queued
    lsr
    and #SLOTS - 1
    tax
    lda frames_queued
    sec
    sbc times,x
    cmp #QUEUE_SIZE
    bcc done
    lda frames_queued
    sbc #QUEUE_SIZE
    sta times,x
done:
    rts
.endproc

; Makes every bank forget its slots, before resources move or go. What is on display stays as it is.
; Changes: A, X, Y.
.proc flush_cache
    ldx #SLOTS - 1
:   jsr disown
    dex
    bpl :-
    rts
.endproc

; In:  X a slot, from 0.   Changes: A, Y.
.proc disown
    lda owners_high,x
    beq done
    sta image + 1
    lda owners_low,x
    sta image
    lda #0
    sta owners_high,x
    tay
    sta (image),y
done:
    rts
.endproc

; A = its mirror image, from the table whose page cache_image has put here.
.macro flip_byte
    .local entry
    sta entry
entry = * + 1
    lda hires_flips
.endmacro

; Gives an image a slot: the next in turn that neither this tick nor the one on display shows.
; In:  bank, Y a key.   Out: A sprite pointer.   Changes: Y, temp.   About 1,500 cycles, or 2,000 if it is mirrored.
.proc cache_image
    slot_low = temp
    place    = temp + 1
    left     = temp + 2

    stx kept_x
    sty key
next_slot:
    inc last_slot
    lda last_slot
    and #SLOTS - 1
    tax
    lda frames_queued
    sec
    sbc times,x
    cmp #QUEUE_SIZE
    bcc next_slot
    jsr disown
    lda key
    tay
    clc
    adc bank
    sta owners_low,x
    lda bank + 1
    adc #0
    sta owners_high,x
    txa
    ora #FIRST_SLOT
    sta (bank),y
    pha

    lsr
    ror slot_low
    lsr
    ror slot_low
    ora #>VIDEO_BANK
  .repeat ::SLICE_LINES, line ; the high bytes of the stores below
    sta plain_lines + 6 * line + 4
    sta mirrored_lines + 12 * line + 10
    sta empty_lines + 3 * line + 2
  .endrepeat
    lda slot_low
    and #$c0
    sta slot_low

    ldy #0
    lda (bank),y
    sta table
    iny
    lda (bank),y
    sta table + 1
    lda key
    and #<~1
    tax
    ldy #0
:
table = * + 1
    lda a:0,x
    sta image,y
    inx
    iny
    cpy #2
    bne :-
    dey
    lda (image),y
    sta slices + 1
    dey
    lda (image),y
    sta slices
    .assert IMAGE_MULTICOLOUR = 1 && multicolour_flips = hires_flips + $100, lderror, "the bit picks the table"
    and #IMAGE_MULTICOLOUR
    ora #>hires_flips
  .repeat ::SLICE_LINES, line
    sta mirrored_lines + 12 * line + 7
  .endrepeat

    lda #9
    sta left
    lda key
    lsr
    lda #mirrored_places - places - 1
    bcc :+
    lda #mirrored_places - places + 8
:   sta place
    ldy #2
    lda #BANK_RAM
    sta CPU_PORT
next_slice:
    ldx place
    lda places,x
    ora slot_low
    tax
    asl slices
    rol slices + 1
    jcc empty
    lda key
    lsr
    bcs mirrored_lines
plain_lines:
  .repeat ::SLICE_LINES, line
    lda (image),y
    sta SPRITE_CACHE + 3 * line,x
    iny
  .endrepeat
    jmp sliced
mirrored_lines:
  .repeat ::SLICE_LINES, line
    lda (image),y
    flip_byte
    sta SPRITE_CACHE + 3 * line,x
    iny
  .endrepeat
    jmp sliced
empty:
    lda #0
empty_lines:
  .repeat ::SLICE_LINES, line
    sta SPRITE_CACHE + 3 * line,x
  .endrepeat
sliced:
    .assert mirrored_lines - plain_lines = 6 * SLICE_LINES + 3, error, "operands are found by their distance"
    .assert empty - mirrored_lines = 12 * SLICE_LINES + 3, error, "operands are found by their distance"
    dec place
    dec left
    jne next_slice
    lda #BANK_IO
    sta CPU_PORT
    ldx kept_x
    pla
    rts
.endproc
