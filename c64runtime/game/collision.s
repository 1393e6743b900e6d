; Asks the map about a point. Slopes need no marks at their ends: a surface is found by its height alone.

.include "engine.inc"

FIRST_NEGATIVE_TILE = $c0
STEP_UP             = 8 * PIXEL ; how far feet may be inside something solid, and be lifted out
CORNER_UP           = KNEE_HEIGHT - 1 ; in a fall, which passes a wall until the knees meet it

.zeropage
probe_x:          .res 2
probe_y:          .res 2
ground_y:         .res 2
ground_collision: .res 1
map_row:          .res 2
feet:             .res 2
reach_down:       .res 1
upper_y:          .res 2

.assert probe_y = probe_x + Y_AXIS, error, "the kit indexes them by axis"

.rodata
; For each slope and each pixel across a tile, the surface's depth below the tile's top.
.macro slope top, drop
  .repeat 16, across
    .byte (top + across * (drop) / 16) * PIXEL
  .endrepeat
.endmacro
slope_depths:
    slope 0, 0
    slope 15, -16
    slope 7, -8
    slope 15, -8
    slope 8, 0
    slope 0, 16
    slope 0, 8
    slope 8, 8

.code

; Reads the collision at a point. The area's outer tiles go on above it and to its sides. Below it is solid, except
; where another area follows: there a ladder goes on.
; In:  probe_x, probe_y.   Out: A collision.   Changes: X, Y; below the area, link and pointer too.
.proc collision_at
    ldx probe_y + 1
    cpx area + Area::height
    bcs above_or_below
row:
    lda row_low,x
    sta map_row
    lda row_high,x
    sta map_row + 1
    lda probe_x + 1
    cmp area + Area::width
    bcs beside
column:
    asl
    tay
    lda (map_row),y
    tax
    lda tileset + Tileset::collision,x
    rts

beside:
    cmp #FIRST_NEGATIVE_TILE
    lda #0
    bcs column
    lda area + Area::width
    sbc #0
    bcs column ; always

above_or_below:
    cpx #FIRST_NEGATIVE_TILE
    ldx #0
    bcs row
    lda #LINK_DOWN
    jsr find_link
    lda #COLLISION_LADDER
    bcs :+
    lda #COLLISION_GROUND | COLLISION_WALL
:   rts
.endproc

; In:  A collision, probe_x.   Out: A the surface's depth in the tile.   Changes: X, temp.
.proc surface_depth
    and #COLLISION_SLOPE
    sta temp
    lda probe_x
  .repeat 4
    lsr
  .endrepeat
    ora temp
    tax
    lda slope_depths,x
    rts
.endproc

; Tests for a wall. A wall with a slope is solid from its surface down.
; In:  probe_x, probe_y.   Out: carry set if the point is solid.   Changes: A, X, Y.
.proc is_solid
    jsr collision_at
    tay
    and #COLLISION_WALL
    clc
    beq done
    tya
    jsr surface_depth
    sta temp
    lda probe_y
    cmp temp
done:
    rts
.endproc

; Finds the surface that feet at a point would stand on, from a little above them to A below.
; Where stairs meet a floor there are two. A solid upper one wins, as does one over a bare wall; otherwise pushing up or
; down chooses, and failing that the feet keep to the kind that they are on.
; In:  A at most 8 pixels, probe_x, probe_y, and ground_collision from before.
; Out: carry set, ground_y and ground_collision if there is one.   Changes: A, X, Y, probe_y.
.proc find_ground
    upper_collision = temp + 1
    collision       = temp + 2

    sta reach_down
    copy_word feet, probe_y
    offset_word probe_y, feet, -STEP_UP
    jsr try_row
    inc probe_y + 1
    bcc only_lower
    copy_word upper_y, ground_y
    lda collision
    sta upper_collision
    and #COLLISION_WALL
    bne upper
    jsr try_row
    bcc upper
    lda collision
    and #COLLISION_GROUND
    beq upper
    lda joystick
    and #JOY_UP | JOY_DOWN
    cmp #JOY_UP
    beq upper
    bcs lower
    lda ground_collision
    and #COLLISION_SLOPE
    cmp #1 ; carry: it was a slope
    lda upper_collision
    and #COLLISION_SLOPE
    beq :+
    bcs upper
    bcc lower
:   bcs lower
upper:
    copy_word ground_y, upper_y
    lda upper_collision
    jmp found
only_lower:
    jsr try_row
    bcc done
lower:
    lda collision
found:
    sta ground_collision
    sec
done:
    rts

; Out: carry set, ground_y and collision, if the probe's tile has a surface within reach.
try_row:
    jsr collision_at
    sta collision
    and #COLLISION_GROUND | COLLISION_WALL
    beq miss
    lda collision
    jsr surface_depth
    sta ground_y
    sec
    sbc feet
    tax
    lda probe_y + 1
    sta ground_y + 1
    sbc feet + 1
    bne above
    lda reach_down
    stx temp
    cmp temp
    rts
above:
    cmp #$ff
    bne miss
    lda collision
    and #COLLISION_WALL
    bne :+
    cpx #<-THROUGH_UP
    rts
:   cpx #<-CORNER_UP
    rts
miss:
    clc
    rts
.endproc
