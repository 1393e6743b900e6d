; The player climbs onto the top of a wall that they push against in the air, if their hands reach it and there is room.

.include "kit.inc"

byte_settings ledge_reach

PULL_SPEED = 3 * PIXEL / 2
FAST_RISE  = 2 * PIXEL ; a jump that still rises faster needs no help yet

hook_call step_player, control_player, control_ledge, control_on
; Changes: A, X, Y.
.proc control_ledge
    lda player_stance
    cmp #STANCE_LEDGE
    beq done
    jsr control_on
    lda player_state
    .assert STATE_AIR = 0, error, "tested as zero"
    bne done
    lda player_stance
    cmp #STANCE_ROLL
    beq done
    lda speed_y
    bpl :+
    cmp #<-FAST_RISE
    bcc done
:   lda joystick
    and #JOY_SIDES
    bne find_ledge
done:
    rts
.endproc

; In:  A JOY_LEFT or JOY_RIGHT.
.proc find_ledge
    ldx player_x + 1
    ldy player_x
    cpy #TILE_MIDDLE ; their arms reach from the tile's nearer half
    and #JOY_LEFT
    bne left
    bcc done
    inx
    bcs ahead
left:
    bcs done
    dex
ahead:
    cpx area + Area::width ; beyond the left side is a large number too
    bcs done
    stx probe_x + 1
    offset_word probe_y, player_y, $ff - ledge_reach * PIXEL
    jsr collision_at
    and #COLLISION_WALL | COLLISION_SLOPE
    cmp #COLLISION_WALL
    bne done
    lda probe_x + 1
    pha
    lda player_x + 1
    sta probe_x + 1
    lda probe_y + 1
    pha
    jsr find_room
    pla
    tay
    pla
    bcs done
    sta stance_column
    sta probe_x + 1
    sty stance_row
    sty probe_y + 1
    jsr find_room
    bcs done
    lda #STANCE_LEDGE
    sta player_stance
    lda #0
    sta speed_x
    sta speed_y
done:
    rts
.endproc

; Out: carry set if either of the two tiles above the probe is a wall.   Changes: A, X, Y, probe_y.
.proc find_room
    jsr :+
    bcs done
:   dec probe_y + 1
    jsr collision_at
    and #COLLISION_WALL
    cmp #COLLISION_WALL
done:
    rts
.endproc

hook_call step_player, move_player, pull_up, move_on
; Up to the wall's top, and then in over it.
; Changes: A, X, Y.
.proc pull_up
    lda player_stance
    cmp #STANCE_LEDGE
    jne move_on
    offset_word player_y, player_y, -PULL_SPEED
    cmp stance_row
    bpl done
    inc player_y + 1
    ldx #0
    stx player_y
    lda #PULL_SPEED
    ldy player_x + 1
    cpy stance_column
    beq stand
    bcc :+
    lda #<-PULL_SPEED
:   add_signed player_x, player_x
done:
    rts
stand:
    stx player_stance
    .assert STATE_AIR = 0 && STATE_GROUND = 1, error, "counted up"
    inc player_state
    rts
.endproc

hook stand_player, leave_ledge, arrive_on
; Changes: A.
.proc leave_ledge
    lda player_stance
    eor #STANCE_LEDGE
    bne :+
    sta player_stance
:   jmp arrive_on
.endproc
