; Fades the view. Scrolling rewrites colour RAM from the tileset, so the game stands still on one frame while it fades.
; Once it is dark the game goes on, behind a VIC mode that shows black.

.include "kit.inc"
.include "story.inc"
.include "video.inc"

budget_title "Fades"
.import set_masks, start_fade, dim, dimness, ramp
.export paint, pause

DIMMEST       = 3 ; steps from a colour to the last before black
PAUSE         = 3 ; frames between steps, besides those that a step takes
SETTLING      = 3 ; ticks until what the script did before is on display
ROW_PAIRS     = VIEW_ROWS / 2
FIRST_FETCHED = VIEW_TOP + 9 ; the line by which the VIC has read the first two rows

; A still frame needs no mirroring and no loading, so their memory is borrowed. A byte has a colour of each of two rows.
saved_colours = hires_flips
dimmed_pairs  = LOAD_BUFFER
.assert ROW_PAIRS * COLUMNS <= $200, error, "the tables for mirroring are too small"

saved = pointer
upper = temp
lower = temp + 2

section variables
began:      .res 1 ; frames_begun
next_part:  .res 1 ; a place in the list
parts_left: .res 1

section code

; Each of these two does nothing if the view is so already.
.proc command_fade_out
    jsr settle
    bne done
    jsr save_colours
:   inc dimness
    jsr paint
    lda dimness
    cmp #DIMMEST
    bne :-
    jsr pause
    jsr go_dark
    sta dimness
    jsr paint
    jmp make_flips
done:
    rts
.endproc

.proc command_fade_in
    jsr settle
    beq command_fade_out::done
    jsr save_colours
    lda #DIMMEST
    sta dimness
    jsr paint
    ldx #$ff
    lda #0
    jsr set_masks
:   dec dimness
    jsr paint
    lda dimness
    bne :-
    jmp make_flips
.endproc

; Lets some ticks pass. A view that is between areas is black already, and stays so.
; Out: Z clear if the view is dark.
.proc settle
    lda view_hidden
    beq :+
    jsr go_dark
    sta script_progress
:   inc script_progress
    lda script_progress
    cmp #SETTLING
    jcc script_again
    lda blackout
    rts
.endproc

; Out: A 0.
go_dark:
    lda #BLACK_MODE
    ldx #0
    jmp set_masks

; Waits until the last frame is on display, and saves its colours.
.proc save_colours
    jsr start_fade
    lda #<save_rows
    ldx #>save_rows
    bne each_row_pair
.endproc

; For each_row_pair.
; Changes: A, Y.
.proc save_rows
    lda (upper),y
    and #$0f ; colour RAM's top four bits differ from read to read
    sta (saved),y
    lda (lower),y
  .repeat 4
    asl
  .endrepeat
    ora (saved),y
    sta (saved),y
    dey
    bpl save_rows
    rts
.endproc

; Gives the next frame its dimness. Colour RAM is written behind the beam, in some 17,000 cycles.
.proc paint
    ldx area + Area::multicolour
    stx ramp
    ldx #0
make_table:
    txa
  .repeat 4
    lsr
  .endrepeat
    jsr dim
  .repeat 4
    asl
  .endrepeat
    sta temp
    txa
    jsr dim
    ora temp
    sta dimmed_pairs,x
    inx
    bne make_table
    stx ramp

    jsr pause
    jsr restore_background
    lda shown_list
    sta next_part
    lda #HARDWARE_SPRITES ; which the frame's interrupt has just loaded
    jsr dim_parts
:   lda VIC_RASTER
    cmp #FIRST_FETCHED
    bcc :-
    lda #<paint_rows
    ldx #>paint_rows
    falls_into each_row_pair
.endproc

; In:  A and X a routine, which gets `saved`, `upper` and `lower`, and in Y the last column that can show.
.proc each_row_pair
    sta routine
    stx routine + 1
    ldx #5
:   lda starts,x
    sta saved,x
    dex
    bpl :-
next:
    ldy #COLUMNS - 2
routine = * + 1
    jsr a:0
    ldx #4 ; from `saved` to `lower`
step:
    lda #2 * COLUMNS
    cpx #0
    bne :+
    lsr
:   clc
    adc saved,x
    sta saved,x
    bcc :+
    inc saved + 1,x
:   dex
    dex
    bpl step
    cmp #<(saved_colours + ROW_PAIRS * COLUMNS)
    bne next
    rts

starts: .word saved_colours, COLOUR_RAM, COLOUR_RAM + COLUMNS
.endproc

; For each_row_pair.
; Changes: A, X, Y.
.proc paint_rows
    lda (saved),y
    tax
    lda dimmed_pairs,x
    sta (upper),y
  .repeat 4
    lsr
  .endrepeat
    sta (lower),y
    dey
    bpl paint_rows
    lda frames_begun ; the rest changes as soon as the beam is between frames
    cmp began
    beq dim_parts_done
    sta began
    ldx #1
:   lda game + Game::sprite_colours,x
    jsr dim
    sta VIC_SPRITE_SHARED,x
    dex
    bpl :-
    txa
    falls_into dim_parts
.endproc

; Goes on through the list of parts on display.
; In:  A how many, at most.
.proc dim_parts
    sta parts_left
next:
    ldy next_part
    ldx list,y
    bmi dim_parts_done
    lda sprite_colour - LIST_SIZE,x ; the tick's first frame has the same parts
    jsr dim
    eor sprite_colour,x
    and #$0f
    eor sprite_colour,x
    sta sprite_colour,x
    inc next_part
    dec parts_left
    bne next
.endproc
dim_parts_done:
    rts

; Waits for the start of a later frame.
; Out: began.   Changes: A, X.
.proc pause
    ldx #PAUSE
:   lda frames_begun
    cmp began
    beq :-
    sta began
    dex
    bne :-
    rts
.endproc
