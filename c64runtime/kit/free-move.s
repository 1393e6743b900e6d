; What the top-down walker and the ship share: a square body that moves along either axis, and that only walls stop.
; To the rest of the engine it is always on the ground.

.include "kit.inc"

budget_title "Free movement"
.import surface_at, window_ends, centre_camera_down, follow_player_slowly
.importzp in_doorway
.export move_along, shift_player, blocked_corners

HALF      = 6 * PIXEL ; of the body, which is above the player's position
FEET_LINE = VIEW_HEIGHT / 2 + 6 ; where the camera keeps them, give or take 6

FOLLOW_SPEED = 4 ; pixels a frame: up and down, the camera is as quick as across

reclaim control_player
reclaim move_across
reclaim fly
reclaim find_footing

patch window_ends + 2
    .byte FEET_LINE + 6
end_patch
patch centre_camera_down + 1
    .byte FEET_LINE
end_patch
patch follow_player_slowly + 1
    .byte FOLLOW_SPEED
end_patch

section variables
axis:            .res 1
shift:           .res 1
blocked_corners: .res 1 ; of the leading side: 2 for the upper or left one, 1 for the other

section code

hook stand_player, arrive
hook_call move_player, move_vertically, keep_grounded
; In place of stand_player.   Changes: A.
.proc arrive
    lda #1
    sta in_doorway
    sta in_hazard
    falls_into keep_grounded
.endproc

; Changes: A.
.proc keep_grounded
    lda #STATE_GROUND
    sta player_state
    rts
.endproc

; Water, hazards and conveyors count in the body's middle.
hook_call feel_surface, surface_at, feel_middle, surface_on
.proc feel_middle
    lda player_y
    cmp #HALF
    lda player_y + 1
    sbc #0
    tax
    jmp surface_on
.endproc

; Moves the player by their speed along an axis, perhaps into another area.
; In:  X the axis, 0 or 2.   Out: carry set, X and blocked_corners, if a wall stops them.   Changes: A, X, Y.
.proc move_along
    txa
    lsr
    tay
    lda surface
    and #SURFACE_WATER
    cmp #1
    lda speed_x,y
    bcc :+
    cmp #$80
    ror
:
  with top_down
    cpx #X_AXIS
    bne shift_player
    .assert SURFACE_CONVEYOR_RIGHT = $80 && SURFACE_CONVEYOR_LEFT = $40, error, "tested by BIT"
    bit surface
    bpl :+
    clc
    adc #BELT_SPEED
:   bit surface
    bvc shift_player
    sec
    sbc #BELT_SPEED
  end_with
    falls_into shift_player
.endproc

; The same, by A.
.proc shift_player
    sta shift
    stx axis
    tay
    beq moved
    jsr add_shift
    txa
    bit shift
    bmi :+
    ora #1
:   tay
    jsr put_probe
    lda #0
    sta blocked_corners
    jsr try_corner
    rol blocked_corners
    lda #1
    jsr try_corner
    rol blocked_corners
    bne stopped
    ldx axis
    bne moved

    lda #EDGE_MARGIN
    ldx #LINK_RIGHT
    bit shift
    bpl :+
    lda #<-EDGE_MARGIN
    ldx #LINK_LEFT
:   add_signed probe_x, player_x
    cmp area + Area::width ; beyond the left edge is a large number too
    bcc done
    offset_word probe_y, player_y, -HALF
    txa
    jsr find_link
    lda #3
    sta blocked_corners
    bcc stopped
    jsr stopped
    jsr follow_link
moved:
    clc
done:
    rts

stopped:
    ldx axis
    lda #0
    sec
    sbc shift
    jsr add_shift
    sec
    rts

add_shift:
    cmp #$80
    bcc :+
    dec player_x + 1,x
    clc
:   adc player_x,x
    sta player_x,x
    bcc :+
    inc player_x + 1,x
:   rts
.endproc

; Above the area is solid, except where another one follows.
; In:  A 0 or 1, for the corner.   Out: carry set if it is in a wall.
.proc try_corner
    eor axis
    eor #2
    tay
    and #2
    tax
    jsr put_probe
    ldx probe_y + 1
    inx
    jne is_solid
    stx probe_y + 1
    lda #LINK_UP
    jsr find_link
    dec probe_y + 1
    rol ; the carry is the wrong way round
    eor #1
    lsr
    rts
.endproc

; In:  X an axis, Y the body's left, right, top or bottom side.   Changes: A.
.proc put_probe
    lda player_x,x
    clc
    adc sides_low,y
    sta probe_x,x
    lda player_x + 1,x
    adc sides_high,y
    sta probe_x + 1,x
    rts
.endproc

.define SIDES -HALF, HALF - 1, -2 * HALF, -1
sides_low:  .lobytes SIDES
sides_high: .hibytes SIDES
