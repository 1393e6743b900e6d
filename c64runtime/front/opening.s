; The first thing that a game with a front end runs: it fades the loading picture in, and loads the front end.

.include "front.inc"

.import __OPENING_LAST__, __SHADES_LOAD__, __SHADES_RUN__, __SHADES_SIZE__

opening = __OPENING_LAST__
bitmap  = opening + .sizeof(Opening)

BITMAP_MODE = $20

.segment "OPENING"

; The boot code jumps here. It goes on to load_game.
.proc open_game
    .assert * = ENGINE_START, lderror, "the boot code comes here"
    ldx #$ff
    txs
    cld
    ldx #<__SHADES_SIZE__
:   lda __SHADES_LOAD__ - 1,x
    sta __SHADES_RUN__ - 1,x
    dex
    bne :-
    lda opening + Opening::has_picture
    sta picture_shown
    beq :+
    jsr place_pixels
    jsr fade_in
:   copy_word load_to, #front
    lda opening + Opening::front_file
    jsr loader_load
    jmp load_game
.endproc

; Changes: A, X, Y, pointer, temp.
.proc place_pixels
    copy_word pointer, #bitmap + Bitmap::pixels
    copy_word temp, #picture
    ldx #>(.sizeof(Bitmap::pixels) + $ff)
    ldy #0
    copy_ram_pages
    rts
.endproc

; Changes: A, X, Y, pointer, temp.
.proc fade_in
    select_video_bank
    lda #PICTURE_MEMORY
    sta VIC_MEMORY
    lda #MULTICOLOUR | ALL_COLUMNS
    sta VIC_CONTROL_X
next:
    copy_word pointer, #bitmap + Bitmap::screen
    copy_word temp, #bitmap + Bitmap::colours
    lda bitmap + Bitmap::background
    ldx dimness
    jsr paint_picture
    lda #TEXT_SCREEN | BITMAP_MODE
    sta VIC_CONTROL_Y
    dec dimness
    bpl next
    rts

dimness: .byte BLACKNESS - 1
.endproc
