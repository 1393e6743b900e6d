; Dims colours and the loading picture. The opening leaves this in the map's first page, for the front end to use too.

.include "front.inc"

dimmed_pairs = LOAD_BUFFER ; idle between files

.segment "SHADES"

picture_shown: .res 1
darker:        darker_colours

; In:  A a colour, X steps.   Out: A.   Changes: X, Y.
.proc darken
    and #$0f
:   dex
    bmi done
    tay
    lda darker,y
    bpl :-
done:
    rts
.endproc

; Waits for line 256 a number of times.
; In:  X.   Changes: X.
.proc await_frames
:   bit VIC_CONTROL_Y
    bmi :-
:   bit VIC_CONTROL_Y
    bpl :-
    dex
    bne await_frames
    rts
.endproc

; After a pause, gives the picture colours that are some steps darker than these.
; In:  pointer to a screen, temp to colour RAM's colours, A the background, X steps.   Changes: A, X, Y, pointer, temp.
.proc paint_picture
    stx steps
    jsr darken
    pha
    jsr dim_pairs
    ldx #STEP_FRAMES
    jsr await_frames
paint_cells:
    pla
    sta VIC_BACKGROUND
    copy_word to_screen, #SCREEN
    copy_word to_colours, #COLOUR_RAM
    ldy #0
next:
    lda (pointer),y
    tax
    lda dimmed_pairs,x
to_screen = * + 1
    sta SCREEN,y
    lda (temp),y
    tax
    lda dimmed_pairs,x
to_colours = * + 1
    sta COLOUR_RAM,y
    iny
    bne next
    inc pointer + 1
    inc temp + 1
    inc to_screen + 1
    inc to_colours + 1
    lda to_colours + 1
    cmp #>(COLOUR_RAM + CELLS + $ff)
    bne next
    rts

dim_pairs:
    lda #0
    sta pair
:   lsr
    lsr
    lsr
    lsr
    jsr dim
    asl
    asl
    asl
    asl
    sta upper
pair = * + 1
    lda #0
    jsr dim
upper = * + 1
    ora #0
    ldx pair
    sta dimmed_pairs,x
    inc pair
    lda pair
    bne :-
    rts

dim:
steps = * + 1
    ldx #0
    jmp darken
.endproc
