; The pause menu's map of the areas that have been visited.

.include "screens.inc"

byte_settings map_scale, map_right, map_bottom ; tiles in a char, and how far the view goes
word_settings map_areas, first_visit, area_count

MAP_WIDTH = LAST_COLUMN - 1

page_header run

section variables
origin:     .res 2 ; the map's char at the view's top left
player_at:  .res 2
has_player: .res 1
here:       .res 2 ; this area's bit
bit_number: .res 2
mapped:     .tag Mapped
across:     .res 1
down:       .res 1
blink:      .res 1
under:      .res 1 ; the char that the marker hides

section code

.proc run
    jsr print_area_name
    jsr find_player
    jsr draw_map
  with map_scrolls
again:
    hint "Look around"
  end_with
  without map_scrolls
    hint "Resume"
  end_with
wait:
    jsr show_marker
    jsr read_keys
    and #JOY_FIRE
    beq wait
  without map_scrolls
    jmp close_screen
  end_with
  with map_scrolls
    hint "Stop looking"
look:
    jsr show_marker
    jsr await_turn
    and #JOY_FIRE | JOY_MENU
    bne again
    lda held
    and #JOY_ALL & ~JOY_FIRE
    beq look
    ldx #1
    jsr scroll
    ldx #0
    jsr scroll
    jsr draw_map
    jmp look

; In:  X an axis, A two JOY_ bits for it.   Out: A without them.
scroll:
    ldy origin,x
    lsr
    bcc :+
    cpy #0
    beq :+
    dey
:   lsr
    pha
    tya
    bcc :+
    cmp limits,x
    bcs :+
    adc #1
:   sta origin,x
    pla
    rts
  end_with
.endproc

limits: .byte map_right, map_bottom

; Finds their char, and centres the view on it.
.proc find_player
    jsr find_visit
    sta here
    sty here + 1
    jsr first_area
:   jsr read_area
    jsr is_here
    beq :+
    jsr next_area
    bcc :-
:   lda mapped + Mapped::width
    sta has_player
    ldx #1
    ldy player_y + 1
    beq :+
    dey ; above their feet
:   tya
    jsr axis
    dex
    lda player_x + 1
axis:
    sta number
    lda #0
    sta number + 1
    sta number + 2
    lda #map_scale
    jsr divide
    lda number
    cmp mapped + Mapped::width,x
    bcc :+
    lda mapped + Mapped::width,x
    sbc #1
    clc
:   adc mapped + Mapped::left,x
    sta player_at,x
    sec
    sbc middles,x
    bcs :+
    lda #0
:   cmp limits,x
    bcc :+
    lda limits,x
:   sta origin,x
    rts

middles: .byte MAP_WIDTH / 2, BODY_ROWS / 2
.endproc

; These four go through the areas, with `entry` and bit_number.
.proc first_area
    copy_word entry, #map_areas
    copy_word bit_number, #first_visit
    rts
.endproc

; Out: mapped.   Changes: A, Y.
.proc read_area
    ldy #.sizeof(Mapped) - 1
:   lda (entry),y
    sta mapped,y
    dey
    bpl :-
    rts
.endproc

; Out: Z if the player is in it.
.proc is_here
    lda bit_number
    cmp here
    bne :+
    lda bit_number + 1
    cmp here + 1
:   rts
.endproc

; Out: carry set after the last.
.proc next_area
    offset_word entry, entry, .sizeof(Mapped)
    inc bit_number
    bne :+
    inc bit_number + 1
:   lda bit_number
    cmp #<(first_visit + area_count)
    lda bit_number + 1
    sbc #>(first_visit + area_count)
    rts
.endproc

; Out: under.   Changes: A, X, Y, entry, temp.
.proc draw_map
    lda #DARK_GREY
    sta ink
    ldy #BODY_ROW
:   ldx #1
    jsr go_to
    ldx #LAST_COLUMN
    lda #Glyph::dot
    jsr fill
    ldy row
    iny
    cpy #LAST_ROW
    bcc :-
    jsr first_area
next:
    lda bit_number
    ldy bit_number + 1
    jsr is_set
    beq :+
    jsr read_area
    lda mapped + Mapped::width
    beq :+
    jsr draw_area
:   jsr next_area
    bcc next
    lda #0
    sta blink
    jsr go_to_player
    bcs done
    ldy #0
    lda (at),y
    sta under
done:
    rts
.endproc

; In:  mapped, bit_number.   Changes: A, X, Y.
.proc draw_area
    lda mapped + Mapped::colour
    sta ink
    jsr is_here
    bne :+
    lda #WHITE
    sta ink
:   lda #0
    sta down
next_row:
    lda #0
    sta across
next:
    lda across
    ldx down
    jsr go_within
    bcs :+
    jsr choose_outline
    jsr put
:   inc across
    lda across
    cmp mapped + Mapped::width
    bcc next
    inc down
    lda down
    cmp mapped + Mapped::height
    bcc next_row

    .assert MAPPED_CHECKPOINT = $80, error, "tested as the sign"
    bit mapped + Mapped::colour
    bpl done
    lsr
    tax
    lda across
    lsr
    jsr go_within
    bcs done
    lda #YELLOW
    sta ink
    lda #Glyph::pennant
    jmp put
done:
    rts
.endproc

; Out: A the glyph for the area's char at `across` and `down`.
.proc choose_outline
    lda #Glyph::outlines
    ldx across
    bne :+
    ora #EDGE_LEFT
:   inx
    cpx mapped + Mapped::width
    bne :+
    ora #EDGE_RIGHT
:   ldx down
    bne :+
    ora #EDGE_TOP
:   inx
    cpx mapped + Mapped::height
    bne :+
    ora #EDGE_BOTTOM
:   rts
.endproc

; In:  A and X a char of the area, across and down.   Out: as go_to_char.
.proc go_within
    clc
    adc mapped + Mapped::left
    pha
    txa
    adc mapped + Mapped::top
    tay
    pla
    jmp go_to_char
.endproc

; Out: carry set if they are on no mapped area, or out of view.
.proc go_to_player
    lda #0
    cmp has_player
    bcc :+
    rts
:   lda player_at
    ldy player_at + 1
    falls_into go_to_char
.endproc

; In:  A and Y a char of the map, across and down.   Out: carry set if that is out of view.
.proc go_to_char
    sec
    sbc origin
    bcc outside
    cmp #MAP_WIDTH
    bcs done
    tax
    inx
    tya
    sec
    sbc origin + 1
    bcc outside
    cmp #BODY_ROWS
    bcs done
    adc #BODY_ROW
    tay
    jsr go_to
    clc
done:
    rts
outside:
    sec
    rts
.endproc

; A frame of the player's blinking marker.
; Changes: A, X, Y.
.proc show_marker
    jsr go_to_player
    bcs done
    inc blink
    lda blink
    ldx #Glyph::marker
    ldy #YELLOW
    and #%11000
    cmp #%11000
    bne :+
    ldx under
    ldy #WHITE
:   sty ink
    txa
    jmp put
done:
    rts
.endproc
