; Keeps the sprite images in use where the VIC can see them, under the I/O registers.

.include "engine.inc"

SLOTS      = 64
IMAGE_SIZE = 64
FIRST_SLOT = (SPRITE_CACHE - VIDEO_BANK) / IMAGE_SIZE

.assert FIRST_SLOT > 0 && FIRST_SLOT .mod SLOTS = 0, error, "0 means not cached, and slots wrap by a mask"

.bss
image_slots: .res MAX_PLAYER_IMAGES + 1
slot_images: .res SLOTS ; the image plus 1, or 0
slot_times:  .res SLOTS ; frames_queued, when last used
last_slot:   .res 1

.code

; Finds or makes a slot for an image.
; In:  A image.   Out: A sprite pointer.   Changes: Y.
; 24 cycles if it is cached, otherwise about 1,000.
.proc cache_image
    tay
    lda image_slots + 1,y
    beq miss
    tay
stamp:
    lda frames_queued
    sta slot_times - FIRST_SLOT,y
    tya
    rts

miss:
    txa
    pha
    tya
    pha
    jsr image_offset
    clc
    adc game + Game::images
    sta source
    txa
    adc game + Game::images + 1
    sta source + 1

next_slot: ; in turn, but not one that a queued frame shows
    inc last_slot
    lda last_slot
    and #SLOTS - 1
    tay
    ldx slot_images,y
    beq take
    lda frames_queued
    sec
    sbc slot_times,y
    cmp #QUEUE_SIZE
    bcc next_slot
    lda #0
    sta image_slots,x
take:
    pla
    tax
    inx
    txa
    sta slot_images,y
    tya
    ora #FIRST_SLOT
    sta image_slots,x
    tay
    jsr image_offset
    sta target
    txa
    ora #>VIDEO_BANK
    sta target + 1

    lda #BANK_RAM
    sta CPU_PORT
    ldx #IMAGE_SIZE - 2
source = * + 1
:   lda a:game,x
target = * + 1
    sta SPRITE_CACHE,x
    dex
    bpl :-
    lda #BANK_IO
    sta CPU_PORT
    pla
    tax
    jmp stamp
.endproc

; In:  Y image or sprite pointer.   Out: A and X, the low and high byte of 64 times that.
.proc image_offset
    tya
    lsr
    lsr
    tax
    tya
    ror
    ror
    ror
    and #$c0
    rts
.endproc
