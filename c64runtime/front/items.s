; Prints and colours a page of the title menu. An item is its offset in item_table.

.include "front.inc"

.segment "FRONT"

item_count:     .byte 0
chosen_item:    .byte 0 ; a place on the page, as are the indices of these
page_items:     .res MAX_ITEMS
item_colours:   .res MAX_ITEMS ; only an item in ITEM_COLOUR can be chosen
cursor_columns: .res MAX_ITEMS

item_length: .byte 0
item_text:   .res PANEL_WIDTH

pulse: .byte WHITE, WHITE, WHITE, CHOSEN_COLOUR, CHOSEN_COLOUR, CHOSEN_COLOUR, CHOSEN_COLOUR, CHOSEN_COLOUR

; In:  X a place.   Out: as find_row.   Changes: A.
.proc find_item
    txa
    asl
    adc #ITEM_ROW
    jmp find_row
.endproc

; Changes: A, X, Y, pointer, temp.
.proc clear_items
    ldx #MAX_ITEMS - 1
next:
    jsr find_item
    lda #0
    ldy #COLUMNS - 1
:   sta (pointer),y
    dey
    bpl :-
    dex
    bpl next
    sta item_count
    rts
.endproc

; Starts the next item of the page, with its own text.
; In:  Y the item.   Changes: A, X, Y.
.proc begin_item
    ldx item_count
    tya
    sta page_items,x
    lda #0
    sta item_length
    falls_into append_text
.endproc

; In:  Y an item.   Changes: A, X, Y.
.proc append_text
    lda item_table + 2,y
    cmp #TEXT_END
    beq done
    jsr append_char
    iny
    bne append_text
done:
    rts
.endproc

; It is dropped if the item is full.
; In:  A.   Changes: X.
.proc append_char
    ldx item_length
    cpx #PANEL_WIDTH
    bcs done
    sta item_text,x
    inc item_length
done:
    rts
.endproc

; Prints the item, less any spaces at its end.
; In:  A its colour.   Changes: A, X, Y, pointer, temp.
.proc end_item
    ldx item_count
    inc item_count
    sta item_colours,x
    jsr find_item
    ldy item_length
:   sty item_length
    dey
    lda item_text,y
    beq :-
    lda #COLUMNS - 2 * 2
    sec
    sbc item_length
    lsr
    sta cursor_columns,x
    tay
    iny
    ldx #0
:   iny
    lda item_text,x
    sta (pointer),y
    inx
    cpx item_length
    bne :-
    rts
.endproc

; Gives the items this frame's colours, and the chosen one the cursor.
; Changes: A, X, Y, pointer, temp.
.proc colour_items
    ldx item_count
next:
    dex
    bmi done
    jsr find_item
    ldy cursor_columns,x
    cpx chosen_item
    beq chosen
    lda #0
    sta (pointer),y
    lda item_colours,x
    bpl paint_item
chosen:
    lda #SIGN_CURSOR
    sta (pointer),y
    lda menu_clock
    lsr
    lsr
    and #7
    tay
    lda pulse,y
paint_item:
    tay
    lda shades,y
    ldy #COLUMNS - 1
:   sta (temp),y
    dey
    bpl :-
    bmi next
done:
    rts
.endproc
