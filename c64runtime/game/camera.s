; Follows the player, in whole pixels. A redraw is due when the camera crosses into another char, and never in two
; frames in a row.

.include "engine.inc"
.include "video.inc"

MAX_SPEED  = 4
SLOW_SPEED = 2
PATIENCE   = 6  ; frames that a wanted redraw waits for a moving camera to need one
FAR        = 32 ; pixels behind, from which the camera hurries

; Where the player's feet may be in the view before the camera moves.
WINDOW_LEFT   = VIEW_WIDTH / 2 - 8
WINDOW_WIDTH  = 16
WINDOW_BOTTOM = 124
GROUND_HEIGHT = 12
AIR_HEIGHT    = 68 ; more than a jump

WHOLE_CHARS = $ff - SCROLL_MASK

.zeropage
; Each pair is indexed by axis.
camera_x:       .res 2
camera_y:       .res 2
camera_limit_x: .res 2
camera_limit_y: .res 2
player_pixel_x: .res 2
player_pixel_y: .res 2
camera_crossed: .res 1 ; not 0 if the last move needs a redraw
wanted:         .res 2
distance:       .res 2
must_stay:      .res 1 ; not 0: this axis may not cross in this frame
redraw_wanted:  .res 1 ; for how many frames the map or its colours have differed from the view
moved:          .res 1

.rodata
window_ends: .word WINDOW_LEFT + WINDOW_WIDTH, WINDOW_BOTTOM

.code

; Puts the camera on the player at once, and draws the view. The view must be hidden.
; Changes: A, X, Y.
.proc centre_camera
    ldx #X_AXIS
    lda #WINDOW_LEFT + WINDOW_WIDTH / 2
    jsr centre_axis
    pha
    ldx #Y_AXIS
down:
    lda #WINDOW_BOTTOM - GROUND_HEIGHT / 2
    jsr centre_axis
    tay
    pla
    tax
    lda #0
    sta camera_crossed
    sta redraw_wanted
    jmp draw_view

; Out: A the camera in chars.
centre_axis:
    pha
    jsr find_player
    pla
    eor #$ff
    sec
    adc player_pixel_x,x
    sta wanted
    lda player_pixel_x + 1,x
    sbc #0
    sta wanted + 1
    jsr clamp_wanted
    lda wanted + 1
    sta camera_x + 1,x
    lda wanted
    sta camera_x,x
  .repeat 3
    lsr wanted + 1
    ror
  .endrepeat
    rts
.endproc

; Asks for a redraw soon, because the map or a tile's colours have changed.
; Changes: A.
.proc want_redraw
    lda redraw_wanted
    bne :+
    inc redraw_wanted
:   rts
.endproc

; Moves the camera for one frame. A wanted redraw comes with the next crossing, or at once if the camera is still.
; Out: camera_crossed.   Changes: A, X, Y.
.proc move_camera
    lda camera_crossed
    pha
    jsr follow_player
    ora moved
    tax
    pla
    bne done
    lda redraw_wanted
    beq done
    lda camera_crossed
    bne granted
    txa
    beq force
    inc redraw_wanted
    lda redraw_wanted
    cmp #PATIENCE
    bcc done
force:
    inc camera_crossed
granted:
    lda #0
    sta redraw_wanted
done:
    rts
.endproc

; In:  A not 0 if the last frame had a redraw.   Out: moved and A, the moves on each axis.
.proc follow_player
    sta must_stay
    lda #0
    sta camera_crossed
    ldx #X_AXIS
    lda #WINDOW_WIDTH
    jsr find_distance
    ldy #MAX_SPEED
    jsr move_axis
    sta moved

    ; A stutter shows most sideways, so the vertical axis gives way if the other is about to cross.
    ldy camera_crossed
    bne vertical
    jsr would_cross
    ora must_stay
    sta must_stay
vertical:
    ldx #Y_AXIS
    lda player_state
    .assert STATE_AIR = 0, error, "tested as zero"
    bne grounded
    lda #AIR_HEIGHT
    jsr find_distance
hurry:
    ldy #MAX_SPEED
    bne move_axis
grounded:
    lda #GROUND_HEIGHT
    jsr find_distance
    offset_word temp, distance, FAR
    bne hurry
    lda temp
    cmp #2 * FAR
    bcs hurry
slowly:
    ldy #SLOW_SPEED
    falls_into move_axis
.endproc

; In:  X axis, Y the most pixels to move, distance.   Out: A the signed move.   Changes: Y, camera_crossed.
.proc move_axis
    speed = temp

    sty speed
    lda distance + 1
    bmi backwards
    bne step
    lda distance
    cmp speed
    bcs step
    bcc set
backwards:
    lda #0
    sec
    sbc speed
    sta speed
    ldy distance + 1
    iny
    bne step
    lda distance
    cmp speed
    bcc step
set:
    sta speed
step:
    lda speed
    jsr would_cross
    beq move
    ldy must_stay
    beq cross
    lda camera_x,x ; only to the char's last pixel that way
    ora #WHOLE_CHARS
    eor #$ff
    bit speed
    bpl :+
    sec
    sbc #SCROLL_MASK
:   sta speed
    jmp move
cross:
    sta camera_crossed
move:
    lda speed
    bpl :+
    dec camera_x + 1,x
:   clc
    adc camera_x,x
    sta camera_x,x
    bcc :+
    inc camera_x + 1,x
:   lda speed
    rts
.endproc

; In:  X axis, A a signed move.   Out: A and Z, not zero if it leaves the camera's char.
.proc would_cross
    clc
    adc camera_x,x
    eor camera_x,x
    and #WHOLE_CHARS
    rts
.endproc

; Finds how far the camera is from having the player in its window.
; In:  X axis, A the window's size.   Out: distance.   Changes: A, Y.
.proc find_distance
    size = temp + 1

    sta size
    jsr find_player
    sec
    sbc window_ends,x
    sta wanted
    lda player_pixel_x + 1,x
    sbc #0
    sta wanted + 1
    lda wanted
    cmp camera_x,x
    lda wanted + 1
    sbc camera_x + 1,x
    bpl clamp
    lda wanted
    clc
    adc size
    sta wanted
    bcc :+
    inc wanted + 1
:   cmp camera_x,x
    lda wanted + 1
    sbc camera_x + 1,x
    bmi clamp
    copy_word distance, #0
    rts
clamp:
    jsr clamp_wanted
    lda wanted
    sec
    sbc camera_x,x
    sta distance
    lda wanted + 1
    sbc camera_x + 1,x
    sta distance + 1
    rts
.endproc

; In:  X axis.   Out: the player's position in pixels, with its low byte in A.
.proc find_player
    lda player_x,x
    sta wanted
    lda player_x + 1,x
  .repeat 4
    lsr
    ror wanted
  .endrepeat
    sta player_pixel_x + 1,x
    lda wanted
    sta player_pixel_x,x
    rts
.endproc

; Keeps `wanted` within the area.
; In:  X axis.   Changes: A.
.proc clamp_wanted
    bit wanted + 1
    bpl :+
    copy_word wanted, #0
:   lda camera_limit_x,x
    cmp wanted
    lda camera_limit_x + 1,x
    sbc wanted + 1
    bcs done
    lda camera_limit_x,x
    sta wanted
    lda camera_limit_x + 1,x
    sta wanted + 1
done:
    rts
.endproc
