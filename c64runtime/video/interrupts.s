; The frame's four raster interrupts. docs/engine.md has the timetable.

.include "engine.inc"
.include "video.inc"

REDRAW_LINE = 96  ; the top band's last row has been fetched
SPLIT_LEAD  = 2   ; lines from the split's interrupt to split_line
PANEL_LINE  = 230 ; the view's last row has ended
FRAME_LINE  = 250

.zeropage
frames_missed:   .res 1 ; counts the frames that had to repeat the one before
shown_x:         .res 2 ; the camera, in the frame on display
shown_y:         .res 2
shown_control_x: .res 1
shown_control_y: .res 1
split_line:      .res 1 ; the view's last line
shown_split:     .res 1
split_control_y: .res 1
video_running:   .res 1
chars_high:      .res 1

.code

; Sets the next interrupt, and returns from this one.
.macro leave_for handler
    ldx #<handler
    ldy #>handler
    jmp leave
.endmacro

; Starts the interrupts, with the view hidden, unless they are running.
; Changes: A, X, Y.
.proc start_video
    lda video_running
    bne done
    inc video_running
    inc view_hidden
    lda #BLACK_MODE | DISPLAY_ON | PANEL_SCROLL
    sta shown_control_y
    copy_word IRQ_VECTOR, #interrupt
    lda #FRAME_LINE
    ldx #<show_frame
    ldy #>show_frame
    jsr schedule
    lda #1
    sta VIC_IRQ_STATUS
    sta VIC_IRQ_ENABLE
    cli
done:
    rts
.endproc

; Stops the interrupts and turns the screen off, for the loader. The view must be hidden.
; Changes: A.
.proc stop_video
    lda video_running
    beq done
:   bit VIC_CONTROL_Y ; until below the panel
    bpl :-
    sei
    lda #0
    sta video_running
    sta VIC_IRQ_ENABLE
    sta VIC_CONTROL_Y
    lda #1
    sta VIC_IRQ_STATUS
done:
    rts
.endproc

interrupt:
    pha
    txa
    pha
    tya
    pha
    lda CPU_PORT
    pha
    lda #BANK_IO
    sta CPU_PORT
    sta VIC_IRQ_STATUS
    .assert BANK_IO & 1, error, "this store acknowledges the raster interrupt"
handler = * + 1
    jmp show_frame

; In:  A raster line, X and Y the handler's address.
.proc schedule
    sta VIC_RASTER
    stx handler
    sty handler + 1
    rts
.endproc

leave:
    jsr schedule
return:
    pla
    sta CPU_PORT
    pla
    tay
    pla
    tax
    pla
    rti

; Below the panel: sets the VIC up for the next frame in the queue, or for the same one again if that is not ready.
show_frame:
    lda frames_shown
    cmp frames_queued
    beq not_ready
    and #QUEUE_SIZE - 1
    tax
    lda queue_redraw,x
    beq ready
not_ready:
    lda view_hidden
    jne set_view
    inc frames_missed
    jmp set_view
ready:
    inc frames_shown
    lda queue_control_x,x
    sta shown_control_x
    lda queue_control_y,x
    sta shown_control_y
    lda queue_x_low,x
    sta shown_x
    lda queue_x_high,x
    sta shown_x + 1
    lda queue_y_low,x
    sta shown_y
    lda queue_y_high,x
    sta shown_y + 1
    lda queue_enable,x
    sta VIC_SPRITE_ENABLE
    lda queue_x_high_bits,x
    sta VIC_SPRITE_X_HIGH
    lda queue_multicolour,x
    sta VIC_SPRITE_MULTICOLOUR
    lda queue_expand,x
    sta VIC_SPRITE_EXPAND_X
  .repeat MAX_PLAYER_PARTS, part
    lda queue_sprite_x + part * QUEUE_SIZE,x
    sta VIC_SPRITE_X + 2 * part
    lda queue_sprite_y + part * QUEUE_SIZE,x
    sta VIC_SPRITE_Y + 2 * part
    lda queue_sprite_slot + part * QUEUE_SIZE,x
    sta SCREEN + SPRITE_POINTERS + part
    lda queue_sprite_colour + part * QUEUE_SIZE,x
    sta VIC_SPRITE_COLOUR + part
  .endrepeat
set_view:
    lda shown_control_x
    sta VIC_CONTROL_X
    lda shown_control_y
    sta VIC_CONTROL_Y
    ; The split must start no row on the line after it, unless that is the view's last row.
    and #SCROLL_MASK
    cmp #5
    bcs :+
    lda #5
:   ora #BLACK_MODE | DISPLAY_ON
    sta split_control_y
    lda split_line
    sta shown_split
    lda #VIEW_MEMORY
    sta VIC_MEMORY
  .repeat 3, i
    lda area + Area::colours + i
    sta VIC_BACKGROUND + i
  .endrepeat
    lda #REDRAW_LINE
    leave_for start_redraw

; Behind the beam: if the next frame needs the view redrawn, does it, under the other interrupts.
start_redraw:
    lda shown_split
    sec
    sbc #SPLIT_LEAD
    ldx #<split
    ldy #>split
    jsr schedule
    lda frames_shown
    cmp frames_queued
    beq @done
    and #QUEUE_SIZE - 1
    tax
    lda queue_redraw,x
    beq @done
    lda #0
    sta queue_redraw,x
    cli
    lda queue_y_high,x
    sta chars_high
    lda queue_y_low,x
    jsr @to_chars
    tay
    lda queue_x_high,x
    sta chars_high
    lda queue_x_low,x
    jsr @to_chars
    tax
    jsr redraw
    sei
@done:
    jmp return

@to_chars:
  .repeat 3
    lsr chars_high
    ror
  .endrepeat
    rts

.segment "SPLIT"

; Ends the view in the side border after split_line. The panel's screen points every sprite at an empty image, which
; cuts the sprites off too. The timing allows for the cycles that sprites 0 to 3 take, and for the 7 of the poll.
split:
    ldx #SPLIT_MEMORY
    ldy split_control_y
    lda shown_split
    cpy #BLACK_MODE | DISPLAY_ON | 6
    beq @on_bad_line
@wait:
    cmp VIC_RASTER
    bne @wait
    .assert >* = >@wait, lderror, "the split's poll crosses a page"
    jsr @twelve_cycles
    stx VIC_MEMORY
    jsr @twelve_cycles
    jsr @twelve_cycles
    nop
    nop
    nop
    nop
    bit z:split_line
    sty VIC_CONTROL_Y
    jmp @to_panel

@on_bad_line: ; the VIC's fetch of the last row is the delay
    cmp VIC_RASTER
    bne @on_bad_line
    .assert >* = >@on_bad_line, lderror, "the split's poll crosses a page"
    nop
    nop
    nop
    sty VIC_CONTROL_Y

@to_panel:
    ldx #PANEL_MEMORY
    stx VIC_MEMORY
    ldx #0
    stx VIC_BACKGROUND
    ldx #PANEL_SCROLL
    stx VIC_CONTROL_X
    clc
    adc #1
:   cmp VIC_RASTER
    bcs :-
    lda #BLACK_MODE | DISPLAY_ON | PANEL_SCROLL
    sta VIC_CONTROL_Y
    lda #PANEL_LINE
    leave_for show_panel

@twelve_cycles:
    rts

show_panel:
    lda #DISPLAY_ON | PANEL_SCROLL
    sta VIC_CONTROL_Y
    lda #FRAME_LINE
    leave_for show_frame
