; Reads the save slots behind the loading picture, as a disk takes seconds over them. That needs the picture's memory, so
; meanwhile the VIC shows a copy in the heap, which is empty above the game's file.

.include "front.inc"

COPY_BANK   = $8000
copy_pixels = COPY_BANK + $2000 ; the VIC sees the character ROM below this, and the copy ends in the page of shades.s
copy_screen = COPY_BANK + $0c00
kept_shades = copy_screen - $100
COPY_MEMORY = MEMORY_FOR copy_screen, copy_pixels
PIXEL_PAGES = >(.sizeof(Bitmap::pixels) + $ff)

.assert copy_pixels + PIXEL_PAGES * $100 = MAP_START + $100, error, "one page is kept"

.segment "FRONT"

.macro copy from, to, pages
    lda #>from
    ldy #>to
    ldx #pages
    jsr copy_pages
.endmacro

; Does nothing if the game has no slots, or leaves no room. No level may be loaded yet.
; Changes: A, X, Y, pointer, temp.
.proc read_slots_early
    lda front + Front::has_menu
    beq done
    lda game + Game::save_slots
    beq done
    lda level_start + 1
    cmp #>kept_shades
    bcs done
    copy MAP_START, kept_shades, 1
    copy picture, copy_pixels, PIXEL_PAGES
    copy SCREEN, copy_screen, >(CELLS + $ff)
    lda #3 - COPY_BANK / $4000
    ldx #COPY_MEMORY
    jsr show_bank
    jsr read_slots
    inc slots_known
    copy copy_pixels, picture, PIXEL_PAGES
    lda #3 - VIDEO_BANK / $4000
    ldx #PICTURE_MEMORY
    jsr show_bank
    copy kept_shades, MAP_START, 1
done:
    rts
.endproc

; Switches below the picture.
; In:  A the bank's bits of CIA2_PORT_A, X for VIC_MEMORY.   Changes: A.
.proc show_bank
:   bit VIC_CONTROL_Y
    bpl :-
    eor CIA2_PORT_A
    and #%11
    eor CIA2_PORT_A
    sta CIA2_PORT_A
    stx VIC_MEMORY
    rts
.endproc

; In:  A the first page to copy from, Y the first to copy to, X how many.   Changes: A, X, Y, pointer, temp.
.proc copy_pages
    sta pointer + 1
    sty temp + 1
    ldy #0
    sty pointer
    sty temp
    copy_ram_pages
    rts
.endproc
