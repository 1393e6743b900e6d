; Ends the view, and shows the panel. The change has to fall in the side border, of which the sprites' fetches may leave
; a single cycle. So it is timed by a CIA timer that runs in step with the raster lines.

.include "engine.inc"
.include "video.inc"

PANEL_LINE     = 230 ; the view's last row has ended
BAD_SCROLL     = LAST_VIEW_LINE & SCROLL_MASK ; with this, the view's last line starts a row
SLIDE          = 48  ; cycles
USUAL_SLIDE    = 22  ; of those, if nothing has held the split up; one more or less shows
TIMER_START    = %00010001
MEASURED_LINES = 16
ROUNDS         = 20

BAD_LINE_CYCLES = 43 ; that the VIC takes from a line that starts a row

.bss
line_cycles:     .res 1
earliest_timer:  .res 1 ; what read_timer gives at its earliest
split_start:     .res 1 ; the line of the split's interrupt
split_after:     .res 1 ; it is timed from the end of this line
split_memory:    .res 1
split_control_y: .res 1
shown_split:     .res 1

; Waits for the line after A, and then until no sprite can hold the processor up before the line's end.
.macro await_next_line
    .local wait
wait:
    cmp VIC_RASTER
    bcs wait
    .assert >* = >wait, lderror, "the poll crosses a page"
    nop
    nop
.endmacro

.segment "SPLIT"

; The panel's screen points every sprite at an empty image, which cuts the sprites off too.
split:
    ldx split_memory
    ldy split_control_y
    lda split_after
    await_next_line
    sec
slide_bias = * + 1
    lda #0
    sbc CIA2_TIMER_B
    stx VIC_MEMORY
    cmp #SLIDE
    bcs late
    sta slide - 1
    bcc slide
slide: ; takes a cycle less for each byte that the branch skips
  .repeat SLIDE - 1
    .byte $c9 ; cmp #
  .endrepeat
    .byte $c5, $ea ; cmp zero page, or nop
    .assert >* = >slide, lderror, "the slide crosses a page"
late:
    sty VIC_CONTROL_Y

    ldx #PANEL_MEMORY
    stx VIC_MEMORY
    ldx #0
    stx VIC_BACKGROUND
    ldx #MULTICOLOUR | PANEL_SCROLL
    stx VIC_CONTROL_X
    ldx shown_split
    inx
:   cpx VIC_RASTER
    bcs :-
    lda #BLACK_TEXT | DISPLAY_ON | PANEL_SCROLL
    sta VIC_CONTROL_Y
    lda #PANEL_LINE - 1
    ldx #<show_panel
    ldy #>show_panel
    jmp leave_for

; In:  A a line.   Out: A the timer, as the split would read it on the line after.
.proc read_timer
    await_next_line
    sec
    lda #0
    lda CIA2_TIMER_B
    rts
.endproc

.code

show_panel:
    lda #PANEL_LINE - 1
    ldx #RASTER_HIGH | DISPLAY_ON | PANEL_SCROLL
    ldy #PANEL_SCROLL
:   cmp VIC_RASTER
    bcs :-
    stx VIC_CONTROL_Y
    sty VIC_CONTROL_X
    lda #<FRAME_LINE
    sta VIC_RASTER ; so that the frame's interrupt waits, should the music be late
    jsr game + Game::play_sound
    lda #<FRAME_LINE
    ldx #<show_frame
    ldy #>show_frame
    jmp leave_for

; At a frame's start: works out its split.
; In:  A the fine scroll, Y the delay from find_split_delay.   Changes: A, X, Y.
.proc prepare_split
    cmp #5 ; the split must start no row on the line after it, unless that is the view's last row
    bcs :+
    lda #5
:   ora #BLACK_MODE | DISPLAY_ON
    sta split_control_y
    ldx split_line
    stx shown_split
    dex
::split_chars = * + 1 ; the view's last line has them
    lda #SPLIT_MEMORY
    cpy #1
    bmi :+
    dex
    lda #VIEW_MEMORY
:   sta split_memory
    stx split_after
    tya
    eor #$ff
    sec
    adc earliest_timer
    clc
    adc #SLIDE - USUAL_SLIDE
    sta slide_bias
    lda split_line
    sbc #SPLIT_LEAD - 1
    sta split_start
    rts
.endproc

; If the view's last line starts a row, the VIC holds the processor up for all of it. The split then aims at the end of
; the line before, and is delayed by the cycles that the sprites leave between the two, so that its write comes next.
; If the line after starts a row, and sprite 0 is fetched between the two, the split comes early enough to need only the
; one cycle that is sure to be free.
; In:  A the frame's control_y, X the end of its list, Y the start.   Out: A the signed delay.   Changes: X, Y, temp.
.proc find_split_delay
    fetched  = temp ; a bit for each hardware sprite
    start    = temp + 1
    list_end = temp + 2

    and #SCROLL_MASK
    cmp #BAD_SCROLL
    bcc none
    sty start
    stx list_end
    bne row_follows
    lda #0
    sta fetched
    lda #1
    ldx start
next_part:
    cpx list_end
    beq count
    pha
    ldy list,x
    lda sprite_y,y
    cmp #LAST_VIEW_LINE - SPRITE_LINES
    pla
    bcc :+
    tay
    ora fetched
    sta fetched
    tya
:   cmp #$80
    rol
    inx
    bne next_part

count: ; each fetch takes two cycles, and so does the wait before a run of them
    lda line_cycles
    sec
    sbc #BAD_LINE_CYCLES
    tay
    lda fetched
    asl
    ora fetched
:   bcc :+
    dey
    dey
:   tax
    beq done
    asl
    jmp :--
done:
    tya
    rts

row_follows:
    txa ; the last part that gets sprite 0
    clc
    sbc start
    bcc none
    and #<-HARDWARE_SPRITES
    clc
    adc start
    tax
    ldy list,x
    lda sprite_y,y
    adc #SPRITE_LINES - 1
    cmp split_line
    bcc none
    lda line_cycles ; only on PAL is it fetched a cycle sooner
    cmp #PAL_LINE_CYCLES + 1
    lda #<-2
    adc #0
    rts
none:
    lda #0
    rts
.endproc

.segment "ONCE"

; Measures a raster line, and starts the timer. The screen and the sprites must be off.
; Out: line_cycles.   Changes: A, X, Y.
.proc measure_beam
    lda #$ff
    sta CIA2_TIMER_B
    sta CIA2_TIMER_B + 1
    lda #TIMER_START
    sta CIA2_CONTROL_B
:   lda VIC_RASTER ; a place from which the lines count up for long enough
    cmp #$40
    bcc :-
    cmp #$60
    bcs :-
    tay
    iny
    tya
    jsr read_timer
    sta temp
    tya
    adc #MEASURED_LINES - 1
    tay
    jsr read_timer
    eor #$ff
    adc temp
    clc
    adc #MEASURED_LINES * 8 + MEASURED_LINES / 2 ; 16 lines of 64 cycles leave the low byte as it was
  .repeat 4
    lsr
  .endrepeat
    clc
    adc #64 - 8
    sta line_cycles
    tax
    dex
    stx CIA2_TIMER_B
    lda #0
    sta CIA2_TIMER_B + 1

    ldx #TIMER_START
    iny
    iny
    iny
    tya
:   cmp VIC_RASTER
    bcs :-
    lda #9 ; late in a line, so that the timer does not wrap near the next one's start
    sec
:   sbc #1
    bne :-
    stx CIA2_CONTROL_B
    ldx #ROUNDS
next_line: ; a round has one of two lengths, of which at least one takes the poll through all seven of its phases
    cpx #ROUNDS / 2
    bcc :+
:   iny
    iny
    tya
    jsr read_timer
    cmp earliest_timer
    bcs :+
    lda earliest_timer
    bcc :++
:   nop
    nop
    nop
:   sta earliest_timer
    dex
    bne next_line
    rts
.endproc
