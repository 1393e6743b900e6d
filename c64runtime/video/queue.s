; The queue of frames between the game and the interrupts. A redraw can take the whole of a frame, so the game works
; up to two frames ahead.

.include "engine.inc"
.include "video.inc"

FRAMES_AHEAD = 2

.zeropage
frames_queued: .res 1
frames_shown:  .res 1
view_hidden:   .res 1

.bss
queue_redraw:        .res QUEUE_SIZE ; not 0 until the frame's redraw has started
queue_control_x:     .res QUEUE_SIZE
queue_control_y:     .res QUEUE_SIZE
queue_x_low:         .res QUEUE_SIZE
queue_x_high:        .res QUEUE_SIZE
queue_y_low:         .res QUEUE_SIZE
queue_y_high:        .res QUEUE_SIZE
queue_enable:        .res QUEUE_SIZE
queue_x_high_bits:   .res QUEUE_SIZE
queue_multicolour:   .res QUEUE_SIZE
queue_expand:        .res QUEUE_SIZE
queue_sprite_x:      .res QUEUE_SIZE * MAX_PLAYER_PARTS
queue_sprite_y:      .res QUEUE_SIZE * MAX_PLAYER_PARTS
queue_sprite_slot:   .res QUEUE_SIZE * MAX_PLAYER_PARTS
queue_sprite_colour: .res QUEUE_SIZE * MAX_PLAYER_PARTS

.code

; Waits until another frame is wanted.
; Changes: A.
.proc await_queue
    lda frames_queued
    sec
    sbc frames_shown
    cmp #FRAMES_AHEAD
    bcs await_queue
    rts
.endproc

; Queues a frame with the camera and the player as they are.
; Changes: A, X, Y.
.proc queue_frame
    lda frames_queued
    and #QUEUE_SIZE - 1
    tax
    lda camera_crossed
    sta queue_redraw,x
    lda camera_x + 1
    sta queue_x_high,x
    lda camera_x
    sta queue_x_low,x
    and #SCROLL_MASK
    eor #SCROLL_MASK
    ora area + Area::multicolour
    sta queue_control_x,x
    lda camera_y + 1
    sta queue_y_high,x
    lda camera_y
    sta queue_y_low,x
    and #SCROLL_MASK
    eor #DISPLAY_ON | SCROLL_MASK
    sta queue_control_y,x
    jsr draw_player
    inc frames_queued
    lda #0
    sta view_hidden
    rts
.endproc

; Turns the view black above the panel, and waits until it is. The next queue_frame shows it again.
; Changes: A, X.
.proc hide_view
    inc view_hidden
    lda frames_queued
    and #QUEUE_SIZE - 1
    tax
    lda #0
    sta queue_redraw,x
    sta queue_enable,x
    lda #BLACK_MODE | DISPLAY_ON | PANEL_SCROLL
    sta queue_control_y,x
    inc frames_queued
    lda frames_queued
:   cmp frames_shown
    bne :-
    rts
.endproc
