; What water, hazards and conveyors do to the player.

.include "engine.inc"

SINK_SPEED = PIXEL
WADING     = 4 * PIXEL ; above the feet, where water and hazards are felt

.zeropage
surface:   .res 1 ; the SURFACE_ bits just above the player's feet, and of the ground under them
in_hazard: .res 1 ; has just arrived, or has not left a hazard since

.code

; In:  X a row, Y twice the player's column.   Out: A its SURFACE_ bits, and others in the low nibble.
.proc surface_at
    lda #0
    cpx area + Area::height
    bcs :+
    read_tile Tileset::colour_top_right
:   rts
.endproc

; Finds what the player is in and on. A hazard sends them back to where they entered the area.
; Out: surface.   Changes: A, X, Y.
.proc feel_surface
    lda player_x + 1
    asl
    tay
    ldx player_y + 1
    lda player_y
    cmp #WADING
    bcs :+
    dex
:   jsr surface_at
    and #SURFACE_WATER | SURFACE_HAZARD
    sta surface
    lda player_state
    cmp #STATE_GROUND
    bne :+
    ldx player_y + 1
    jsr surface_at
    and #$f0 - SURFACE_WATER
    ora surface
    sta surface
:   lda surface
    and #SURFACE_HAZARD
    ldx in_hazard
    sta in_hazard
    bne done
    tax
    beq done
    lda game + Game::hazard_sound
    jsr game + Game::start_sound
    jmp return_to_entry
done:
    rts
.endproc

; Out: A how far the player moves sideways in this frame. Water also slows a fall.
.proc drift
    lda surface
    and #SURFACE_WATER
    beq dry
    lda speed_y
    bmi :+
sinks:
    cmp #SINK_SPEED
    bcc :+
sinking:
    lda #SINK_SPEED
    sta speed_y
:   lda speed_x
halve:
    cmp #$80
    ror
halved:
    jmp belts
dry:
    lda speed_x
belts:
    .assert SURFACE_CONVEYOR_RIGHT = $80 && SURFACE_CONVEYOR_LEFT = $40, error, "tested by BIT"
    bit surface
    bpl :+
    clc
right:
    adc #BELT_SPEED
:   bit surface
    bvc :+
    sec
left:
    sbc #BELT_SPEED
:   rts
.endproc
