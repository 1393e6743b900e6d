; Unpacks maps that are in rows or columns, share their level's dictionary, or have the game's own offset classes.
; docs/packing.md has the format. All of it happens in the map's room, and the build sees to it that nothing there is
; overwritten before it has been read.

.include "kit.inc"

budget_title "Unpacking maps"
word_settings map_classes ; the depacker's table
.import level_end
.importzp links

; The byte before a map's stream, as in exporters/pack/level.h. Bit 6 is set for the dictionary's host, and bit 7 if it
; shares that.
PAGE       = $1f
BY_COLUMNS = $20

TRAILER = 3 ; of a level with a dictionary: its stream's distance from the level's last page, and its pages

method    = temp
rows_left = temp + 1
row_start = temp + 2 ; word: in the unpacked tiles

hook unpack_map_stream, unpack_by_method
; In:  links the Area, load_from its method, load_to the map's place.   Changes: A, X, Y, pointer, temp.
.proc unpack_by_method
  with map_classes
    jsr swap_classes
  end_with
    ldy #0
    lda (load_from),y
    sta method
    inc load_from
    bne :+
    inc load_from + 1
:   and #PAGE
    clc
    adc map_page
    sta row_start + 1
    bit method
    bpl :+
    pha
    jsr unpack_dictionary
    pla
:   sta load_to + 1
    jsr depack
  with map_classes
    jsr swap_classes
  end_with
    lda method
    bne rearrange
    rts
.endproc

; Puts the tiles in pairs of rows, each with its last tile twice.
; In:  links, method, row_start's page.   Changes: A, X, Y, load_to, pointer, temp.
.proc rearrange
    ldy #Area::height
    lda (links),y
    sta rows_left
    .assert Area::width = 0 && Area::height = 1, error, "Y counts down to the width, and is the low bytes"
    dey
    sty row_start
    sty load_to
    lda map_page
    sta load_to + 1
    lda (links),y
    tax
    asl
    sta row_end
    iny
    lda method
    and #BY_COLUMNS
    beq :+
    ldx #1
    ldy rows_left
:   stx down
    sty across

next_row:
    copy_word pointer, load_to
    lda row_start + 1
    sta source_page
    lda row_start
    tax
    clc
down = * + 1
    adc #0
    sta row_start
    bcc :+
    inc row_start + 1
:   ldy #0
next_tile: ; 30 cycles
source_page = * + 2
    lda $ff00,x
    sta (pointer),y
    txa
    clc
across = * + 1
    adc #0
    tax
    bcc :+
    inc source_page
:   iny
    iny
row_end = * + 1
    cpy #0
    bne next_tile

    dey
    dey
    lda (pointer),y
    iny
    iny
    bne :+
    inc pointer + 1
:   sta (pointer),y

    lda load_to ; an odd row lies one byte after an even one, and ends their pair
    lsr
    inc load_to
    bcc :+
    tya
    adc pointer
    sta load_to
    lda pointer + 1
    adc #0
    sta load_to + 1
:   dec rows_left
    bne next_row
    rts
.endproc

new_part

; Unpacks it so that it ends at the method's page, or else starts with the room.
; In:  method, load_to's low byte 0.   Out: row_start's page, for the host.   Changes: A, X, Y, load_to's page, pointer.
.proc unpack_dictionary
    lda load_from
    pha
    lda load_from + 1
    pha
    lda level_end
    sta pointer
    ldx level_end + 1
    dex
    stx pointer + 1
    lda method
    and #PAGE
    ldy #$ff
    sec
    sbc (pointer),y
    bcs :+
    lda #0
:   clc
    adc map_page
    sta load_to + 1
    bit method
    bvc :+
    sta row_start + 1
:   ldy #<-TRAILER
    jsr add_word_at_pointer
    copy_word load_from, pointer
    jsr depack
    pla
    sta load_from + 1
    pla
    sta load_from
    rts
.endproc

new_part

; Exchanges the depacker's offset classes with the game's own.
; Changes: A, X, Y, pointer.
.proc swap_classes
    offset_word pointer, depack + 1, DEPACK_CLASSES
    ldy #DEPACK_CLASSES_SIZE - 1
:   lda (pointer),y
    ldx map_classes,y
    sta map_classes,y
    txa
    sta (pointer),y
    dey
    bpl :-
    rts
.endproc
