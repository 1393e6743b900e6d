; Moves the player through the map: first horizontally, then vertically. The position is the middle of the feet, which
; on the ground is the surface's top pixel.

.include "engine.inc"

HALF_WIDTH = 5 * PIXEL
WAIST      = 18 * PIXEL
STEP_DOWN  = 8 * PIXEL
SLOW_RISE  = 2 * PIXEL ; rising slower than this, a run can cross a slope from the side

.zeropage
player_x:     .res 2
player_y:     .res 2
speed_x:      .res 1 ; signed sixteenths of a pixel a frame
speed_y:      .res 1
player_state: .res 1
move_x:       .res 1 ; speed_x, with what water and conveyors make of it
next_x:       .res 2
in_doorway:   .res 1 ; has just arrived, or is still on a door that opens by touch

.bss
; For the kit's movement. They are here so that tools find them at one address in every game.
player_stance: .res 1 ; a STANCE_
stance_time:   .res 1
stance_column: .res 1 ; the tile that the hook or the hands are on
stance_row:    .res 1
rows_fallen:   .res 1

; The same, for a top-down walker or a ship
player_heading:  .res 1
speed_fractions: .res 2

.code

; Puts the probe on the player, this high above the feet.
.macro probe_player height
    copy_word probe_x, player_x
    offset_word probe_y, player_y, -(height)
.endmacro

; Moves the player for one frame, perhaps into another area.
; Changes: A, X, Y.
.proc move_player
    jsr move_across
    jsr move_vertically
    jsr cross_top_or_bottom
    lda area + Area::touch_links
    beq done
    probe_player PIXEL
    lda #LINK_TOUCH
    jsr find_link
    lda #0
    rol
    ldx in_doorway
    sta in_doorway
    bne done
    tax
    jne follow_link
done:
    rts
.endproc

; After arriving somewhere: stands the player on any ground at their feet.
; Changes: A, X, Y.
.proc stand_player
    lda #1
    sta in_doorway
    sta in_hazard
    lda player_state
    cmp #STATE_LADDER
    beq done
    lda speed_y
    beq walk
done:
    rts
.endproc

; Flies, walks or climbs for a frame, as the player's state says.
; Changes: A, X, Y.
.proc move_vertically
    ldx player_state
    .assert STATE_AIR = 0 && STATE_GROUND = 1, error, "the states are tried in this order"
    beq fly
    dex
    jne climb
    falls_into walk
.endproc

; Keeps the feet on the ground, or starts a fall.
.proc walk
    lda #STEP_DOWN
    jsr find_footing
    bcs land
    lda #STATE_AIR
    sta player_state
    rts
.endproc

; Stands the player on the ground that was found.
; In:  ground_y.   Changes: A.
.proc land
    copy_word player_y, ground_y
    lda #STATE_GROUND
    sta player_state
    lda #0
    sta speed_y
    rts
.endproc

; A frame in the air: gravity, and then a landing, a ceiling or the move.
; Changes: A, X, Y.
.proc fly
    lda speed_y
    bmi :+
fastest:
    cmp #MAX_FALL - GRAVITY
    bcc :+
limit:
    lda #MAX_FALL - GRAVITY
:   clc
pull:
    adc #GRAVITY
    sta speed_y
    bmi rise
    jsr find_footing
    bcs land
    bcc add_speed_y

rise:
    cmp #<-SLOW_RISE
    bcc check_head
    lda #0
    jsr find_footing
    bcc check_head
    lda ground_collision
    and #COLLISION_SLOPE
    bne land
check_head:
    jsr is_head_blocked
    bcc add_speed_y
    lda #0
    sta speed_y
    rts
.endproc

; Changes: A, Y.
.proc add_speed_y
    lda speed_y
    add_signed player_y, player_y
    rts
.endproc

; find_ground, at the player's feet. With no slope near, open air and a floor that they are on take a sixth as long.
.proc find_footing
    reach = temp
    upper = temp + 1

    sta reach
    lda player_x + 1
    asl
    tay
    ldx player_y + 1
    lda player_y
    and #<-PIXEL
    cmp #STEP_DOWN
    beq exactly
    bcc :+
    inx
:   cpx area + Area::height
    bcs exactly
    dex
    bmi exactly
    read_tile Tileset::collision
    sta upper
    inx
    read_tile Tileset::collision
    tax
    ora upper
    and #COLLISION_SLOPE
    bne exactly
    txa
    and #COLLISION_GROUND | COLLISION_WALL
    beq done ; the carry is clear
    lda player_y
    bne exactly
    sta ground_y
    stx ground_collision
    lda player_y + 1
    sta ground_y + 1
    sec
done:
    rts

exactly:
    copy_word probe_x, player_x
    copy_word probe_y, player_y
    lda reach
    jmp find_ground
.endproc

; Out: carry set if rising by speed_y would put the head in a wall.
.proc is_head_blocked
    probe_player BODY_HEIGHT
    lda speed_y
    add_signed probe_y, probe_y
    jmp is_solid
.endproc

; Climbs by speed_y. Past either end of the ladder, the player stands or falls.
.proc climb
    lda speed_y
    beq done
    bpl :+
    jsr is_head_blocked
    bcs done
:   jsr add_speed_y
    probe_player 0
    jsr collision_at
    and #COLLISION_LADDER
    bne done
    sta speed_y
    jmp walk
done:
    rts
.endproc

; Puts the probe this far ahead of next_x.
.macro probe_ahead distance
    lda #distance
    bit move_x
    bpl :+
    lda #<-(distance)
:   add_signed probe_x, next_x
.endmacro

.macro stop_if_solid height, label
    offset_word probe_y, player_y, -(height)
    jsr is_solid
    bcs label
.endmacro

; Moves the player sideways, up to a wall or over the area's edge.
; Changes: A, X, Y.
.proc move_across
    jsr drift
    sta move_x
    tax
    bne :+
    rts
:   add_signed next_x, player_x
    probe_ahead HALF_WIDTH
    cmp area + Area::width
    bcs exactly
    asl ; mostly, no tile ahead is a wall at all
    tay
    lda player_y
    cmp #<BODY_HEIGHT
    lda player_y + 1
    sbc #>BODY_HEIGHT
    bcc exactly
    sta temp
    ldx player_y + 1
    lda player_y
    cmp #KNEE_HEIGHT
    bcs :+
    dex
:   cpx area + Area::height
    bcs exactly
next_row:
    read_tile Tileset::collision
    and #COLLISION_WALL
    bne exactly
    cpx temp
    beq advance
    dex
    bpl next_row

exactly:
    stop_if_solid KNEE_HEIGHT, stop
    stop_if_solid WAIST, stop
    stop_if_solid BODY_HEIGHT, stop
    probe_ahead EDGE_MARGIN
    cmp area + Area::width ; beyond the left edge is a large number too
    bcs at_edge
advance:
    copy_word player_x, next_x
    rts
stop:
    lda #0
    sta speed_x
    rts

at_edge:
    probe_player KNEE_HEIGHT
    lda #LINK_RIGHT
    bit move_x
    bpl :+
    lda #LINK_LEFT
:   jsr find_link
    bcc stop
    jmp follow_link
.endproc

; With the feet above or below the area: goes to the area there, or back inside.
.proc cross_top_or_bottom
    lda player_y + 1
    cmp area + Area::height
    bcc done
    probe_player 0
    lda #LINK_DOWN
    ldx probe_y + 1
    inx
    bne :+
    stx probe_y + 1
    lda #LINK_UP
:   jsr find_link
    jcs follow_link
    ldx player_y + 1
    inx
    bne done ; standing on the bottom edge
    stx player_y
    stx player_y + 1
    stx speed_y
    stx player_state
done:
    rts
.endproc
