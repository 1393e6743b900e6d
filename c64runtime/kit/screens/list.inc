; A page's list, with the chosen entry's picture and description, as part of screen-frame.s.

byte_settings bar_colour

SHOWN_ENTRIES   = 6
DESCRIPTION_ROW = LAST_ROW - DESCRIPTION_ROWS
BAR_SPRITES     = %11110000 ; behind the chosen entry
BAR_LINES       = 11

images      = glyphs + SCREENS_GLYPH_BYTES ; the picture's
FIRST_IMAGE = (PANEL_START + FIRST_GLYPH * 8 + SCREENS_GLYPH_BYTES - VIDEO_BANK) / SPRITE_BYTES

; The addresses of the entries that are listed. Nothing loads meanwhile.
listed_low  = LOAD_BUFFER
listed_high = LOAD_BUFFER + $80

section variables
chosen:      .res 1
top_entry:   .res 1
listed:      .res 1
index:       .res 1
description: .res 2

section code

; Shows the list until the player presses fire.
; Out: carry set and `entry`, unless it is empty.   Changes: A, X, Y.
.proc browse
    jsr list_entries
    ldy #DESCRIPTION_ROW - 1
    jsr draw_rule
    ldx chosen
    cpx listed
    bcc show
    ldx listed
    beq show
    dex
show:
    stx chosen
    jsr show_list
wait:
    jsr read_keys
    ldx chosen
    ldy listed
    .assert JOY_UP = 1 && JOY_DOWN = 2, error, "these are shifted out"
    lsr
    bcs up
    lsr
    bcs down
    and #JOY_FIRE >> 2
    beq wait
    cpy #1
    jmp find_listed
up: dex
    bpl move
    ldx listed
    dex
    bpl move
down:
    inx
    cpx listed
    bcc move
    ldx #0
move:
    jsr click
    jmp show
.endproc

; Out: listed, listed_low and listed_high, for the entries that the page lists.   Changes: A, X, Y, entry, text.
.proc list_entries
    copy_word text, page_list
    jsr read_byte
    sta index
    sty listed
    copy_word entry, text
next:
    dec index
    bmi done
    jsr page_lists
    bcc :+
    ldx listed
    inc listed
    lda entry
    sta listed_low,x
    lda entry + 1
    sta listed_high,x
:   offset_word entry, entry, .sizeof(Listing)
    jmp next
done:
    rts
.endproc

; In:  X a place in the list.   Out: entry.   Changes: A.
.proc find_listed
    lda listed_low,x
    sta entry
    lda listed_high,x
    sta entry + 1
    rts
.endproc

; In:  Y the offset in `entry` of an offset in the list.   Out: text.   Changes: A, Y.
.proc find_text
    lda (entry),y
    clc
    adc page_list
    sta text
    iny
    lda (entry),y
    adc page_list + 1
    sta text + 1
    rts
.endproc

; Out: as find_count_byte for the entry's item, whose variable is at state_byte.
.proc read_entry_count
    ldy #Listing::variable
    lda (entry),y
    pha
    iny
    lda (entry),y
    tay
    pla
    jmp find_count_byte
.endproc

; Scrolls to the chosen entry, and draws all of the page that depends on it.
; Changes: A, X, Y, entry, text.
.proc show_list
    lda chosen
    cmp top_entry
    bcc scroll
    sbc #SHOWN_ENTRIES - 1
    bcc :+
    cmp top_entry
    bcc :+
scroll:
    sta top_entry
:   lda top_entry
    sta index
    copy_word description, #nothing
    ldy #BODY_ROW + 1
next:
    ldx #3
    jsr go_to
    ldx index
    cpx listed
    bcs :+
    jsr show_entry
:   ldx #DETAIL_END
    jsr pad
    inc index
    ldy row
    iny
    iny
    cpy #BODY_ROW + 2 * SHOWN_ENTRIES
    bcc next

    place 13, BODY_ROW, YELLOW
    lda top_entry
    beq :+
    lda #SIGN_ABOVE
:   jsr put
    place 13, BODY_ROW + 2 * SHOWN_ENTRIES, YELLOW
    lda #0
    ldx index
    cpx listed
    bcs :+
    lda #SIGN_BELOW
:   jsr put

    place 1, DESCRIPTION_ROW, LIGHT_GREY
    copy_word text, description
    jsr print
:   jsr next_row
    lda row
    cmp #LAST_ROW
    bcc :-
    jsr show_picture
    ldx chosen
    jsr find_listed
    lda listed
    cmp #1
    bcc :+
    jsr show_bar
    sec
:   jmp page_side

nothing:
    .byte TEXT_END, 0
.endproc

; In:  X its place in the list.
.proc show_entry
    jsr find_listed
    ldy #Listing::text
    jsr find_text
    lda #GREY
    cpx chosen
    php
    bne :+
    lda #WHITE
:   sta ink
    jsr print
    plp
    bne :+
    copy_word description, text
:   jmp page_detail
.endproc

; In:  text, a Picture.
.proc show_picture
    size = temp

    jsr read_byte
    sta sprites_shown
    sta index
    sty VIC_SPRITE_X_HIGH
    sty VIC_SPRITE_EXPAND_X
    .assert BLACK = 0, error, "no parts, and no box"
    tax
    beq :+
    lda #DARK_GREY
:   sta ink
    ldx #PICTURE_COLUMN - 1
    ldy #PICTURE_ROW - 1
    jsr go_to
    ldx #PICTURE_COLUMN + PICTURE_CHARS
    ldy #PICTURE_ROW + PICTURE_CHARS
    jsr draw_box
    ldx index
    beq done
    jsr read_byte
    sta VIC_SPRITE_X_HIGH
    jsr read_byte
    sta VIC_SPRITE_MULTICOLOUR
    jsr read_byte
    sta VIC_SPRITE_EXPAND_X
    jsr read_byte
    sta VIC_SPRITE_EXPAND_Y
    sty part
    sty image
next_part:
part = * + 1
    lda #0
    asl
    tax
    jsr read_byte
    sta VIC_SPRITE_X,x
    jsr read_byte
    sta VIC_SPRITE_Y,x
    ldx part
    jsr read_byte
    sta VIC_SPRITE_COLOUR,x
    txa
    ora #FIRST_IMAGE
    sta SCREEN + SPRITE_POINTERS,x
    jsr read_byte
    sta size
    ldx #0
next_byte:
    lda #0
    cpx size
    bcs :+
    jsr read_byte
:
image = * + 1
    sta images
    inc image
    inx
    cpx #SPRITE_BYTES
    bne next_byte
    inc part
    lsr index
    bne next_part
done:
    rts
.endproc

; Puts four wide sprites behind the chosen entry.
; Changes: A, X, Y, temp.
.proc show_bar
    ldx #SPRITE_BYTES - 1
:   lda #0
    cpx #3 * BAR_LINES
    bcs :+
    lda #$ff
:   sta SCREENS_BAR,x
    dex
    bpl :--
    lda chosen
    sec
    sbc top_entry
  .repeat 4
    asl
  .endrepeat
    adc #VIEW_TOP + 8 * (BODY_ROW + 1) - 3
    sta temp
    ldx #3
    ldy #2 * 3
next:
    lda lefts,x
    sta VIC_SPRITE_X + 2 * 4,y
    lda temp
    sta VIC_SPRITE_Y + 2 * 4,y
    lda #bar_colour
    sta VIC_SPRITE_COLOUR + 4,x
    lda #(SCREENS_BAR - VIDEO_BANK) / SPRITE_BYTES
    sta SCREEN + SPRITE_POINTERS + 4,x
    dey
    dey
    dex
    bpl next
    lda VIC_SPRITE_EXPAND_X
    ora #BAR_SPRITES
    sta VIC_SPRITE_EXPAND_X
    lda sprites_shown
    ora #BAR_SPRITES
    sta sprites_shown
    rts

lefts:
  .repeat 4, i
    .byte VIEW_LEFT + 2 * 8 + 2 * SPRITE_WIDTH * i
  .endrepeat
.endproc
