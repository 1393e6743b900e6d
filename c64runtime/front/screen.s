; The title menu's screen: the logo, a rule and stars. It follows the beam itself, with no interrupt.

.include "front.inc"

LOGO_LINE   = FIRST_LINE + 8 * LOGO_ROW
LOGO_MEMORY = MEMORY_FOR SCREEN, front
rule        = RULE_ROW * COLUMNS

STAR        = '.' - FONT_FIRST
BRIGHT_STAR = '*' - FONT_FIRST

.segment "FRONT"

dimness:    .byte 0 ; in quarters of a step
menu_clock: .byte 0
shades:     .res 16 ; each colour at the present dimness

twinkle: .byte 6, 6, 6, 6, 6, 6, 6, 6, 11, 4, 14, 15, 1, 14, 4, 6

; Each is a row, and a column. None shares a row with the logo or an item.
stars:
    .byte 0, 3, 1, 11, 0, 18, 1, 25, 0, 31, 1, 37, 12, 2, 14, 36, 16, 5, 12, 33, 18, 38, 20, 1, 16, 32, 22, 7
    .byte 24, 13, 24, 21, 24, 27, 22, 34, 24, 3, 20, 31, 14, 8, 18, 9
STARS_SIZE = * - stars

; Draws all but the items, ready to fade in.
; Changes: A, X, Y, pointer, temp.
.proc open_screen
    lda #0
    sta VIC_BACKGROUND
    tax
:
  .repeat 4, page
    sta SCREEN + page * $100,x
    sta COLOUR_RAM + page * $100,x
  .endrepeat
    inx
    bne :-
    ldx #LOGO_ROWS * COLUMNS
:   txa
    sta SCREEN + LOGO_ROW * COLUMNS - 1,x
    dex
    bne :-
    ldx #COLUMNS - 2 * RULE_LEFT - 1
    lda #RULE_CHAR
:   sta SCREEN + rule + RULE_LEFT,x
    dex
    bpl :-
    copy_word SCREEN + rule + COLUMNS / 2 - 1, #(RULE_CHAR + 1) | (RULE_CHAR + 2) << 8
    lda #ALL_COLUMNS
    sta VIC_CONTROL_X
    lda #TEXT_MEMORY
    sta VIC_MEMORY
    lda #BLACKNESS * 4
    sta dimness
    ldx #1
    jsr await_frames
    lda #TEXT_SCREEN
    sta VIC_CONTROL_Y
    rts
.endproc

; Shows one frame of a fade to black. After the last the screen is off.
; Out: Z set after the last.   Changes: A, X, Y, pointer, temp.
.proc close_screen
    inc dimness
    jsr draw_screen
    lda dimness
    cmp #BLACKNESS * 4 + 2
    bcc done
    ldx #0
    stx VIC_CONTROL_Y
done:
    rts
.endproc

; Shows one frame, which is brighter than the last until it has its own colours. It returns below the rule.
; Changes: A, X, Y, pointer, temp.
.proc show_screen
    lda dimness
    beq draw_screen
    dec dimness
    falls_into draw_screen
.endproc

; Colours everything for the present dimness, and shows a frame.
; Changes: A, X, Y, pointer, temp.
.proc draw_screen
    inc menu_clock
    jsr mix_shades
    jsr colour_stars
    jsr colour_rule
    jsr colour_items
    falls_into follow_beam
.endproc

; Shows the logo and the rule for a frame, and plays that frame's sound. The lines that change the background are never
; bad lines, so each change falls in the border.
; Changes: A, X, Y.
.proc follow_beam
    lda #LOGO_LINE - 3
    jsr await_line
    lda #LOGO_MEMORY
    sta VIC_MEMORY
    ldy #0
    lda #LOGO_LINE + 1
next:
    ldx front + Front::gradient,y
    pha
    lda shades,x
    tax
    pla
:   cmp VIC_RASTER
    bne :-
    stx VIC_BACKGROUND
    adc #2 - 1 ; the carry is set
    iny
    cpy #.sizeof(Front::gradient)
    bne next
    lda #FIRST_LINE + 8 * RULE_ROW + 10
    jsr await_line
    lda #TEXT_MEMORY
    sta VIC_MEMORY
    jmp game + Game::play_sound

await_line:
    cmp VIC_RASTER
    bne await_line
    bit VIC_CONTROL_Y
    bmi await_line
    rts
.endproc

; Brings `shades` towards the present dimness.
; Changes: A, X, Y, temp.
.proc mix_shades
    lda menu_clock ; a quarter of them in each frame, as a step lasts four
    and #3
    sta temp
next:
    lda dimness
    lsr
    lsr
    tax
    lda temp
    jsr darken
    ldx temp
    sta shades,x
    txa
    clc
    adc #4
    sta temp
    cmp #16
    bcc next
    rts
.endproc

; In:  A a row.   Out: pointer to it in the screen, and temp in colour RAM.   Changes: A.
.proc find_row
    sta temp
    asl
    asl
    adc temp
    asl
    .assert COLUMNS = 5 * 8, error, "two more shifts follow"
    sta temp
    lda #0
  .repeat 2
    asl temp
    rol
  .endrepeat
    adc #>SCREEN
    sta pointer + 1
    eor #>(SCREEN ^ COLOUR_RAM)
    sta temp + 1
    lda temp
    sta pointer
    rts
.endproc

; Changes: A, X, Y, pointer, temp.
.proc colour_stars
    index = temp + 2

    ldx #STARS_SIZE - 2
next:
    stx index
    lda stars,x
    jsr find_row
    ldy stars + 1,x
    lda menu_clock
    lsr
    lsr
    lsr
    adc stars + 1,x
    adc stars,x
    and #$0f
    tax
    lda twinkle,x
    tax
    lda shades,x
    sta (temp),y
    lda #STAR
    dex ; white
    bne :+
    lda #BRIGHT_STAR
:   sta (pointer),y
    ldx index
    dex
    dex
    bpl next
    rts
.endproc

; Changes: A, X, Y, temp.
.proc colour_rule
    .assert .sizeof(Front::rule_colours) = COLUMNS / 2 - RULE_LEFT, error, "half of the rule"
    ldx #0
    ldy #COLUMNS - 2 * RULE_LEFT - 1
next:
    stx temp
    lda front + Front::rule_colours,x
    tax
    lda shades,x
    ldx temp
    sta COLOUR_RAM + rule + RULE_LEFT,x
    sta COLOUR_RAM + rule + RULE_LEFT,y
    dey
    inx
    cpx #COLUMNS / 2 - RULE_LEFT
    bne next
    rts
.endproc
