; The queue of frames between the game and the interrupts. The game makes a tick of two frames while the tick before
; is on display.

.include "engine.inc"
.include "video.inc"

.zeropage
frames_queued: .res 1 ; whose camera is set; the game's clock
frames_ready:  .res 1 ; whose sprites are too; even
frames_shown:  .res 1
head_start:    .res 1 ; 1 if the game may begin a tick a frame before it can draw it; otherwise 0

.segment "AFTER_SPRITES"
queue_redraw:      .res QUEUE_SIZE ; a _BAND line until the frame's redraw has started; otherwise 0
queue_control_x:   .res QUEUE_SIZE
queue_control_y:   .res QUEUE_SIZE
queue_x_low:       .res QUEUE_SIZE
queue_x_high:      .res QUEUE_SIZE
queue_y_low:       .res QUEUE_SIZE
queue_y_high:      .res QUEUE_SIZE
queue_enable:      .res QUEUE_SIZE
queue_split_delay: .res QUEUE_SIZE

.code

; Waits until the next tick's lists of parts are no longer on display.
; Changes: A.
.proc await_lists
    lda #0
    sta head_start
    falls_into await_queue
.endproc

; Waits until another frame is wanted.
; Changes: A.
.proc await_queue
    lda frames_ready
    sec
    sbc frames_shown
    sec
    sbc #2
    bmi done
early:
    cmp head_start
    bcs await_queue
done:
    rts
.endproc

; Adds a frame with the camera as it is.
; Changes: A, X, Y.
.proc queue_camera
    lda frames_queued
    and #QUEUE_SIZE - 1
    tax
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
    ldy camera_crossed
    beq :+
    ldy #WHOLE_TILE_BAND
    lda camera_y
    and #8
    beq :+
    ldy #HALF_TILE_BAND
:   tya
    sta queue_redraw,x
    inc frames_queued
    rts
.endproc

; Holds the view, and forgets a tick that is half made.
; Changes: A, X.
.proc restart_queue
    jsr hold_view
    lda frames_ready
    sta frames_queued
    and #QUEUE_SIZE - 1
    tax
    lda #0
    sta queue_redraw,x
    rts
.endproc
